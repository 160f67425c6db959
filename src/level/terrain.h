// The ground: a grid of heights round the road, with the road cut into it.
#pragma once

#include "core/maths.h"

typedef struct {
    float *heights; // heights[row * columns + column] lies at origin + (column, row) * cell_m
    int columns, rows;
    float cell_m;
    vec2s origin;
    float lowest_m, highest_m;
    uint32_t seed;
} Terrain;

// Each cell is two triangles, split from (column + 1, row) to (column, row + 1) as Bullet splits it. Off
// the grid the landscape goes on without a seam and rises to far ridges, which are only for looking at.
float terrain_height(const Terrain *terrain, vec2s at);
vec3s terrain_normal(const Terrain *terrain, vec2s at);
bool terrain_contains(const Terrain *terrain, vec2s at);
