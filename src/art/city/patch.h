// Convex shapes on the map, to be laid on the ground.
#pragma once

#include "level/city/polygon.h"

enum { PATCH_MAX_CORNERS = 72 };

// Anticlockwise. One with no corners is empty.
typedef struct {
    int count;
    vec2s corners[PATCH_MAX_CORNERS];
} Patch;

Patch patch_of(const Polygon *polygon);
// The corners may run either way round.
Patch patch_quad(vec2s a, vec2s b, vec2s c, vec2s d);
Patch patch_strip(vec2s from, vec2s to, float half_width_m);
Patch patch_disc(vec2s centre, float radius_m, int sides);
// Corners between two tagged edges are rounded off, from at most `tangent_m` before them, in `steps` edges.
Patch patch_rounded(const Polygon *polygon, float tangent_m, int steps);

// Parts a patch along a line. Either part may be null, or the patch itself.
void patch_split(const Patch *patch, vec2s on_line, vec2s direction, Patch *left, Patch *right);
void patch_clip(Patch *patch, const Polygon *within);
