// The replay viewer's clock and cameras.
#include "app/screens/cinema_state.h"

#include "app/orbiting.h"
#include "app/screens/parts.h"
#include "view/camera/director.h"

#define MAP_SIZE 400.0f
#define LONGEST_FRAME_S 0.5

static const float speeds[] = {-8, -2, -1, -0.25f, 0.1f, 0.25f, 0.5f, 1, 2, 4, 8};
enum { USUAL_SPEED = 7 };

float cinema_speed(const Cinema *cinema) {
    return speeds[cinema->speed];
}

void cinema_change_speed(Cinema *cinema, int step) {
    cinema->speed = clamp_int(cinema->speed + step, 0, COUNT_OF(speeds) - 1);
    cinema->paused = false;
}

// In the direction of play.
static bool is_at_end(const Cinema *cinema) {
    const ReplayLabel *label = &cinema->replay->label;
    int32_t tick = game_shown(cinema->stage.game)->tick;
    return cinema_speed(cinema) < 0 ? tick == label->first_tick : tick == label->last_tick;
}

void cinema_seek(Cinema *cinema, double time_s) {
    game_seek(cinema->stage.game, time_s);
    stage_jump(&cinema->stage);
}

void cinema_toggle_pause(Cinema *cinema) {
    cinema->paused = !cinema->paused;
    if (!cinema->paused && is_at_end(cinema)) {
        cinema->speed = USUAL_SPEED;
        cinema_seek(cinema, -INFINITY);
    }
}

// Smoke and skid marks only run forwards, so they are dropped at each turn.
static void move(Cinema *cinema, double by_s) {
    Stage *stage = &cinema->stage;
    if (by_s != 0 && (by_s < 0) != cinema->reversing) {
        cinema->reversing = by_s < 0;
        stage_jump(stage);
    }
    if (by_s < 0) {
        game_seek(stage->game, game_time_s(stage->game) + by_s);
        stage->panes[0].rig.motion.started = false; // its springs would lean the wrong way
    } else {
        game_advance(stage->game, by_s, (Command){0});
    }
    stage_follow(stage, (float)fabs(by_s));
}

void cinema_step(Cinema *cinema, int ticks) {
    cinema->paused = true;
    move(cinema, (double)ticks / TICK_HZ);
}

void cinema_change_car(Cinema *cinema, int step) {
    stage_watch(&cinema->stage, cinema->stage.panes[0].rig.seat + step);
}

static const Entity *subject_of(const Stage *stage) {
    return &game_shown(stage->game)->entities[stage->panes[0].rig.seat];
}

void cinema_change_camera(Cinema *cinema, int step) {
    Stage *stage = &cinema->stage;
    cinema->camera = wrap_int(cinema->camera + step, CINEMA_CAMERA_COUNT);
    stage->panes[0].rig.kind = cinema->camera < CAMERA_KIND_COUNT ? cinema->camera : CAMERA_CHASE;
    if (cinema->camera == CINEMA_ORBIT) {
        stage_follow(stage, 0);
        cinema->orbit = orbit_start(stage->panes[0].camera, subject_of(stage));
        orbit_land(&cinema->orbit);
    }
}

// The director chooses the shots, and the player the car.
static void direct(Stage *stage) {
    CameraRig shot = stage->panes[0].rig;
    director_choose_shot(&shot, game_world(stage->game), fmaxf(game_time_s(stage->game), 0));
    stage->panes[0].rig.kind = shot.kind;
}

// The keys are the interface's while that shows.
static void swing_orbit(App *app, Look look, float dt_s) {
    Cinema *cinema = app->cinema;
    Stage *stage = &cinema->stage;
    if (!cinema->hidden) {
        look.held = v2(0, 0);
        look.zoom = 0;
    }
    look.drag_px = cinema->dragging ? v2(0, 0) : look.drag_px;
    orbiting_steer(&cinema->orbit, look, app->display.viewport.height, dt_s);
    stage->panes[0].camera = orbit_camera(&cinema->orbit, game_world(stage->game)->level, subject_of(stage));
    stage->panes[0].drift = (Drift){.velocity = subject_of(stage)->body.velocity};
}

// The road is in the file, but the land, a city or an arena is made afresh from its seed.
static void mention_changes(App *app) {
    if (game_world(app->cinema->stage.game)->level->hash != app->cinema->replay->track_hash) {
        app_notify(app, "This was recorded by another version of Nightshift, so the scenery may differ.");
    }
}

static void advance(App *app, double elapsed_s) {
    Cinema *cinema = app->cinema;
    Stage *stage = &cinema->stage;
    Look look = input_take_look(app->input);
    if (!stage->started) {
        if (game_poll(stage->game)) {
            stage_start(stage, cinema->camera);
            app->fresh_start = true;
            mention_changes(app);
        }
        return;
    }
    cinema->age_s += (float)elapsed_s;
    cinema->idle_s += (float)elapsed_s;
    if (cinema->camera == CINEMA_DIRECTOR) {
        direct(stage);
    }
    bool still = cinema->paused || cinema->dragging;
    move(cinema, still ? 0 : fmin(elapsed_s, LONGEST_FRAME_S) * cinema_speed(cinema));
    cinema->paused |= !still && is_at_end(cinema);
    if (cinema->camera == CINEMA_ORBIT) {
        swing_orbit(app, look, (float)elapsed_s);
    }
}

static bool draw_scene(App *app) {
    Stage *stage = &app->cinema->stage;
    if (stage->started) {
        stage_draw_scene(stage, &app->display);
    }
    return stage->started;
}

static void interface(App *app) {
    Cinema *cinema = app->cinema;
    if (cinema->stage.started) {
        cinema_run_controls(app);
        return;
    }
    if (ui_take(&app->ui, UI_BACK)) {
        app_go(app, cinema->back);
    }
    Rect area = parts_area(app);
    parts_heading(app, "Loading the replay", cinema->replay->label.track_name);
    style_bar(app->display.painter, (Rect){area.x + 2, area.y + 120, COLUMN_WIDTH, 6},
              game_progress(cinema->stage.game));
    minimap_draw(&cinema->map, app->display.painter, rect_around(rect_centre(area), MAP_SIZE, MAP_SIZE),
                 game_progress(cinema->stage.game));
}

static void close_cinema(App *app) {
    Cinema *cinema = app->cinema;
    if (cinema) {
        stage_clear(&cinema->stage);
        replay_free(cinema->replay);
        arena_free(&cinema->arena);
        app->cinema = NULL;
    }
}

static const Screen cinema_screen = {.subtitle = "Replay",
                                     .leave = close_cinema,
                                     .advance = advance,
                                     .draw_scene = draw_scene,
                                     .interface = interface};

// Takes the replay.
static void open_cinema(App *app, Replay *replay, const Screen *back) {
    back = back == &cinema_screen ? app->cinema->back : back;
    close_cinema(app);
    Arena arena = {0};
    Cinema *cinema = app->cinema = ARENA_NEW(&arena, Cinema);
    cinema->arena = arena;
    cinema->replay = replay;
    minimap_of_track(&cinema->map, &replay->track);
    cinema->back = back;
    cinema->speed = USUAL_SPEED;
    cinema->camera = app->preferences.values[PREFER_CAMERA];
    cinema->stage.game = game_play_back(replay, app->display.renderer);
    app_go(app, &cinema_screen);
}

bool cinema_open_file(App *app, const char *path, const Screen *back, Error *error) {
    Replay *replay = replay_load(path, error);
    if (replay) {
        open_cinema(app, replay, back);
    }
    return replay != NULL;
}

void cinema_open_round(App *app, Game *game, const Screen *back) {
    open_cinema(app, replay_copy(game_replay(game)), back);
    app->cinema->is_new = true;
}

Stage *cinema_stage(App *app) {
    return app->cinema && app->cinema->stage.started ? &app->cinema->stage : NULL;
}
