#include "audio/ambience.h"

#include "support/ear.h"

// Each of the `calls` is heard, and no other cue.
static void assert_calls(Habitat habitat, float lightning, const Cue *calls, int count) {
    Ambience ambience;
    ambience_init(&ambience, 1);
    bool heard[CUE_COUNT] = {0}, expected[CUE_COUNT] = {0};
    for (int block = 0; block < 45 / BLOCK_S; block++) {
        Bus bus = {0};
        ambience_add(&ambience, (Surroundings){.habitat = habitat, .lightning = lightning}, 0, &bus);
        for (int i = 0; i < CUE_PLAYER_VOICES; i++) {
            const Tone *tone = ambience.calls.voices[i].tone;
            for (Cue cue = 0; tone && cue < CUE_COUNT; cue++) {
                heard[cue] |= tone == cue_tones[cue];
            }
        }
    }
    for (int i = 0; i < count; i++) {
        expected[calls[i]] = true;
    }
    assert_memory_equal(heard, expected, sizeof heard);
}

TEST(each_habitat_has_its_own_wildlife_and_only_lightning_brings_thunder) {
    assert_calls(HABITAT_NIGHT_FOREST, 0, (Cue[]){CUE_CRICKET, CUE_OWL, CUE_WOLF}, 3);
    assert_calls(HABITAT_MOUNTAINS, 0, (Cue[]){CUE_FINCH, CUE_BLACKBIRD, CUE_HAWK}, 3);
    assert_calls(HABITAT_NONE, 1, (Cue[]){CUE_THUNDER}, 1);
}

TEST(rain_hisses_in_both_ears) {
    Soundscape scape = ear_scape(VOLUME_AMBIENCE);
    scape.surroundings.habitat = HABITAT_DESERT;
    Recording dry, wet;
    ear_record(&scape, &dry);
    scape.surroundings.rain = 1;
    ear_record(&scape, &wet);
    assert_between(ear_band_db(&wet.left, 2000) - ear_band_db(&dry.left, 2000), 8, 60);
    assert_near(ear_band_db(&wet.left, 2000), ear_band_db(&wet.right, 2000), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_habitat_has_its_own_wildlife_and_only_lightning_brings_thunder),
        cmocka_unit_test(rain_hisses_in_both_ears),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
