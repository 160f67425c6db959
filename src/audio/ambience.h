// What is heard all around: the breeze, rain, thunder and wildlife.
#pragma once

#include "audio/cue_player.h"
#include "core/random.h"

typedef enum {
    HABITAT_NONE,
    HABITAT_NIGHT_FOREST,
    HABITAT_MOUNTAINS,
    HABITAT_DESERT,
    HABITAT_PARK,
    HABITAT_COUNT
} Habitat;

typedef struct {
    Hiss breeze, whistle, rain, drops;
    Wander gust;
} AmbienceSide;

typedef struct {
    Random random;
    Noise noise;
    AmbienceSide sides[CHANNEL_COUNT];
    float waits[CUE_COUNT]; // until each call is next made, as a share of its usual gap
    CuePlayer calls;
} Ambience;

void ambience_init(Ambience *ambience, uint32_t seed);
// `rain` is from 0 to 1. It brings thunder, and quiets the wildlife, as does the listener's speed.
void ambience_add(Ambience *ambience, Habitat habitat, float rain, float speed_mps, Bus *bus);
