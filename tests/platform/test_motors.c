#include "support/desk.h"

// SDL has no virtual device that pushes back, so these stand in for its calls.
static struct {
    bool open, running;
    SDL_HapticConstant effect;
} base;

int SDL_JoystickIsHaptic(SDL_Joystick *joystick) {
    return SDL_JoystickGetType(joystick) == SDL_JOYSTICK_TYPE_WHEEL;
}

SDL_Haptic *SDL_HapticOpenFromJoystick(SDL_Joystick *joystick) {
    base.open = true;
    return (SDL_Haptic *)joystick;
}

void SDL_HapticClose(SDL_Haptic *haptic) {
    base.open = !haptic;
}

int SDL_HapticNewEffect(SDL_Haptic *haptic, SDL_HapticEffect *effect) {
    return SDL_HapticUpdateEffect(haptic, 0, effect);
}

int SDL_HapticUpdateEffect(SDL_Haptic *haptic, int effect, SDL_HapticEffect *data) {
    base.effect = data->constant;
    return haptic ? effect : -1;
}

int SDL_HapticRunEffect(SDL_Haptic *haptic, int effect, Uint32 iterations) {
    base.running = iterations > 0;
    return haptic ? effect : -1;
}

int SDL_HapticStopEffect(SDL_Haptic *haptic, int effect) {
    return SDL_HapticRunEffect(haptic, effect, 0);
}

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

static void push_left(Input *input) {
    input_set_driving(input, true);
    devices_feed_back(input_devices(input), 0, (Feedback){.force = 1}, 1);
    assert_true(base.running && base.effect.level > 0);
    assert_between(base.effect.length, 1, 500);
}

TEST(the_force_stops_on_pause_focus_loss_and_exit) {
    Input *input = input_of(state);
    SDL_Joystick *wheel = hands_plug_wheel();
    hear(input);
    hands_press(wheel, 0);
    hear(input);
    push_left(input);
    input_set_driving(input, false);
    assert_false(base.running);
    push_left(input);
    hands_focus(false);
    hear(input);
    assert_false(base.running);
    hands_focus(true);
    hear(input);
    push_left(input);
    devices_close(input_devices(input));
    assert_false(base.running || base.open);
    hands_unplug_pad(wheel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_force_rises_to_the_players_strength_and_pulls_the_right_way),
        cmocka_unit_test(a_jolt_dies_away),
        AT_A_DESK(the_force_stops_on_pause_focus_loss_and_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
