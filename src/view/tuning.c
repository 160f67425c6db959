#include "view/tuning.h"

#include "core/maths.h"

static const float opacities[] = {1, 0.3f, 0.1f}; // by distance
static const float retune_s = 0.2f;               // for one step

Tuning tuning_of(Frequency viewer, int ring) {
    Tuning tuning = {.ring = ring};
    for (Frequency frequency = 0; frequency < FREQUENCY_COUNT; frequency++) {
        tuning.distances[frequency] = (float)frequency_distance(viewer, frequency, ring);
    }
    return tuning;
}

void tuning_follow(Tuning *tuning, Frequency viewer, int ring, float dt_s) {
    Tuning wanted = tuning_of(viewer, ring);
    for (Frequency frequency = 0; tuning->ring == ring && frequency < FREQUENCY_COUNT; frequency++) {
        float from = tuning->distances[frequency], to = wanted.distances[frequency];
        wanted.distances[frequency] =
            fabsf(to - from) <= dt_s / retune_s ? to : approach(from, to, dt_s / retune_s);
    }
    *tuning = wanted;
}

float tuning_opacity(const Tuning *tuning, Frequency frequency) {
    float distance = tuning->distances[frequency];
    int step = distance > 1;
    return lerp(opacities[step], opacities[step + 1], distance - (float)step);
}
