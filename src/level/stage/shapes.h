// The vocabulary of a stage: short runs of bends and straights that drivers know by name.
#pragma once

#include "core/random.h"
#include "level/stage/trail.h"

typedef enum {
    SHAPE_STRAIGHT,
    SHAPE_CREST,
    SHAPE_KINKS,
    SHAPE_SWEEPER,
    SHAPE_ESSES,
    SHAPE_TIGHTENING,
    SHAPE_OPENING,
    SHAPE_BEND,
    SHAPE_SQUARE,
    SHAPE_WIGGLE,
    SHAPE_HAIRPIN,
    SHAPE_SWITCHBACKS,
    SHAPE_COUNT
} Shape;

// Adds one of the shape, of random proportions and to a random side.
void shape_lay(Trail *trail, Shape shape, Surface surface, Random *random);
