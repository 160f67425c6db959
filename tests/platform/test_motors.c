// SDL has no virtual device that pushes back, so this stops at the levels that one would be sent.
#include "platform/motors.h"

#include "support/check.h"

static DeviceProfile wheel_profile(void) {
    DeviceProfile profile = {.kind = DEVICE_JOYSTICK, .is_wheel = true};
    profile_restore(&profile);
    return profile;
}

TEST(the_force_rises_to_the_players_strength_and_pulls_the_right_way) {
    DeviceProfile profile = wheel_profile();
    profile.tuning[TUNE_FORCE] = 50;
    Motors motors = {0};
    const Feedback left = {.force = 3};
    assert_between(motors_mix(&motors, &profile, left, 0.01f).force, 1, INT16_MAX / 8.0);
    assert_near(motors_mix(&motors, &profile, left, 1).force, INT16_MAX / 2.0, 1);
    profile.tuning[TUNE_FORCE_REVERSED] = 1;
    assert_near(motors_mix(&motors, &profile, left, 1).force, -INT16_MAX / 2.0, 1);
    profile.bindings[action_of(CONTROL_STEER_LEFT)][0].type = SOURCE_AXIS_HIGH;
    assert_near(motors_mix(&motors, &profile, left, 1).force, INT16_MAX / 2.0, 1);
}

TEST(a_jolt_dies_away) {
    DeviceProfile profile = wheel_profile();
    Motors motors = {0};
    int first = motors_mix(&motors, &profile, (Feedback){.jolt = 1}, 0.1f).heavy;
    assert_between(motors_mix(&motors, &profile, (Feedback){0}, 0.1f).heavy, 1, first - 1);
    assert_int_equal(motors_mix(&motors, &profile, (Feedback){0}, 0.3f).heavy, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_force_rises_to_the_players_strength_and_pulls_the_right_way),
        cmocka_unit_test(a_jolt_dies_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
