// The ground: a grid of heights round the road, with the road cut into it.
#pragma once

#include "level/lake.h"
#include "level/uplift.h"

// A large level has coarser cells than this.
#define TERRAIN_FINEST_CELL_M 4.0f

typedef struct {
    float *heights; // heights[row * columns + column] lies at origin + (column, row) * cell_m
    int columns, rows;
    float cell_m;
    vec2s origin;
    float lowest_m, highest_m;
    uint32_t seed;
    Theme theme;
    Lake lake;
    // The road is a circuit of the generator's sort, and the land is left as the seed made it. Any other road
    // gets an uplift, viaducts and retaining walls.
    bool gentle;
    Uplift uplift;
    const struct City *city; // whose ground it is, if any
} Terrain;

// Each cell is two triangles, split from (column + 1, row) to (column, row + 1) as Bullet splits it. Off
// the grid the landscape goes on without a seam and rises to far ridges, which are only for looking at.
float terrain_height(const Terrain *terrain, vec2s at);
vec3s terrain_normal(const Terrain *terrain, vec2s at);
bool terrain_contains(const Terrain *terrain, vec2s at);

static inline vec2s terrain_point(const Terrain *terrain, int column, int row) {
    return v2(terrain->origin.x + column * terrain->cell_m, terrain->origin.y + row * terrain->cell_m);
}

// The grid's points within a square round a place, edges included.
typedef struct {
    int west, east, south, north;
} TerrainWindow;
TerrainWindow terrain_window(const Terrain *terrain, vec2s at, float radius_m);

// For level_build. The grid is a whole number of TERRAIN_BLOCK_CELLS each way, so it divides into chunks.
// Part of the road may be put on viaducts.
enum { TERRAIN_BLOCK_CELLS = 32 };
void terrain_build(Terrain *terrain, const Track *track, Road *road, Arena *arena);
// Finds the lowest and highest points, once the heights are final.
void terrain_measure(Terrain *terrain);
