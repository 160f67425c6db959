#include "support/desk.h"

static SDL_Joystick *plug(Input *input) {
    SDL_Joystick *pad = hands_plug_pad();
    hear(input);
    return pad;
}

TEST(arrows_and_wasd_both_drive) {
    Input *input = input_of(state);
    hands_key(SDL_SCANCODE_UP, true);
    hands_key(SDL_SCANCODE_W, true);
    hands_key(SDL_SCANCODE_A, true);
    hands_key(SDL_SCANCODE_UP, false);
    assert_near(held(input).throttle, 1, 0);
    assert_near(held(input).steer, 1, 0);
    hands_key(SDL_SCANCODE_RIGHT, true);
    assert_near(held(input).steer, 0, 0);
    hands_key(SDL_SCANCODE_W, false);
    assert_near(held(input).throttle, 0, 0);
}

TEST(a_tap_is_kept_until_it_is_forgotten) {
    Input *input = input_of(state);
    hands_tap(SDL_SCANCODE_R);
    assert_false(held(input).reset);
    assert_true(devices_held_or_tapped(input_devices(input), 0).reset);
    input_forget_taps(input);
    assert_false(devices_held_or_tapped(input_devices(input), 0).reset);
}

TEST(a_held_arrow_repeats_and_a_held_enter_does_not) {
    const SDL_Scancode keys[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        SDL_PushEvent(&(SDL_Event){
            .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = 1, .keysym.scancode = keys[i]}});
    }
    Heard heard = hear(input_of(state));
    assert_int_equal(heard.pressed, CONTROL_DOWN);
    assert_true(heard.last.repeated);
}

TEST(losing_the_focus_releases_keys_and_mutes_pads) {
    Input *input = input_of(state);
    SDL_Joystick *pad = plug(input);
    hands_key(SDL_SCANCODE_UP, true);
    hands_focus(false);
    assert_int_equal(hear(input).interruptions, 1);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(hear(input).presses, 0);
    hands_focus(true);
    hear(input);
    assert_false(input_is_away(input));
    assert_near(devices_held_or_tapped(input_devices(input), 0).throttle, 0, 0);
    hands_unplug_pad(pad);
}

TEST(triggers_and_the_stick_are_analogue_past_a_dead_zone) {
    Input *input = input_of(state);
    SDL_Joystick *pad = plug(input);
    assert_near(held(input).throttle + held(input).brake, 0, 0);
    hands_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    hands_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    assert_near(held(input).throttle, 0.5, 0.03);
    assert_near(held(input).brake, 1, 0);

    hands_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.1f);
    assert_near(held(input).steer, 0, 0);
    float last = 0;
    for (int percent = 15; percent <= 100; percent += 5) {
        hands_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, percent / -100.0f);
        assert_between(held(input).steer - last, 0.001, 0.1);
        last = held(input).steer;
    }
    assert_near(last, 1, 0);
    hands_unplug_pad(pad);
}

TEST(a_trembling_stick_is_one_press_in_a_menu) {
    Input *input = input_of(state);
    SDL_Joystick *pad = plug(input);
    const float path[] = {0.3f, 0.7f, 0.5f, 0.7f, 0.5f, 0.9f, 0};
    for (int i = 0; i < COUNT_OF(path); i++) {
        hands_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, path[i]);
    }
    Heard heard = hear(input);
    assert_int_equal(heard.presses, 1);
    assert_int_equal(heard.pressed, CONTROL_DOWN);
    hands_unplug_pad(pad);
}

TEST(an_unplugged_pad_lets_go_and_works_again_when_it_is_back) {
    Input *input = input_of(state);
    for (int round = 0; round < 12; round++) {
        SDL_Joystick *pad = plug(input);
        hands_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        assert_near(held(input).throttle, 1, 0);
        hands_unplug_pad(pad);
        assert_int_equal(hear(input).interruptions, 1);
        assert_near(held(input).throttle, 0, 0);
    }
}

TEST(prompts_follow_the_device_in_use) {
    Input *input = input_of(state);
    SDL_Joystick *pad = plug(input);
    assert_string_equal(input_name(input, CONTROL_RESET).text, "R");
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    hear(input);
    assert_string_equal(input_name(input, CONTROL_RESET).text, "Y");
    hands_tap(SDL_SCANCODE_UP);
    hear(input);
    assert_string_equal(input_name(input, CONTROL_ACCEPT).text, "Enter");
    hands_unplug_pad(pad);
    assert_int_equal(hear(input).interruptions, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_A_DESK(arrows_and_wasd_both_drive),
        AT_A_DESK(a_tap_is_kept_until_it_is_forgotten),
        AT_A_DESK(a_held_arrow_repeats_and_a_held_enter_does_not),
        AT_A_DESK(losing_the_focus_releases_keys_and_mutes_pads),
        AT_A_DESK(triggers_and_the_stick_are_analogue_past_a_dead_zone),
        AT_A_DESK(a_trembling_stick_is_one_press_in_a_menu),
        AT_A_DESK(an_unplugged_pad_lets_go_and_works_again_when_it_is_back),
        AT_A_DESK(prompts_follow_the_device_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
