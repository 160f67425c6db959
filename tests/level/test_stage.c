#include "level/stage/stage.h"
#include "level/valid_stage.h"

static Track track;

TEST(every_seed_gives_a_sound_stage_with_character) {
    for (uint32_t i = 0; i < 24; i++) {
        uint32_t seed = i * 2654435761u;
        stage_generate(&track, seed, theme_of_seed(seed));
        check_stage(&track);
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
