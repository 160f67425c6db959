#include "app/screens/round.h"

#include "app/aiming.h"
#include "app/driving.h"
#include "app/screens/chooser.h"
#include "app/screens/cinema.h"
#include "app/screens/party_hud.h"
#include "app/screens/round_prompts.h"
#include "core/text.h"
#include "modes/modes.h"
#include "session/match.h"
#include "sim/pod.h"

// What is left of the countdown after a restart against the clock.
#define QUICK_COUNTDOWN_S 1.25
#define REPLAY_BUTTON_GAP 6.0f

bool round_is_scripted(const App *app) {
    return app->options->autopilot && (app->options->seconds > 0 || app->options->json);
}

bool round_is_watched(const App *app) {
    return app->party.guest && app->party.view.seat < 0;
}

static bool has_pods(const App *app) {
    return seat_has_pod(game_world(app->race.game), 0);
}

bool round_is_aimed(const App *app) {
    return app->race.started && has_pods(app) && !app->options->autopilot && !round_is_watched(app);
}

int *round_camera(App *app, int player) {
    return has_pods(app) ? &app->pod_cameras[player] : sofa_choices(app, player).camera;
}

static bool pauses_by_itself(const App *app) {
    return !app->options->autopilot && !app->party.guest;
}

static void seat_people(App *app, Setup *setup) {
    setup->seat_count = sofa_count(app);
    for (int player = 0; player < setup->seat_count; player++) {
        setup->seats[player] = sofa_seat(app, player, setup->mode);
    }
}

static Setup chosen_setup(App *app) {
    const int *chosen = app->preferences.values;
    const Course *course = round_course(app);
    Options options = *app->options;
    options.mode = course->mode;
    options.bots = 0;
    options.skill = chosen[PREFER_SKILL];
    options.weather = app->weather;
    options.twists = app->tested_by ? (Twists){0} : app->twists;
    options.laps = app->tested_by ? course->file_laps : *chooser_laps(app);
    options.seconds = options.seconds > 0 || app->tested_by ? options.seconds : (float)chooser_seconds(app);
    Setup setup = options_setup(&options, &course->track, NULL);
    seat_people(app, &setup);
    if (setup.seat_count == 1) {
        text_copy(setup.seats[0].name, NAME_SIZE, "You");
    }
    int bots = setup.mode->usual_seats > 1 ? chosen[PREFER_BOTS] : max_int(app->options->bots, 0);
    match_add_bots(&setup, app->tested_by ? 0 : bots, course->track.terrain_seed);
    return setup;
}

void round_start(App *app, const RoundDesc *desc) {
    SetRound *round = &app->set_round;
    round->returns_to = desc->returns_to;
    round->no_restart = desc->no_restart;
    round->course = *desc->course;
    round->setup = *desc->setup;
    app_go(app, &loading_screen);
}

bool round_may_restart(const App *app) {
    return !app->party.guest && !(app->set_round.returns_to && app->set_round.no_restart);
}

Course *round_course(App *app) {
    if (app->set_round.returns_to) {
        return &app->set_round.course;
    }
    return app->tested_by ? &app->test_course : &app->course;
}

void round_test_drive(App *app, const Track *track, const Screen *returns_to) {
    app->tested_by = returns_to;
    app->set_round.returns_to = NULL;
    devices_leave_all(input_devices(app->input));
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
    app->set_round.returns_to = NULL;
    int mode = max_int(text_find(replay->label.mode_name, mode_names, MODE_COUNT), 0);
    chooser_set_contest(app, (Contest){mode, replay->setup.weather, .twists = replay->setup.twists});
    course_choose_track(&app->course, &replay->track);
    app_go(app, &loading_screen);
}

void round_leave(App *app) {
    const Screen *origin = app->tested_by ? app->tested_by : app->set_round.returns_to;
    app_go(app, origin ? origin : &menu_screen);
}

static void report_faults(App *app, Timekeeper *keeper) {
    Error fault;
    if (timekeeper_next_fault(keeper, &fault)) {
        app_complain(app, &fault);
    }
}

void round_clear(App *app) {
    for (int i = 0; i < MAX_PANES && app->timekeepers[i]; i++) {
        timekeeper_settle(app->timekeepers[i]);
        report_faults(app, app->timekeepers[i]);
        timekeeper_free(app->timekeepers[i]);
        app->timekeepers[i] = NULL;
    }
    stage_clear(&app->race);
}

void round_load(App *app) {
    course_update(round_course(app));
    GameDesc desc = {
        .track = &round_course(app)->track,
        .head_start = app->head_start,
        .setup = app->set_round.returns_to ? app->set_round.setup : chosen_setup(app),
        .autopilot = app->options->autopilot,
        .halt_when_over = round_is_scripted(app),
        .telemetry = &app->telemetry,
    };
    round_clear(app);
    app->head_start = NULL;
    app->race.game = game_load(&desc, app->display.renderer);
}

static void start_timekeeper(App *app, int pane, PaneDesc driver) {
    const Setup *setup = &game_world(app->race.game)->setup;
    SeatSetup own = app->party.guest ? setup->seats[driver.seat] : sofa_seat(app, driver.player, setup->mode);
    app->timekeepers[pane] = timekeeper_start((TimekeeperDesc){
        .stage = &app->race,
        .pane = &app->race.panes[pane],
        .seat = driver.seat,
        .player = own.name,
        .counts = !app->options->autopilot && !app->tested_by,
    });
}

// One for each local player who has a car. Spectators share one.
static int list_panes(App *app, PaneDesc panes[MAX_PANES]) {
    int count = 0;
    for (int player = 0; player < MAX_PANES; player++) {
        int seat = player == 0 ? game_seat(app->race.game) : game_player_seat(app->race.game, player);
        if (player == 0 || (seat >= 0 && !round_is_watched(app))) {
            panes[count++] = (PaneDesc){player, seat, *round_camera(app, player)};
        }
    }
    return count;
}

void round_begin(App *app) {
    PaneDesc panes[MAX_PANES];
    int count = list_panes(app, panes);
    for (int i = 0; i < count; i++) {
        if (app->timekeepers[i]) {
            timekeeper_restart(app->timekeepers[i]);
        } else if (!round_is_watched(app)) {
            start_timekeeper(app, i, panes[i]);
        }
        app->race.panes[i].ghosts[GHOST_FRIEND] = app->rival;
    }
    stage_start_panes(&app->race, panes, count);
    prompts_begin_round(app);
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

// While several are driving, one slip of a thumb would spoil everybody's run.
static bool restarts_at_a_key(const App *app) {
    return round_may_restart(app) && (app->race.pane_count == 1 || !app->screen->driving) &&
           (app->tested_by || game_world(app->race.game)->setup.mode->against_the_clock);
}

void round_heed_restart(App *app) {
    if (app->pressed & CONTROL_RESTART && restarts_at_a_key(app)) {
        round_restart(app);
    }
}

// The pane of whoever caused the event that is being handled, or else the first.
static Pane *acting_pane(App *app) {
    for (int i = 1; i < app->race.pane_count; i++) {
        if (app->race.panes[i].player == app->event.player) {
            return &app->race.panes[i];
        }
    }
    return app->race.panes;
}

float round_finished_s(const App *app) {
    float least_s = INFINITY;
    for (int i = 0; i < app->race.pane_count; i++) {
        least_s = fminf(least_s, app->race.panes[i].hud.finished_s);
    }
    return least_s;
}

static void follow(App *app, double elapsed_s) {
    stage_follow(&app->race, (float)elapsed_s);
    for (int i = 0; i < MAX_PANES && app->timekeepers[i]; i++) {
        timekeeper_follow(app->timekeepers[i]);
        report_faults(app, app->timekeepers[i]);
    }
}

void round_advance(App *app, double elapsed_s) {
    // The focus may have gone while the round was loading, when there was nothing to pause.
    if (input_is_away(app->input) && pauses_by_itself(app)) {
        app_go(app, &pause_screen);
        return;
    }
    if (round_is_aimed(app)) {
        aiming_advance(&app->race, input_devices(app->input), elapsed_s, !app->panel);
    } else if (app->panel) { // the keys are the panel's
        driving_coast(app->race.game, app->input, elapsed_s);
    } else {
        driving_advance(app->race.game, app->input, elapsed_s);
    }
    follow(app, elapsed_s);
    bool felt = !app->panel && !app->options->autopilot && !round_is_watched(app);
    for (int i = 0; i < app->race.pane_count && felt; i++) {
        const Pane *pane = &app->race.panes[i];
        if (has_pods(app)) {
            aiming_feel(&app->race, pane, input_devices(app->input), (float)elapsed_s);
        } else {
            driving_feel(&app->race, pane->rig.seat, input_devices(app->input), pane->player,
                         (float)elapsed_s);
        }
    }
}

static const Pane *best_placed(const Stage *race) {
    const World *world = game_world(race->game);
    const Pane *best = race->panes;
    for (const Pane *pane = best + 1; pane < race->panes + race->pane_count; pane++) {
        if (world->setup.mode->hud(world, pane->rig.seat).place <
            world->setup.mode->hud(world, best->rig.seat).place) {
            best = pane;
        }
    }
    return best;
}

void round_run_on(App *app, double elapsed_s) {
    if (round_is_aimed(app)) {
        aiming_advance(&app->race, input_devices(app->input), elapsed_s, false);
    } else {
        driving_coast(app->race.game, app->input, elapsed_s);
    }
    for (int i = 0; i < app->race.pane_count && has_pods(app); i++) {
        app->race.panes[i].rig.kind = CAMERA_CHASE; // the laser would lie under the tables
    }
    follow(app, elapsed_s);
    app->race.enlarged = best_placed(&app->race);
}

bool round_draw_scene(App *app) {
    stage_draw_scene(&app->race, &app->display);
    painter_begin(app->display.painter);
    if (app->race.pane_count == 1) { // they are not clipped to a pane
        viewing_draw_lines(&app->viewing, &app->race, app->display.painter);
    }
    painter_end(app->display.painter);
    return true;
}

void round_draw_hud(App *app) {
    Painter *painter = app->display.painter;
    if (app->viewing.hud_hidden || !painter->drawing) {
        return;
    }
    ControlName restart_key = input_name(app->input, CONTROL_RESTART);
    for (Pane *pane = app->race.panes; pane < app->race.panes + app->race.pane_count; pane++) {
        ControlName reset_key = prompts_key(app, pane->player, CONTROL_RESET);
        pane->hud.look.restart_key = restarts_at_a_key(app) ? restart_key.text : NULL;
        ControlName item_key = prompts_key(app, pane->player, CONTROL_USE_ITEM);
        pane->hud.look.item_key = item_key.text;
        stage_draw_pane_hud(&app->race, pane, painter, reset_key.text);
        pane->hud.look.item_key = NULL;
        pane->hud.look.restart_key = NULL;
        prompts_draw(app, pane);
    }
    if (app->party.guest) {
        party_hud_draw(app);
    }
}

void round_interface(App *app) {
    app->sofa.pauser = (int)(acting_pane(app) - app->race.panes);
    if (app->interrupted && app->event.device >= KEYBOARD_DEVICES) {
        const char *name = sofa_choices(app, acting_pane(app)->player).name;
        app_notify(app, "%s",
                   app->race.pane_count > 1 ? phrase("%s's controller is unplugged.", name).text
                                            : "Your controller is unplugged.");
    }
    // A spectator's left click changes the car.
    bool clicked =
        app->event.type == INPUT_OTHER_CLICK || (app->event.type == INPUT_CLICK && !round_is_watched(app));
    if (clicked && !round_is_aimed(app)) {
        app->pressed |= CONTROL_PAUSE;
    }
    if (app->party.guest) {
        party_hud_controls(app);
    } else if (app->pressed & CONTROL_PAUSE && app->tested_by) {
        round_leave(app);
    } else if (app->pressed & CONTROL_PAUSE || (app->interrupted && pauses_by_itself(app))) {
        app_go(app, &pause_screen);
    }
    Pane *pane = acting_pane(app);
    if (app->pressed & (has_pods(app) ? CONTROL_POD_VIEW : CONTROL_CAMERA) &&
        app->event.player == pane->player) {
        CameraKind other_view = camera_is_first_person(pane->rig.kind) ? CAMERA_CHASE : CAMERA_COCKPIT;
        pane->rig.kind = *round_camera(app, pane->player) =
            has_pods(app) ? other_view : camera_next_kind(pane->rig.kind);
    }
    if (round_is_aimed(app) && app->event.player == pane->player) {
        aiming_press(&app->race, pane, app->pressed);
    }
    prompts_offer_seat(app);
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
