// What the simulation sees, as lines over the picture. They show through whatever stands before them.
#pragma once

#include "render/scene.h"
#include "sim/world.h"
#include "ui/painter.h"

// The road, walls, posts, and each car's hull and wheel rays.
void debug_lines_collision(Painter *painter, Camera camera, const World *world, const WorldState *shown);
// The cells, with the one that holds the car in `seat` picked out; the gates, and the racing line.
void debug_lines_navigation(Painter *painter, Camera camera, const World *world, const WorldState *shown,
                            int seat);
