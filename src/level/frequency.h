// Frequencies: things collide, and lasers hit, only where theirs are at distance 0.
#pragma once

#include "core/base.h"

// After white, in the order of the ring of five.
typedef enum {
    FREQUENCY_WHITE,
    FREQUENCY_RED,
    FREQUENCY_YELLOW,
    FREQUENCY_GREEN,
    FREQUENCY_PURPLE,
    FREQUENCY_BLUE,
    FREQUENCY_COUNT
} Frequency;
extern const char *const frequency_names[FREQUENCY_COUNT];

// A match's `ring` is how many frequencies it has: 0, 3 or 5.

// What a frequency is in that match: with three, yellow is red and purple is blue; with none, all are white.
Frequency frequency_in_ring(Frequency frequency, int ring);
// The one that is `steps` further round. From white, step 0 is red.
Frequency frequency_shifted(Frequency frequency, int steps, int ring);
// The shorter way round. White is at distance 0 from all.
int frequency_distance(Frequency a, Frequency b, int ring);
// A bit for each colour that it meets. Two masks overlap exactly when their distance is 0.
unsigned frequency_mask(Frequency frequency, int ring);
