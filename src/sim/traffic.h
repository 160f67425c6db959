// A city's light traffic. It runs along lanes until it is hit, and is then a box that slides on the ground.
#pragma once

#include "sim/behaviour.h"
#include "sim/traffic_spec.h"

enum { TRAFFIC_COUNT = 160 };
// From a cab. Clients are not told of vehicles further away, and nobody draws them.
#define TRAFFIC_SEEN_M 240.0f

extern const Behaviour traffic_behaviour;

// Once the cars are in place. The level must have a city.
void traffic_spawn(World *world);
