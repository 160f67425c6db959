// Raises or sinks whole districts of the landscape, to meet a road that was drawn without regard to it.
#pragma once

#include "level/road.h"

// Zero leaves the land as it is.
typedef struct {
    float *rises_m; // on a coarse lattice
    int columns, rows;
    vec2s origin;
} Uplift;

Uplift uplift_towards(const Road *road, uint32_t terrain_seed, Bounds bounds, Arena *arena);
// Outside the bounds, as at their edge.
float uplift_m(const Uplift *uplift, vec2s at);
