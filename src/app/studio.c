#include "app/studio.h"

#include "app/commands/commands.h"
#include "os/process.h"
#include "session/medals.h"
#include "sim/pod.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

static Setup studio_setup(const Options *options, const Track *track) {
    Options enough = *options;
    enough.bots = options->players;
    Setup setup = options_setup(options, track, NULL);
    return setup.seat_count < options->players ? options_setup(&enough, track, NULL) : setup;
}

// Each pane follows one of the first bots.
static void start_stage(Stage *stage, const Options *options) {
    PaneDesc panes[MAX_PANES];
    int usual = seat_has_pod(game_world(stage->game), 0) ? CAMERA_COCKPIT : CAMERA_CHASE;
    for (int i = 0; i < options->players; i++) {
        panes[i] = (PaneDesc){i, i, options->camera == OPTION_UNSET ? usual : options->camera};
    }
    stage_start_panes(stage, panes, options->players);
}

bool studio_open(Studio *studio, const Options *options, Error *error) {
    Track track;
    if (!options_track(options, DEFAULT_SEED, &track, error)) {
        return false;
    }
    *studio = (Studio){.hud = !options->no_hud};
    Venue *venue = venue_start(&track);
    bool sized = options->width > 0;
    WindowDesc window = {sized ? options->width : DEFAULT_WIDTH, sized ? options->height : DEFAULT_HEIGHT,
                         .hidden = !options->in_window};
    if (!display_open(&studio->display, window, error)) {
        venue_free(venue);
        return false;
    }
    if (!telemetry_open(&studio->telemetry, options->telemetry_path, error)) {
        venue_free(venue);
        display_close(&studio->display);
        return false;
    }
    studio->display.quality =
        (Quality){options->preset == OPTION_UNSET ? PRESET_HIGH : options->preset, options->without};
    display_set_taste(&studio->display, (Taste){.render_scale = max_int(options->render_scale, 0) / 100.0f});

    GameDesc game = {.track = &track,
                     .head_start = venue,
                     .setup = studio_setup(options, &track),
                     .telemetry = &studio->telemetry};
    studio->stage.game = game_load(&game, studio->display.renderer);
    game_wait(studio->stage.game);
    start_stage(&studio->stage, options);
    const World *world = game_world(studio->stage.game);
    const Setup *setup = &world->setup;
    for (int i = 0; i < options->players && setup->mode->against_the_clock && !options->no_hud; i++) {
        studio->stage.panes[i].hud.medals =
            medals_work_out(&(MedalsDesc){.level = world->level,
                                          .mode = setup->mode,
                                          .car_model = setup->seats[i].car_model,
                                          .weather = setup->weather});
    }
    return true;
}

bool studio_close(Studio *studio, Error *error) {
    stage_clear(&studio->stage);
    display_close(&studio->display);
    return telemetry_close(&studio->telemetry, error);
}

// A pod that has been tagged sees only black, so the picture cuts to the next that has not.
static void follow_the_living(Stage *stage) {
    const World *world = game_world(stage->game);
    int watched = stage->panes[0].rig.seat, count = world->setup.seat_count, steps = 0;
    while (steps < count && !pod_is_alive(&world->state.entities[(watched + steps) % count].car.pod)) {
        steps++;
    }
    if (steps % count != 0) {
        stage_watch(stage, (watched + steps) % count);
    }
}

void studio_step(Studio *studio) {
    game_advance(studio->stage.game, 1.0 / TICK_HZ, (Command){0});
    if (studio->stage.pane_count == 1 && seat_has_pod(game_world(studio->stage.game), 0)) {
        follow_the_living(&studio->stage);
    }
    stage_follow(&studio->stage, TICK_S);
}

void studio_run_to(Studio *studio, float race_s) {
    long tick = lrintf(race_s * TICK_HZ);
    while (game_world(studio->stage.game)->state.tick < tick && !process_stop_requested()) {
        studio_step(studio);
    }
}

void studio_draw(Studio *studio) {
    display_begin_frame(&studio->display);
    stage_draw_scene(&studio->stage, &studio->display);
    if (studio->hud) {
        painter_begin(studio->display.painter);
        stage_draw_hud(&studio->stage, studio->display.painter, "R");
        painter_end(studio->display.painter);
    }
}
