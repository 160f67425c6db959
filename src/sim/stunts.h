// Spots drifts, jumps, near misses and crashes in how a seat's vehicle moves. What they are worth is the
// mode's business.
#pragma once

#include "sim/world.h"

typedef enum { STUNT_NONE, STUNT_DRIFT, STUNT_JUMP, STUNT_NEAR_MISS, STUNT_CRASH } Stunt;

// All int32_t, so that a mode can keep it in its seat. Zero is a vehicle at rest.
typedef struct {
    int32_t east_cmps, north_cmps; // its velocity a tick ago
    int32_t drift_ticks, air_ticks;
    int32_t passing_ticks; // until a close pass has proved clean
    int32_t shaken_ticks;  // for which nothing counts after a touch
} Stunts;

// Call once in every tick, after the vehicles have moved. Returns what the seat has just completed; a long
// drift is several.
Stunt stunts_follow(Stunts *stunts, const World *world, int seat);
