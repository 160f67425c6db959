// Walks through the screens as a player would, on a clock of the test's own.
#include "app/app.h"

#include "support/hands.h"
#include "support/home.h"
#include "support/island.h"
#include "support/keep_driver.h"

enum { WIDTH = 320, HEIGHT = 180, UNITS_PER_PX = 4 };

static Options options_for(Verb verb) {
    char name[] = "nightshift";
    Options options;
    Error error;
    assert_true(options_parse(&options, 1, (char *[]){name, NULL}, &error));
    options.verb = verb;
    options.width = WIDTH;
    options.height = HEIGHT;
    options.has_seed = true;
    options.seed = 1;
    return options;
}

static App *launch(const Options *options) {
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Error error;
    App *app = app_open(options, &error);
    assert_non_null(app);
    return app;
}

static void leave(App *app) {
    Error error;
    assert_true(app_close(app, &error));
}

static const Screen *after(App *app, double seconds) {
    app_update(app, seconds);
    return app->screen;
}

static void finish_loading(App *app) {
    assert_ptr_equal(app->screen, &loading_screen);
    game_wait(app->race.game);
    assert_ptr_equal(after(app, 1), &countdown_screen);
}

static int tick_of(const App *app) {
    return game_world(app->race.game)->state.tick;
}

static void click(int x, int y) {
    hands_click(x / UNITS_PER_PX, y / UNITS_PER_PX);
}

TEST(enter_twice_before_the_first_frame_starts_the_usual_race) {
    Options options = options_for(VERB_MENU);
    App *app = launch(&options);
    hands_tap(SDL_SCANCODE_RETURN);
    hands_tap(SDL_SCANCODE_RETURN);
    after(app, 0);
    finish_loading(app);
    const World *world = game_world(app->race.game);
    assert_int_equal(world->setup.laps, 3);
    assert_int_equal(world->setup.seat_count, 8);
    assert_true(world->setup.seats[0].person);
    assert_int_equal(world->level->track.theme, THEME_NIGHT);
    assert_int_equal(tick_of(app), -COUNTDOWN_TICKS);
    assert_ptr_equal(after(app, 4), &race_screen);

    hands_focus(false);
    assert_ptr_equal(after(app, 1), &pause_screen);
    int paused_at = tick_of(app);
    hands_focus(true);
    assert_ptr_equal(after(app, 5), &pause_screen);
    hands_tap(SDL_SCANCODE_ESCAPE);
    hands_tap(SDL_SCANCODE_C);
    assert_ptr_equal(after(app, 5), &race_screen);
    assert_int_equal(tick_of(app), paused_at);
    assert_int_equal(app->race.rig.kind, CAMERA_BONNET);
    leave(app);
}

TEST(a_pad_alone_goes_from_the_menu_to_the_results_and_out) {
    Options options = options_for(VERB_MENU);
    options.seconds = 2;
    App *app = launch(&options);
    SDL_Joystick *pad = hands_plug_pad();
    after(app, 0);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    hands_press(pad, SDL_CONTROLLER_BUTTON_Y);
    hands_press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_ptr_equal(after(app, 0), &chooser_screen);
    assert_int_not_equal(app->course.seed, 1);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    after(app, 0);
    finish_loading(app);
    assert_int_equal(game_world(app->race.game)->setup.seats[0].car_model, 1);

    hands_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    assert_ptr_equal(after(app, 5), &race_screen);
    assert_between(glms_vec3_norm(game_shown(app->race.game)->entities[0].body.velocity), 3, 20);
    hands_press(pad, SDL_CONTROLLER_BUTTON_START);
    assert_ptr_equal(after(app, 1), &pause_screen);
    hands_press(pad, SDL_CONTROLLER_BUTTON_B);
    after(app, 0);
    assert_ptr_equal(after(app, 1), &results_screen);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    assert_ptr_equal(after(app, 1), &countdown_screen);
    assert_int_equal(tick_of(app), -COUNTDOWN_TICKS);

    hands_unplug_pad(pad);
    assert_ptr_equal(after(app, 1), &pause_screen);
    leave(app);
}

TEST(choices_made_with_the_mouse_are_there_next_time) {
    Options options = options_for(VERB_MENU);
    App *app = launch(&options);
    app_draw(app, 0);
    click(200, 308); // Race
    assert_ptr_equal(after(app, 0), &chooser_screen);
    click(440, 400); // one more lap
    click(440, 356); // rain
    click(440, 308); // night, whatever the seed
    hands_type("42");
    assert_ptr_equal(after(app, 0), &chooser_screen);
    app_draw(app, 1);
    assert_int_equal(app->course.built_seed, 42);
    assert_int_equal(app->course.track.theme, THEME_NIGHT);
    assert_int_equal(app->weather, WEATHER_RAIN);
    click(360, 604); // Back
    assert_ptr_equal(after(app, 0), &menu_screen);
    click(200, 556); // Quit
    after(app, 0);
    assert_true(app->quitting);
    leave(app);

    app = launch(&options);
    assert_int_equal(app->preferences.values[PREFER_LAPS], 4);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    after(app, 0);
    assert_true(app->quitting);
    leave(app);
}

TEST(a_finished_race_shows_results_and_leads_to_a_new_track) {
    Options options = options_for(VERB_PLAY);
    options.autopilot = true;
    options.laps = 1;
    options.bots = 1;
    App *app = launch(&options);
    finish_loading(app);
    hands_focus(false);
    for (int second = 0; second < 300 && after(app, 1) != &results_screen; second++) {
        assert_int_not_equal(app->screen, &pause_screen);
    }
    assert_between(app->race.hud.finished_s, 2, 4);
    int finished_at = tick_of(app);
    assert_ptr_equal(after(app, 1), &results_screen);
    assert_int_equal(tick_of(app), finished_at + TICK_HZ);
    app_draw(app, 1);

    hands_tap(SDL_SCANCODE_DOWN);
    hands_tap(SDL_SCANCODE_RETURN);
    assert_ptr_equal(after(app, 0), &loading_screen);
    assert_int_not_equal(app->course.seed, 1);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(after(app, 0), &menu_screen);
    leave(app);
}

TEST(volumes_are_set_with_keys_mouse_and_pad_and_are_there_next_time) {
    Options options = options_for(VERB_MENU);
    App *app = launch(&options);
    SDL_Joystick *pad = hands_plug_pad();
    app_draw(app, 0);
    click(200, 496); // Sound
    hands_tap(SDL_SCANCODE_LEFT);
    click(224, 464); // the left end of the music's bar
    after(app, 0);
    hands_press(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    hands_press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    hands_press(pad, SDL_CONTROLLER_BUTTON_B);
    assert_ptr_equal(after(app, 0), &menu_screen);
    assert_null(app->panel);
    hands_unplug_pad(pad);
    leave(app);

    app = launch(&options);
    after(app, 0);
    const float expected[VOLUME_COUNT] = {0.75f, 0.8f, 0.8f, 0.85f, 0};
    for (int volume = 0; volume < VOLUME_COUNT; volume++) {
        assert_near(app->sound.scape.volumes[volume], expected[volume], 1e-6);
    }
    leave(app);
}

TEST(a_pause_quiets_the_world_except_while_its_volume_is_being_set) {
    Options options = options_for(VERB_PLAY);
    App *app = launch(&options);
    finish_loading(app);
    after(app, 1);
    assert_true(app->sound.scape.world_gain == 1 && app->sound.scape.cars[0].present);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(after(app, 1), &pause_screen);
    assert_true(app->sound.scape.world_gain == 0 && app->sound.scape.music_energy == 0);

    app_draw(app, 0);
    click(200, 462); // Sound
    hands_tap(SDL_SCANCODE_DOWN);
    after(app, 0);
    app_draw(app, 0);
    after(app, 1);
    assert_true(app->sound.scape.world_gain == 1);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(after(app, 1), &pause_screen);
    assert_true(app->sound.scape.world_gain == 0);
    leave(app);
}

TEST(keys_hide_the_hud_cycle_debug_views_and_remember_motion_blur) {
    Options options = options_for(VERB_PLAY);
    options.preset = PRESET_HIGH;
    App *app = launch(&options);
    finish_loading(app);
    hands_tap(SDL_SCANCODE_F2);
    hands_tap(SDL_SCANCODE_F3);
    hands_tap(SDL_SCANCODE_M);
    after(app, 0);
    assert_true(app->viewing.hud_hidden && app->viewing.meter_shown);
    for (int view = 1; view <= DEBUG_VIEW_COUNT; view++) {
        hands_tap(SDL_SCANCODE_F4);
        after(app, 0);
        app_draw(app, 0.02f);
        assert_int_equal(app->display.inspection, view < INSPECT_COUNT ? view : INSPECT_NOTHING);
    }
    assert_int_equal(app->viewing.debug_view, 0);
    assert_near(meter_mean_ms(&app->viewing.meter), 20, 0.01);
    assert_false(quality_has(app->display.quality, EFFECT_MOTION_BLUR));
    leave(app);

    options.verb = VERB_MENU;
    app = launch(&options);
    hands_tap(SDL_SCANCODE_M);
    after(app, 0);
    assert_int_equal(app->preferences.values[PREFER_MOTION_BLUR], 0);
    leave(app);
}

int main(void) {
    island_enter(); // none of these picks Host or Join, but a click could after a change of layout
    const struct CMUnitTest tests[] = {
        AT_HOME(enter_twice_before_the_first_frame_starts_the_usual_race),
        AT_HOME(a_pad_alone_goes_from_the_menu_to_the_results_and_out),
        AT_HOME(choices_made_with_the_mouse_are_there_next_time),
        AT_HOME(a_finished_race_shows_results_and_leads_to_a_new_track),
        AT_HOME(volumes_are_set_with_keys_mouse_and_pad_and_are_there_next_time),
        AT_HOME(a_pause_quiets_the_world_except_while_its_volume_is_being_set),
        AT_HOME(keys_hide_the_hud_cycle_debug_views_and_remember_motion_blur),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
