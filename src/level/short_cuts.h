// Short cuts: lanes over open ground, from the road back to the road, found from the level alone.
#pragma once

#include "level/level.h"

enum { SHORT_CUTS_MOST = 3, SHORT_CUT_PIECES = 32 };
#define SHORT_CUT_HALF_WIDTH_M 2.6f
// What the lane adds to the acceleration of a phased car.
#define SHORT_CUT_PUSH_MPS2 9.0f

// A cubic Bézier curve, seen from above. Places on it run from 0 to 1.
typedef struct {
    vec2s knots[4];
    float gates[2];     // where it has left the road, and where it is about to rejoin it
    float from_m, to_m; // along the road
} ShortCut;

// Returns how many there are. No two overlap, and the one that saves most comes first.
int short_cuts_find(const Level *level, ShortCut cuts[SHORT_CUTS_MOST]);

vec2s short_cut_point(const ShortCut *cut, float place);
// Along it, in metres for each unit of place.
vec2s short_cut_rate(const ShortCut *cut, float place);
// 1/m; positive turns left.
float short_cut_curvature(const ShortCut *cut, float place);
// The place that is nearest to a point.
float short_cut_nearest(const ShortCut *cut, vec2s at);
// The point of the road or the land that a wheel would rest on.
vec3s short_cut_ground(const Level *level, vec2s at);
