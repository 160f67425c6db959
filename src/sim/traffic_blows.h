// Traffic's collisions, which are worked out on the map. In the physics world so many bodies would cost more
// than all the cabs, even with none of them touching anything.
#pragma once

#include "sim/world.h"

// A car, or a vehicle that is out of its lane, against the traffic. Both get their share of each blow, and
// what is struck leaves its lane and is marked as shoved.
void traffic_take_blows(World *world, int striker);
// Puts a vehicle back outside whatever solid part of the city it has entered. Returns whether there was any.
bool traffic_meet_walls(World *world, int index);
