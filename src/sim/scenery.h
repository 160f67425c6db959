#pragma once

#include "level/level.h"
#include "physics/physics.h"

// Gives the physics world the level's terrain, road, barriers and props. Their triangles go in `arena`.
void scenery_add(PhysicsWorld *physics, const Level *level, Arena *arena);
