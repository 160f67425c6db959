// A shallow lake beside the road, which a car can wade through.
#pragma once

#include "level/road.h"

#define LAKE_DEPTH_M 0.7f
// The ground stands above the water for at least this far inland, all the way round.
#define LAKE_BANK_M 24.0f

typedef struct {
    vec2s centre;
    float radius_m; // 0 if there is no lake
    float level_m;
    uint32_t seed;
} Lake;

// The largest lake, and the one most seen by a driver, that fits beside the road.
Lake lake_site(const Road *road, uint32_t terrain_seed);
// From the centre to the shore, along a unit vector.
float lake_reach_m(const Lake *lake, vec2s direction);
// From the shore; negative on the water, and infinite if there is no lake.
float lake_inland_m(const Lake *lake, vec2s at);
// The height of ground that would be `natural_m` without the lake.
float lake_shape_ground(const Lake *lake, vec2s at, float natural_m);
