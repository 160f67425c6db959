// What the other cars leave to a bot.
#pragma once

#include "sim/world.h"

typedef struct {
    float offset_m;  // where to be across the road: as near the wanted offset as is clear
    float speed_mps; // the most that will not run into a car ahead
} Opening;

Opening traffic_opening(const World *world, int seat, float wanted_offset_m);
