// What a vehicle does after it is hit: it slides to a stop, and then finds its way back to a lane.
#pragma once

#include "sim/world.h"

// One tick of that.
void traffic_stray(World *world, int index);
