// Tag in the real window, with keys, the mouse and a virtual pad.
#include "app/aiming.h"

#include "app/screens/round.h"
#include "core/text.h"
#include "modes/modes.h"
#include "sim/pod.h"
#include "support/home.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

static Options options;

static App *start(int players) {
    options = visitor_options(VERB_PLAY);
    options.mode = text_find("tag", mode_names, MODE_COUNT);
    options.players = players;
    options.bots = 0;
    options.preset = PRESET_LOW;
    options.twists.choices[TWIST_FREQUENCIES] = 1;
    App *app = visitor_launch(&options);
    visitor_finish_loading(app);
    assert_ptr_equal(visitor_waits(app, 0.1 - game_time_s(app->race.game)), &race_screen);
    return app;
}

static const Entity *pod_in(const App *app, int seat) {
    return &game_world(app->race.game)->state.entities[seat];
}

static float view_yaw_rad(const App *app, int pane) {
    vec3s forward = app->race.panes[pane].camera.forward;
    return atan2f(forward.y, forward.x);
}

static float turned_rad(const App *app, int pane, float from_rad) {
    return wrap_around(view_yaw_rad(app, pane) - from_rad, TAU);
}

static void move_mouse(int right, int down) {
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}});
}

TEST(the_mouse_turns_the_view_at_once_and_a_pause_lets_it_go) {
    App *app = start(1);
    assert_int_equal(world_ring(game_world(app->race.game)), 5);
    float first_rad = view_yaw_rad(app, 0);
    move_mouse(100, -50);
    visitor_waits(app, 0); // no tick runs
    assert_near(turned_rad(app, 0, first_rad), -0.2, 1e-3);
    assert_near(app->race.panes[0].camera.forward.z, 0.1, 1e-3);

    hands_click(0, 0);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    assert_ptr_equal(visitor_waits(app, 0.1), &race_screen);
    assert_near(wrap_around(pod_yaw_rad(pod_in(app, 0)) - view_yaw_rad(app, 0), TAU), 0, 2e-3);
    assert_int_equal(pod_in(app, 0)->car.pod.shots, 1);
    assert_int_equal(pod_in(app, 0)->car.pod.frequency, FREQUENCY_YELLOW);
    hands_tap(SDL_SCANCODE_5);
    visitor_waits(app, 1);
    assert_int_equal(pod_in(app, 0)->car.pod.frequency, FREQUENCY_BLUE);

    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(visitor_waits(app, 0), &pause_screen);
    assert_false(SDL_GetRelativeMouseMode());
    move_mouse(300, 0);
    hands_tap(SDL_SCANCODE_ESCAPE);
    visitor_waits(app, 0);
    assert_ptr_equal(visitor_waits(app, 0.1), &race_screen);
    assert_near(turned_rad(app, 0, first_rad), -0.2, 1e-3);

    SDL_Joystick *pad = hands_plug_pad();
    visitor_waits(app, 0);
    float turns_rad[2];
    for (int i = 0; i < COUNT_OF(turns_rad); i++) {
        first_rad = view_yaw_rad(app, 0);
        hands_axis(pad, SDL_CONTROLLER_AXIS_RIGHTX, i == 0 ? -0.5f : -1);
        visitor_waits(app, 0.1);
        turns_rad[i] = turned_rad(app, 0, first_rad);
    }
    assert_between(turns_rad[0], 0.02, turns_rad[1] / 4);
    hands_unplug_pad(pad);
    visitor_leave(app);
}

TEST(two_on_a_keyboard_each_have_their_own_pod) {
    App *app = start(2);
    const float first_rad[] = {view_yaw_rad(app, 0), view_yaw_rad(app, 1)};
    hands_key(SDL_SCANCODE_LEFT, true);
    hands_key(SDL_SCANCODE_W, true);
    hands_tap(SDL_SCANCODE_O);
    hands_tap(SDL_SCANCODE_SPACE);
    visitor_waits(app, 0.1);
    assert_near(turned_rad(app, 0, first_rad[0]), 0, 1e-3);
    assert_between(turned_rad(app, 1, first_rad[1]), 0.02, 0.3);
    assert_true(glms_vec3_dot(pod_in(app, 0)->body.velocity, pod_aim(pod_in(app, 0))) > 0.5f);
    assert_int_equal(pod_in(app, 0)->car.pod.shots, 1);
    assert_int_equal(pod_in(app, 1)->car.pod.shots, 0);
    assert_int_equal(pod_in(app, 0)->car.pod.frequency, FREQUENCY_RED);
    assert_int_equal(pod_in(app, 1)->car.pod.frequency, FREQUENCY_GREEN);

    // Whichever way it faces, the chase camera sees its pod.
    const World *world = game_world(app->race.game);
    const Entity *entity = pod_in(app, 0);
    for (int step = 0; step < 60; step++) {
        CameraRig rig = {.aim = {true, entity->car.resets, v2(step, 1.4f * sinf(step * 2.3f))}};
        vec3s eye = camera_follow(&rig, world, &world->state, 0).position;
        assert_false(court_ray(world, entity->car.pod.frequency, entity->body.position, eye).found);
    }
    visitor_leave(app);
}

TEST(a_death_is_black_before_the_pod_is_moved_and_clear_when_it_wakes) {
    assert_near(visor_blackness(&(Pod){.dead_ticks = POD_DEAD_TICKS}), 0, 0);
    assert_near(visor_blackness(&(Pod){.dead_ticks = POD_MOVED_TICKS}), 1, 0);
    assert_near(visor_blackness(&(Pod){0}), 0, 0);
    // A shot from the left shows on the left.
    assert_near(cosf(visor_bearing_rad((Camera){.forward = v3(1, 0, 0)}, v3(0, 9, 0))), -1, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(the_mouse_turns_the_view_at_once_and_a_pause_lets_it_go),
        AT_HOME(two_on_a_keyboard_each_have_their_own_pod),
        cmocka_unit_test(a_death_is_black_before_the_pod_is_moved_and_clear_when_it_wakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
