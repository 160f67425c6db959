#include "app/screens/visit.h"

#include "app/report.h"
#include "app/screens/round.h"
#include "app/screens/sofa.h"
#include "core/text.h"
#include "modes/modes.h"

// Returns how many there are. The first player says when they are all ready.
static int list_companions(App *app, bool ready, Profile *profiles) {
    for (int player = 1; player < sofa_count(app); player++) {
        SeatSetup seat = sofa_seat(app, player, party_mode(&app->party));
        profiles[player - 1] = (Profile){.car_model = seat.car_model, .paint = seat.paint, .ready = ready};
        text_copy(profiles[player - 1].name, NAME_SIZE, seat.name);
    }
    return sofa_count(app) - 1;
}

static ClientDesc own_client(App *app) {
    const Options *options = app->options;
    const int *chosen = app->preferences.values;
    bodies_list(&app->bodies);
    ClientDesc client = {
        .profile = {.car_model = chosen[PREFER_CAR],
                    .paint = game_paints().colours[chosen[PREFER_PAINT]],
                    .body = chosen[PREFER_BODY],
                    .ready = options->autopilot},
        .autopilot = options->autopilot,
        .on_tick = telemetry_hook(&app->telemetry),
    };
    text_copy(client.profile.name, NAME_SIZE, options->name ? options->name : app->preferences.texts.name);
    client.companion_count = list_companions(app, options->autopilot, client.companions);
    return client;
}

static void forget_entries(App *app) {
    app->message = (Error){0};
    app->lan.password[0] = app->lan.chat[0] = '\0';
}

void visit_host(App *app) {
    forget_entries(app);
    Rules rules = options_rules(app->options, &app->course.track);
    rules.mode = app->course.mode;
    rules.seed = app->course.seed;
    rules.theme = app->course.theme;
    rules.weather = app->weather;
    rules.twists = app->twists;
    rules.laps = app->preferences.values[PREFER_LAPS];
    rules.skill = app->preferences.values[PREFER_SKILL];
    rules.bot_car_model = -1;
    if (party_host(&app->party, own_client(app), rules, app->course.from_file ? &app->course.track : NULL,
                   &app->message)) {
        app_go(app, &lobby_screen);
    } else {
        party_leave(&app->party);
    }
}

void visit_join(App *app, const char *address, const char *password) {
    forget_entries(app);
    app->lan.from_command_line = false;
    ClientDesc client = own_client(app);
    client.password = password;
    party_join(&app->party, address, client);
    app_go(app, &connecting_screen);
}

void visit_end(App *app) {
    if (app->party.joined && app->options->json) {
        party_update(&app->party);
        cJSON_Delete(app->lan.report);
        app->lan.report = report_visit(&app->party.view);
    }
    round_clear(app);
    party_leave(&app->party);
}

static void follow_refusal(App *app) {
    if (app->screen == &password_screen) {
        return;
    }
    bool asks = app->party.view.needs_password && !app->lan.from_command_line;
    app->message = asks && !app->lan.password[0] ? (Error){0} : app->party.view.ending;
    if (app->lan.from_command_line) {
        app->quitting = app->failed = true;
    } else {
        app_go(app, asks ? &password_screen : &join_screen);
    }
}

static void follow_ending(App *app) {
    const ClientView *view = &app->party.view;
    bool over = app->race.started && view->playing && view->world.state.over;
    // A dedicated server closes as its last round ends, and that round's results are still worth reading.
    bool reads_on = over && !party_find_host(&app->party) && app->screen != &lobby_screen;
    app->message = view->ending;
    if (app->lan.from_command_line && round_is_scripted(app)) {
        app->quitting = true;
        app->failed = !over;
    } else if (!reads_on) {
        log_line("%s", view->ending.message);
        app_go(app, &menu_screen);
    }
}

static void follow_sofa(App *app) {
    Party *party = &app->party;
    int dismissed = party_take_dismissed(party);
    if (dismissed > 0 && dismissed < sofa_count(app)) {
        app_notify(app, "The host has removed %s.", party->companions[dismissed - 1].name);
        sofa_leave(app, dismissed);
    }
    bool ready = party->host || party->profile.ready;
    party->companion_count = list_companions(app, ready && app->screen != &sofa_screen, party->companions);
}

// The last round's game is kept through the lobby, for its results.
static void follow_round(App *app) {
    Party *party = &app->party;
    Stage *race = &app->race;
    if (party->view.load != (race->game ? game_load_number(race->game) : 0)) {
        round_clear(app);
        race->game = game_join(party->guest, app->display.renderer);
    }
    Phase phase = party->view.lobby.phase;
    if (phase == PHASE_LOBBY) {
        follow_sofa(app);
    }
    if (app->cinema && race->started) { // its replay may be watched until the next round loads
        return;
    }
    if (phase == PHASE_LOBBY || (phase == PHASE_RESULTS && !race->started)) {
        if (app->screen != &sofa_screen) {
            app_go(app, &lobby_screen);
        }
    } else if (!race->started && race->game && game_poll(race->game) && phase == PHASE_RACING) {
        round_begin(app);
    } else if (!race->started) {
        app_go(app, &gathering_screen);
    }
}

void visit_follow(App *app) {
    party_update(&app->party);
    if (app->party.view.status == CLIENT_JOINED) {
        follow_round(app);
    } else if (app->party.view.status == CLIENT_ENDED) {
        (app->party.joined ? follow_ending : follow_refusal)(app);
    }
}
