// A car's life in the world: its body, where it is on the road, and being put back there. Outside the
// seats it is a chaser, whose index stands for a seat here.
#pragma once

#include "sim/world.h"

// Makes the seat's entity a car at rest on `ground`, and adds its body to the physics world.
void car_spawn(World *world, int seat, Pose ground);

void car_before_physics(World *world, int seat, Command command);
void car_apply_forces(World *world, int seat, Body *body, const WheelContact contacts[WHEEL_COUNT]);
void car_after_physics(World *world, int seat);

// Stands the car on the road at `distance_m`, at rest and facing along it. It is not counted as a reset.
void car_place(World *world, int seat, float distance_m);

enum { CAR_HULL_POINTS = 20 };
// The corners of the shape that collides, in the car's own axes. Each is followed by its three mirror images.
void car_hull(const CarSpec *spec, vec3s hull[CAR_HULL_POINTS]);
