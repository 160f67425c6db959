// The road's own surface and the ground beside it, a stretch at a time.
#pragma once

#include "art/builder.h"
#include "art/survey.h"

// Samples `first` to `first + cells`. A stride above 1 leaves samples and small markings out.
typedef struct {
    int first, cells, stride;
} Stretch;

// A rectangle of paint. Across the road, -1 is the right edge and 1 the left.
typedef struct {
    float from_m, to_m, right, left;
    Colour colour;
    bool timing; // a start or finish line, which is laid even on gravel
} Mark;

typedef struct {
    Mark *marks;
    int count;
} Markings;

// The chequered lines, which begin where the timing does, the grid's slots and the centre dashes.
Markings markings_lay_out(const Level *level, const RoadArt *art, Arena *arena);

// Asphalt, paint, kerbs and pavements, for MATERIAL_ROAD. The paint is cut into the surface, so nothing
// overlaps.
Mesh road_surface_build(const Survey *survey, const Markings *markings, Stretch stretch, Arena *arena);
// Verges and skirts, for MATERIAL_TERRAIN.
Mesh road_verges_build(const Survey *survey, Stretch stretch, Arena *arena);
