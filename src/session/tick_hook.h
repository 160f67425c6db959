#pragma once

#include "sim/world.h"

// Called after each tick of a round that is not over, with the poses that stand for that tick. Zero is none.
typedef struct {
    void (*call)(void *context, const World *world, const WorldState *poses);
    void *context;
} TickHook;
