#pragma once

#include "level/level.h"
#include "physics/physics.h"

// As a car meets them.
#define SCENERY_WALL_HEIGHT_M (BARRIER_HEIGHT_M + 1.1f)
#define SCENERY_PIER_HEIGHT_M 6.0f

vec3s scenery_pier_foot(const Gate *gate, Side side);

// Gives the physics world the level's terrain, road, barriers and props. Their triangles go in `arena`.
void scenery_add(PhysicsWorld *physics, const Level *level, Arena *arena);
// A court has this instead: one body for each frequency, as it is in a match with `ring` of them.
void scenery_add_court(PhysicsWorld *physics, const struct Court *court, int ring);

// A court alone, for casting rays where nothing is simulated. Null for a level that has none.
PhysicsWorld *scenery_create_court(const Level *level, int ring);
// May be called with null.
void scenery_free_court(PhysicsWorld *physics);
