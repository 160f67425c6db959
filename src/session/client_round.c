#include "session/client_round.h"

#include "modes/modes.h"
#include "sim/laser.h"

_Static_assert((int)MAX_UNHEARD_TICKS < (int)PREDICTION_HISTORY, "every predicted tick must be replayable");

enum { SHIFT_BUTTONS = BUTTON_SHIFT_UP | BUTTON_SHIFT_DOWN };

static void count_shifts(Pilot *pilot, Command command) {
    unsigned pressed = command.buttons & ~pilot->command.buttons;
    int way = ((pressed & BUTTON_SHIFT_UP) != 0) - ((pressed & BUTTON_SHIFT_DOWN) != 0);
    pilot->shifts = wrap_int(pilot->shifts + way, COMMAND_SHIFTS_WRAP);
    if (command.frequency != FREQUENCY_WHITE && command.frequency < FREQUENCY_COUNT) {
        pilot->frequency = command.frequency;
    }
}

void pilot_drive(Pilot *pilot, Command command) {
    count_shifts(pilot, command);
    pilot->command = command;
    pilot->unsent_buttons |= command.buttons;
}

void pilot_tap(Pilot *pilot, Command command, int ticks) {
    // As if it were held, so that it does not count again if it turns out to be.
    count_shifts(pilot, command);
    pilot->command.buttons |= command.buttons & SHIFT_BUTTONS;
    pilot->tap = command;
    pilot->tap_ticks = ticks;
}

// Presses add up while a shift is waiting, so two quick ones go two steps.
static Frequency chosen_frequency(Pilot *pilot, const World *world, int seat) {
    const int half = COMMAND_SHIFTS_WRAP / 2;
    int steps = wrap_int(pilot->shifts - pilot->shifts_followed + half, COMMAND_SHIFTS_WRAP) - half;
    pilot->shifts_followed = pilot->shifts;
    if (seat < 0 || !seat_has_pod(world, seat)) {
        return FREQUENCY_WHITE;
    }
    if (steps != 0) {
        Frequency own = world->state.entities[seat].car.pod.frequency;
        pilot->frequency =
            frequency_shifted(pilot->frequency ? pilot->frequency : own, steps, world_ring(world));
    }
    return pilot->frequency;
}

static Command pilot_next(Pilot *pilot, const World *world, int seat) {
    if (pilot->bot.route || pilot->bot.hunter.ground) {
        return bot_drive(&pilot->bot, world);
    }
    Command command = pilot->tap_ticks > 0 ? pilot->tap : pilot->command;
    pilot->tap_ticks -= pilot->tap_ticks > 0;
    command.buttons = (command.buttons | pilot->unsent_buttons) & ~SHIFT_BUTTONS;
    command.shifts = command.buttons & BUTTON_MANUAL_GEARS ? pilot->shifts : 0;
    command.frequency = chosen_frequency(pilot, world, seat);
    pilot->unsent_buttons = 0;
    return command;
}

ClientRound *client_round_create(const Level *level, const RoundBrief *brief, const ClientDesc *desc,
                                 EventLog *log) {
    Arena arena = {0};
    ClientRound *round = ARENA_NEW(&arena, ClientRound);
    round->arena = arena;
    round->number = brief->number;
    round->desc = desc;
    round->log = log;
    round->ground.arena = &round->arena;

    Setup setup = brief->setup;
    setup.mode = modes[brief->mode];
    World *world = world_create(level, &setup);
    round->sent_tick = world->state.tick;
    prediction_start(&round->prediction, world, brief->seats);
    smoothing_start(&round->smoothing, world);
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        Pilot *pilot = &round->pilots[player];
        int seat = brief->seats[player];
        pilot->watched_seat = player == 0 ? max_int(seat, 0) : seat;
        if (desc->autopilot && seat >= 0 && seat_has_pod(world, seat)) {
            pilot->bot = bot_create_hunter(world, seat, &round->ground);
        } else if (desc->autopilot && seat >= 0) {
            pilot->route =
                route_build(level, world_car_spec(world, seat), setup.skill, setup.weather, &round->arena);
            pilot->bot = bot_create(world, seat, &pilot->route);
        }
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

// Others' shots are not sent as events, which would be many, and late after a loss. Their pods count them.
static void echo_shots(ClientRound *round) {
    const World *world = round->prediction.world;
    const Smoothing *smoothing = &round->smoothing;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (seat_has_pod(world, seat) && !prediction_moves(&round->prediction, seat) &&
            smoothing->shown.entities[seat].car.pod.shots !=
                smoothing->previous.entities[seat].car.pod.shots) {
            Event shot = laser_echo(world, &smoothing->shown, seat);
            event_log_add(round->log, &shot);
        }
    }
}

// What counts is the picture that a player aimed by, which is the one from before this step. The command that
// has just been used says what was in the sights there, and the beam ends on that.
static void note_sights(ClientRound *round, Driver *driver) {
    World *world = round->prediction.world;
    int slot = wrap_int(world->state.tick - 1, PREDICTION_HISTORY);
    Command *command = &driver->commands[slot];
    if (!driver->driving || !(command->buttons & BUTTON_FIRE) || !seat_has_pod(world, driver->seat)) {
        return;
    }
    Target targets[MAX_SEATS];
    laser_targets(world, &round->smoothing.previous, targets);
    Event shot = laser_trace(world, driver->seat, driver->own[slot].body.position,
                             pod_aim(&world->state.entities[driver->seat]), targets);
    command->sighted = shot.other + 1;
    for (Event *event = world->events.items; event < world->events.items + world->events.count; event++) {
        if (event->type == EVENT_SHOT && event->seat == driver->seat) {
            *event = shot;
        }
    }
}

static void step(ClientRound *round) {
    const World *world = round->prediction.world;
    Command commands[MAX_LOCAL_PLAYERS];
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        commands[player] = pilot_next(&round->pilots[player], world, round->prediction.drivers[player].seat);
    }
    prediction_step(&round->prediction, commands);
    smoothing_step(&round->smoothing, &round->prediction);
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        note_sights(round, &round->prediction.drivers[player]);
    }
    for (int i = 0; i < world->events.count; i++) {
        event_log_add(round->log, &world->events.items[i]);
    }
    echo_shots(round);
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
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        if (player > 0 && round->pilots[player].watched_seat < 0) {
            continue;
        }
        if (player > 0) {
            bits_flag(payload, true);
        }
        CommandBatch batch = prediction_batch(&round->prediction, player);
        batch.round = round->number % 256;
        batch.watched_seat = round->pilots[player].watched_seat;
        command_batch_code(payload, &batch);
    }
    bits_flag(payload, false);
    round->sent_tick = round->prediction.world->state.tick;
}
