// How traffic drives while it is in its lane.
#pragma once

#include "level/city/city.h"
#include "sim/world.h"

// Drivers take turns to think, each once in this many ticks.
enum { TRAFFIC_THINK_TICKS = 8 };

// Takes up the lane that its journey has reached, which it must fit.
void traffic_join_lane(Motorist *motorist, const Lanes *lanes);
// Decides on its speed, its lamps, and whether to cross the next junction or to pull out.
void traffic_think(World *world, int index);
// One tick along its lane.
void traffic_cruise(World *world, int index);
// Stands a body on the ground, with its speed over the map as it was. Returns the ground's grade.
vec2s traffic_stand(Body *body, const City *city, vec2s at, vec2s forward);
