#include "platform/rebind.h"

#include "core/random.h"
#include "support/desk.h"

enum { FIRST_PLUGGED = KEYBOARD_DEVICES };

static InputSource button(int index) {
    return (InputSource){SOURCE_BUTTON, index};
}

static bool set(Input *input, int device, Control control, int slot, InputSource source) {
    Error error;
    return rebind_set(input_devices(input), (Binding){device, action_of(control), slot}, source, &error);
}

static void calibrate(Input *input, SDL_Joystick *joystick, int axis, float rest, float end,
                      Control control) {
    hands_axis(joystick, axis, rest);
    hear(input);
    input_calibrate(input);
    hands_stroke(joystick, axis, rest, end);
    assert_int_equal(hear(input).presses, 0);
    Stroke stroke = rebind_longest_stroke(input_devices(input));
    assert_int_not_equal(stroke.source.type, SOURCE_NONE);
    rebind_calibrate(input_devices(input), stroke, control);
    input_stop_listening(input);
}

static void assert_no_conflicts(const Devices *devices, int device) {
    for (int i = 0; i < action_table_size * BINDINGS_PER_ACTION; i++) {
        Binding binding = {device, i / BINDINGS_PER_ACTION, i % BINDINGS_PER_ACTION}, rival;
        assert_false(rebind_find_rival(devices, binding,
                                       devices->slots[device].profile->bindings[binding.action][binding.slot],
                                       &rival));
    }
}

TEST(a_key_that_is_in_use_is_swapped) {
    Input *input = input_of(state);
    input_listen(input, DEVICE_KEYBOARD);
    hands_tap(SDL_SCANCODE_C);
    Heard heard = hear(input);
    assert_int_equal(heard.presses, 0);
    assert_int_equal(heard.last.type, INPUT_SOURCE);
    assert_true(set(input, DEVICE_KEYBOARD, CONTROL_HANDBRAKE, 0, heard.last.source));
    assert_string_equal(input_name(input, CONTROL_CAMERA).text, "Space");
    hands_key(SDL_SCANCODE_C, true);
    assert_true(held(input).handbrake);
    hands_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(hear(input).pressed, CONTROL_ACCEPT);
    input_set_driving(input, true);
    hands_tap(SDL_SCANCODE_SPACE);
    assert_true(hear(input).pressed & CONTROL_CAMERA);
}

TEST(every_source_is_read_back_as_it_was_written) {
    for (int key = 0; key < SDL_NUM_SCANCODES; key += key < SDL_SCANCODE_RGUI ? 1 : 16) {
        assert_int_equal(
            source_from_text(DEVICE_KEYBOARD, source_text(DEVICE_KEYBOARD, button(key)).text).index, key);
    }
    for (int i = 0; i < SDL_CONTROLLER_BUTTON_MAX; i++) {
        assert_int_equal(source_from_text(DEVICE_PAD, source_text(DEVICE_PAD, button(i)).text).index, i);
    }
    assert_int_equal(source_from_text(DEVICE_JOYSTICK, "Hat 2 LEFT").index, FIRST_HAT_BUTTON + 7);
    assert_int_equal(source_from_text(DEVICE_PAD, "Space").type, SOURCE_NONE);
}

static void assert_menus_work(const Devices *devices) {
    const DeviceProfile *keys = devices->slots[DEVICE_KEYBOARD].profile,
                        *pad = devices->slots[FIRST_PLUGGED].profile;
    Controls menus = controls_in_group(ACTIONS_MENUS) | CONTROL_PAUSE | CONTROL_CAMERA;
    assert_int_equal(profile_controls(keys, button(SDL_SCANCODE_DOWN), false) & menus, CONTROL_DOWN);
    assert_int_equal(profile_controls(keys, button(SDL_SCANCODE_RETURN), false) & menus, CONTROL_ACCEPT);
    assert_true(profile_controls(keys, button(SDL_SCANCODE_ESCAPE), true) & CONTROL_PAUSE);
    assert_int_equal(profile_controls(pad, button(SDL_CONTROLLER_BUTTON_A), false) & menus, CONTROL_ACCEPT);
    assert_true(profile_controls(pad, button(SDL_CONTROLLER_BUTTON_START), true) & CONTROL_PAUSE);
    const Control needed[] = {CONTROL_ACCEPT, CONTROL_BACK, CONTROL_DOWN, CONTROL_PAUSE};
    for (int i = 0; i < COUNT_OF(needed); i++) {
        assert_true(profile_binds(devices->slots[FIRST_PLUGGED + 1].profile, needed[i]));
    }
}

TEST(no_run_of_changes_leaves_a_conflict_or_shuts_the_menus) {
    Input *input = input_of(state);
    Devices *devices = input_devices(input);
    SDL_Joystick *pad = hands_plug_pad(), *wheel = hands_plug_wheel();
    hear(input);
    const int keys[] = {SDL_SCANCODE_W,    SDL_SCANCODE_R,      SDL_SCANCODE_T,      SDL_SCANCODE_SPACE,
                        SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F12};
    Random random = random_stream(1, "rebind");
    for (int change = 0; change < 1000; change++) {
        for (int device = 0; device < FIRST_PLUGGED + 2; device++) {
            assert_no_conflicts(devices, device);
        }
        assert_menus_work(devices);
        int device = random_below(&random, FIRST_PLUGGED + 2);
        int action = random_below(&random, action_table_size);
        int pick = random_below(&random, COUNT_OF(keys) + 1);
        InputSource source =
            pick == COUNT_OF(keys) ? (InputSource){0} : button(device < FIRST_PLUGGED ? keys[pick] : pick);
        if (profile_has_action(devices->slots[device].profile, action)) {
            set(input, device, action_table[action].control, change % 2, source);
        }
    }
    rebind_restore(devices, DEVICE_LEFT_KEYS);
    assert_true(profile_is_default(devices->slots[DEVICE_KEYBOARD].profile));
    hands_unplug_pad(pad);
    hands_unplug_pad(wheel);
}

TEST(a_pedal_resting_at_either_end_has_its_whole_travel) {
    Input *input = input_of(state);
    const float rests[] = {1, -1, 0.8f}, ends[] = {-1, 1, -0.3f};
    for (int i = 0; i < COUNT_OF(rests); i++) {
        SDL_Joystick *pedals = hands_plug_pedals();
        hear(input);
        calibrate(input, pedals, i, rests[i], ends[i], CONTROL_THROTTLE);
        for (int quarter = 0; quarter <= 4; quarter++) {
            hands_axis(pedals, i, lerp(rests[i], ends[i], quarter / 4.0f));
            assert_near(held(input).throttle, quarter / 4.0, quarter % 4 ? 0.03 : 0);
        }
        hands_unplug_pad(pedals);

        // Until it moves, its driver says that it is in the middle.
        pedals = hands_plug_pedals();
        assert_near(held(input).throttle, 0, 0);
        hands_axis(pedals, i, rests[i]);
        assert_int_equal(hear(input).presses, 0);
        assert_near(devices_held_or_tapped(input_devices(input), 0).throttle, 0, 0);
        hands_unplug_pad(pedals);
    }
}

TEST(a_reversed_wheel_off_centre_and_combined_pedals_are_calibrated) {
    Input *input = input_of(state);
    SDL_Joystick *wheel = hands_plug_wheel();
    hear(input);
    calibrate(input, wheel, 0, 0.1f, 0.9f, CONTROL_STEER_LEFT);
    calibrate(input, wheel, 0, 0.1f, -0.7f, CONTROL_STEER_RIGHT);
    calibrate(input, wheel, 1, 0, -1, CONTROL_THROTTLE);
    calibrate(input, wheel, 1, 0, 1, CONTROL_BRAKE);
    assert_no_conflicts(input_devices(input), FIRST_PLUGGED);
    assert_near(fabsf(held(input).steer) + held(input).throttle + held(input).brake, 0, 0);
    hands_axis(wheel, 0, 0.3f);
    hands_axis(wheel, 1, 0.5f);
    assert_near(held(input).steer, 0.5, 0.02);
    assert_near(held(input).brake, 0.5, 0.02);
    assert_near(held(input).throttle, 0, 0);
    hands_axis(wheel, 0, -0.7f);
    assert_true(hear(input).pressed & CONTROL_RIGHT);
    assert_near(held(input).steer, -1, 0);
    hands_unplug_pad(wheel);
}

TEST(separate_pedals_go_with_the_wheel) {
    Input *input = input_of(state);
    Devices *devices = input_devices(input);
    SDL_Joystick *wheel = hands_plug_wheel(), *pedals = hands_plug_pedals();
    hear(input);
    calibrate(input, pedals, 2, 1, -1, CONTROL_THROTTLE);
    devices_join(devices, DEVICE_KEYBOARD, DEVICE_RIGHT_KEYS);
    devices_join(devices, FIRST_PLUGGED, 0);
    hands_axis(pedals, 2, -1);
    assert_near(held(input).throttle, 0, 0);
    assert_near(devices_held(devices, 1).throttle, 1, 0);
    assert_string_equal(devices_name(devices, 1, CONTROL_THROTTLE).text, "Axis 3 −");
    hands_unplug_pad(pedals);
    assert_int_equal(hear(input).interruptions, 1);
    hands_unplug_pad(wheel);
}

TEST(a_pedal_that_is_bound_by_pressing_it_rests_at_nothing) {
    Input *input = input_of(state);
    SDL_Joystick *wheel = hands_plug_wheel();
    hear(input);
    hands_axis(wheel, 3, 1);
    hear(input);
    input_listen(input, FIRST_PLUGGED);
    hands_stroke(wheel, 3, 1, -1);
    InputEvent event;
    assert_true(input_next(input, &event));
    assert_true(set(input, FIRST_PLUGGED, CONTROL_BRAKE, 0, event.source));
    rebind_guess_travel(&input_devices(input)->slots[FIRST_PLUGGED], event.source);
    assert_near(held(input).brake, 0, 0);
    hands_axis(wheel, 3, 0);
    assert_near(held(input).brake, 0.5, 0.02);
    hands_unplug_pad(wheel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_A_DESK(a_key_that_is_in_use_is_swapped),
        AT_A_DESK(every_source_is_read_back_as_it_was_written),
        AT_A_DESK(no_run_of_changes_leaves_a_conflict_or_shuts_the_menus),
        AT_A_DESK(a_pedal_resting_at_either_end_has_its_whole_travel),
        AT_A_DESK(a_reversed_wheel_off_centre_and_combined_pedals_are_calibrated),
        AT_A_DESK(separate_pedals_go_with_the_wheel),
        AT_A_DESK(a_pedal_that_is_bound_by_pressing_it_rests_at_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
