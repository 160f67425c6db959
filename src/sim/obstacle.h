// An obstacle's life in the world.
//
// They are not Bullet's bodies. Our physics world forgets its contacts after each step, so a cylinder in it
// would stand on one point and never settle; and a fast car, which moves further than a cone's width in a
// step, would swallow the cone and spit it out of whichever face was nearest.
#pragma once

#include "sim/behaviour.h"

extern const Behaviour obstacle_behaviour;

void obstacle_spawn(World *world, const Obstacle *obstacle);
