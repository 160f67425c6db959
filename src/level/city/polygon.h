// Convex polygons on the map, whose edges remember what lies beyond them.
#pragma once

#include "core/maths.h"

enum { POLYGON_MAX_CORNERS = 16 };

// Anticlockwise. Edge i runs from corner i to the next. One with no corners is empty.
typedef struct {
    vec2s corners[POLYGON_MAX_CORNERS];
    int tags[POLYGON_MAX_CORNERS]; // of the edges
    int count;
} Polygon;

static inline vec2s v2_left(vec2s v) {
    return v2(-v.y, v.x);
}

static inline vec2s v2_along(vec2s from, vec2s direction, float distance) {
    return v2(from.x + direction.x * distance, from.y + direction.y * distance);
}

static inline vec2s v2_heading(float angle_rad) {
    return v2(portable_cos(angle_rad), portable_sin(angle_rad));
}

float segment_distance_m(vec2s from, vec2s to, vec2s at);

// From the edge's first corner to its second.
vec2s polygon_edge(const Polygon *polygon, int edge);
int polygon_longest_edge(const Polygon *polygon);
float polygon_area_m2(const Polygon *polygon);
vec2s polygon_centre(const Polygon *polygon);
// To the nearest edge's line; negative outside.
float polygon_depth_m(const Polygon *polygon, vec2s at);
// The edge that a segment lies along, or -1.
int polygon_edge_under(const Polygon *polygon, vec2s from, vec2s to);
// The share of the way at which a segment comes within `margin_m` of its edges' lines; 1 if it never does.
float polygon_entry_share(const Polygon *polygon, vec2s from, vec2s to, float margin_m);

// The part to the left of a line with a unit `direction`. The new edge gets `tag`.
Polygon polygon_cut(const Polygon *polygon, vec2s on_line, vec2s direction, int tag);
// Each edge moved inwards by its own distance. Short edges may vanish.
Polygon polygon_inset(const Polygon *polygon, const float distances_m[POLYGON_MAX_CORNERS]);
Polygon polygon_inset_evenly(const Polygon *polygon, float distance_m);
// Corners that are sharper than a right angle, cut off `depth_m` from their tips.
Polygon polygon_blunt(const Polygon *polygon, float depth_m);
