// Cabs and traffic as rectangles on the map: what drivers look out for, and what collides.
#pragma once

#include "level/city/polygon.h"
#include "sim/world.h"

typedef struct {
    int index; // of its entity
    vec2s at, forward, velocity;
    float half_length_m, half_width_m;
} Footprint;

typedef struct {
    Footprint items[MAX_ENTITIES];
    int count;
} Footprints;

// Of a car or of a vehicle of the traffic.
Footprint footprint_of(const World *world, int index);
// Every one that is solid and has its middle within `reach_m`, but for entity `except`.
void footprints_near(const World *world, vec2s at, float reach_m, int except, Footprints *near);

static inline bool footprint_covers(const Footprint *footprint, vec2s point, float margin_m) {
    vec2s out = v2(point.x - footprint->at.x, point.y - footprint->at.y);
    return fabsf(glms_vec2_dot(out, footprint->forward)) < footprint->half_length_m + margin_m &&
           fabsf(glms_vec2_cross(footprint->forward, out)) < footprint->half_width_m + margin_m;
}

// From its middle, along a unit vector.
static inline float footprint_reach_m(const Footprint *footprint, vec2s axis) {
    return footprint->half_length_m * fabsf(glms_vec2_dot(footprint->forward, axis)) +
           footprint->half_width_m * fabsf(glms_vec2_cross(footprint->forward, axis));
}

enum { FOOTPRINT_CORNERS = 4 };
vec2s footprint_corner(const Footprint *footprint, int corner);

typedef struct {
    float depth_m; // not above 0 if they are apart, and the rest then means nothing
    vec2s normal;  // from the first towards the second
    vec2s point;
} Overlap;

Overlap footprints_overlap(const Footprint *a, const Footprint *b);
