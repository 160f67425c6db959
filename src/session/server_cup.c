#include "session/server_state.h"

// For reading the standings before the next event, and for the ceremony.
static const double interval_s = 15;
// A cup that everybody has left is kept this long for them to come back to.
static const double deserted_s = 60;

static void set_run(Server *server, CupRun run) {
    server->lobby.cup = run;
    for (Player *player = server->lobby.players; player < server->lobby.players + MAX_PLAYERS; player++) {
        player->places = (CupPlaces){0};
    }
    server->lobby_changed = true;
}

void series_follow_rules(Server *server) {
    if (cup_is_on(&server->lobby.cup) && server->lobby.cup.cup != server->lobby.rules.cup) {
        set_run(server, (CupRun){0});
    }
}

bool series_next_event(Server *server, const Setup *people, CupEvent *event) {
    const Rules *rules = &server->lobby.rules;
    const CupRun *run = &server->lobby.cup;
    if (rules->cup == CUP_NONE) {
        set_run(server, (CupRun){0});
        return false;
    }
    if (!cup_is_on(run)) {
        int rivals = rules->bots == BOTS_FILL_GRID ? CUP_USUAL_RIVALS + 1 - people->seat_count : rules->bots;
        set_run(server, cup_begin(rules->cup, rules->seed, rules->skill, people, rivals));
    }
    *event = cup_load(run->cup, run->seed).events[run->events_run];
    return true;
}

void series_conclude(Server *server) {
    Lobby *lobby = &server->lobby;
    if (!cup_is_on(&lobby->cup)) {
        return;
    }
    int event = lobby->cup.events_run;
    for (Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        if (player->presence != PLAYER_NONE) {
            player->places.in[event] = (uint8_t)cup_place_of(world_of(server), player->seat);
        }
    }
    cup_place_rivals(&lobby->cup, event, world_of(server));
    if (server->desc.on_cup_result) {
        server->desc.on_cup_result(server->desc.result_context, lobby);
    }
}

void series_pause(Server *server) {
    server->interval_ends_s = server->lobby.cup.cup == CUP_NONE ? 0 : server->now_s + interval_s;
}

void series_update(Server *server) {
    if (server->lobby.phase != PHASE_LOBBY || lobby_present(&server->lobby) > 0) {
        server->attended_s = server->now_s;
    } else if (server->lobby.cup.cup != CUP_NONE && server->now_s > server->attended_s + deserted_s) {
        set_run(server, (CupRun){0});
    }
}
