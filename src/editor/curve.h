// The geometry of a track's Bézier path. Span i runs from point i to the next.
#pragma once

#include "level/track.h"

enum { CURVE_LOOP_POINTS = 3 }; // at least

int curve_span_count(const Track *track);
// The point before (`step` is -1) or after (1), or -1 if there is none.
int curve_neighbour(const Track *track, int index, int step);
// Seen from above.
float curve_span_length_m(const Track *track, int span);

typedef struct {
    int span;
    float t;
    vec3s centre;
    vec2s left; // a unit vector
    float width_m, bank_rad;
} CurvePlace;

CurvePlace curve_at(const Track *track, int span, float t);
// Height counts for `height_weight` as much as the other two axes. Needs a span.
CurvePlace curve_nearest(const Track *track, vec3s at, float height_weight);

// Turns a point's handles so that the road flows through it. Their heights stay.
void curve_smooth(Track *track, int index);
// Tilts them, so that the road neither humps nor dips between points.
void curve_slope(Track *track, int index);
// Adds a point after `place.span` and leaves the shape as it was. Needs room for it.
void curve_split(Track *track, CurvePlace place);
