// The meshes of the ground's chunks: the surface's triangles, then a skirt round the rim that hides the step
// to a neighbour.
#pragma once

#include "art/ground.h"

// The mesh lasts only until this returns.
typedef void GroundReceiver(void *context, int chunk, Mesh mesh);
void ground_make_meshes(const Survey *survey, const Ground *ground, GroundReceiver *receive, void *context);
