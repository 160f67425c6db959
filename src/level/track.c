#include "level/track.h"

#include "core/random.h"
#include "level/landform.h"

#include <stdio.h>

const char *const theme_names[THEME_COUNT] = {"night"};
const char *const surface_names[SURFACE_COUNT] = {"tarmac", "kerb", "gravel", "grass", "rock"};

void track_generate(Track *track, uint32_t seed, Theme theme) {
    static const float plan[][4] = {{0, 0, 70, 0},       {220, 0, 40, 0},     {300, 80, 0, 45},
                                    {220, 200, -30, 30}, {200, 340, -20, 30}, {100, 350, -20, -25},
                                    {20, 220, -50, -10}, {-180, 280, -60, 0}, {-300, 120, 0, -60},
                                    {-200, 0, 60, 0}};
    *track = (Track){.theme = theme,
                     .terrain_seed = seed,
                     .generator_version = TRACK_GENERATOR_VERSION,
                     .laps = 3,
                     .closed = true,
                     .point_count = COUNT_OF(plan)};
    snprintf(track->name, sizeof track->name, "Seed %u", seed);
    static const float rise[] = {0, 0, 4, 10, 16, 18, 14, 8, 3, 0};
    for (int i = 0; i < COUNT_OF(plan); i++) {
        const float *p = plan[i];
        track->points[i] = (TrackPoint){v3(p[0], p[1], landform_height(seed, v2(0, 0)) + rise[i]),
                                        v3(-p[2], -p[3], 0),
                                        v3(p[2], p[3], 0),
                                        14,
                                        0,
                                        SURFACE_TARMAC};
    }
}
