#include "session/server_state.h"

#include "modes/modes.h"
#include "session/tick_clock.h"

#include <string.h>

enum { ROLLED_SEED_LIMIT = 100000, PATIENCE_TICKS = 60 * TICK_HZ };

bool round_is_running(const Server *server) {
    return server->lobby.phase == PHASE_RACING || server->lobby.phase == PHASE_RESULTS;
}

static double next_tick_s(const Server *server) {
    return server->round.epoch_s + (double)world_of(server)->state.tick / TICK_HZ;
}

// Counted from the start of the countdown.
static int32_t turn_of(const Server *server) {
    return (world_of(server)->state.tick + COUNTDOWN_TICKS) / SEND_EVERY_TICKS;
}

// Waking up, with cold caches, costs more than a tick does.
double round_next_turn_s(const Server *server) {
    int32_t last_tick = (turn_of(server) + 1) * SEND_EVERY_TICKS - COUNTDOWN_TICKS - 1;
    return server->round.epoch_s + (double)last_tick / TICK_HZ;
}

bool round_takes_turn(Server *server) {
    if (!round_is_running(server) || server->service.in_step) {
        return true;
    }
    int32_t last_turn = server->round.sent_turn;
    server->round.sent_turn = turn_of(server);
    return server->round.sent_turn != last_turn;
}

void round_free(ServerRound *round) {
    match_free(round->match);
    level_free(round->own_level);
}

static void tell_round(Server *server, Peer *peer) {
    Message message = {.type = MESSAGE_ROUND, .round = server->round.brief};
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        const Player *player = local_player_of(server, peer, local);
        message.round.seats[local] = player ? player->seat : -1;
        peer->inputs[local] = inputs_start(world_of(server)->state.tick);
    }
    server_tell(peer, &message);
    peer->was_sent_track = false;
    replica_start(&peer->replica, message.round.seats);
}

void round_brief(Server *server, Peer *peer) {
    if (server->lobby.phase == PHASE_LOADING || server->lobby.phase == PHASE_RACING) {
        tell_round(server, peer);
        news_catch_up(server, peer);
    }
}

static Setup seat_players(Lobby *lobby) {
    Setup setup = {.limit_ticks = lobby->rules.limit_ticks, .twists = lobby->rules.twists};
    for (Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        player->seat = player->presence == PLAYER_PRESENT ? setup.seat_count++ : -1;
        if (player->seat >= 0) {
            SeatSetup *seat = &setup.seats[player->seat];
            *seat = (SeatSetup){.car_model = player->profile.car_model,
                                .paint = player->profile.paint,
                                .body = player->profile.body,
                                .person = true};
            memcpy(seat->name, player->profile.name, NAME_SIZE);
        }
    }
    return setup;
}

static void plan_single_round(Server *server, RoundBrief *brief, Track *track) {
    Rules *rules = &server->lobby.rules;
    // The host may have chosen the mode after the track.
    rules->custom = rules->custom && mode_fits(modes[rules->mode], &server->track);
    Theme own = rules->custom ? server->track.theme : theme_of_seed(rules->seed);
    Theme theme = rules->theme == THEME_BY_SEED ? own : (Theme)rules->theme;
    if (rules->custom) {
        *track = server->track;
        track->theme = theme;
        mode_arrange(modes[rules->mode], track);
    } else {
        modes[rules->mode]->generate(track, rules->seed, theme);
    }
    brief->custom = rules->custom;
    brief->seed = rules->seed;
    brief->setup.mode = modes[rules->mode];
    brief->setup.laps = rules->laps;
    brief->setup.skill = rules->skill;
    brief->setup.weather = rules->weather;
    match_add_bots_like(&brief->setup, rules->bots, track->terrain_seed, rules->bot_car_model);
}

static void plan_round(Server *server, RoundBrief *brief) {
    Lobby *lobby = &server->lobby;
    if (server->desc.roll_seeds) {
        secret_fill(&lobby->rules.seed, sizeof lobby->rules.seed);
        lobby->rules.seed %= ROLLED_SEED_LIMIT;
    }
    Arena scratch = {0};
    Track *track = ARENA_NEW(&scratch, Track);
    brief->setup = seat_players(lobby);
    CupEvent event;
    if (series_next_event(server, &brief->setup, &event)) {
        cup_event_track(&event, track);
        cup_set_up(&lobby->cup, &event, lobby->rules.bot_car_model, &brief->setup);
        brief->custom = event.track[0] != '\0';
        brief->seed = event.seed;
    } else {
        plan_single_round(server, brief, track);
    }
    server->round.level = server->round.own_level = level_build(track);
    arena_free(&scratch);
}

static void begin_loading(Server *server) {
    ServerRound *round = &server->round;
    RoundBrief brief = {.number = round->brief.number + 1, .custom = true};
    round_free(round);
    memset(round, 0, sizeof *round);
    round->sent_turn = -1;
    round->level = server->desc.solo_level;
    round->deadline_s = server->now_s + server->service.loading_limit_s;
    if (server->desc.solo_setup) {
        brief.setup = *server->desc.solo_setup;
        for (int i = 0; i < lobby_present(&server->lobby); i++) {
            server->lobby.players[i].seat =
                i < brief.setup.seat_count && brief.setup.seats[i].person ? i : -1;
        }
    } else {
        plan_round(server, &brief);
    }
    while (modes[brief.mode] != brief.setup.mode) {
        brief.mode++;
    }
    brief.theme = round->level->track.theme;
    brief.hash = brief_hash(round->level);
    round->brief = brief;
    round->match = match_create(round->level, &brief.setup);
    motions_follow(&round->motions, world_of(server));

    server->start_asked = false;
    lobby_set_phase(server, PHASE_LOADING);
    for (Player *player = server->lobby.players; player < server->lobby.players + MAX_PLAYERS; player++) {
        player->loaded = player->profile.ready = false;
    }
    EACH_PEER (server) {
        if (player_of(server, peer)) {
            tell_round(server, peer);
        }
    }
    news_publish(server);
}

static bool all_have_loaded(const Server *server) {
    for (const Player *player = server->lobby.players; player < server->lobby.players + MAX_PLAYERS;
         player++) {
        if (player->presence == PLAYER_PRESENT &&
            (player->seat >= 0 || server->service.waits_for_spectators) && !player->loaded &&
            !arena_would_delay(server, player)) {
            return false;
        }
    }
    return true;
}

static void hear_batch(Server *server, Peer *peer, const CommandBatch *batch) {
    const Player *player = local_player_of(server, peer, batch->player);
    if (player && player->loaded && batch->round == server->round.brief.number % 256) {
        const World *world = world_of(server);
        peer->replica.viewers[batch->player].watched_seat =
            min_int(batch->watched_seat, world->setup.seat_count - 1);
        inputs_add(&peer->inputs[batch->player], batch, world->state.tick);
    }
}

void round_hear_commands(Server *server, Peer *peer, Bits *payload) {
    bool more = true;
    for (int i = 0; i < MAX_LOCAL_PLAYERS && more; i++) {
        CommandBatch batch = {0};
        command_batch_code(payload, &batch);
        if (!payload->failed) {
            hear_batch(server, peer, &batch);
        }
        more = bits_flag(payload, false);
    }
}

// The one that the peer was told is this local player's.
static bool holds_seat(Server *server, const Peer *peer, int local) {
    const Player *player = local_player_of(server, peer, local);
    return player && player->seat == peer->replica.viewers[local].seat;
}

// Returns whether they are driving.
static bool take_command(Server *server, Peer *peer, int local, Command *command) {
    const World *world = world_of(server);
    int32_t tick = world->state.tick;
    const Player *player = local_player_of(server, peer, local);
    bool driving = false;
    bool on_time = false;
    if (holds_seat(server, peer, local)) {
        server->round.attended_tick = tick;
        on_time = inputs_take(&peer->inputs[local], tick, command);
        command->lag_ticks = tick_clock_credible_lag(peer->connection);
        driving = player->loaded && inputs_are_live(&peer->inputs[local], tick) &&
                  !world->setup.mode->hud(world, player->seat).finished;
    }
    replica_note_driving(&peer->replica, local, driving, on_time, tick);
    return driving;
}

// A seat is driven by its player's commands while they keep coming, and otherwise by a bot.
static void gather_commands(Server *server, Command commands[MAX_SEATS]) {
    const World *world = world_of(server);
    Seats driven = 0, attended = 0;
    EACH_PEER (server) {
        for (int local = 0; local < MAX_LOCAL_PLAYERS && player_of(server, peer); local++) {
            int seat = peer->replica.viewers[local].seat;
            if (seat >= 0 && take_command(server, peer, local, &commands[seat])) {
                driven |= seats_only(seat);
            }
            attended |=
                holds_seat(server, peer, local) && player_of(server, peer)->loaded ? seats_only(seat) : 0;
        }
    }
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        match_set_autopilot(server->round.match, seat, !(driven & seats_only(seat)));
        match_set_absent(server->round.match, seat, !(attended & seats_only(seat)));
        if (!(driven & seats_only(seat)) || glms_vec3_norm(world->state.entities[seat].body.velocity) > 1) {
            server->round.active_ticks[seat] = world->state.tick;
        }
    }
}

// With no host to end it, a round must not keep others waiting on players who have left or gone idle.
static bool is_abandoned(const Server *server) {
    const World *world = world_of(server);
    int32_t long_ago = world->state.tick - PATIENCE_TICKS;
    bool has_exact_length = world->setup.mode->usual_seconds > 0 && world->setup.limit_ticks > 0;
    if (!server->service.ends_abandoned_rounds || has_exact_length || long_ago < 0) {
        return false;
    }
    bool all_idle = true;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        all_idle = all_idle && (server->round.active_ticks[seat] < long_ago ||
                                world->setup.mode->hud(world, seat).finished);
    }
    return all_idle || (server->round.attended_tick < long_ago && lobby_present(&server->lobby) > 0);
}

int server_points(const Mode *mode, const Standing *row, int rank) {
    return mode_by_score(mode) && row->score > 0 ? cup_points(rank + 1) : row->score;
}

static void conclude(Server *server) {
    const World *world = world_of(server);
    Standing rows[MAX_SEATS];
    world->setup.mode->standings(world, rows);
    for (Player *player = server->lobby.players; player < server->lobby.players + MAX_PLAYERS; player++) {
        for (int i = 0; i < world->setup.seat_count; i++) {
            if (player->presence != PLAYER_NONE && rows[i].seat == player->seat) {
                player->points += server_points(world->setup.mode, &rows[i], i);
            }
        }
    }
    server->lobby.rounds_played++;
    server->round.deadline_s = server->now_s + server->service.results_s;
    lobby_set_phase(server, PHASE_RESULTS);
    server_tell_all(server, &(Message){.type = MESSAGE_RESULT, .number = world->state.end_tick});
    if (server->desc.on_result) {
        server->desc.on_result(server->desc.result_context, world);
    }
    series_conclude(server);
}

static void tick(Server *server) {
    const World *world = world_of(server);
    Command commands[MAX_SEATS] = {0};
    gather_commands(server, commands);
    match_step(server->round.match, commands);
    if (world->state.tick >= MAX_TICK - PATIENCE_TICKS || is_abandoned(server)) {
        round_end_early(server);
    }
    motions_follow(&server->round.motions, world);
    news_publish(server);
    if (server->lobby.phase != PHASE_RACING) {
        return;
    }
    if (server->desc.on_tick.call) {
        server->desc.on_tick.call(server->desc.on_tick.context, world, &world->state);
    }
    if (world->state.over) {
        conclude(server);
    }
}

void round_end_early(Server *server) {
    if (server->lobby.phase == PHASE_RACING) {
        world_end_round(world_of(server));
    }
}

static void run_due_ticks(Server *server) {
    if (server->service.in_step) {
        if (world_of(server)->state.tick < MAX_TICK) {
            tick(server);
        }
        return;
    }
    double late_s = server->now_s - next_tick_s(server);
    server->round.epoch_s += fmax(late_s - (double)MAX_UNHEARD_TICKS / TICK_HZ, 0);
    while (next_tick_s(server) <= server->now_s) {
        tick(server);
    }
}

// As the lobby reopens, so that it shows what comes next.
static void take_next_turn(Server *server) {
    if (server->desc.turn_count > 0) {
        Turn turn = server->desc.turns[server->lobby.rounds_played % server->desc.turn_count];
        server->lobby.rules.mode = turn.mode;
        server->lobby.rules.laps = turn.laps;
    }
}

void round_update(Server *server) {
    series_update(server);
    Phase phase = server->lobby.phase;
    bool overdue = server->now_s > server->round.deadline_s;
    if (phase == PHASE_LOBBY && lobby_wants_round(server)) {
        begin_loading(server);
    } else if (phase == PHASE_LOADING && (all_have_loaded(server) || overdue)) {
        server->round.epoch_s = server->now_s + (double)COUNTDOWN_TICKS / TICK_HZ;
        lobby_set_phase(server, PHASE_RACING);
    } else if (phase == PHASE_RESULTS && (overdue || server->start_asked)) {
        series_pause(server);
        take_next_turn(server);
        lobby_set_phase(server, PHASE_LOBBY);
    } else if (round_is_running(server)) {
        run_due_ticks(server);
    }
}

bool round_send(Server *server, Peer *peer) {
    const Player *player = player_of(server, peer);
    if (!round_is_running(server) || !player || !player->loaded) {
        return false;
    }
    ReplicaTerms terms = {server->round.brief.number, server->desc.tolerance, server->service.in_step};
    replica_send(&peer->replica, peer->connection, world_of(server), &server->round.motions, terms,
                 server->now_s);
    return true;
}
