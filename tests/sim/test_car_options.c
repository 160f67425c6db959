#include "support/session/rig.h"

static Command by_hand(float throttle, int shifts) {
    Command command = rig_command(0, throttle, 0);
    command.buttons |= BUTTON_MANUAL_GEARS;
    command.shifts = wrap_int(shifts, COMMAND_SHIFTS_WRAP);
    return command;
}

TEST(manual_gears_follow_the_count_hold_at_the_limiter_and_refuse_a_silly_shift) {
    World *world = rig_world(rig_plain(0), 1, 0);
    const CarSpec *spec = world_car_spec(world, 0);
    rig_hold(world, by_hand(1, 6), 6);
    assert_int_equal(rig_car(world)->gear, 1);
    float limit_mps = spec->redline_rpm * RADPS_PER_RPM / spec->gear_ratios[0] * spec->wheel_radius_m;
    assert_between(rig_speed_mps(world), 0.9 * limit_mps, 1.03 * limit_mps);
    // The command with the first of two shifts was lost, and the second is repeated.
    rig_hold(world, by_hand(1, 8), 6);
    assert_int_equal(rig_car(world)->gear, 3);
    rig_hold(world, by_hand(1, 5), 0.5f);
    assert_int_equal(rig_car(world)->gear, 3);
    rig_free(world);
}

TEST(reverse_is_the_gear_below_first_and_the_brake_only_brakes) {
    World *world = rig_world(rig_plain(0), 1, 0);
    Command braking = by_hand(0, 0);
    braking.brake = COMMAND_AXIS_MAX;
    rig_hold(world, braking, 1);
    assert_near(rig_speed_mps(world), 0, 0.01);
    rig_hold(world, by_hand(1, -2), 2);
    assert_int_equal(rig_car(world)->gear, -1);
    assert_between(rig_body(world)->velocity.x, -12, -4);
    rig_hold(world, by_hand(1, -1), 0.1f);
    assert_int_equal(rig_car(world)->gear, 1);
    rig_free(world);
}

// A wheel's speed at the tread, over the car's.
static float tread_share(Command command, unsigned buttons, float speed_mps, int wheel) {
    World *world = rig_world(rig_plain(0), 1, 3);
    world->setup.weather = WEATHER_RAIN;
    rig_launch(world, 0, v2(500, 0), 0, speed_mps);
    command.buttons |= buttons;
    rig_hold(world, command, 0.7f);
    float share = rig_car(world)->wheels[wheel].spin_radps * world_car_spec(world, 0)->wheel_radius_m /
                  rig_speed_mps(world);
    rig_free(world);
    return share;
}

TEST(without_the_aids_wheels_spin_and_lock) {
    assert_between(tread_share(rig_command(0, 1, 0), 0, 5, WHEEL_REAR_LEFT), 1, 1.2);
    assert_between(tread_share(rig_command(0, 1, 0), BUTTON_NO_TRACTION_CONTROL, 5, WHEEL_REAR_LEFT), 1.5,
                   10);
    assert_between(tread_share(rig_command(0, 0, 1), 0, 30, WHEEL_FRONT_LEFT), 0.8, 1);
    assert_near(tread_share(rig_command(0, 0, 1), BUTTON_NO_ABS, 30, WHEEL_FRONT_LEFT), 0, 0.01);
    assert_between(tread_share(rig_command(0, 0, 0.4f), BUTTON_NO_ABS, 30, WHEEL_FRONT_LEFT), 0.8, 1);
}

TEST(the_front_tyres_pull_a_turned_wheel_back_to_the_middle) {
    World *world = rig_world(rig_plain(0), 1, 1);
    rig_launch(world, 0, v2(500, 0), 0, 25);
    rig_hold(world, rig_command(0, 0.3f, 0), 0.5f);
    assert_near(rig_car(world)->aligning, 0, 0.01);
    Command left = rig_command(0.6f, 0.3f, 0);
    left.buttons |= BUTTON_DIRECT_STEER;
    rig_hold(world, left, TICK_S);
    assert_near(rig_car(world)->steer, 0.6, 0.01);
    rig_hold(world, left, 1);
    assert_between(rig_car(world)->aligning, -1, -0.4);
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(manual_gears_follow_the_count_hold_at_the_limiter_and_refuse_a_silly_shift),
        cmocka_unit_test(reverse_is_the_gear_below_first_and_the_brake_only_brakes),
        cmocka_unit_test(without_the_aids_wheels_spin_and_lock),
        cmocka_unit_test(the_front_tyres_pull_a_turned_wheel_back_to_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
