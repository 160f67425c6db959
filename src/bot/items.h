// What a bot does about items. In a race without them, each of these changes nothing.
#pragma once

#include "bot/route.h"
#include "sim/world.h"

// Where to be across the road: at the handiest box if it has room for an item, or else at `line_m`.
float bot_box_offset_m(const World *world, int seat, float line_m);
bool bot_uses_item(const World *world, int seat, const Route *route);

typedef struct {
    bool taken;
    float curvature; // to steer by
    float speed_mps; // on it, or the most at which to come up to it
} Detour;

// How to follow the short cut that it is on, or is coming to.
Detour bot_detour(const World *world, int seat, const Route *route, vec2s heading);
