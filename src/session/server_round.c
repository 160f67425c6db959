#include "session/server_state.h"

#include "modes/modes.h"

#include <string.h>

// A player who is slower than this to load starts with a bot at the wheel.
static const double loading_limit_s = 15;
static const double results_s = 8;
// After a longer stall the round carries on from where it was, rather than leaping ahead.
static const double catch_up_limit_s = 0.5;
// Others' knocks are worth sending for their sparks and sound from this closing speed, and this near.
static const int32_t notable_impact_cmps = 150;
static const float notable_impact_m = 80;

enum { ROLLED_SEED_LIMIT = 100000 };

static World *world_of(const Server *server) {
    return match_world(server->round.match);
}

static bool is_solo(const Server *server) {
    return server->desc.solo_setup != NULL;
}

bool round_is_running(const Server *server) {
    return server->lobby.phase == PHASE_RACING || server->lobby.phase == PHASE_RESULTS;
}

double round_next_tick_s(const Server *server) {
    return server->round.epoch_s + (double)world_of(server)->state.tick / TICK_HZ;
}

void round_free(ServerRound *round) {
    match_free(round->match);
    level_free(round->own_level);
}

// Sends the seen words of the mode's state that differ from `known`, to one peer or, with null, to all.
static void tell_mode(Server *server, Peer *peer, ModeSeat known[MAX_SEATS]) {
    const World *world = world_of(server);
    FieldTable table = world->setup.mode->seat_fields;
    Message message = {.type = MESSAGE_MODE, .mode.count = 0};
    ModeChanges *mode = &message.mode;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        const int32_t *words = world->state.mode_seats[seat].words;
        for (const Field *field = table.fields; field < table.fields + table.count; field++) {
            int first = (int)(field->offset / sizeof *words);
            for (int word = first; word < first + field->count && (field->flags & FIELD_SEEN); word++) {
                if (known[seat].words[word] != words[word]) {
                    known[seat].words[word] = words[word];
                    mode->changes[mode->count++] = (ModeChange){seat, word, words[word]};
                }
            }
        }
        bool last = seat == world->setup.seat_count - 1;
        if (mode->count > (last ? 0 : MAX_MODE_CHANGES - MODE_SEAT_WORDS)) {
            peer ? server_tell(peer, &message) : server_tell_all(server, &message);
            mode->count = 0;
        }
    }
}

static void tell_round(Server *server, Peer *peer) {
    Message message = {.type = MESSAGE_ROUND, .round = server->round.brief};
    message.round.seat = player_of(server, peer)->seat;
    server_tell(peer, &message);
    peer->was_sent_track = false;
    peer->inputs = inputs_start(world_of(server)->state.tick);
    peer->replica = replica_start(message.round.seat);
}

void round_brief(Server *server, Peer *peer) {
    if (server->lobby.phase == PHASE_LOADING || server->lobby.phase == PHASE_RACING) {
        tell_round(server, peer);
        ModeSeat nothing[MAX_SEATS] = {0};
        tell_mode(server, peer, nothing);
    }
}

static void build_level(Server *server, RoundBrief *brief) {
    Rules *rules = &server->lobby.rules;
    if (server->desc.roll_seeds) {
        secret_fill(&rules->seed, sizeof rules->seed);
        rules->seed %= ROLLED_SEED_LIMIT;
    }
    brief->custom = rules->custom;
    brief->seed = rules->seed;
    if (rules->custom) {
        server->track.theme = rules->theme == THEME_BY_SEED ? server->track.theme : (Theme)rules->theme;
        server->round.own_level = level_build(&server->track);
    } else {
        server->round.own_level = level_from_seed(
            rules->seed, rules->theme == THEME_BY_SEED ? theme_of_seed(rules->seed) : (Theme)rules->theme);
    }
    server->round.level = server->round.own_level;
}

static Setup seat_players(Lobby *lobby, uint32_t seed) {
    const Rules *rules = &lobby->rules;
    Setup setup = {.mode = modes[rules->mode],
                   .laps = rules->laps,
                   .skill = rules->skill,
                   .weather = rules->weather,
                   .limit_ticks = rules->limit_ticks};
    for (Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        player->seat = player->presence == PLAYER_PRESENT ? setup.seat_count++ : -1;
        if (player->seat >= 0) {
            SeatSetup *seat = &setup.seats[player->seat];
            *seat = (SeatSetup){
                .car_model = player->profile.car_model, .paint = player->profile.paint, .person = true};
            memcpy(seat->name, player->profile.name, NAME_SIZE);
        }
    }
    int bots = rules->bots == BOTS_FILL_GRID ? FILLED_GRID_SEATS - setup.seat_count : rules->bots;
    int people = setup.seat_count;
    match_add_bots(&setup, clamp_int(bots, 0, MAX_SEATS - people), seed);
    for (int seat = people; seat < setup.seat_count && rules->bot_car_model >= 0; seat++) {
        setup.seats[seat].car_model = rules->bot_car_model;
    }
    return setup;
}

static void begin_loading(Server *server) {
    ServerRound *round = &server->round;
    RoundBrief brief = {.number = round->brief.number + 1, .custom = true};
    round_free(round);
    *round = (ServerRound){.level = server->desc.solo_level, .deadline_s = server->now_s + loading_limit_s};
    if (is_solo(server)) {
        brief.setup = *server->desc.solo_setup;
        server->lobby.players[0].seat = brief.setup.seats[0].person ? 0 : -1;
    } else {
        build_level(server, &brief);
        brief.setup = seat_players(&server->lobby, round->level->track.terrain_seed);
    }
    while (modes[brief.mode] != brief.setup.mode) {
        brief.mode++;
    }
    brief.theme = round->level->track.theme;
    brief.hash = round->level->hash;
    round->brief = brief;
    round->match = match_create(round->level, &brief.setup);
    motions_follow(&round->motions, world_of(server));

    server->start_asked = false;
    lobby_set_phase(server, PHASE_LOADING);
    EACH_PEER (peer, server) {
        Player *player = player_of(server, peer);
        if (player) {
            player->loaded = player->profile.ready = false;
            tell_round(server, peer);
        }
    }
    tell_mode(server, NULL, round->published);
}

static bool all_have_loaded(const Server *server) {
    for (const Player *player = server->lobby.players; player < server->lobby.players + MAX_PLAYERS;
         player++) {
        if (player->presence == PLAYER_PRESENT && (player->seat >= 0 || is_solo(server)) && !player->loaded) {
            return false;
        }
    }
    return true;
}

void round_hear_commands(Server *server, Peer *peer, Bits *payload) {
    CommandBatch batch = {0};
    command_batch_code(payload, &batch);
    const Player *player = player_of(server, peer);
    if (payload->failed || !player || !player->loaded || batch.round != server->round.brief.number % 256) {
        return;
    }
    const World *world = world_of(server);
    peer->replica.watched_seat = min_int(batch.watched_seat, world->setup.seat_count - 1);
    inputs_add(&peer->inputs, &batch, world->state.tick);
}

// A seat is driven by its player's commands while they keep coming, and otherwise by a bot.
static void gather_commands(Server *server, Command commands[MAX_SEATS]) {
    const World *world = world_of(server);
    bool driven[MAX_SEATS] = {0};
    EACH_PEER (peer, server) {
        const Player *player = player_of(server, peer);
        if (player && player->seat >= 0) {
            bool on_time = inputs_take(&peer->inputs, world->state.tick, &commands[player->seat]);
            driven[player->seat] = player->loaded && inputs_are_live(&peer->inputs, world->state.tick) &&
                                   !world->setup.mode->hud(world, player->seat).finished;
            replica_note_driving(&peer->replica, driven[player->seat], on_time, world->state.tick);
        }
    }
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        match_set_autopilot(server->round.match, seat, !driven[seat]);
    }
}

// A client makes the countdown, and its own car's resets and knocks, by itself.
static bool is_news_to(const Server *server, const Peer *peer, const Event *event) {
    const Replica *replica = &peer->replica;
    bool predicted = replica->driving && (event->seat == replica->seat ||
                                          (event->type == EVENT_IMPACT && event->other == replica->seat));
    if (event->type == EVENT_IMPACT) {
        vec3s viewpoint = world_of(server)->state.entities[replica->watched_seat].body.position;
        return !predicted && (event->value >= notable_impact_cmps || is_solo(server)) &&
               glms_vec3_distance(viewpoint, event->position) < notable_impact_m;
    }
    return event->type == EVENT_RESET ? !predicted
                                      : event->type != EVENT_COUNTDOWN && event->type != EVENT_TRIGGER;
}

static void tell_events(Server *server) {
    const World *world = world_of(server);
    for (const Event *event = world->events.items; event < world->events.items + world->events.count;
         event++) {
        EACH_PEER (peer, server) {
            if (player_of(server, peer) && player_of(server, peer)->loaded) {
                replica_note_event(&peer->replica, event, world->state.tick);
                if (is_news_to(server, peer, event)) {
                    server_tell(peer, &(Message){.type = MESSAGE_EVENT, .event = *event});
                }
            }
        }
    }
}

static void conclude(Server *server) {
    const World *world = world_of(server);
    Standing rows[MAX_SEATS];
    world->setup.mode->standings(world, rows);
    for (Player *player = server->lobby.players; player < server->lobby.players + MAX_PLAYERS; player++) {
        for (int i = 0; i < world->setup.seat_count; i++) {
            player->points +=
                player->presence != PLAYER_NONE && rows[i].seat == player->seat ? rows[i].score : 0;
        }
    }
    server->lobby.rounds_played++;
    server->round.deadline_s = server->now_s + results_s;
    lobby_set_phase(server, PHASE_RESULTS);
    server_tell_all(server, &(Message){.type = MESSAGE_RESULT, .number = world->state.end_tick});
    if (server->desc.on_result) {
        server->desc.on_result(server->desc.result_context, world);
    }
}

static void tick(Server *server) {
    const World *world = world_of(server);
    Command commands[MAX_SEATS] = {0};
    gather_commands(server, commands);
    match_step(server->round.match, commands);
    motions_follow(&server->round.motions, world);
    tell_mode(server, NULL, server->round.published);
    tell_events(server);
    if (server->lobby.phase != PHASE_RACING) {
        return;
    }
    if (server->desc.on_tick.call) {
        server->desc.on_tick.call(server->desc.on_tick.context, world, &world->state);
    }
    if (world->state.tick >= MAX_TICK - 2 * results_s * TICK_HZ) {
        round_end_early(server);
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

static bool run_due_ticks(Server *server) {
    if (is_solo(server)) {
        tick(server);
        return true;
    }
    double late_s = server->now_s - round_next_tick_s(server);
    server->round.epoch_s += late_s > catch_up_limit_s ? late_s : 0;
    while (round_next_tick_s(server) <= server->now_s) {
        tick(server);
    }
    return late_s >= 0;
}

bool round_update(Server *server) {
    bool overdue = server->now_s > server->round.deadline_s && !is_solo(server);
    switch (server->lobby.phase) {
    case PHASE_LOBBY:
        if (lobby_wants_round(server)) {
            begin_loading(server);
        }
        return false;
    case PHASE_LOADING:
        if (all_have_loaded(server) || overdue) {
            server->round.epoch_s = server->now_s + (double)COUNTDOWN_TICKS / TICK_HZ;
            lobby_set_phase(server, PHASE_RACING);
        }
        return true;
    case PHASE_RESULTS:
        if (overdue || server->start_asked) {
            lobby_set_phase(server, PHASE_LOBBY);
            return false;
        }
        return run_due_ticks(server);
    default:
        return run_due_ticks(server);
    }
}

bool round_send(Server *server, Peer *peer) {
    const Player *player = player_of(server, peer);
    if (!round_is_running(server) || !player || !player->loaded) {
        return false;
    }
    ReplicaTerms terms = {server->round.brief.number, is_solo(server) ? -1 : server->desc.tolerance,
                          is_solo(server)};
    replica_send(&peer->replica, peer->connection, world_of(server), &server->round.motions, terms,
                 server->now_s);
    return true;
}
