// Occlusion among things that stand on the ground: how high the skyline is, all round an eye, at each
// distance.
#pragma once

#include "render/world_box.h"

enum { HORIZON_BEARINGS = 1024, HORIZON_RINGS = 20 };

// An upright, convex solid that reaches down into the ground.
typedef struct {
    const vec2s *corners; // anticlockwise
    int count;
    float top_m;
} Occluder;

// Zero is empty, and so is any whose `occluder_count` is zeroed.
typedef struct {
    int occluder_count;
    vec3s eye;
    // Throughout a bearing's wedge, all that lies beyond a ring and under this slope is hidden.
    float slopes[HORIZON_BEARINGS][HORIZON_RINGS];
} Horizon;

// The eye must stay where it was for the first. An occluder that it is in or over hides nothing.
void horizon_add(Horizon *horizon, vec3s eye, Occluder occluder);
// May say no to a box that is hidden, but never yes to one that shows.
bool horizon_hides(const Horizon *horizon, WorldBox box);
