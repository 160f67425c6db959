#include "app/screens/backdrop.h"

#include "modes/modes.h"
#include "view/camera/aim.h"
#include "view/camera/director.h"

// The race is joined just before the green light, and never catches up on a stall: nobody is timing it.
#define BACKDROP_SKIP_S 3.0
#define BACKDROP_LONGEST_FRAME_S 0.25
// Moves the car out from behind the buttons.
#define BACKDROP_SHIFT 0.6f
enum { BACKDROP_LAPS = 5, BACKDROP_BOTS = 8 };

static void load_backdrop(App *app) {
    Options options = *app->options;
    options.mode = 0;
    options.laps = BACKDROP_LAPS;
    options.bots = BACKDROP_BOTS;
    options.skill = SKILL_HARD;
    options.car_model = OPTION_UNSET;
    options.seconds = 0;
    course_update(&app->course);
    Track track = app->course.track;
    if (!mode_fits(modes[options.mode], &track)) { // the player was last in an arena or an open city
        modes[options.mode]->generate(&track, app->course.seed, track.theme);
    }
    GameDesc desc = {.track = &track,
                     .head_start = app->head_start,
                     .setup = options_setup(&options, &track, NULL),
                     .unhurried = true};
    app->head_start = NULL;
    app->backdrop.game = game_load(&desc, app->display.renderer);
}

static void start_backdrop(App *app) {
    game_advance(app->backdrop.game, BACKDROP_SKIP_S, (Command){0});
    stage_start(&app->backdrop, CAMERA_CHASE);
    app->curtain = 1;
}

static void film_backdrop(Stage *backdrop, float dt_s) {
    const World *world = game_world(backdrop->game);
    float race_s = game_time_s(backdrop->game);
    director_choose_shot(&backdrop->panes[0].rig, world, race_s);
    Camera before = backdrop->panes[0].camera;
    stage_follow(backdrop, dt_s);
    const Entity *star = &game_shown(backdrop->game)->entities[backdrop->panes[0].rig.seat];
    backdrop->panes[0].camera = camera_looking_past(
        director_fly_over(backdrop->panes[0].camera, world, star, race_s), BACKDROP_SHIFT);
    backdrop->panes[0].drift = drift_between(before, backdrop->panes[0].camera, dt_s);
}

void backdrop_advance(App *app, double elapsed_s) {
    Stage *backdrop = &app->backdrop;
    if (!backdrop->game) {
        load_backdrop(app);
    }
    if (!game_poll(backdrop->game)) {
        return;
    }
    if (game_world(backdrop->game)->state.over) {
        game_restart(backdrop->game);
        start_backdrop(app);
    } else if (!backdrop->started) {
        start_backdrop(app);
    }
    elapsed_s = fmin(elapsed_s, BACKDROP_LONGEST_FRAME_S);
    game_advance(backdrop->game, elapsed_s, (Command){0});
    film_backdrop(backdrop, (float)elapsed_s);
}

bool backdrop_draw_scene(App *app) {
    if (app->backdrop.started) {
        stage_draw_scene(&app->backdrop, &app->display);
    }
    return app->backdrop.started;
}

void backdrop_drop(App *app) {
    if (app->backdrop.started) { // one that is still loading would keep the player waiting for its thread
        stage_clear(&app->backdrop);
    }
}
