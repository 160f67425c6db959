// Cones, barrels and stacks of tyres.
#pragma once

#include "core/arena.h"
#include "core/mesh.h"
#include "level/track.h"

// It stands on the origin. A barrel's paint, and that of every other tyre, is the instance's tint.
Mesh obstacle_mesh(ObstacleKind kind, float radius_m, float height_m, Arena *arena);
