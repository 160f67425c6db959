// What changes an obstacle's motion at a stroke, in the tick that is beginning.
#pragma once

#include "sim/behaviour.h"

// Wakes it if one of them hits it. They are slowed in turn, but never lifted or spun.
void obstacle_meet_strikers(World *world, int index, const Strikers *strikers);
// For one that is awake. It wakes the others that it hits.
void obstacle_meet_obstacles(World *world, int index);
void obstacle_meet_walls(World *world, int index);

// Tells of a blow, unless it is too soft to hear. `by` is the entity that gave it, or -1.
void obstacle_report_knock(World *world, int index, int by, float closing_mps, vec3s position);
