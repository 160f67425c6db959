// Dead reckoning: where an entity is by now, given how it was moving when it was last heard of. The server
// runs the same extrapolation as its clients, and so knows how wrong each of them is.
#pragma once

#include "sim/world.h"

#define RECKONING_ACCELERATION_STEP 0.25f
#define RECKONING_TURN_STEP (1.0f / 128)
enum { RECKONING_ACCELERATION_MAX = 63, RECKONING_TURN_MAX = 255 };
// With no word for this long, an entity that is sent only while it is near has gone.
enum { RECKONING_FORGET_TICKS = 3 * TICK_HZ };

typedef struct {
    int32_t tick;
    int acceleration; // along its path, in steps of m/s²
    int turn;         // of its path, in steps of rad/s
    Entity entity;    // as coarse as onlookers are sent it
} Reckoning;

// The entity at `tick`: on a circular path at a steady acceleration, following the ground as its type does,
// for which it must have been located. One that rests, or that clients move for themselves, stays as it is.
Entity reckoning_at(const Reckoning *reckoning, const Level *level, int32_t tick);
// How far apart two versions of a car look, their headings included.
float reckoning_error_m(const Entity *a, const Entity *b);
