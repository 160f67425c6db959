// What the server works out once about each entity, for all of its clients.
#pragma once

#include "net/snapshot.h"

// Errors are judged this far ahead, about when a packet sent now takes effect.
enum { LOOK_AHEAD_TICKS = 12 };

// How every entity is moving. Zero is the start of a round.
typedef struct {
    bool begun;
    int count; // of the indices that have been in use
    // One that rests as it did when the round began needs no sending: a client starts with it.
    bool disturbed[MAX_ENTITIES];
    struct Motion {
        int32_t tick; // it stands still while the entity rests
        vec2s velocity;
        float acceleration_mps2, turn_radps;
        Entity exact;
        // These two are worked out only when somebody needs them.
        bool reckoned;
        Reckoning now; // what would be sent
        Entity ahead;  // and what a client would make of it, by the time that it had it
    } of[MAX_ENTITIES];
} Motions;

// Call before the first tick, and after each.
void motions_follow(Motions *motions, const World *world);
// Has that entity's `now` and `ahead` worked out.
const struct Motion *motions_reckon(Motions *motions, const Level *level, int index);
