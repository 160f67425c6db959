// The limits that every seed's rally stage keeps.
#pragma once

#include "level/pace_notes.h"
#include "level/track_check.h"
#include "support/check.h"

static inline void check_character(const Road *road) {
    static PaceNotes notes;
    pace_notes_write(&notes, road);
    int calls[CALL_FINISH + 1] = {0}, tightening = 0;
    for (int i = 0; i < notes.count; i++) {
        calls[notes.items[i].call]++;
        tightening += notes.items[i].trend == TREND_TIGHTENS;
    }
    assert_true(calls[CALL_HAIRPIN] > 0 && calls[CALL_CREST] > 0 && calls[CALL_SURFACE] > 0);
    assert_true(calls[CALL_BEND] >= 12 && tightening > 0);
    int gravel = 0;
    for (int i = 0; i < road->count; i++) {
        gravel += road->samples[i].surface == SURFACE_GRAVEL;
        assert_between(2 * road->samples[i].half_width_m, 7.5, 11);
    }
    assert_between((double)gravel / road->count, 0.19, 0.81);
    assert_between(road_climb_m(road), 34, 250);
    assert_between(glms_vec3_distance(road->samples[0].centre, road->samples[road->count - 1].centre), 1200,
                   3200);
}

static inline void check_stage(const Track *track) {
    Error error;
    assert_true(track_check(track, &error));
    Arena arena = {0};
    Road road;
    road_build(&road, track, &arena);
    assert_false(road.closed);
    assert_between(road_finish_m(&road) - road_start_m(&road), 3500, 6000);
    assert_between(road.length_m, 3500, 6000);
    check_character(&road);
    arena_free(&arena);
}
