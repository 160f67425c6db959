// What the other cars leave to a bot.
#pragma once

#include "sim/world.h"

typedef struct {
    float offset_m;  // where to be across the road: as near the wanted offset as is clear
    float speed_mps; // the most that will not run into a car ahead
    float file_mps;  // and that will drop behind every car that is just ahead, whatever its lane
} Opening;

// Whether the other seat's car is something for that seat to go round, rather than to follow.
bool traffic_is_parked(const World *world, int seat, int other);
Opening traffic_opening(const World *world, int seat, float wanted_offset_m);
