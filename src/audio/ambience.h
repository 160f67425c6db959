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
    HABITAT_CITY_BY_DAY,
    HABITAT_CITY_BY_NIGHT,
    HABITAT_COUNT
} Habitat;

typedef struct {
    Habitat habitat;
    float rain;      // 0 to 1; it quiets the wildlife
    float lightning; // 0 to 1; thunder starts each time that it flares up
} Surroundings;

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
    bool struck; // the present flash has had its thunder
} Ambience;

void ambience_init(Ambience *ambience, uint32_t seed);
// The faster the listener goes, the less is heard of the wildlife.
void ambience_add(Ambience *ambience, Surroundings surroundings, float speed_mps, Bus *bus);
