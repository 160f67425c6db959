#include "audio/mixer.h"

#include "audio/limiter.h"
#include "support/ear.h"

static double level_of(const Soundscape *scape) {
    Recording recording;
    ear_record(scape, &recording);
    return ear_level_db(&recording.left);
}

static Soundscape with_car_at(vec3s position) {
    Soundscape scape = ear_scape(VOLUME_ENGINES);
    scape.cars[0] = ear_car(position);
    return scape;
}

static int pitch_heard(float car_mps, float listener_mps) {
    Soundscape scape = with_car_at(v3(30, 0, 0));
    scape.cars[0].source.velocity.x = car_mps;
    scape.listener.velocity.x = listener_mps;
    Recording recording;
    ear_record(&scape, &recording);
    return ear_pitch_hz(&recording.left, 250, 360);
}

TEST(motion_shifts_the_pitch) {
    assert_near(pitch_heard(0, 0), 300, 2);
    assert_near(pitch_heard(-40, 0), 300 * 343 / 303.0, 2);
    assert_near(pitch_heard(40, 0), 300 * 343 / 383.0, 2);
    assert_near(pitch_heard(0, 40), 300 * 383 / 343.0, 2);
    assert_near(pitch_heard(40, 40), 300, 2);
}

static double left_over_right_db(vec3s position) {
    Soundscape scape = with_car_at(position);
    Recording recording;
    ear_record(&scape, &recording);
    return ear_level_db(&recording.left) - ear_level_db(&recording.right);
}

TEST(a_car_is_heard_on_its_own_side) {
    assert_between(left_over_right_db(v3(0, 6, 0)), 6, 15);
    assert_between(left_over_right_db(v3(0, -6, 0)), -15, -6);
    assert_near(left_over_right_db(v3(6, 0, 0)), 0, 2);
}

TEST(distance_makes_a_car_quieter_and_duller) {
    Soundscape near = with_car_at(v3(15, 0, 0)), far = with_car_at(v3(120, 0, 0));
    Recording close, distant;
    ear_record(&near, &close);
    ear_record(&far, &distant);
    double lost_db = ear_level_db(&close.left) - ear_level_db(&distant.left);
    assert_near(lost_db, 17, 3);
    assert_between(ear_band_db(&close.left, 6000) - ear_band_db(&distant.left, 6000), lost_db + 4, 60);
    Soundscape gone = with_car_at(v3(400, 0, 0));
    assert_between(level_of(&gone), -200, -150);
}

static Soundscape everything(void) {
    Soundscape scape = with_car_at(v3(5, 0, 0));
    scape.cars[0].friction = (FrictionControls){.speed_mps = 30, .paved = 1, .squeal = 1};
    scape.surroundings.habitat = HABITAT_MOUNTAINS;
    scape.volumes[VOLUME_ENGINES] = 0;
    return scape;
}

TEST(each_volume_works_alone_and_the_master_works_on_all) {
    Soundscape scape = everything();
    assert_between(level_of(&scape), -200, -150);
    for (int volume = VOLUME_ENGINES; volume < VOLUME_COUNT; volume++) {
        scape = everything();
        scape.volumes[volume] = 0.8f;
        double loud_db = level_of(&scape);
        assert_between(loud_db, -45, -15);
        scape.volumes[volume] = 0.4f;
        assert_near(level_of(&scape), loud_db - 12, 0.3);
        scape.volumes[VOLUME_MASTER] = 0.4f;
        assert_near(level_of(&scape), loud_db - 24, 0.3);
        scape.volumes[VOLUME_MASTER] = 0;
        assert_between(level_of(&scape), -200, -150);
    }
}

TEST(a_pause_silences_the_world_but_not_the_signals) {
    Soundscape scape = everything();
    scape.volumes[VOLUME_ENGINES] = scape.volumes[VOLUME_EFFECTS] = scape.volumes[VOLUME_AMBIENCE] = 1;
    scape.world_gain = 0;
    Mixer *mixer = mixer_create(ear_models, COUNT_OF(ear_models), 1);
    Recording recording;
    mixer_set(mixer, &scape);
    mixer_play(mixer, (Shot){.cue = CUE_CRASH, .in_world = true});
    ear_record_part(mixer, &recording, 0, TAKE_FRAMES);
    assert_between(ear_level_db(&recording.left), -200, -150);
    mixer_play(mixer, (Shot){.cue = CUE_COUNTDOWN});
    ear_record_part(mixer, &recording, 0, TAKE_FRAMES);
    assert_near(ear_pitch_hz(&recording.left, 400, 480), 440, 2);
    mixer_free(mixer);
}

TEST(a_pile_up_of_every_car_at_full_volume_does_not_clip) {
    Soundscape scape = ear_scape(VOLUME_MASTER);
    for (int volume = 0; volume < VOLUME_COUNT; volume++) {
        scape.volumes[volume] = 1;
    }
    for (int i = 0; i < SOUND_MAX_CARS; i++) {
        scape.cars[i] = ear_car(v3(0, 0, 0));
        scape.cars[i].model = i % COUNT_OF(ear_models);
        scape.cars[i].friction = (FrictionControls){60, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    }
    scape.fire_count = SOUND_MAX_FIRES;
    scape.surroundings.rain = 1;
    Mixer *mixer = mixer_create(ear_models, COUNT_OF(ear_models), 1);
    mixer_set(mixer, &scape);
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 500; i++) {
            mixer_play(mixer, (Shot){.cue = CUE_CRASH, .in_world = i % 2});
        }
        Recording recording;
        ear_record_part(mixer, &recording, 0, TAKE_FRAMES);
        assert_between(fmaxf(ear_peak(&recording.left), ear_peak(&recording.right)), 0.7,
                       LIMITER_CEILING + 1e-5);
        assert_between(ear_peak(&recording.left), 0, 1);
    }
    mixer_free(mixer);
}

TEST(cars_that_jump_swap_voices_and_vanish_make_no_click) {
    enum { CHANGE_FRAMES = 2400 };
    Random random = random_stream(1, "clicks");
    Soundscape scape = ear_scape(VOLUME_ENGINES);
    Mixer *mixer = mixer_create(ear_models, COUNT_OF(ear_models), 1);
    Recording recording;
    for (int change = 0; change < 60; change++) {
        for (int i = 0; i < 4; i++) {
            CarSound *car = &scape.cars[random_below(&random, SOUND_MAX_CARS)];
            *car = ear_car(v3(2, random_range(&random, -30, 30), 0));
            car->present = random_chance(&random, 0.8f);
            car->model = random_below(&random, COUNT_OF(ear_models));
            car->source.velocity.y = random_range(&random, -60, 60);
            car->engine.rpm = random_range(&random, 900, 3000);
            car->engine.throttle = random_below(&random, 2);
        }
        scape.volumes[VOLUME_ENGINES] = random_range(&random, 0.5f, 1);
        scape.world_gain = random_chance(&random, 0.8f);
        mixer_set(mixer, &scape);
        int from = change * CHANGE_FRAMES % TAKE_FRAMES;
        ear_record_part(mixer, &recording, from, from + CHANGE_FRAMES);
        if (from + CHANGE_FRAMES == TAKE_FRAMES) {
            assert_between(ear_click_db(&recording.left) - ear_level_db(&recording.left), -200, -55);
        }
    }
    mixer_free(mixer);
}

TEST(wind_grows_with_speed_and_fire_with_nearness) {
    Soundscape scape = ear_scape(VOLUME_EFFECTS);
    scape.listener.velocity.x = 15;
    double slow_db = level_of(&scape);
    scape.listener.velocity.x = 60;
    assert_between(level_of(&scape) - slow_db, 9, 20);

    scape = ear_scape(VOLUME_AMBIENCE);
    scape.fire_count = 1;
    scape.fires[0] = v3(5, 0, 0);
    assert_between(level_of(&scape), -30, -18);
    scape.fires[0] = v3(100, 0, 0);
    assert_between(level_of(&scape), -200, -150);
}

TEST(a_horn_sounds_its_note_where_it_is) {
    static Recording recording;
    Soundscape scape = ear_scape(VOLUME_EFFECTS);
    scape.horn = (HornSound){330, {.position = v3(0, 10, 0)}};
    ear_record(&scape, &recording);
    assert_near(ear_pitch_hz(&recording.left, 300, 360), 330, 3);
    assert_between(ear_level_db(&recording.left), -32, -18);
    assert_true(ear_level_db(&recording.left) > ear_level_db(&recording.right) + 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(motion_shifts_the_pitch),
        cmocka_unit_test(a_car_is_heard_on_its_own_side),
        cmocka_unit_test(distance_makes_a_car_quieter_and_duller),
        cmocka_unit_test(each_volume_works_alone_and_the_master_works_on_all),
        cmocka_unit_test(a_pause_silences_the_world_but_not_the_signals),
        cmocka_unit_test(a_pile_up_of_every_car_at_full_volume_does_not_clip),
        cmocka_unit_test(cars_that_jump_swap_voices_and_vanish_make_no_click),
        cmocka_unit_test(wind_grows_with_speed_and_fire_with_nearness),
        cmocka_unit_test(a_horn_sounds_its_note_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
