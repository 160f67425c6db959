// What blows do to a car in a pursuit.
#pragma once

#include "sim/world.h"

enum { DAMAGE_SMOKES = 400, DAMAGE_BURNS = 750, DAMAGE_WRECKS = 1000 };

// The damage after an EVENT_IMPACT, up to DAMAGE_WRECKS.
int32_t damage_after(int32_t damage, const Event *impact);
// Blows the seat's car up, and emits EVENT_WRECK.
void damage_burst(World *world, int seat);
// For each tick after that: what is left of it slides to a stop, and touches no other car.
void damage_drag_hulk(World *world, int seat);
