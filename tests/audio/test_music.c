#include "audio/music.h"

#include "support/ear.h"

#include <string.h>

static Music *start_at(int bar, float energy) {
    Music *music = test_calloc(1, sizeof *music);
    music_init(music, 1);
    music->next_step = bar * BAR_STEPS;
    music->energy = energy;
    return music;
}

static void record(Music *music, Take *take) {
    for (int block = 0; block < TAKE_BLOCKS; block++) {
        Stereo out = {0};
        music_add(music, music->energy, (Slope){.start = 1}, &out);
        memcpy(take->samples + block * BLOCK_FRAMES, out.samples[LEFT], sizeof out.samples[LEFT]);
    }
}

TEST(menus_get_a_quieter_and_softer_chorus) {
    enum { CHORUS = 24 };
    Take takes[2];
    for (int energy = 0; energy <= 1; energy++) {
        Music *music = start_at(CHORUS, energy);
        for (int i = 0; i < 4; i++) {
            record(music, &takes[energy]);
        }
        test_free(music);
    }
    double louder_db = ear_level_db(&takes[1]) - ear_level_db(&takes[0]);
    assert_between(louder_db, 2, 10);
    assert_between(ear_band_db(&takes[1], 4000) - ear_band_db(&takes[0], 4000), louder_db + 3, 40);
}

TEST(one_song_leads_into_the_next_without_a_click) {
    Music *music = start_at(SONG_BARS - 2, 1);
    Take take;
    while (music->next_step < (SONG_BARS + 2) * BAR_STEPS) {
        record(music, &take);
        assert_between(ear_click_db(&take), -200, -70);
    }
    assert_between(ear_level_db(&take), -38, -24);
    test_free(music);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(menus_get_a_quieter_and_softer_chorus),
        cmocka_unit_test(one_song_leads_into_the_next_without_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
