// Buildings, each within its landmark's plan.
#pragma once

#include "art/mason.h"
#include "level/landmark.h"

typedef struct {
    Mesh shell; // brick and curtain walls take the instance's tint
    Mesh rooms; // glowing panes, to draw over some of the windows
} Building;

Building building_build(LandmarkKind kind, Lod lod, const TownArt *art, Arena *arena);
// Whether its tint is that of glass rather than of brick.
bool building_is_glass(LandmarkKind kind);
