#include "audio/engine.h"

#include "support/ear.h"

typedef struct {
    EngineSpec spec;
    EngineControls controls;
    Engine engine;
    Take take;
} Dyno;

static void run(Dyno *dyno) {
    dyno->take = (Take){0};
    for (int block = 0; block < TAKE_BLOCKS; block++) {
        engine_add(&dyno->engine, &dyno->spec, &dyno->controls, 1, dyno->take.samples + block * BLOCK_FRAMES);
    }
}

static void warm_up(Dyno *dyno, const char *model, float rpm, float throttle) {
    engine_spec_load(&dyno->spec, model);
    dyno->controls =
        (EngineControls){.rpm = rpm, .redline_rpm = fmaxf(rpm, 7000), .throttle = throttle, .gear = 2};
    engine_start(&dyno->engine, &dyno->controls, 1);
    run(dyno);
    run(dyno);
}

TEST(pitch_is_the_firing_rate) {
    Dyno dyno;
    for (int model = 0; model < COUNT_OF(ear_models); model++) {
        for (int rpm = 2400; rpm <= 6000; rpm += 1800) {
            warm_up(&dyno, ear_models[model], rpm, 1);
            int firing_hz = rpm * dyno.spec.cylinders / 120;
            assert_near(ear_pitch_hz(&dyno.take, firing_hz * 9 / 10, firing_hz * 11 / 10), firing_hz, 3);
        }
    }
}

TEST(load_makes_it_louder_and_brighter) {
    Dyno pulling, coasting;
    for (int model = 0; model < COUNT_OF(ear_models); model++) {
        warm_up(&pulling, ear_models[model], 5000, 1);
        warm_up(&coasting, ear_models[model], 5000, 0);
        double louder_db = ear_level_db(&pulling.take) - ear_level_db(&coasting.take);
        assert_between(louder_db, 4, 10);
        assert_between(ear_band_db(&pulling.take, 3000) - ear_band_db(&coasting.take, 3000), louder_db + 5,
                       40);
    }
}

TEST(the_models_are_about_as_loud_as_each_other_but_differ_in_tone) {
    enum { MODELS = COUNT_OF(ear_models), OCTAVES = 6 };
    double bands_db[MODELS][OCTAVES];
    Dyno dyno;
    for (int model = 0; model < MODELS; model++) {
        warm_up(&dyno, ear_models[model], 5500, 1);
        assert_near(ear_level_db(&dyno.take), -19, 3);
        for (int octave = 0; octave < OCTAVES; octave++) {
            bands_db[model][octave] = ear_band_db(&dyno.take, 100 << octave) - ear_level_db(&dyno.take);
        }
        for (int other = 0; other < model; other++) {
            double widest_db = 0;
            for (int octave = 0; octave < OCTAVES; octave++) {
                widest_db = fmax(widest_db, fabs(bands_db[model][octave] - bands_db[other][octave]));
            }
            assert_between(widest_db, 4, 60);
        }
    }
}

TEST(the_highest_revs_do_not_alias) {
    Dyno dyno;
    warm_up(&dyno, "stiletto", 11111, 1);
    dyno.spec.roughness = dyno.spec.intake.gain = 0;
    run(&dyno);
    run(&dyno);
    // All that belongs lies at multiples of the rate of the whole cycle.
    double cycle_hz = 11111 / 120.0;
    for (int harmonic = 490; harmonic <= 510; harmonic += 5) {
        assert_between(ear_tone_db(&dyno.take, AUDIO_HZ - harmonic * cycle_hz), -200, -90);
    }
}

TEST(revs_that_arrive_five_times_a_second_rise_smoothly) {
    const float rpm_per_s = 1000;
    Dyno dyno;
    warm_up(&dyno, "sabre", 3000, 1);
    for (int block = 0; block < 3 / BLOCK_S; block++) {
        float before = dyno.engine.rpm;
        dyno.controls.rpm = 3000 + rpm_per_s * floorf(block * BLOCK_S * 5) / 5;
        engine_add(&dyno.engine, &dyno.spec, &dyno.controls, 1, dyno.take.samples);
        if (block * BLOCK_S > 1.5f) {
            assert_near((dyno.engine.rpm - before) / BLOCK_S, rpm_per_s, 0.3f * rpm_per_s);
        }
    }
}

TEST(changing_up_cuts_the_power_for_a_moment) {
    Dyno dyno;
    warm_up(&dyno, "sabre", 6000, 1);
    dyno.spec.pops = 0;
    double steady_db = ear_level_db(&dyno.take);
    dyno.controls.gear++;
    run(&dyno);
    assert_between(ear_level_db(&dyno.take) - steady_db, -3, -0.5);
    run(&dyno);
    assert_near(ear_level_db(&dyno.take), steady_db, 0.4);
}

TEST(lifting_off_pops_and_then_settles) {
    Dyno dyno;
    warm_up(&dyno, "vixen", 6500, 1);
    dyno.controls.throttle = 0;
    float loudest = 0;
    for (int i = 0; i < 4; i++) {
        run(&dyno);
        loudest = fmaxf(loudest, ear_peak(&dyno.take));
    }
    assert_between(loudest / ear_peak(&dyno.take), 2, 10);
}

TEST(a_turbine_whines_with_its_revs_and_roars_with_its_thrust) {
    static const char *const models[] = {"cab", "manta"};
    Dyno pulling, coasting, piston;
    warm_up(&piston, "sabre", 6000, 1);
    for (int model = 0; model < COUNT_OF(models); model++) {
        warm_up(&pulling, models[model], 6000, 1);
        warm_up(&coasting, models[model], 3500, 0);
        int whine_hz = (int)coasting.spec.turbine.whine_hz / 2;
        assert_near(ear_pitch_hz(&coasting.take, whine_hz * 9 / 10, whine_hz * 11 / 10), whine_hz, 8);
        assert_between(ear_level_db(&pulling.take) - ear_level_db(&coasting.take), 5, 12);
        assert_near(ear_level_db(&pulling.take), ear_level_db(&piston.take), 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitch_is_the_firing_rate),
        cmocka_unit_test(load_makes_it_louder_and_brighter),
        cmocka_unit_test(the_models_are_about_as_loud_as_each_other_but_differ_in_tone),
        cmocka_unit_test(the_highest_revs_do_not_alias),
        cmocka_unit_test(revs_that_arrive_five_times_a_second_rise_smoothly),
        cmocka_unit_test(changing_up_cuts_the_power_for_a_moment),
        cmocka_unit_test(lifting_off_pops_and_then_settles),
        cmocka_unit_test(a_turbine_whines_with_its_revs_and_roars_with_its_thrust),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
