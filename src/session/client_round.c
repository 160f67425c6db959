#include "session/client_round.h"

#include "modes/modes.h"

_Static_assert((int)MAX_UNHEARD_TICKS < (int)PREDICTION_HISTORY, "every predicted tick must be replayable");

ClientRound *client_round_create(const Level *level, const RoundBrief *brief, const ClientDesc *desc,
                                 EventLog *log) {
    Arena arena = {0};
    ClientRound *round = ARENA_NEW(&arena, ClientRound);
    round->arena = arena;
    round->number = brief->number;
    round->desc = desc;
    round->log = log;
    round->watched_seat = max_int(brief->seat, 0);

    Setup setup = brief->setup;
    setup.mode = modes[brief->mode];
    World *world = world_create(level, &setup);
    round->sent_tick = world->state.tick;
    prediction_start(&round->prediction, world, brief->seat);
    smoothing_start(&round->smoothing, world);
    if (desc->autopilot && brief->seat >= 0) {
        round->route =
            route_build(level, world_car_spec(world, brief->seat), setup.skill, setup.weather, &round->arena);
        round->bot = bot_create(world, brief->seat, &round->route);
    }
    return round;
}

void client_round_free(ClientRound *round) {
    if (round) {
        world_free(round->prediction.world);
        arena_free(&round->arena);
    }
}

void client_round_hear(ClientRound *round, Bits *payload, double now_s) {
    Snapshot snapshot;
    snapshot_read(payload, &snapshot);
    if (payload->failed || snapshot.round != round->number % 256) {
        return;
    }
    World *world = round->prediction.world;
    int32_t tick = world->state.tick;
    tick_clock_hear(&round->clock, snapshot.tick, now_s);
    prediction_hear(&round->prediction, &snapshot);
    if (world->state.tick == tick) {
        smoothing_absorb(&round->smoothing, world);
    } else {
        smoothing_start(&round->smoothing, world);
    }
}

static void step(ClientRound *round) {
    const World *world = round->prediction.world;
    Command command = round->tap_ticks > 0 ? round->tap : round->command;
    round->tap_ticks -= round->tap_ticks > 0;
    command.buttons |= round->unsent_buttons;
    round->unsent_buttons = 0;
    prediction_step(&round->prediction, round->bot.route ? bot_drive(&round->bot, world) : command);
    smoothing_step(&round->smoothing, &round->prediction);
    for (int i = 0; i < world->events.count; i++) {
        event_log_add(round->log, &world->events.items[i]);
    }
    TickHook hook = round->desc->on_tick;
    if (hook.call && !world->state.over) {
        hook.call(hook.context, world, &round->smoothing.shown);
    }
}

static float slowest_rtt_s(const Lobby *lobby) {
    int slowest_ms = 0;
    for (const Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        if (player->presence == PLAYER_PRESENT && player->seat >= 0) {
            slowest_ms = max_int(slowest_ms, player->ping_ms);
        }
    }
    return slowest_ms / 1000.0f;
}

double client_round_advance(ClientRound *round, const Connection *connection, const Lobby *lobby,
                            double now_s) {
    const WorldState *state = &round->prediction.world->state;
    if (round->desc->solo && lobby->phase >= PHASE_RACING) {
        step(round);
        return now_s;
    }
    if (round->clock.samples == 0 || lobby->phase < PHASE_RACING) {
        return INFINITY;
    }
    double lead_ticks = state->tick < 0 ? tick_clock_shared_lead(connection, slowest_rtt_s(lobby))
                                        : tick_clock_lead(connection);
    double clock_ticks = tick_clock_read(&round->clock, lead_ticks, now_s);
    while (state->tick < clock_ticks) {
        if (state->tick - round->prediction.heard_tick >= MAX_UNHEARD_TICKS) {
            return INFINITY;
        }
        step(round);
    }
    round->shown_s = now_s + (state->tick - clock_ticks) / TICK_HZ;
    return round->shown_s;
}

bool client_round_has_commands(const ClientRound *round) {
    return round->prediction.world->state.tick - round->sent_tick >=
           (round->desc->solo ? 1 : SEND_EVERY_TICKS);
}

void client_round_write_commands(ClientRound *round, Bits *payload) {
    CommandBatch batch = prediction_batch(&round->prediction);
    batch.round = round->number % 256;
    batch.watched_seat = round->watched_seat;
    command_batch_code(payload, &batch);
    round->sent_tick = round->prediction.world->state.tick;
}
