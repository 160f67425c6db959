// A circular track, whose every measure is known.
#pragma once

#include "level/track.h"

enum { RING_POINTS = 8 };

// Anticlockwise from due east, and 12 m wide.
static inline void ring_track(Track *track, float radius_m, float bank_rad) {
    *track = (Track){
        .name = "Ring", .generator_version = 1, .laps = 3, .closed = true, .point_count = RING_POINTS};
    float handle_m = radius_m * 4 / 3 * tanf(TAU / RING_POINTS / 4);
    for (int i = 0; i < RING_POINTS; i++) {
        float angle = TAU * i / RING_POINTS;
        vec3s handle = v3(-handle_m * sinf(angle), handle_m * cosf(angle), 0);
        track->points[i] = (TrackPoint){
            .position = v3(radius_m * cosf(angle), radius_m * sinf(angle), 0),
            .handle_in = glms_vec3_negate(handle),
            .handle_out = handle,
            .width_m = 12,
            .bank_rad = bank_rad,
        };
    }
}
