// The handling of every car, pinned by scripted drives on level tarmac.
#include "support/session/rig.h"

static void for_each_car(void (*drive)(World *world)) {
    Level *level = rig_plain(0);
    for (int model = 0; model < car_class_size(CAR_CLASS_WHEELED); model++) {
        World *world = rig_world(level, 1, model);
        drive(world);
        world_free(world);
    }
    level_free(level);
}

#define CAR_TEST(name)                                                                                       \
    static void drive_##name(World *world);                                                                  \
    TEST(name) {                                                                                             \
        for_each_car(drive_##name);                                                                          \
    }                                                                                                        \
    static void drive_##name(World *world)

static float slide_degrees(World *world) {
    return fabsf(car_slide_rad(rig_body(world))) * 180 / PI;
}

static float largest_slide_degrees(World *world, Command command, float seconds) {
    float largest = 0;
    for (int tick = 0; tick < seconds * TICK_HZ; tick++) {
        rig_hold(world, command, TICK_S);
        largest = fmaxf(largest, slide_degrees(world));
    }
    return largest;
}

static void flick_handbrake(World *world, float speed_mps, uint16_t assist) {
    rig_launch(world, 0, v2(1000, -100), 0, speed_mps);
    rig_hold(world, (Command){.steer = COMMAND_AXIS_MAX, .buttons = BUTTON_HANDBRAKE | assist}, 0.5f);
}

CAR_TEST(reaches_100_kmh_in_three_to_four_seconds) {
    while (rig_speed_mps(world) < 100 * KMH && world->state.tick < 10 * TICK_HZ) {
        rig_hold(world, rig_command(0, 1, 0), TICK_S);
    }
    assert_between(world->state.tick * TICK_S, 3, 4.2);
}

CAR_TEST(runs_through_the_gears_to_its_top_speed) {
    const CarSpec *spec = world_car_spec(world, 0);
    rig_hold(world, rig_command(0, 1, 0), 40);
    assert_int_equal(rig_car(world)->gear, spec->gear_count);
    assert_near(rig_speed_mps(world), car_spec_top_speed_mps(spec), 2.5);
    assert_near(rig_body(world)->position.y, 0, 0.5);
}

static float stopping_distance_m(World *world) {
    rig_launch(world, 0, v2(100, 0), 0, 100 * KMH);
    for (int tick = 0; tick < 5 * TICK_HZ && rig_speed_mps(world) > 0.5f; tick++) {
        rig_hold(world, rig_command(0, 0, 1), TICK_S);
    }
    return rig_body(world)->position.x - 100;
}

CAR_TEST(stops_from_100_kmh_in_under_31_metres) {
    assert_between(stopping_distance_m(world), 26, 31);
}

CAR_TEST(rain_lengthens_the_stop_by_a_quarter) {
    world->setup.weather = WEATHER_RAIN;
    assert_between(stopping_distance_m(world), 33, 39);
}

CAR_TEST(the_brake_reverses_and_the_throttle_drives_off_again) {
    rig_hold(world, rig_command(0, 0, 1), 5);
    assert_between(rig_body(world)->velocity.x, -12.5, -9);
    rig_hold(world, rig_command(0, 1, 0), 3);
    assert_between(rig_body(world)->velocity.x, 8, 25);
}

CAR_TEST(corners_steadily_at_about_one_and_a_half_g) {
    for (int speed_mps = 15; speed_mps <= 45; speed_mps += 15) {
        rig_launch(world, 0, v2(1000, -150), 0, speed_mps);
        for (int tick = 0; tick < 5 * TICK_HZ; tick++) {
            rig_hold(world, rig_command(1, clamp(0.4f + speed_mps - rig_speed_mps(world), 0, 1), 0), TICK_S);
            if (tick > 3 * TICK_HZ) {
                assert_between(rig_body(world)->spin.z * rig_speed_mps(world) / GRAVITY_MPS2, 1.2, 1.75);
                assert_between(slide_degrees(world), 0, 7);
            }
        }
    }
}

CAR_TEST(a_keyboard_slalom_at_full_throttle_stays_in_hand) {
    for (int speed_mps = 15; speed_mps <= 55; speed_mps += 20) {
        rig_launch(world, 0, v2(200, 0), 0, speed_mps);
        rig_hold(world, rig_command(-1, 1, 0), 0.45f);
        for (int turn = 0; turn < 8; turn++) {
            float side = turn % 2 ? -1 : 1;
            assert_between(largest_slide_degrees(world, rig_command(side, 1, 0), 0.9f), 2, 12);
            assert_between(rig_body(world)->spin.z * side, 0.2, 1.2);
        }
    }
}

CAR_TEST(braking_hard_in_a_bend_does_not_spin_it) {
    rig_launch(world, 0, v2(200, 0), 0, 55);
    rig_hold(world, rig_command(1, 0, 0), 1);
    assert_between(largest_slide_degrees(world, rig_command(1, 0, 1), 3), 0, 9);
}

CAR_TEST(a_handbrake_flick_starts_a_drift_that_the_throttle_holds) {
    flick_handbrake(world, 25, BUTTON_DRIFT_ASSIST);
    for (int step = 0; step < 16; step++) {
        rig_hold(world, rig_command(1, 1, 0), 0.25f);
        assert_between(slide_degrees(world), 16, 36);
    }
    assert_between(rig_speed_mps(world), 22, 34);
    assert_between(rig_car(world)->wheels[WHEEL_REAR_RIGHT].slip, 0.9, 1);
}

CAR_TEST(counter_steering_ends_a_drift_without_a_swing_back) {
    flick_handbrake(world, 25, BUTTON_DRIFT_ASSIST);
    rig_hold(world, rig_command(1, 1, 0), 2);
    rig_hold(world, rig_command(-1, 0.5f, 0), 0.4f);
    rig_hold(world, rig_command(0, 0.5f, 0), 0.3f);
    assert_between(largest_slide_degrees(world, rig_command(0, 1, 0), 2), 0, 4);
}

CAR_TEST(without_the_assist_the_same_keys_spin_it) {
    flick_handbrake(world, 25, 0);
    assert_between(
        largest_slide_degrees(world, (Command){.steer = COMMAND_AXIS_MAX, .throttle = COMMAND_AXIS_MAX}, 2),
        60, 90);
}

CAR_TEST(steering_eases_in_and_tightens_less_at_speed) {
    rig_hold(world, rig_command(1, 0, 0), TICK_S);
    assert_between(rig_car(world)->steer_rad, 0.01, 0.1);
    rig_hold(world, rig_command(1, 0, 0), 0.3f);
    assert_near(rig_car(world)->steer_rad, 0.62, 0.01);
    assert_between(car_steer_limit_rad(world_car_spec(world, 0), 50), 0.05, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reaches_100_kmh_in_three_to_four_seconds),
        cmocka_unit_test(runs_through_the_gears_to_its_top_speed),
        cmocka_unit_test(stops_from_100_kmh_in_under_31_metres),
        cmocka_unit_test(rain_lengthens_the_stop_by_a_quarter),
        cmocka_unit_test(the_brake_reverses_and_the_throttle_drives_off_again),
        cmocka_unit_test(corners_steadily_at_about_one_and_a_half_g),
        cmocka_unit_test(a_keyboard_slalom_at_full_throttle_stays_in_hand),
        cmocka_unit_test(braking_hard_in_a_bend_does_not_spin_it),
        cmocka_unit_test(a_handbrake_flick_starts_a_drift_that_the_throttle_holds),
        cmocka_unit_test(counter_steering_ends_a_drift_without_a_swing_back),
        cmocka_unit_test(without_the_assist_the_same_keys_spin_it),
        cmocka_unit_test(steering_eases_in_and_tightens_less_at_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
