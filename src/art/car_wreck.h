// A car in pieces, cut from its own body.
#pragma once

#include "art/car_design.h"

enum { WRECK_PANELS = 10 };

typedef struct {
    Mesh mesh;   // about its own middle, with its painted side up
    Pose in_car; // where that was, in the design's space
} WreckPanel;

typedef struct {
    WreckPanel panels[WRECK_PANELS]; // any may be empty
    Mesh hulk;                       // the rest, burnt, in the design's space
} CarWreck;

CarWreck car_wreck_build(const CarDesign *design, Chassis chassis, float height_m, Arena *arena);
