// The same two players at every frame rate, through the real window.
#include "app/screens/round.h"

#include "support/home.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

#define DRIVE_S 4.0
#define ALIKE_M 0.05
// A camera that stood still for one frame at these speeds would be out by twenty times as much.
#define STEADY_MPS 1.0
enum { PLAYERS = 2 };

typedef struct {
    vec3s cars[PLAYERS], cameras[PLAYERS];
    float worst_shake_mps;
} Outcome;

static vec3s car_to_camera(const App *app, int pane) {
    return glms_vec3_sub(app->race.panes[pane].camera.position,
                         game_shown(app->race.game)->entities[pane].body.position);
}

// Frames take from 1 - `jitter` to 1 + `jitter` of their usual time.
static Outcome drive(App *app, double hz, double jitter) {
    round_restart(app);
    app_update(app, 0);
    Outcome outcome = {0};
    double left_s = DRIVE_S - game_time_s(app->race.game);
    for (int frame = 0; left_s > 1e-9; frame++) {
        double frame_s = fmin((1 + jitter * sin(frame * 2.4)) / hz, left_s);
        vec3s before = car_to_camera(app, 1);
        app_update(app, frame_s);
        left_s -= frame_s;
        if (game_time_s(app->race.game) > DRIVE_S / 2 && frame_s > 1e-4) {
            float shake_mps = glms_vec3_distance(before, car_to_camera(app, 1)) / (float)frame_s;
            outcome.worst_shake_mps = fmaxf(outcome.worst_shake_mps, shake_mps);
        }
    }
    assert_int_equal(game_world(app->race.game)->state.tick, DRIVE_S * TICK_HZ);
    for (int i = 0; i < PLAYERS; i++) {
        outcome.cars[i] = game_world(app->race.game)->state.entities[i].body.position;
        outcome.cameras[i] = app->race.panes[i].camera.position;
    }
    return outcome;
}

static void physics_and_cameras_are_the_same_at_any_rate(void **state) {
    (void)state;
    Options options = visitor_options(VERB_PLAY);
    options.players = PLAYERS;
    options.bots = 0;
    App *app = visitor_launch(&options);
    visitor_finish_loading(app);
    vec3s grid = game_shown(app->race.game)->entities[1].body.position;
    hands_key(SDL_SCANCODE_W, true);
    hands_key(SDL_SCANCODE_UP, true);
    Outcome usual = drive(app, 60, 0);
    assert_true(glms_vec3_distance(usual.cars[1], grid) > 20);
    const double rates[][2] = {{30, 0}, {144, 0}, {240, 0}, {60, 0.8}, {144, 0.8}};
    for (int rate = 0; rate < COUNT_OF(rates); rate++) {
        Outcome outcome = drive(app, rates[rate][0], rates[rate][1]);
        assert_between(outcome.worst_shake_mps, 0, STEADY_MPS);
        for (int i = 0; i < PLAYERS; i++) {
            assert_true(glms_vec3_eqv(outcome.cars[i], usual.cars[i]));
            assert_near(glms_vec3_distance(outcome.cameras[i], usual.cameras[i]), 0, ALIKE_M);
        }
    }
    visitor_leave(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {AT_HOME(physics_and_cameras_are_the_same_at_any_rate)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
