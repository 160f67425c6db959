// Walks through the screens as a player would, on a clock of the test's own.
#include "app/app.h"

#include "support/home.h"
#include "support/island.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

static int tick_of(const App *app) {
    return game_world(app->race.game)->state.tick;
}

TEST(enter_twice_before_the_first_frame_starts_the_usual_race) {
    Options options = visitor_options(VERB_MENU);
    App *app = visitor_launch(&options);
    hands_tap(SDL_SCANCODE_RETURN);
    hands_tap(SDL_SCANCODE_RETURN);
    visitor_waits(app, 0);
    visitor_finish_loading(app);
    const World *world = game_world(app->race.game);
    assert_int_equal(world->setup.laps, 3);
    assert_int_equal(world->setup.seat_count, 8);
    assert_true(world->setup.seats[0].person);
    assert_int_equal(world->level->track.theme, THEME_NIGHT);
    assert_int_equal(tick_of(app), -COUNTDOWN_TICKS);
    assert_ptr_equal(visitor_waits(app, 4), &race_screen);

    hands_focus(false);
    assert_ptr_equal(visitor_waits(app, 1), &pause_screen);
    int paused_at = tick_of(app);
    hands_focus(true);
    assert_ptr_equal(visitor_waits(app, 5), &pause_screen);
    hands_tap(SDL_SCANCODE_ESCAPE);
    hands_tap(SDL_SCANCODE_C);
    assert_ptr_equal(visitor_waits(app, 5), &race_screen);
    assert_int_equal(tick_of(app), paused_at);
    assert_int_equal(app->race.panes[0].rig.kind, CAMERA_BONNET);
    visitor_leave(app);
}

TEST(a_pad_alone_goes_from_the_menu_to_the_results_and_out) {
    Options options = visitor_options(VERB_MENU);
    options.seconds = 2;
    App *app = visitor_launch(&options);
    SDL_Joystick *pad = hands_plug_pad();
    visitor_waits(app, 0);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    hands_press(pad, SDL_CONTROLLER_BUTTON_Y);
    hands_press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_ptr_equal(visitor_waits(app, 0), &chooser_screen);
    assert_int_not_equal(app->course.seed, 1);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    visitor_waits(app, 0);
    visitor_finish_loading(app);
    assert_int_equal(game_world(app->race.game)->setup.seats[0].car_model, 1);

    hands_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    assert_ptr_equal(visitor_waits(app, 5), &race_screen);
    assert_between(glms_vec3_norm(game_shown(app->race.game)->entities[0].body.velocity), 3, 20);
    hands_press(pad, SDL_CONTROLLER_BUTTON_START);
    assert_ptr_equal(visitor_waits(app, 1), &pause_screen);
    hands_press(pad, SDL_CONTROLLER_BUTTON_B);
    visitor_waits(app, 0);
    assert_ptr_equal(visitor_waits(app, 1), &results_screen);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    assert_ptr_equal(visitor_waits(app, 1), &countdown_screen);
    assert_int_equal(tick_of(app), -COUNTDOWN_TICKS);

    hands_unplug_pad(pad);
    assert_ptr_equal(visitor_waits(app, 1), &pause_screen);
    visitor_leave(app);
}

TEST(choices_made_with_the_mouse_are_there_next_time) {
    Options options = visitor_options(VERB_MENU);
    App *app = visitor_launch(&options);
    visitor_clicks(app, "Race");
    assert_ptr_equal(visitor_waits(app, 0), &chooser_screen);
    visitor_clicks(app, "Laps");
    visitor_clicks(app, "Weather");
    visitor_clicks(app, "Theme"); // night, whatever the seed
    hands_type("42");
    assert_ptr_equal(visitor_waits(app, 0), &chooser_screen);
    app_draw(app, 1);
    assert_int_equal(app->course.built_seed, 42);
    assert_int_equal(app->course.track.theme, THEME_NIGHT);
    assert_int_equal(app->weather, WEATHER_RAIN);
    visitor_clicks(app, "Back");
    assert_ptr_equal(visitor_waits(app, 0), &menu_screen);
    visitor_clicks(app, "Quit");
    visitor_waits(app, 0);
    assert_true(app->quitting);
    visitor_leave(app);

    app = visitor_launch(&options);
    assert_int_equal(app->preferences.values[PREFER_LAPS], 4);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    visitor_waits(app, 0);
    assert_true(app->quitting);
    visitor_leave(app);
}

TEST(a_finished_race_shows_results_and_leads_to_a_new_track) {
    Options options = visitor_options(VERB_PLAY);
    options.autopilot = true;
    options.laps = 1;
    options.bots = 1;
    App *app = visitor_launch(&options);
    visitor_finish_loading(app);
    hands_focus(false);
    for (int second = 0; second < 300 && visitor_waits(app, 1) != &results_screen; second++) {
        assert_int_not_equal(app->screen, &pause_screen);
    }
    assert_between(app->race.panes[0].hud.finished_s, 2, 4);
    int finished_at = tick_of(app);
    assert_ptr_equal(visitor_waits(app, 1), &results_screen);
    assert_int_equal(tick_of(app), finished_at + TICK_HZ);
    app_draw(app, 1);

    hands_tap(SDL_SCANCODE_DOWN);
    hands_tap(SDL_SCANCODE_RETURN);
    assert_ptr_equal(visitor_waits(app, 0), &loading_screen);
    assert_int_not_equal(app->course.seed, 1);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(visitor_waits(app, 0), &menu_screen);
    visitor_leave(app);
}

TEST(volumes_are_set_with_keys_mouse_and_pad_and_are_there_next_time) {
    Options options = visitor_options(VERB_MENU);
    App *app = visitor_launch(&options);
    SDL_Joystick *pad = hands_plug_pad();
    visitor_clicks(app, "Options");
    visitor_clicks_at(app, "Tabs", 0.7f);
    hands_tap(SDL_SCANCODE_DOWN);
    hands_tap(SDL_SCANCODE_LEFT);
    visitor_clicks_at(app, "Music", 0.46f); // the left end of its bar
    visitor_waits(app, 0);
    hands_press(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    hands_press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    hands_press(pad, SDL_CONTROLLER_BUTTON_B);
    assert_ptr_equal(visitor_waits(app, 0), &menu_screen);
    assert_null(app->panel);
    hands_unplug_pad(pad);
    visitor_leave(app);

    app = visitor_launch(&options);
    visitor_waits(app, 0);
    const float expected[VOLUME_COUNT] = {0.75f, 0.8f, 0.8f, 0.85f, 0};
    for (int volume = 0; volume < VOLUME_COUNT; volume++) {
        assert_near(app->sound.scape.volumes[volume], expected[volume], 1e-6);
    }
    visitor_leave(app);
}

TEST(a_pause_quiets_the_world_except_while_its_volume_is_being_set) {
    Options options = visitor_options(VERB_PLAY);
    App *app = visitor_launch(&options);
    visitor_finish_loading(app);
    visitor_waits(app, 1);
    assert_true(app->sound.scape.world_gain == 1 && app->sound.scape.cars[0].present);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(visitor_waits(app, 1), &pause_screen);
    assert_true(app->sound.scape.world_gain == 0 && app->sound.scape.music_energy == 0);

    visitor_clicks(app, "Options");
    visitor_clicks_at(app, "Tabs", 0.7f);
    hands_tap(SDL_SCANCODE_DOWN);
    hands_tap(SDL_SCANCODE_DOWN);
    visitor_waits(app, 0);
    app_draw(app, 0);
    visitor_waits(app, 1);
    assert_true(app->sound.scape.world_gain == 1);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(visitor_waits(app, 1), &pause_screen);
    assert_true(app->sound.scape.world_gain == 0);
    visitor_leave(app);
}

TEST(keys_hide_the_hud_cycle_debug_views_and_remember_motion_blur) {
    Options options = visitor_options(VERB_PLAY);
    options.preset = PRESET_HIGH;
    App *app = visitor_launch(&options);
    visitor_finish_loading(app);
    hands_tap(SDL_SCANCODE_F2);
    hands_tap(SDL_SCANCODE_F3);
    hands_tap(SDL_SCANCODE_M);
    visitor_waits(app, 0);
    assert_true(app->viewing.hud_hidden && app->viewing.meter_shown);
    for (int view = 1; view <= DEBUG_VIEW_COUNT; view++) {
        hands_tap(SDL_SCANCODE_F4);
        visitor_waits(app, 0);
        app_draw(app, 0.02f);
        assert_int_equal(app->display.inspection, view < INSPECT_COUNT ? view : INSPECT_NOTHING);
    }
    assert_int_equal(app->viewing.debug_view, 0);
    assert_near(meter_mean_ms(&app->viewing.meter), 20, 0.01);
    assert_false(quality_has(app->display.quality, EFFECT_MOTION_BLUR));
    visitor_leave(app);

    options.verb = VERB_MENU;
    app = visitor_launch(&options);
    hands_tap(SDL_SCANCODE_M);
    visitor_waits(app, 0);
    assert_int_equal(app->preferences.values[PREFER_MOTION_BLUR], 0);
    visitor_leave(app);
}

int main(void) {
    island_enter();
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
