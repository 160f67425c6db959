// Works the Controls panel with one kind of device at a time.
#include "app/app.h"

#include "support/hands.h"
#include "support/home.h"
#include "support/keep_driver.h"

#include <string.h>

enum { WIDTH = 320, HEIGHT = 180, UNITS_PER_PX = 4 };

static void settle(App *app) {
    app_update(app, 0);
}

static App *launch(void) {
    static Options options;
    char name[] = "nightshift";
    Error error;
    assert_true(options_parse(&options, 1, (char *[]){name, NULL}, &error));
    options.has_seed = true;
    options.seed = 1;
    options.width = WIDTH;
    options.height = HEIGHT;
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    App *app = app_open(&options, &error);
    assert_non_null(app);
    app_go(app, &settings_screen);
    hands_tap(SDL_SCANCODE_HOME);
    hands_tap(SDL_SCANCODE_HOME);
    settle(app);
    return app;
}

static void leave(App *app) {
    Error error;
    assert_true(app_close(app, &error));
}

// At shares of the widget's width and height.
static void click_in(App *app, const char *name, float across, float down) {
    int index = ui_find(&app->ui, name);
    assert_true(index >= 0);
    Rect rect = app->ui.rects[index];
    hands_click((int)(rect.x + across * rect.width) / UNITS_PER_PX,
                (int)(rect.y + down * rect.height) / UNITS_PER_PX);
    settle(app);
}

static void click(App *app, const char *name) {
    click_in(app, name, 0.5f, 0.5f);
}

static void tap(App *app, SDL_Scancode key) {
    hands_tap(key);
    settle(app);
}

static void press(App *app, SDL_Joystick *pad, int button) {
    hands_press(pad, button);
    settle(app);
}

static void assert_named(const App *app, Control control, const char *name) {
    assert_string_equal(input_name(app->input, control).text, name);
}

TEST(keys_are_swapped_refused_cleared_saved_and_restored) {
    App *app = launch();
    click(app, "Controls");
    tap(app, SDL_SCANCODE_DOWN);
    tap(app, SDL_SCANCODE_DOWN);
    tap(app, SDL_SCANCODE_RETURN);
    tap(app, SDL_SCANCODE_C);
    assert_int_equal(app->controls.asking, ASKING_TO_SWAP);
    tap(app, SDL_SCANCODE_RETURN);
    assert_named(app, CONTROL_THROTTLE, "C");
    assert_named(app, CONTROL_CAMERA, "↑");

    tap(app, SDL_SCANCODE_DOWN);
    tap(app, SDL_SCANCODE_BACKSPACE);
    assert_named(app, CONTROL_BRAKE, "S");
    tap(app, SDL_SCANCODE_RETURN);
    tap(app, SDL_SCANCODE_ESCAPE);
    assert_true(app->panel && app->controls.asking == ASKING_NOTHING);

    tap(app, SDL_SCANCODE_PAGEDOWN);
    tap(app, SDL_SCANCODE_PAGEDOWN);
    tap(app, SDL_SCANCODE_RETURN);
    tap(app, SDL_SCANCODE_RETURN);
    assert_non_null(strstr(app->toast.words.message, "Enter is kept"));
    leave(app);

    app = launch();
    assert_named(app, CONTROL_THROTTLE, "C");
    click(app, "Controls");
    click(app, "Restore defaults");
    click(app, "Restore");
    assert_named(app, CONTROL_THROTTLE, "↑");
    click_in(app, "Bindings", 0.8f, 0.5f);
    assert_int_equal(app->controls.asking, ASKING_SOURCE);
    assert_int_equal(app->controls.binding.slot, 1);
    click(app, "Cancel");
    click(app, "Back");
    assert_null(app->panel);
    leave(app);
}

TEST(a_pad_rebinds_itself_and_can_be_pulled_out_meanwhile) {
    App *app = launch();
    SDL_Joystick *pad = hands_plug_pad();
    settle(app);
    while (app->ui.focus != ui_find(&app->ui, "Controls")) {
        press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    }
    press(app, pad, SDL_CONTROLLER_BUTTON_A);
    press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(app, pad, SDL_CONTROLLER_BUTTON_A);
    hands_axis(pad, SDL_CONTROLLER_AXIS_RIGHTY, -1);
    settle(app);
    assert_named(app, CONTROL_THROTTLE, "Right stick ↑");
    assert_near(devices_held(input_devices(app->input), 0).throttle, 1, 0);

    press(app, pad, SDL_CONTROLLER_BUTTON_A);
    press(app, pad, SDL_CONTROLLER_BUTTON_START);
    assert_true(app->panel && app->controls.asking == ASKING_NOTHING);
    press(app, pad, SDL_CONTROLLER_BUTTON_A);
    hands_unplug_pad(pad);
    settle(app);
    assert_int_equal(app->controls.asking, ASKING_NOTHING);
    tap(app, SDL_SCANCODE_ESCAPE);
    assert_null(app->panel);
    leave(app);
}

TEST(the_wizard_finds_a_wheel_and_separate_pedals) {
    App *app = launch();
    SDL_Joystick *wheel = hands_plug_wheel(), *pedals = hands_plug_pedals();
    settle(app);
    hands_axis(pedals, 0, 1);
    hands_axis(pedals, 1, -1);
    click(app, "Controls");
    click_in(app, "Device", 0.9f, 0.5f);
    click_in(app, "Device", 0.9f, 0.5f);
    click_in(app, "Device", 0.9f, 0.5f);
    click(app, "Calibrate");
    hands_stroke(wheel, 0, 0, -1);
    press(app, wheel, 0);
    hands_stroke(wheel, 0, 0, 1);
    press(app, wheel, 0);
    hands_stroke(pedals, 0, 1, -1);
    press(app, wheel, 0);
    hands_stroke(pedals, 1, -1, 0);
    press(app, wheel, 0);
    assert_int_equal(app->controls.asking, ASKING_NOTHING);
    hands_axis(pedals, 0, 0);
    hands_axis(pedals, 1, 0);
    settle(app);
    assert_near(devices_held(input_devices(app->input), 0).throttle, 0.5, 0.02);
    assert_near(devices_held(input_devices(app->input), 0).brake, 1, 0);
    assert_near(devices_held(input_devices(app->input), 0).steer, 0, 0);
    hands_unplug_pad(wheel);
    hands_unplug_pad(pedals);
    leave(app);
}

TEST(a_crash_shakes_the_pad_until_the_race_is_paused) {
    static Rumbling felt;
    App *app = launch();
    SDL_Joystick *pad = hands_plug_model(1, 1, &felt);
    app->preferences.values[PREFER_BOTS] = 0;
    app_go(app, &loading_screen);
    tap(app, SDL_SCANCODE_HOME);
    game_wait(app->race.game);
    hands_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    hands_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, -0.5f);
    for (int frame = 0; frame < 300 && app->race.hit_mps[0] < 1; frame++) {
        app_update(app, 0.05);
    }
    assert_between(felt.heavy, UINT16_MAX / 10.0, UINT16_MAX);
    press(app, pad, SDL_CONTROLLER_BUTTON_START);
    assert_ptr_equal(app->screen, &pause_screen);
    assert_int_equal(felt.heavy, 0);
    hands_unplug_pad(pad);
    leave(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(keys_are_swapped_refused_cleared_saved_and_restored),
        AT_HOME(a_pad_rebinds_itself_and_can_be_pulled_out_meanwhile),
        AT_HOME(the_wizard_finds_a_wheel_and_separate_pedals),
        AT_HOME(a_crash_shakes_the_pad_until_the_race_is_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
