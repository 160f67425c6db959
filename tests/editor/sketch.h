// Drafts drawn as a player would draw them.
#pragma once

#include "core/random.h"
#include "editor/bridge.h"
#include "editor/edits.h"
#include "support/check.h"

static inline void sketch_loop(Draft *draft, uint32_t terrain_seed, const vec2s *clicks, int count) {
    draft_blank(draft, terrain_seed);
    for (int i = 0; i < count; i++) {
        edit_extend(draft, clicks[i], false);
    }
    edit_close(draft, true);
}

// From five to sixteen clicks, roughly round a ring.
static inline void sketch_ring(Draft *draft, uint32_t seed) {
    Random random = random_stream(seed, "ring");
    vec2s clicks[16];
    int count = 5 + random_below(&random, 12);
    float size_m = random_range(&random, 120, 500);
    for (int i = 0; i < count; i++) {
        float radius_m = size_m * random_range(&random, 0.7f, 1.1f);
        clicks[i] = v2(radius_m * portable_cos(TAU * i / count), radius_m * portable_sin(TAU * i / count));
    }
    sketch_loop(draft, seed, clicks, count);
}

static inline void sketch_eight(Draft *draft, uint32_t terrain_seed) {
    const vec2s clicks[] = {v2(-260, -110), v2(-80, -90),  v2(90, 100),  v2(270, 120),
                            v2(290, -90),   v2(110, -100), v2(-90, 110), v2(-280, 90)};
    sketch_loop(draft, terrain_seed, clicks, COUNT_OF(clicks));
}

static inline void assert_drivable(const Track *track) {
    Error error;
    if (!track_check(track, &error)) {
        fail_msg("%s on terrain %u: %s", track->name, track->terrain_seed, error.message);
    }
}

static inline void assert_same_track(const Track *a, const Track *b) {
    assert_string_equal(a->name, b->name);
    assert_int_equal(a->laps, b->laps);
    assert_int_equal(track_fingerprint(a), track_fingerprint(b));
}

static inline void assert_same_draft(const Draft *a, const Draft *b) {
    assert_same_track(&a->track, &b->track);
    assert_memory_equal(a->pins, b->pins, a->track.point_count);
}
