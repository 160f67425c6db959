// A driver who finds the way through a city's streets to a place, and stops there.
#pragma once

#include "bot/cab_lookout.h"
#include "sim/mode.h"

// Zero is a driver with nowhere in mind.
typedef struct {
    vec2s place;
    CabCourse course;
    int here; // the nearest of its points
    Gap gap;
    int held_ticks, stuck_ticks, backing_ticks;
    vec2s marked;     // where it was
    int marked_ticks; // this long ago
} CabDriver;

// Call once for each tick. `pace` is its share of the speed that the round's skill gives.
Command cab_drive(CabDriver *driver, const World *world, int seat, BotGoal goal, float pace);
