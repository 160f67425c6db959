// Each model has a character that a driver can measure.
#include "support/session/rig.h"

enum { VIXEN, SABRE, STILETTO, BISON };

static float launch_mps(World *world) {
    rig_hold(world, rig_command(0, 1, 0), 1.5f);
    return rig_speed_mps(world);
}

static float overtaking_mps(World *world) {
    rig_launch(world, 0, v2(100, 0), 0, 40);
    rig_hold(world, rig_command(0, 1, 0), 6);
    return rig_speed_mps(world);
}

static void corner(World *world, float speed_mps) {
    rig_launch(world, 0, v2(1000, -150), 0, speed_mps);
    for (int tick = 0; tick < 4 * TICK_HZ; tick++) {
        rig_hold(world, rig_command(1, clamp(0.4f + speed_mps - rig_speed_mps(world), 0, 1), 0), TICK_S);
    }
}

static float cornering_mps2(World *world) {
    corner(world, 45);
    return rig_body(world)->spin.z * rig_speed_mps(world);
}

static float lean_rad(World *world) {
    corner(world, 25);
    return asinf(axes_of(rig_body(world)->orientation).left.z);
}

static float turn_in_radps(World *world) {
    rig_launch(world, 0, v2(100, 0), 0, 45);
    rig_hold(world, rig_command(1, 0.3f, 0), 0.4f);
    return rig_body(world)->spin.z;
}

// The most that the tail steps out in a flick from left to right under power.
static float power_slide_rad(World *world) {
    rig_launch(world, 0, v2(1000, -150), 0, 35);
    rig_hold(world, rig_command(1, 1, 0), 1);
    float slide_rad = 0;
    for (int tick = 0; tick < 2 * TICK_HZ; tick++) {
        rig_hold(world, rig_command(-1, 1, 0), TICK_S);
        slide_rad = fmaxf(slide_rad, fabsf(car_slide_rad(rig_body(world))));
    }
    return slide_rad;
}

// That `most` measures at least `ratio` times as much as `least`, and the others lie between.
static void assert_extremes(float (*measure)(World *world), int most, int least, float ratio) {
    Level *level = rig_plain(0);
    float values[CAR_MODEL_COUNT] = {0};
    for (int model = 0; model < car_class_size(CAR_CLASS_WHEELED); model++) {
        World *world = rig_world(level, 1, model);
        values[model] = measure(world);
        world_free(world);
    }
    level_free(level);
    for (int model = 0; model < car_class_size(CAR_CLASS_WHEELED); model++) {
        assert_between(values[model], values[least], values[most]);
    }
    assert_between(values[most] / values[least], ratio, 10);
}

TEST(the_hatch_is_quickest_off_the_line) {
    assert_extremes(launch_mps, VIXEN, BISON, 1.3f);
}

TEST(the_muscle_car_pulls_hardest_at_speed) {
    assert_extremes(overtaking_mps, BISON, VIXEN, 1.08f);
}

TEST(the_wedge_corners_hardest) {
    assert_extremes(cornering_mps2, STILETTO, BISON, 1.1f);
}

TEST(the_wedge_turns_in_soonest) {
    assert_extremes(turn_in_radps, STILETTO, SABRE, 1.06f);
}

TEST(the_muscle_car_leans_most) {
    assert_extremes(lean_rad, BISON, STILETTO, 2);
}

TEST(the_muscle_car_slides_widest) {
    assert_extremes(power_slide_rad, BISON, SABRE, 1.15f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hatch_is_quickest_off_the_line),
        cmocka_unit_test(the_muscle_car_pulls_hardest_at_speed),
        cmocka_unit_test(the_wedge_corners_hardest),
        cmocka_unit_test(the_wedge_turns_in_soonest),
        cmocka_unit_test(the_muscle_car_leans_most),
        cmocka_unit_test(the_muscle_car_slides_widest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
