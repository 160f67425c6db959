// The driver of a pursuit's interceptor. It races along the road until its quarry is near, and then rams.
#pragma once

#include "bot/bot.h"

typedef struct {
    Bot bot;
    int resting_ticks; // after a blow it hangs back, for a run-up to the next
    int backing_ticks, stuck_ticks;
} ChaserDriver;

// `index` is the chaser's entity, and the route is that of the world's chaser_spec at SKILL_HARD.
ChaserDriver chaser_driver_create(const World *world, int index, const Route *route);
// Call once for each tick.
Command chaser_drive(ChaserDriver *driver, const World *world);
