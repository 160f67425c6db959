// The sounds of items, which are found by comparing each state that is shown with the last.
#pragma once

#include "audio/mixer.h"
#include "sim/world.h"

// Zero has heard nothing yet.
typedef struct {
    bool listening;
    int32_t tick, warned_tick;
    uint8_t signs[MAX_ENTITIES]; // a bit for each thing about an entity that makes a sound as it begins
} ItemEars;

// Fills in what the driver in `seat` hears, and returns how many shots that is.
int item_sounds_follow(ItemEars *ears, const WorldState *shown, int seat, Shot *shots, int capacity);
