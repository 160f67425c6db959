#include "session/prediction.h"

#include "net/message.h"

#include <string.h>

// News of a car this near may change whether the two touch.
static const float neighbour_m = 7;

static int slot_of(int32_t tick) {
    return wrap_int(tick, PREDICTION_HISTORY);
}

void prediction_start(Prediction *prediction, World *world, int seat) {
    memset(prediction, 0, sizeof *prediction);
    prediction->world = world;
    prediction->seat = seat;
    prediction->driving = seat >= 0;
    prediction->heard_tick = world->state.tick;
    for (int i = 0; i < world->setup.seat_count; i++) {
        prediction->heard[i] = (Reckoning){.tick = world->state.tick, .entity = world->state.entities[i]};
    }
    prediction->own[slot_of(world->state.tick)] = world->state.entities[max_int(seat, 0)];
}

static void place_others(Prediction *prediction) {
    World *world = prediction->world;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (!prediction_drives(prediction, seat)) {
            const Reckoning *known =
                prediction->pushed_seats >> seat & 1 ? prediction->pushed : prediction->heard;
            world->state.entities[seat] = reckoning_at(&known[seat], world->level, world->state.tick);
        }
    }
}

static void note_pushes(Prediction *prediction) {
    const World *world = prediction->world;
    for (const Event *event = world->events.items; event < world->events.items + world->events.count;
         event++) {
        int other = event_other_seat(event, prediction->seat);
        if (event->type == EVENT_IMPACT && other >= 0) {
            prediction->pushed[other] = prediction->heard[other];
            prediction->pushed[other].tick = world->state.tick;
            prediction->pushed[other].entity = world->state.entities[other];
            prediction->pushed_seats |= 1U << other;
        }
    }
}

void prediction_step(Prediction *prediction, Command command) {
    World *world = prediction->world;
    prediction->commands[slot_of(world->state.tick)] = command;
    world_step_seat(world, prediction->driving ? prediction->seat : -1, command);
    note_pushes(prediction);
    place_others(prediction);
    prediction->own[slot_of(world->state.tick)] = world->state.entities[max_int(prediction->seat, 0)];
}

static void replay_from(Prediction *prediction, int32_t tick) {
    WorldState *state = &prediction->world->state;
    int32_t present = state->tick;
    state->tick = tick;
    state->entities[prediction->seat] = prediction->own[slot_of(tick)];
    prediction->pushed_seats = 0;
    place_others(prediction);
    while (state->tick < present) {
        prediction_step(prediction, prediction->commands[slot_of(state->tick)]);
    }
}

// Returns whether any of them is near the client's own car.
static bool hear_others(Prediction *prediction, Snapshot *snapshot) {
    const World *world = prediction->world;
    vec3s own_position = prediction->own[slot_of(snapshot->tick)].body.position;
    bool near = false;
    for (int i = 0; i < snapshot->car_count; i++) {
        int seat = snapshot->seats[i];
        if (seat < world->setup.seat_count && snapshot->tick > prediction->heard[seat].tick) {
            reckoning_locate(&snapshot->cars[i], world->level);
            prediction->heard[seat] = snapshot->cars[i];
            near = near ||
                   glms_vec3_distance(own_position, snapshot->cars[i].entity.body.position) < neighbour_m;
        }
    }
    return near;
}

// The client drives again once it has its car's exact state, and stops as soon as the server says so.
static void hear_who_drives(Prediction *prediction, const Snapshot *snapshot) {
    int seat = prediction->seat;
    if (prediction->driving && !snapshot->driving) {
        // Until the server's own word on it comes.
        prediction->heard[seat] =
            (Reckoning){.tick = snapshot->tick - 1, .entity = prediction->own[slot_of(snapshot->tick - 1)]};
        prediction->pushed_seats = 0;
    }
    prediction->driving = seat >= 0 && snapshot->driving && (prediction->driving || snapshot->has_own);
}

// Returns whether the prediction for the snapshot's tick was wrong.
static bool hear_own(Prediction *prediction, const Snapshot *snapshot) {
    Entity *predicted = &prediction->own[slot_of(snapshot->tick)];
    if (!snapshot->has_own ||
        fields_equal(entity_fields[ENTITY_CAR], predicted, &snapshot->own, FIELD_CARRIED)) {
        return false;
    }
    fields_copy(entity_fields[ENTITY_CAR], predicted, &snapshot->own, FIELD_CARRIED);
    predicted->car.nav_cell = road_index(&prediction->world->level->road, predicted->car.nav_cell);
    return true;
}

// A client that has fallen behind the server, or has only just come in, skips what it missed.
static void skip_to(Prediction *prediction, int32_t tick) {
    WorldState *state = &prediction->world->state;
    for (int32_t missed = max_int(state->tick, tick - PREDICTION_HISTORY); missed <= tick; missed++) {
        prediction->own[slot_of(missed)] = state->entities[max_int(prediction->seat, 0)];
        prediction->commands[slot_of(missed)] = prediction->commands[slot_of(state->tick - 1)];
    }
    state->tick = tick;
}

void prediction_hear(Prediction *prediction, Snapshot *snapshot) {
    WorldState *state = &prediction->world->state;
    if (snapshot->tick <= state->tick - PREDICTION_HISTORY + 1) {
        return;
    }
    if (snapshot->tick > state->tick) {
        skip_to(prediction, snapshot->tick);
    }
    bool newest = snapshot->tick > prediction->heard_tick;
    if (newest) {
        prediction->heard_tick = snapshot->tick;
        hear_who_drives(prediction, snapshot);
    }
    bool crowded = hear_others(prediction, snapshot) || prediction->pushed_seats != 0;
    bool wrong = newest && prediction->driving && hear_own(prediction, snapshot);
    if (!prediction->driving || !(wrong || crowded)) {
        place_others(prediction);
        return;
    }
    vec3s before = state->entities[prediction->seat].body.position;
    replay_from(prediction, prediction->heard_tick);
    if (wrong) {
        prediction->corrections++;
        prediction->correction_m =
            glms_vec3_distance(before, state->entities[prediction->seat].body.position);
    }
}

CommandBatch prediction_batch(const Prediction *prediction) {
    int32_t tick = prediction->world->state.tick;
    CommandBatch batch = {.count =
                              prediction->seat < 0 ? 0 : min_int(COMMANDS_A_PACKET, tick + COUNTDOWN_TICKS)};
    batch.first_tick = min_int(tick - batch.count, MAX_TICK);
    for (int i = 0; i < batch.count; i++) {
        batch.commands[i] = prediction->commands[slot_of(batch.first_tick + i)];
    }
    return batch;
}
