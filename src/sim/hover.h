// A hovercraft: four repulsors for springs, a turbine for thrust, and vanes that bring its travel round to
// its nose.
#pragma once

#include "sim/world.h"

// These stand in for car_controls_apply and car_forces_apply.
void hover_controls_apply(Entity *entity, const CarSpec *spec, Command command, bool on_grid);
void hover_forces_apply(World *world, int seat, Body *body, const WheelContact contacts[WHEEL_COUNT]);

// The most that the nose leads the travel by in an ordinary bend, and in a drift.
#define HOVER_CORNERING_SLIDE_RAD 0.24f
#define HOVER_DRIFTING_SLIDE_RAD 0.7f
