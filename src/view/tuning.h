// How solid each frequency looks to a viewer.
#pragma once

#include "level/frequency.h"

// How far each frequency seems from a viewer's. Zero is a match with none, in which all is solid.
typedef struct {
    int ring;
    float distances[FREQUENCY_COUNT]; // from 0 to 2
} Tuning;

Tuning tuning_of(Frequency viewer, int ring);
// Eases towards tuning_of. It jumps there if the ring is another.
void tuning_follow(Tuning *tuning, Frequency viewer, int ring, float dt_s);
// Exactly 1 at distance 0, and less at each step from there.
float tuning_opacity(const Tuning *tuning, Frequency frequency);
