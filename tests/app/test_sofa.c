// Several players in front of the real window, with virtual pads.
#include "app/screens/sofa.h"

#include "app/screens/round.h"
#include "core/text.h"
#include "modes/modes.h"
#include "support/home.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

static Options options;

static App *launch(Verb verb, int players) {
    options = visitor_options(verb);
    options.players = players;
    options.bots = 0;
    options.laps = 1;
    options.preset = PRESET_LOW;
    return visitor_launch(&options);
}

static SDL_Joystick *plug(App *app) {
    SDL_Joystick *pad = hands_plug_pad();
    app_update(app, 0);
    return pad;
}

static const Screen *press(App *app, SDL_Joystick *pad, SDL_GameControllerButton button) {
    hands_press(pad, button);
    return visitor_waits(app, 0);
}

static const Screen *tap(App *app, SDL_Scancode key) {
    hands_tap(key);
    return visitor_waits(app, 0);
}

// A bit for each seat whose throttle is open a moment later.
static unsigned throttles(App *app) {
    visitor_waits(app, 0.5);
    visitor_waits(app, 0.5);
    unsigned open = 0;
    for (int seat = 0; seat < sofa_count(app); seat++) {
        open |= (unsigned)(game_world(app->race.game)->state.entities[seat].car.throttle > 0.1f) << seat;
    }
    return open;
}

static void go_green(App *app) {
    visitor_finish_loading(app);
    assert_ptr_equal(visitor_waits(app, 0.1 - game_time_s(app->race.game)), &race_screen);
}

static void throttle(SDL_Joystick *pad, bool open) {
    hands_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, open ? 1 : -1);
}

static void twin_pads_are_two_players_who_keep_their_seats(void **state) {
    (void)state;
    App *app = launch(VERB_MENU, 1);
    SDL_Joystick *first = plug(app), *second = plug(app);
    press(app, first, SDL_CONTROLLER_BUTTON_DPAD_UP);
    ui_focus(&app->ui, ui_find(&app->ui, "Split-screen"));
    assert_ptr_equal(press(app, first, SDL_CONTROLLER_BUTTON_A), &sofa_screen);
    assert_ptr_equal(press(app, first, SDL_CONTROLLER_BUTTON_A), &sofa_screen); // ready, but alone
    press(app, second, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(sofa_count(app), 2);
    press(app, second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_ptr_equal(press(app, second, SDL_CONTROLLER_BUTTON_A), &chooser_screen);
    press(app, first, SDL_CONTROLLER_BUTTON_A);
    go_green(app);
    const SeatSetup *seats = game_world(app->race.game)->setup.seats;
    assert_int_equal(seats[0].car_model, 0);
    assert_int_equal(seats[1].car_model, 1);
    assert_int_not_equal(seats[0].paint, seats[1].paint);
    throttle(second, true);
    assert_int_equal(throttles(app), 2);
    press(app, second, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(app->race.panes[0].rig.kind, CAMERA_CHASE);
    assert_int_equal(app->race.panes[1].rig.kind, CAMERA_BONNET);

    hands_unplug_pad(first);
    assert_ptr_equal(visitor_waits(app, 0), &pause_screen);
    assert_true(devices_is_missing(input_devices(app->input), 0));
    assert_non_null(strstr(app->toast.words.message, sofa_choices(app, 0).name));
    first = plug(app);
    assert_ptr_equal(press(app, second, SDL_CONTROLLER_BUTTON_START), &race_screen);
    throttle(second, false);
    throttle(first, true);
    assert_int_equal(throttles(app), 1);

    hands_unplug_pad(second);
    assert_ptr_equal(visitor_waits(app, 0), &pause_screen);
    second = plug(app);
    assert_ptr_equal(press(app, second, SDL_CONTROLLER_BUTTON_START), &race_screen);
    throttle(second, true);
    assert_int_equal(throttles(app), 3);

    press(app, second, SDL_CONTROLLER_BUTTON_START);
    assert_ptr_equal(visitor_clicks(app, "Main menu"), &menu_screen);
    assert_int_equal(sofa_count(app), 1);
    hands_unplug_pad(first);
    hands_unplug_pad(second);
    visitor_leave(app);
}

static void two_share_a_keyboard_and_pads_take_the_empty_seats(void **state) {
    (void)state;
    App *app = launch(VERB_PLAY, 4);
    go_green(app);
    assert_int_equal(app->race.pane_count, 4);
    hands_key(SDL_SCANCODE_W, true);
    assert_int_equal(throttles(app), 1);
    hands_key(SDL_SCANCODE_W, false);
    hands_key(SDL_SCANCODE_UP, true);
    assert_int_equal(throttles(app), 2);
    tap(app, SDL_SCANCODE_RETURN);
    throttles(app);
    assert_int_equal(game_world(app->race.game)->state.entities[0].car.resets, 0);
    assert_int_equal(game_world(app->race.game)->state.entities[1].car.resets, 1);

    assert_ptr_equal(tap(app, SDL_SCANCODE_ESCAPE), &pause_screen);
    app_draw(app, 0);
    assert_ptr_equal(tap(app, SDL_SCANCODE_ESCAPE), &race_screen);
    hands_focus(false);
    assert_ptr_equal(visitor_waits(app, 0), &pause_screen);
    hands_focus(true);
    assert_ptr_equal(tap(app, SDL_SCANCODE_ESCAPE), &race_screen);
    assert_int_equal(throttles(app), 0); // its release went to another window

    assert_true(devices_is_missing(input_devices(app->input), 2));
    SDL_Joystick *pad = plug(app);
    throttle(pad, true);
    assert_int_equal(throttles(app), 4);
    assert_true(devices_is_missing(input_devices(app->input), 3));
    hands_unplug_pad(pad);
    visitor_leave(app);
}

static void whoever_leaves_the_sofa_takes_only_their_own_choices(void **state) {
    (void)state;
    App *app = launch(VERB_MENU, 1);
    SDL_Joystick *pad = plug(app), *other = plug(app);
    assert_ptr_equal(visitor_clicks(app, "Split-screen"), &sofa_screen);
    press(app, pad, SDL_CONTROLLER_BUTTON_A);
    tap(app, SDL_SCANCODE_SPACE);
    press(app, other, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(sofa_count(app), 4);
    tap(app, SDL_SCANCODE_D);
    tap(app, SDL_SCANCODE_D);
    press(app, pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(sofa_count(app), 3);
    const int cars[] = {0, 2, 0};
    for (int player = 0; player < COUNT_OF(cars); player++) {
        assert_int_equal(*sofa_choices(app, player).car_model, cars[player]);
    }
    assert_string_equal(sofa_choices(app, 1).name, "Player 2");
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        unsigned allowed = modes[mode]->car_classes;
        assert_true(!allowed || allowed >> car_model_class(sofa_seat(app, 1, modes[mode]).car_model) & 1);
    }
    assert_ptr_equal(tap(app, SDL_SCANCODE_ESCAPE), &menu_screen);
    hands_unplug_pad(pad);
    hands_unplug_pad(other);
    visitor_leave(app);
}

static void the_results_wait_for_everybody(void **state) {
    (void)state;
    options = visitor_options(VERB_PLAY);
    options.players = 2;
    options.bots = 0;
    options.laps = 1;
    options.autopilot = true;
    options.mode = text_find("time-trial", mode_names, MODE_COUNT);
    App *app = visitor_launch(&options);
    visitor_finish_loading(app);
    for (int second = 0; second < 300 && visitor_waits(app, 1) != &results_screen; second++) {
    }
    assert_ptr_equal(visitor_waits(app, 0), &results_screen);
    for (int pane = 0; pane < 2; pane++) {
        assert_true(timekeeper_verdict(app->timekeepers[pane])->time_ms > 0);
    }
    assert_false(stage_is_split(&app->race));
    app_draw(app, 0);
    round_restart(app);
    assert_true(stage_is_split(&app->race));
    visitor_leave(app);
}

static void only_the_first_race_explains_the_controls(void **state) {
    (void)state;
    App *app = launch(VERB_MENU, 1);
    tap(app, SDL_SCANCODE_RETURN);
    tap(app, SDL_SCANCODE_RETURN);
    visitor_finish_loading(app);
    assert_int_equal(app->briefed_players, 1);
    assert_true(preferences_load(&app->preferences, &options, PRESET_LOW, &(Error){0}));
    round_restart(app);
    assert_int_equal(app->briefed_players, 0);
    visitor_leave(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(twin_pads_are_two_players_who_keep_their_seats),
        AT_HOME(two_share_a_keyboard_and_pads_take_the_empty_seats),
        AT_HOME(whoever_leaves_the_sofa_takes_only_their_own_choices),
        AT_HOME(the_results_wait_for_everybody),
        AT_HOME(only_the_first_race_explains_the_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
