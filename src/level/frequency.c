#include "level/frequency.h"

#include "core/maths.h"

const char *const frequency_names[FREQUENCY_COUNT] = {"white", "red", "yellow", "green", "purple", "blue"};

enum { COLOURS = FREQUENCY_COUNT - 1, ALL_COLOURS = (1 << COLOURS) - 1 };

// The ring of three is every other one of the five.
static int stride(int ring) {
    return ring == COLOURS ? 1 : 2;
}

static int place_in_ring(Frequency frequency, int ring) {
    return (max_int((int)frequency - FREQUENCY_RED, 0) + (ring != COLOURS && frequency == FREQUENCY_PURPLE)) /
           stride(ring);
}

Frequency frequency_shifted(Frequency frequency, int steps, int ring) {
    if (ring == 0) {
        return FREQUENCY_WHITE;
    }
    return FREQUENCY_RED + stride(ring) * wrap_int(place_in_ring(frequency, ring) + steps, ring);
}

Frequency frequency_in_ring(Frequency frequency, int ring) {
    return frequency == FREQUENCY_WHITE ? frequency : frequency_shifted(frequency, 0, ring);
}

int frequency_distance(Frequency a, Frequency b, int ring) {
    if (ring == 0 || a == FREQUENCY_WHITE || b == FREQUENCY_WHITE) {
        return 0;
    }
    int steps = wrap_int(place_in_ring(a, ring) - place_in_ring(b, ring), ring);
    return min_int(steps, ring - steps);
}

unsigned frequency_mask(Frequency frequency, int ring) {
    frequency = frequency_in_ring(frequency, ring);
    return frequency == FREQUENCY_WHITE ? ALL_COLOURS : 1U << (frequency - FREQUENCY_RED);
}
