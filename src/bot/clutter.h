// What loose obstacles, oil and parked cars leave to a bot.
#pragma once

#include "bot/route.h"
#include "sim/world.h"

typedef struct {
    float shift_m;   // from the racing line: as near the wanted shift as is clear
    float speed_mps; // the most at which to swerve that far, or to push through if no way is clear
    bool in_file;    // there may be room for only one car at a time
} Dodge;

Dodge clutter_dodge(const World *world, int seat, const Route *route, float wanted_shift_m);
