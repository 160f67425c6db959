// Watches a replay as a player would, on a clock of the test's own.
#include "app/screens/cinema_state.h"

#include "support/home.h"
#include "support/island.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

enum { WIDTH = 320, HEIGHT = 180, UNITS_PER_PX = 4 };

static App *launch(Options *options) {
    char name[] = "nightshift", verb[] = "replay", file[] = "";
    Error error;
    assert_true(options_parse(options, 3, (char *[]){name, verb, file, NULL}, &error));
    options->file = FIXTURES "/race-v1.replay";
    options->width = WIDTH;
    options->height = HEIGHT;
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    App *app = app_open(options, &error);
    assert_non_null(app);
    game_wait(app->cinema->stage.game);
    app_update(app, 0);
    app_draw(app, 0);
    return app;
}

// How far the replay moves.
static float played_s(App *app, double seconds) {
    float before_s = game_time_s(app->cinema->stage.game);
    app_update(app, seconds);
    return game_time_s(app->cinema->stage.game) - before_s;
}

static void click(App *app, const char *name) {
    int item = ui_find(&app->ui, name);
    assert_true(item >= 0);
    vec2s at = glms_vec2_divs(rect_centre(app->ui.rects[item]), UNITS_PER_PX);
    hands_click((int)at.x, (int)at.y);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
}

static void use_keys(App *app) {
    assert_near(played_s(app, 0.5), 0.5, 1e-3);
    hands_tap(SDL_SCANCODE_Q);
    assert_near(played_s(app, 0.01), 0.005, 1e-4);
    hands_tap(SDL_SCANCODE_RETURN);
    assert_near(played_s(app, 0.5), 0, 0);
    hands_tap(SDL_SCANCODE_RIGHT);
    assert_near(played_s(app, 0.5), 2, 1e-3);
    hands_tap(SDL_SCANCODE_END);
    app_update(app, 0);
    assert_int_equal(game_shown(app->cinema->stage.game)->tick, app->cinema->replay->label.last_tick);
    hands_tap(SDL_SCANCODE_RETURN);
    app_update(app, 0);
    assert_int_equal(game_shown(app->cinema->stage.game)->tick, -COUNTDOWN_TICKS);
}

static void use_mouse(App *app) {
    click(app, "Timeline");
    assert_near(played_s(app, 0), (app->cinema->replay->clock_ms / 1000.0 + 3.5) / 2, 1);
    click(app, "Step back");
    assert_near(played_s(app, 0.5), -TICK_S, 1e-4);
    click(app, "Car");
    for (int camera = 1; camera < CINEMA_CAMERA_COUNT; camera++) {
        click(app, "Camera");
        app_update(app, 0);
        assert_int_equal(app->cinema->camera, camera);
    }
    assert_int_equal(app->cinema->stage.panes[0].rig.seat, 1);
}

static void use_pad(App *app) {
    SDL_Joystick *pad = hands_plug_pad();
    app_update(app, 0);
    for (int i = 0; i < 5; i++) {
        hands_press(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    }
    assert_near(played_s(app, 0.5), -0.5, 1e-3);
    hands_press(pad, SDL_CONTROLLER_BUTTON_START);
    assert_near(played_s(app, 0.5), 0, 0);
    hands_unplug_pad(pad);
}

static void save_and_delete(App *app) {
    snprintf(app->cinema->replay->label.track_name, TRACK_NAME_SIZE, "../100%% ł");
    assert_true(cinema_save(app, app->cinema->replay));
    assert_true(cinema_save(app, app->cinema->replay));
    char folder[PATH_SIZE], names[2][FILE_NAME_SIZE];
    Error error;
    assert_true(file_player_path(FOLDER_DATA, "replays/", folder, &error));
    assert_int_equal(file_list(folder, REPLAY_ENDING, names, 2), 1);

    app->cinema->back = &replays_screen;
    click(app, "Back");
    app_update(app, 0);
    assert_null(app->cinema);
    hands_tap(SDL_SCANCODE_DELETE);
    hands_tap(SDL_SCANCODE_ESCAPE);
    app_update(app, 0);
    assert_int_equal(file_list(folder, REPLAY_ENDING, names, 2), 1);
    hands_tap(SDL_SCANCODE_DELETE);
    app_update(app, 0);
    click(app, "Delete");
    app_update(app, 0);
    assert_int_equal(file_list(folder, REPLAY_ENDING, names, 2), 0);
}

TEST(keys_mouse_and_pad_each_work_the_viewer) {
    Options options;
    App *app = launch(&options);
    use_keys(app);
    use_mouse(app);
    use_pad(app);
    save_and_delete(app);
    Error error;
    assert_true(app_close(app, &error));
}

static void watch_from_the_results(App *app, bool tampered) {
    visitor_clicks(app, "Watch replay");
    assert_non_null(app->cinema);
    game_wait(app->cinema->stage.game);
    app->cinema->replay->track_hash += tampered;
    app_update(app, 0);
    assert_int_equal(strstr(app->toast.words.message, "another version") != NULL, tampered);
    assert_near(played_s(app, 0.5), 0.5, 1e-3);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(visitor_waits(app, 0), &results_screen);
}

TEST(two_players_watch_and_save_their_round_from_the_results) {
    Options options = visitor_options(VERB_PLAY);
    options.players = 2;
    options.bots = 1;
    options.seconds = 1;
    App *app = visitor_launch(&options);
    visitor_finish_loading(app);
    for (int frame = 0; visitor_waits(app, 0.2) != &results_screen; frame++) {
        assert_in_range(frame, 0, 100);
    }
    watch_from_the_results(app, false);
    watch_from_the_results(app, true);
    visitor_clicks(app, "Save replay");
    Replay *saved = replay_load(strchr(app->toast.words.message, '/'), &(Error){0});
    assert_non_null(saved);
    assert_int_equal(saved->setup.seat_count, 3);
    assert_int_equal(saved->label.last_tick, TICK_HZ);
    replay_free(saved);
    assert_ptr_equal(visitor_clicks(app, "Race again"), &countdown_screen);
    visitor_leave(app);
}

int main(void) {
    island_enter(); // a stray press must not reach the real network
    const struct CMUnitTest tests[] = {
        AT_HOME(keys_mouse_and_pad_each_work_the_viewer),
        AT_HOME(two_players_watch_and_save_their_round_from_the_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
