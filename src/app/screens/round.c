#include "app/screens/round.h"

#include "app/driving.h"
#include "app/screens/party_hud.h"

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
    Options options = *app->options;
    options.bots = app->tested_by ? 0 : chosen[PREFER_BOTS];
    options.skill = chosen[PREFER_SKILL];
    options.weather = app->weather;
    options.car_model = chosen[PREFER_CAR];
    if (!round_course(app)->from_file) { // a file has a number of laps of its own
        options.laps = chosen[PREFER_LAPS];
    }
    SeatSetup person = {.name = "You", .paint = game_paints().colours[chosen[PREFER_PAINT]], .person = true};
    return options_setup(&options, &round_course(app)->track, &person);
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

void round_leave(App *app) {
    app_go(app, app->tested_by ? app->tested_by : &menu_screen);
    app->tested_by = NULL;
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
    stage_clear(&app->race);
    app->race.game = game_load(&desc, app->display.renderer);
}

void round_begin(App *app) {
    stage_start(&app->race, app->preferences.values[PREFER_CAMERA]);
    app->fresh_start = true;
    app->curtain = 1;
    app_go(app, &countdown_screen);
}

void round_restart(App *app) {
    game_restart(app->race.game);
    round_begin(app);
}

void round_advance(App *app, double elapsed_s) {
    // The focus may have gone while the round was loading, when there was nothing to pause.
    if (input_is_away(app->input) && pauses_by_itself(app)) {
        app_go(app, &pause_screen);
        return;
    }
    if (app->panel) { // the keys are the panel's
        game_advance(app->race.game, elapsed_s, (Command){.buttons = BUTTON_DRIFT_ASSIST});
    } else {
        driving_advance(app->race.game, app->input, elapsed_s);
    }
    stage_follow(&app->race, (float)elapsed_s);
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
    stage_draw_hud(&app->race, painter, input_name(app->input, CONTROL_RESET).text);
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
    round_draw_hud(app);
}
