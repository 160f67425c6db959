// The terrain as a quadtree of square chunks. The finest are the simulation's own triangles; each level above
// has cells twice as wide, and never rises above the finest near the road.
#pragma once

#include "art/survey.h"

enum { GROUND_CHUNK_CELLS = 12 };

// A chunk's place, in cells of the terrain's grid; it may lie off the grid.
typedef struct {
    int column, row, stride;
} GroundPatch;

static inline vec2s ground_patch_point(const Terrain *terrain, GroundPatch patch, int x, int y) {
    return terrain_point(terrain, patch.column + x * patch.stride, patch.row + y * patch.stride);
}

typedef struct {
    GroundPatch patch;
    vec2s centre;
    float size_m;
    int first_child; // of four in a row; 0 if there are none
} GroundChunk;

typedef struct {
    GroundChunk *chunks; // the roots come first
    int count, root_count;
} Ground;

Ground ground_lay_out(const Survey *survey, Arena *arena);

// Calls `visit` with the indices of chunks that cover the world once, the finest round the eye.
typedef void GroundVisitor(void *context, int chunk);
void ground_visit(const Ground *ground, vec2s eye, float detail, GroundVisitor *visit, void *context);
