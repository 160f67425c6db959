#include "level/stage/stage.h"

#include "level/pace_notes.h"
#include "level/track_check.h"
#include "support/check.h"

#include <stdlib.h>

static Track track;

static void check_character(const Road *road) {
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

// Set NIGHTSHIFT_TEST_SEEDS for a longer sweep.
TEST(every_seed_gives_a_sound_stage_with_character) {
    const char *text = getenv("NIGHTSHIFT_TEST_SEEDS");
    uint32_t count = text ? (uint32_t)strtoul(text, NULL, 10) : 24;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t seed = i * 2654435761u;
        stage_generate(&track, seed, theme_of_seed(seed));
        Error error;
        assert_true(track_check(&track, &error));
        Arena arena = {0};
        Road road;
        road_build(&road, &track, &arena);
        assert_false(road.closed);
        assert_between(road_finish_m(&road) - road_start_m(&road), 3500, 6000);
        assert_between(road.length_m, 3500, 6000);
        check_character(&road);
        arena_free(&arena);
    }
}

TEST(the_theme_leaves_the_road_alone) {
    static Track other;
    stage_generate(&track, 9, THEME_NIGHT);
    stage_generate(&other, 9, THEME_DESERT);
    other.theme = track.theme;
    assert_int_equal(track_fingerprint(&other), track_fingerprint(&track));
}

// Records and ghosts are filed under these. Never change them.
TEST(a_seed_keeps_its_stage) {
    static const struct {
        uint32_t seed;
        uint64_t fingerprint;
    } pins[] = {
        {0, 0x94b947a7c4368c21}, {1, 0x8e0005c32e90fa63},          {2, 0x9214c80f182f02ff},
        {7, 0xa07d7918b6c4ee35}, {UINT32_MAX, 0x9bf9aa69cd96e01e},
    };
    for (int i = 0; i < COUNT_OF(pins); i++) {
        stage_generate(&track, pins[i].seed, theme_of_seed(pins[i].seed));
        assert_int_equal(track_fingerprint(&track), pins[i].fingerprint);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_gives_a_sound_stage_with_character),
        cmocka_unit_test(the_theme_leaves_the_road_alone),
        cmocka_unit_test(a_seed_keeps_its_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
