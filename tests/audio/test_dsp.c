#include "audio/dsp.h"

#include "support/ear.h"

TEST(the_sine_is_pure) {
    for (int i = 0; i < 1000; i++) {
        assert_near(phase_sine(i / 1000.0f), sin(2 * M_PI * i / 1000), 6e-4);
    }
}

TEST(the_sawtooth_folds_nothing_into_the_middle_of_the_range) {
    const float hz = 1900;
    Take take;
    float phase = 0;
    for (int i = 0; i < TAKE_FRAMES; i++) {
        take.samples[i] = phase_saw(phase_next(&phase, hz), hz);
    }
    for (int harmonic = 24; harmonic <= 25; harmonic++) {
        assert_between(ear_tone_db(&take, AUDIO_HZ - harmonic * hz) - ear_tone_db(&take, hz), -200, -70);
    }
}

TEST(a_hiss_has_the_level_asked_for_whatever_its_shape) {
    const HissShape shapes[] = {{150, 0.7f, 0}, {2000, 0.35f, 0}, {900, 12, 0}, {1500, 1, 400}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        Take take = {0};
        Hiss hiss = {0};
        Noise noise = {1};
        for (int block = 0; block < TAKE_BLOCKS; block++) {
            hiss_add(&hiss, &noise, shapes[i], (Slope){.start = 0.1f}, take.samples + block * BLOCK_FRAMES);
        }
        assert_near(ear_level_db(&take), -20, 2.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sine_is_pure),
        cmocka_unit_test(the_sawtooth_folds_nothing_into_the_middle_of_the_range),
        cmocka_unit_test(a_hiss_has_the_level_asked_for_whatever_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
