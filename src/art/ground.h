// The terrain as a quadtree of square chunks. The finest are the simulation's own triangles; each level above
// has cells twice as wide, and never rises above the finest near the road.
#pragma once

#include "art/survey.h"

enum { GROUND_CHUNK_CELLS = 12 };

typedef struct {
    Mesh mesh; // the surface's triangles, then a skirt round the rim that hides the step to a neighbour
    vec2s centre;
    float size_m;
    int first_child; // of four in a row; 0 if there are none
} GroundChunk;

typedef struct {
    GroundChunk *chunks; // the roots come first
    int count, root_count;
} Ground;

// The meshes' vertices and indices go in `meshes`, which may be freed before `arena`.
Ground ground_build(const Survey *survey, Arena *arena, Arena *meshes);

// Calls `visit` with the indices of chunks that cover the world once, the finest round the eye.
typedef void GroundVisitor(void *context, int chunk);
void ground_visit(const Ground *ground, vec2s eye, float detail, GroundVisitor *visit, void *context);
