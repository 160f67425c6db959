// What the tyres and the air do to a car in one tick.
#pragma once

#include "sim/world.h"

// The car's moments of inertia about its own axes, in kg m².
vec3s car_inertia(const CarSpec *spec);

// Changes the velocity and spin of `body`, and turns the car's wheels.
void car_forces_apply(World *world, int seat, Body *body, const WheelContact contacts[WHEEL_COUNT]);
