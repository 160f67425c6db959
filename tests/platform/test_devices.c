#include "support/desk.h"

static int join_by_key(Input *input, SDL_Scancode key) {
    hands_tap(key);
    InputEvent event = hear(input).last;
    return devices_join(input_devices(input), event.device, event.half);
}

static int join_by_button(Input *input, SDL_Joystick *pad) {
    hear(input);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    InputEvent event = hear(input).last;
    return devices_join(input_devices(input), event.device, event.half);
}

static Driving held_by(Input *input, int player) {
    hear(input);
    return devices_held(input_devices(input), player);
}

TEST(identical_pads_are_two_players_and_keep_their_seats) {
    Input *input = input_of(state);
    SDL_Joystick *pads[2] = {hands_plug_pad(), hands_plug_pad()};
    assert_int_equal(join_by_button(input, pads[1]), 0);
    assert_int_equal(join_by_button(input, pads[0]), 1);
    assert_int_equal(join_by_button(input, pads[0]), NO_PLAYER);
    for (int round = 0; round < 2 * MAX_DEVICES; round++) {
        int which = round % 2, player = 1 - which;
        hands_unplug_pad(pads[which]);
        Heard heard = hear(input);
        assert_int_equal(heard.interruptions, 1);
        assert_int_equal(heard.last.player, player);
        assert_false(devices_of_player(input_devices(input), player)->connected);

        pads[which] = hands_plug_pad();
        hear(input);
        hands_axis(pads[which], SDL_CONTROLLER_AXIS_LEFTX, -1);
        assert_near(held_by(input, player).steer, 1, 0);
        assert_near(held_by(input, 1 - player).steer, 0, 0);
        hands_axis(pads[which], SDL_CONTROLLER_AXIS_LEFTX, 0);
        hands_press(pads[which], SDL_CONTROLLER_BUTTON_X);
        heard = hear(input);
        assert_true(heard.last.controls & CONTROL_CAMERA);
        assert_int_equal(heard.last.player, player);
    }
    hands_unplug_pad(pads[0]);
    hands_unplug_pad(pads[1]);
}

TEST(another_pad_takes_over_a_lost_seat_and_a_bystander_does_nothing) {
    Input *input = input_of(state);
    SDL_Joystick *lost = hands_plug_pad(), *bystander = hands_plug_pad();
    join_by_key(input, SDL_SCANCODE_RETURN);
    join_by_button(input, lost);
    hands_axis(bystander, SDL_CONTROLLER_AXIS_LEFTX, 1);
    assert_near(held_by(input, 0).steer + held_by(input, 1).steer, 0, 0);
    hands_unplug_pad(bystander);
    assert_int_equal(hear(input).interruptions, 0);
    hands_unplug_pad(lost);
    SDL_Joystick *spare = hands_plug_model(0x054c, 0x09cc, NULL);
    hear(input);
    hands_axis(spare, SDL_CONTROLLER_AXIS_LEFTX, 1);
    assert_near(held_by(input, 1).steer, -1, 0);
    hands_unplug_pad(spare);
}

TEST(two_people_share_a_keyboard) {
    Input *input = input_of(state);
    Devices *devices = input_devices(input);
    assert_int_equal(join_by_key(input, SDL_SCANCODE_RETURN), 0);
    assert_int_equal(join_by_key(input, SDL_SCANCODE_RETURN), NO_PLAYER);
    assert_int_equal(join_by_key(input, SDL_SCANCODE_SPACE), 1);
    input_set_driving(input, true);
    hands_key(SDL_SCANCODE_UP, true);
    hands_key(SDL_SCANCODE_A, true);
    hands_tap(SDL_SCANCODE_R);
    assert_near(held_by(input, 0).throttle, 1, 0);
    assert_near(held_by(input, 0).steer, 0, 0);
    assert_near(held_by(input, 1).throttle, 0, 0);
    assert_near(held_by(input, 1).steer, 1, 0);
    assert_false(devices_held_or_tapped(devices, 0).reset);
    assert_true(devices_held_or_tapped(devices, 1).reset);
    assert_string_equal(devices_name(devices, 0, CONTROL_RESET).text, "Enter");
    assert_string_equal(devices_name(devices, 1, CONTROL_PAUSE).text, "Esc");
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_true(hear(input).pressed & CONTROL_PAUSE);

    devices_leave(devices, 0);
    assert_int_equal(devices_player_count(devices), 1);
    assert_near(held_by(input, 0).throttle * held_by(input, 0).steer, 1, 0);
}

TEST(a_fifth_player_cannot_join) {
    Input *input = input_of(state);
    SDL_Joystick *pads[INPUT_MAX_PLAYERS + 1];
    for (int i = 0; i < COUNT_OF(pads); i++) {
        pads[i] = hands_plug_pad();
        assert_int_equal(join_by_button(input, pads[i]), i < INPUT_MAX_PLAYERS ? i : NO_PLAYER);
    }
    devices_leave_all(input_devices(input));
    for (int i = 0; i < COUNT_OF(pads); i++) {
        hands_press(pads[i], SDL_CONTROLLER_BUTTON_A);
        assert_int_equal(hear(input).last.player, 0);
        hands_unplug_pad(pads[i]);
    }
}

TEST(prompts_use_the_makers_names) {
    const struct {
        Uint16 vendor, product;
        const char *throttle, *pause;
    } models[] = {
        {0x045e, 0x02ea, "RT", "Start"}, {0x054c, 0x09cc, "R2", "Options"}, {0x057e, 0x2009, "ZR", "+"}};
    Input *input = input_of(state);
    for (int i = 0; i < COUNT_OF(models); i++) {
        SDL_Joystick *pad = hands_plug_model(models[i].vendor, models[i].product, NULL);
        hear(input);
        hands_press(pad, SDL_CONTROLLER_BUTTON_A);
        hear(input);
        assert_string_equal(input_name(input, CONTROL_THROTTLE).text, models[i].throttle);
        assert_string_equal(input_name(input, CONTROL_PAUSE).text, models[i].pause);
        assert_string_equal(input_name(input, CONTROL_STEER_LEFT).text, "Left stick");
        hands_unplug_pad(pad);
    }
}

TEST(rumble_goes_to_its_player_and_stops_on_pause_focus_loss_and_exit) {
    static Rumbling mine, theirs;
    Input *input = input_of(state);
    Devices *devices = input_devices(input);
    SDL_Joystick *pads[] = {hands_plug_model(1, 1, &mine), hands_plug_model(1, 1, &theirs)};
    join_by_button(input, pads[0]);
    join_by_button(input, pads[1]);
    devices_of_player(devices, 0)->profile->tuning[TUNE_RUMBLE] = 50;
    const Feedback rough = {.heavy = 1, .light = 0.5f};

    input_set_driving(input, true);
    devices_feed_back(devices, 0, rough, 0.01f);
    assert_near(mine.heavy, UINT16_MAX / 2.0, 1);
    assert_near(mine.light, UINT16_MAX / 4.0, 1);
    assert_int_equal(theirs.heavy, 0);
    input_set_driving(input, false);
    assert_int_equal(mine.heavy, 0);

    devices_feed_back(devices, 0, rough, 0.01f);
    hands_focus(false);
    hear(input);
    devices_feed_back(devices, 0, rough, 0.01f);
    assert_int_equal(mine.heavy, 0);

    hands_focus(true);
    hear(input);
    devices_feed_back(devices, 0, rough, 0.01f);
    assert_int_not_equal(mine.heavy, 0);
    devices_close(devices);
    assert_int_equal(mine.heavy, 0);
    hands_unplug_pad(pads[0]);
    hands_unplug_pad(pads[1]);
}

TEST(a_wheel_works_the_menus) {
    Input *input = input_of(state);
    SDL_Joystick *wheel = hands_plug_wheel();
    hear(input);
    SDL_JoystickSetVirtualHat(wheel, 0, SDL_HAT_DOWN);
    assert_int_equal(hear(input).pressed, CONTROL_DOWN);
    hands_press(wheel, 0);
    assert_true(hear(input).pressed & CONTROL_ACCEPT);
    hands_stroke(wheel, 0, 0, 0.9f);
    assert_true(hear(input).pressed & CONTROL_RIGHT);
    assert_string_equal(input_name(input, CONTROL_BACK).text, "Button 2");
    hands_axis(wheel, 0, -0.25f);
    assert_near(held(input).steer, 0.5, 0.02);
    hands_unplug_pad(wheel);
}

TEST(unknown_joysticks_do_not_drive_until_calibrated) {
    Input *input = input_of(state);
    SDL_Joystick *pedals = hands_plug_pedals();
    hear(input);
    hands_axis(pedals, 0, 1);
    hands_axis(pedals, 1, -1);
    assert_int_equal(hear(input).presses, 0);
    assert_near(fabsf(held(input).steer) + held(input).throttle + held(input).brake, 0, 0);
    hands_unplug_pad(pedals);
}

TEST(a_key_beside_the_wheel_does_not_take_its_force_away) {
    Input *input = input_of(state);
    SDL_Joystick *wheel = hands_plug_wheel();
    hear(input);
    hands_axis(wheel, 0, 0.1f);
    hands_tap(SDL_SCANCODE_SPACE);
    hear(input);
    assert_non_null(devices_of_player(input_devices(input), 0)->joystick);
    hands_tap(SDL_SCANCODE_LEFT);
    hear(input);
    assert_null(devices_of_player(input_devices(input), 0)->joystick);
    hands_axis(wheel, 0, 0.2f);
    hear(input);
    assert_non_null(devices_of_player(input_devices(input), 0)->joystick);
    hands_unplug_pad(wheel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_A_DESK(identical_pads_are_two_players_and_keep_their_seats),
        AT_A_DESK(another_pad_takes_over_a_lost_seat_and_a_bystander_does_nothing),
        AT_A_DESK(two_people_share_a_keyboard),
        AT_A_DESK(a_fifth_player_cannot_join),
        AT_A_DESK(prompts_use_the_makers_names),
        AT_A_DESK(rumble_goes_to_its_player_and_stops_on_pause_focus_loss_and_exit),
        AT_A_DESK(a_wheel_works_the_menus),
        AT_A_DESK(unknown_joysticks_do_not_drive_until_calibrated),
        AT_A_DESK(a_key_beside_the_wheel_does_not_take_its_force_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
