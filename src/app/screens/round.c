#include "app/screens/round.h"

#include "app/driving.h"
#include "app/screens/chooser.h"
#include "app/screens/cinema.h"
#include "app/screens/party_hud.h"
#include "core/text.h"
#include "modes/modes.h"

// What is left of the countdown after a restart against the clock.
#define QUICK_COUNTDOWN_S 1.25
#define REPLAY_BUTTON_GAP 6.0f

bool round_is_scripted(const App *app) {
    return app->options->autopilot && (app->options->seconds > 0 || app->options->json);
}

bool round_is_watched(const App *app) {
    return app->party.guest && app->party.view.seat < 0;
}

static bool pauses_by_itself(const App *app) {
    return !app->options->autopilot && !app->party.guest;
}

static Setup chosen_setup(App *app) {
    const int *chosen = app->preferences.values;
    const Course *course = round_course(app);
    Options options = *app->options;
    options.mode = course->mode;
    if (app->tested_by) {
        options.bots = 0;
    } else if (modes[course->mode]->usual_seats > 1) {
        options.bots = chosen[PREFER_BOTS];
    }
    options.skill = chosen[PREFER_SKILL];
    options.weather = app->weather;
    options.car_model = chosen[PREFER_CAR];
    options.laps = app->tested_by ? course->file_laps : *chooser_laps(app);
    SeatSetup person = {.name = "You", .paint = game_paints().colours[chosen[PREFER_PAINT]], .person = true};
    return options_setup(&options, &course->track, &person);
}

Course *round_course(App *app) {
    return app->tested_by ? &app->test_course : &app->course;
}

void round_test_drive(App *app, const Track *track, const Screen *returns_to) {
    app->tested_by = returns_to;
    app->test_course.track = *track;
    course_adopt(&app->test_course);
    app_go(app, &loading_screen);
}

void round_race_ghost(App *app, Ghost *ghost) {
    if (app->party.guest) {
        app_notify(app, "Leave the network game first, to race a ghost.");
        ghost_free(ghost);
        return;
    }
    const Replay *replay = ghost_replay(ghost);
    round_clear(app);
    ghost_free(app->rival);
    app->rival = ghost;
    app->course.mode = max_int(text_find(replay->label.mode_name, mode_names, MODE_COUNT), 0);
    app->weather = replay->setup.weather;
    course_choose_track(&app->course, &replay->track);
    app_go(app, &loading_screen);
}

void round_leave(App *app) {
    app_go(app, app->tested_by ? app->tested_by : &menu_screen);
}

static void report_faults(App *app) {
    Error fault;
    if (timekeeper_next_fault(app->timekeeper, &fault)) {
        app_complain(app, &fault);
    }
}

void round_clear(App *app) {
    if (app->timekeeper) {
        timekeeper_settle(app->timekeeper);
        report_faults(app);
    }
    timekeeper_free(app->timekeeper);
    app->timekeeper = NULL;
    stage_clear(&app->race);
}

void round_load(App *app) {
    course_update(round_course(app));
    GameDesc desc = {
        .track = &round_course(app)->track,
        .setup = chosen_setup(app),
        .autopilot = app->options->autopilot,
        .halt_when_over = round_is_scripted(app),
        .telemetry = &app->telemetry,
    };
    round_clear(app);
    app->race.game = game_load(&desc, app->display.renderer);
}

static void start_timekeeper(App *app) {
    const char *name = app->party.guest ? app->party.profile.name : app->preferences.texts.name;
    app->timekeeper = timekeeper_start((TimekeeperDesc){
        .stage = &app->race,
        .seat = game_seat(app->race.game),
        .player = name[0] ? name : "Player",
        .counts = !app->options->autopilot && !app->tested_by,
    });
}

void round_begin(App *app) {
    if (app->timekeeper) {
        timekeeper_restart(app->timekeeper);
    } else if (!round_is_watched(app)) {
        start_timekeeper(app);
    }
    app->race.ghosts[GHOST_FRIEND] = app->rival;
    stage_start(&app->race, app->preferences.values[PREFER_CAMERA]);
    app->fresh_start = true;
    app->curtain = 1;
    app_go(app, &countdown_screen);
}

void round_restart(App *app) {
    Game *game = app->race.game;
    game_restart(game);
    if (game_world(game)->setup.mode->against_the_clock) {
        game_advance(game, -game_time_s(game) - QUICK_COUNTDOWN_S, (Command){0});
        for (Event skipped; game_next_event(game, &skipped);) {
        }
    }
    round_begin(app);
}

static bool restarts_at_a_key(const App *app) {
    return !app->party.guest && (app->tested_by || game_world(app->race.game)->setup.mode->against_the_clock);
}

void round_heed_restart(App *app) {
    if (app->pressed & CONTROL_RESTART && restarts_at_a_key(app)) {
        round_restart(app);
    }
}

static void follow(App *app, double elapsed_s) {
    stage_follow(&app->race, (float)elapsed_s);
    if (app->timekeeper) {
        timekeeper_follow(app->timekeeper);
        report_faults(app);
    }
}

void round_advance(App *app, double elapsed_s) {
    // The focus may have gone while the round was loading, when there was nothing to pause.
    if (input_is_away(app->input) && pauses_by_itself(app)) {
        app_go(app, &pause_screen);
        return;
    }
    if (app->panel) { // the keys are the panel's
        game_advance(app->race.game, elapsed_s, driving_command(input_devices(app->input), 0, (Driving){0}));
    } else {
        driving_advance(app->race.game, app->input, elapsed_s);
    }
    follow(app, elapsed_s);
    if (!app->panel && !app->options->autopilot && !round_is_watched(app)) {
        driving_feel(&app->race, game_seat(app->race.game), input_devices(app->input), 0, (float)elapsed_s);
    }
}

void round_run_on(App *app, double elapsed_s) {
    game_advance(app->race.game, elapsed_s, (Command){0});
    follow(app, elapsed_s);
}

bool round_draw_scene(App *app) {
    stage_draw_scene(&app->race, &app->display);
    painter_begin(app->display.painter);
    viewing_draw_lines(&app->viewing, &app->race, app->display.painter);
    painter_end(app->display.painter);
    return true;
}

void round_draw_hud(App *app) {
    Painter *painter = app->display.painter;
    if (app->viewing.hud_hidden || !painter->drawing) {
        return;
    }
    if (app->party.guest) {
        party_hud_draw(app);
    }
    ControlName restart_key = input_name(app->input, CONTROL_RESTART);
    app->race.hud.look.restart_key = restarts_at_a_key(app) ? restart_key.text : NULL;
    stage_draw_hud(&app->race, painter, input_name(app->input, CONTROL_RESET).text);
    app->race.hud.look.restart_key = NULL;
}

void round_interface(App *app) {
    if (app->party.guest) {
        party_hud_controls(app);
    } else if (app->pressed & CONTROL_PAUSE && app->tested_by) {
        round_leave(app);
    } else if (app->pressed & CONTROL_PAUSE || (app->interrupted && pauses_by_itself(app))) {
        app_go(app, &pause_screen);
    }
    if (app->pressed & CONTROL_CAMERA) {
        app->race.rig.kind = app->preferences.values[PREFER_CAMERA] = camera_next_kind(app->race.rig.kind);
    }
    round_heed_restart(app);
    round_draw_hud(app);
}

void round_replay_buttons(App *app, Rect row) {
    if (widget_button(&app->ui, rect_half(row, 0, REPLAY_BUTTON_GAP), "Watch replay", BUTTON_PLAIN)) {
        cinema_open_round(app, app->race.game, app->screen);
    }
    if (widget_button(&app->ui, rect_half(row, 1, REPLAY_BUTTON_GAP), "Save replay", BUTTON_PLAIN)) {
        cinema_save_round(app, app->race.game);
    }
}
