// Where fares wait, and which of them an empty cab should make for.
#pragma once

#include "modes/taxi_state.h"

// Of a few addresses that are clear of every cab, the furthest from other fares: anywhere with a seat of -1,
// and otherwise within that cab's reach. It waits for the next tick if there is none.
void fares_post(World *world, int fare, int seat);
// Moves one near to a cab that has none in reach.
void fares_send_if_far(World *world, int seat);
// Sets the cab's `wanted`.
void fares_choose(World *world, int seat);
