#include "audio/ambience.h"

#include "support/ear.h"

// A bit for each cue that was heard.
static uint64_t calls_in(Habitat habitat, float lightning) {
    Ambience ambience;
    ambience_init(&ambience, 1);
    uint64_t heard = 0;
    for (int block = 0; block < 45 / BLOCK_S; block++) {
        Bus bus = {0};
        ambience_add(&ambience, (Surroundings){.habitat = habitat, .lightning = lightning}, 0, &bus);
        for (int i = 0; i < CUE_PLAYER_VOICES; i++) {
            const Tone *tone = ambience.calls.voices[i].tone;
            for (Cue cue = 0; tone && cue < CUE_COUNT; cue++) {
                heard |= (uint64_t)(tone == cue_tones[cue]) << cue;
            }
        }
    }
    return heard;
}

TEST(each_habitat_has_its_own_wildlife_and_only_lightning_brings_thunder) {
    assert_int_equal(calls_in(HABITAT_NIGHT_FOREST, 0), 1 << CUE_CRICKET | 1 << CUE_OWL | 1 << CUE_WOLF);
    assert_int_equal(calls_in(HABITAT_MOUNTAINS, 0), 1 << CUE_FINCH | 1 << CUE_BLACKBIRD | 1 << CUE_HAWK);
    assert_int_equal(calls_in(HABITAT_NONE, 1), 1 << CUE_THUNDER);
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
