// Looking round a paused race, and saving pictures.
#include "app/app.h"

#include "support/hands.h"
#include "support/home.h"
#include "support/keep_driver.h"

#include <stb_image.h>

enum { WIDTH = 320, HEIGHT = 180 };

static App *start_race(Options *options) {
    char name[] = "nightshift";
    Error error;
    assert_true(options_parse(options, 1, (char *[]){name, NULL}, &error));
    options->verb = VERB_PLAY;
    options->width = WIDTH;
    options->height = HEIGHT;
    options->has_seed = true;
    options->seed = 1;
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    App *app = app_open(options, &error);
    assert_non_null(app);
    game_wait(app->race.game);
    app_update(app, 0);
    app_update(app, 4);
    return app;
}

static void leave(App *app) {
    Error error;
    assert_true(app_close(app, &error));
}

TEST(the_camera_key_goes_round_the_four_driving_views) {
    Options options;
    App *app = start_race(&options);
    const CameraKind order[] = {CAMERA_BONNET, CAMERA_COCKPIT, CAMERA_TOP_DOWN, CAMERA_CHASE};
    for (int i = 0; i < COUNT_OF(order); i++) {
        hands_tap(SDL_SCANCODE_C);
        app_update(app, 0);
        assert_int_equal(app->race.panes[0].rig.kind, order[i]);
    }
    leave(app);
}

TEST(keys_stick_and_mouse_orbit_a_paused_car) {
    Options options;
    App *app = start_race(&options);
    SDL_Joystick *pad = hands_plug_pad();
    Camera chase = app->race.panes[0].camera;
    int tick = game_world(app->race.game)->state.tick;
    hands_tap(SDL_SCANCODE_ESCAPE);
    hands_tap(SDL_SCANCODE_C);
    app_update(app, 1);
    assert_ptr_equal(app->screen, &photo_screen);

    Orbit before = app->orbit;
    hands_key(SDL_SCANCODE_RIGHT, true);
    app_update(app, 0.5);
    hands_key(SDL_SCANCODE_RIGHT, false);
    assert_between(wrap_around(app->orbit.yaw_rad - before.yaw_rad, TAU), 0.5, 1.2);
    hands_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.5f);
    app_update(app, 0.5);
    hands_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    assert_between(app->orbit.pitch_rad - before.pitch_rad, 0.1, 0.3);

    before = app->orbit;
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = 90}});
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK, .xrel = 30}});
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -5}});
    app_update(app, 0.5);
    assert_near(wrap_around(app->orbit.yaw_rad - before.yaw_rad, TAU), -0.5, 0.01);
    assert_near(app->orbit.distance_m / before.distance_m, 2, 0.01);
    assert_between(glms_vec3_distance(app->race.panes[0].camera.position, chase.position), 4, 20);

    hands_tap(SDL_SCANCODE_ESCAPE);
    app_update(app, 1);
    assert_ptr_equal(app->screen, &pause_screen);
    assert_near(glms_vec3_distance(app->race.panes[0].camera.position, chase.position), 0, 1e-3);
    assert_int_equal(game_world(app->race.game)->state.tick, tick);
    hands_unplug_pad(pad);
    leave(app);
}

static void press_f12(App *app) {
    hands_tap(SDL_SCANCODE_F12);
    app_update(app, 0);
    app_draw(app, 1);
}

TEST(each_press_saves_a_new_picture_even_just_before_quitting) {
    Options options;
    App *app = start_race(&options);
    press_f12(app);
    press_f12(app);
    leave(app);
    const char *const names[] = {"picture-0001.png", "picture-0002.png"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char path[PATH_SIZE];
        Error error;
        assert_true(file_player_path(FOLDER_DATA, names[i], path, &error));
        int width = 0, height = 0, channels = 0;
        assert_true(stbi_info(path, &width, &height, &channels));
        assert_int_equal(width, WIDTH);
        assert_int_equal(height, HEIGHT);
    }
}

TEST(a_picture_that_cannot_be_saved_is_reported) {
    Options options;
    App *app = start_race(&options);
    char path[PATH_SIZE];
    Error error;
    assert_true(file_player_path(FOLDER_DATA, "not a folder", path, &error) &&
                file_save(path, "x", 1, &error));
    setenv("XDG_DATA_HOME", path, 1);
    press_f12(app);
    snapshot_wait(&app->snapshot);
    assert_false(app->snapshot.saved);
    assert_between(app->snapshot.notice_s, 1, 3);
    app_draw(app, 0);
    leave(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(the_camera_key_goes_round_the_four_driving_views),
        AT_HOME(keys_stick_and_mouse_orbit_a_paused_car),
        AT_HOME(each_press_saves_a_new_picture_even_just_before_quitting),
        AT_HOME(a_picture_that_cannot_be_saved_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
