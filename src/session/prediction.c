#include "session/prediction.h"

#include "net/message.h"
#include "sim/behaviour.h"

#include <string.h>

// News of a car this near may change whether the two touch.
static const float neighbour_m = 7;
// If the server has not confirmed a blow after this long, which allows for a lost packet, it never happened.
enum { DOUBT_TICKS = 30 };

#define EACH_DRIVER(prediction)                                                                              \
    for (Driver *driver = (prediction)->drivers; driver < (prediction)->drivers + MAX_LOCAL_PLAYERS; driver++)

static int slot_of(int32_t tick) {
    return wrap_int(tick, PREDICTION_HISTORY);
}

static Seats driven_seats(const Prediction *prediction) {
    Seats seats = 0;
    for (int i = 0; i < MAX_LOCAL_PLAYERS; i++) {
        seats |= prediction->drivers[i].driving ? seats_only(prediction->drivers[i].seat) : 0;
    }
    return seats;
}

static bool is_foreseen(const Belief *belief) {
    return behaviour_of(&belief->heard.entity)->foreseen;
}

bool prediction_moves(const Prediction *prediction, int index) {
    return index < MAX_SEATS ? driven_seats(prediction) & seats_only(index)
                             : is_foreseen(&prediction->beliefs[index]);
}

static void record_own(Prediction *prediction, int32_t tick) {
    EACH_DRIVER(prediction) {
        if (driver->seat >= 0) {
            driver->own[slot_of(tick)] = prediction->world->state.entities[driver->seat];
        }
    }
}

void prediction_start(Prediction *prediction, World *world, const int seats[MAX_LOCAL_PLAYERS]) {
    memset(prediction, 0, sizeof *prediction);
    prediction->world = world;
    prediction->heard_tick = world->state.tick;
    for (int i = 0; i < MAX_LOCAL_PLAYERS; i++) {
        prediction->drivers[i].seat = seats[i];
        prediction->drivers[i].driving = seats[i] >= 0;
    }
    for (int i = 0; i < MAX_ENTITIES; i++) {
        prediction->beliefs[i].heard =
            (Reckoning){.tick = world->state.tick, .entity = world->state.entities[i]};
        prediction->beliefs[i].base = world->state.entities[i];
    }
    record_own(prediction, world->state.tick);
}

// Places all that is dead reckoned, and notes whether anything foreseen is moving.
static void place_others(Prediction *prediction) {
    World *world = prediction->world;
    for (int i = 0; i < MAX_ENTITIES; i++) {
        const Belief *belief = &prediction->beliefs[i];
        Entity *entity = &world->state.entities[i];
        if (entity->type == ENTITY_NONE && belief->heard.entity.type == ENTITY_NONE) {
            continue;
        }
        if (is_foreseen(belief)) {
            prediction->astir = prediction->astir || !entity_rests(entity) || belief->doubted_ticks > 0;
        } else if (!prediction_moves(prediction, i)) {
            *entity = reckoning_at(belief->was_pushed ? &belief->pushed : &belief->heard, world->level,
                                   world->state.tick);
        }
    }
}

static void note_pushes(Prediction *prediction) {
    const World *world = prediction->world;
    for (int i = 0; i < MAX_ENTITIES; i++) {
        if (world->shoved[i]) {
            Belief *belief = &prediction->beliefs[i];
            belief->pushed = belief->heard;
            belief->pushed.tick = world->state.tick;
            belief->pushed.entity = world->state.entities[i];
            belief->was_pushed = prediction->pushing = true;
        }
    }
}

// With the commands that are on record.
static void step(Prediction *prediction) {
    World *world = prediction->world;
    Command commands[MAX_SEATS] = {0};
    EACH_DRIVER(prediction) {
        if (driver->driving) {
            commands[driver->seat] = driver->commands[slot_of(world->state.tick)];
        }
    }
    world_predict(world, driven_seats(prediction), commands);
    note_pushes(prediction);
    place_others(prediction);
    record_own(prediction, world->state.tick);
}

void prediction_step(Prediction *prediction, const Command commands[MAX_LOCAL_PLAYERS]) {
    for (int i = 0; i < MAX_LOCAL_PLAYERS; i++) {
        prediction->drivers[i].commands[slot_of(prediction->world->state.tick)] = commands[i];
    }
    step(prediction);
}

// Goes back to the newest snapshot, and on from there to `tick`.
static void replay_to(Prediction *prediction, int32_t tick) {
    WorldState *state = &prediction->world->state;
    state->tick = prediction->heard_tick;
    EACH_DRIVER(prediction) {
        if (driver->driving) {
            state->entities[driver->seat] = driver->own[slot_of(state->tick)];
        }
    }
    for (int i = 0; i < MAX_ENTITIES; i++) {
        prediction->beliefs[i].was_pushed = false;
        if (prediction->astir && is_foreseen(&prediction->beliefs[i])) {
            state->entities[i] = prediction->beliefs[i].base;
        }
    }
    prediction->pushing = prediction->astir = false;
    place_others(prediction);
    while (state->tick < tick) {
        step(prediction);
    }
}

// Moves the bases on to a new snapshot's tick. The world is left at that tick, for a replay to follow.
static void advance_bases(Prediction *prediction, int32_t tick) {
    const WorldState *state = &prediction->world->state;
    if (tick < state->tick) {
        replay_to(prediction, tick);
    }
    prediction->astir = true;
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        Belief *belief = &prediction->beliefs[i];
        if (!is_foreseen(belief)) {
            continue;
        }
        const Entity *heard = &belief->heard.entity;
        bool doubted =
            entity_rests(heard) && (belief->doubted_ticks > 0 || !entity_rests(&state->entities[i]) ||
                                    !glms_vec3_eqv(state->entities[i].body.position, heard->body.position));
        belief->doubted_ticks = doubted ? belief->doubted_ticks + tick - prediction->heard_tick : 0;
        belief->base = state->entities[i];
        if (belief->doubted_ticks > DOUBT_TICKS) {
            belief->base = *heard;
            belief->doubted_ticks = 0;
        }
    }
}

// Only what began the round with a body in the physics world has one, and it keeps it.
static bool is_credible(const Prediction *prediction, int index, const Entity *entity) {
    const Behaviour *behaviour = behaviour_of(entity);
    const Entity *known = &prediction->beliefs[index].heard.entity;
    bool has_body = behaviour->stand_in || behaviour_of(known)->stand_in;
    return (!has_body || entity->type == known->type) &&
           (!behaviour->is_valid || behaviour->is_valid(entity, prediction->world->level));
}

static void hear_other(Prediction *prediction, int index, Reckoning *news) {
    Belief *belief = &prediction->beliefs[index];
    const Behaviour *behaviour = behaviour_of(&news->entity);
    if (behaviour->locate) {
        behaviour->locate(&news->entity, prediction->world->level);
    }
    // Late word of something that is still moving is worse than this client's own idea of it.
    bool late = news->tick < prediction->heard_tick && !entity_rests(&news->entity) && is_foreseen(belief);
    if (behaviour->foreseen && !late) {
        belief->base = news->entity;
    }
    prediction->astir = prediction->astir || behaviour->foreseen;
    belief->heard = *news;
    belief->doubted_ticks = 0;
}

// Returns whether any of them is near a car that the client drives.
static bool hear_others(Prediction *prediction, Snapshot *snapshot) {
    bool near = false;
    for (int i = 0; i < snapshot->count; i++) {
        int index = snapshot->indices[i];
        Reckoning *news = &snapshot->others[i];
        if (news->tick <= prediction->beliefs[index].heard.tick ||
            !is_credible(prediction, index, &news->entity)) {
            continue;
        }
        hear_other(prediction, index, news);
        EACH_DRIVER(prediction) {
            vec3s own_position = driver->own[slot_of(snapshot->tick)].body.position;
            near = near || (driver->driving &&
                            glms_vec3_distance(own_position, news->entity.body.position) < neighbour_m);
        }
    }
    return near;
}

// A player drives again once the client has their car's exact state, and stops as soon as the server says so.
// Returns whether the prediction for that tick was wrong.
static bool hear_own(Prediction *prediction, Driver *driver, const OwnNews *news, int32_t tick) {
    if (driver->seat < 0) {
        return false;
    }
    if (driver->driving && !news->driving) {
        // Until the server's own word on it comes.
        prediction->beliefs[driver->seat].heard =
            (Reckoning){.tick = tick - 1, .entity = driver->own[slot_of(tick - 1)]};
    }
    bool exact = news->exact && is_credible(prediction, driver->seat, &news->entity);
    driver->driving = news->driving && (driver->driving || exact);
    Entity *predicted = &driver->own[slot_of(tick)];
    FieldTable table = entity_fields[news->entity.type];
    if (!driver->driving || !exact || fields_equal(table, predicted, &news->entity, FIELD_CARRIED)) {
        return false;
    }
    fields_copy(table, predicted, &news->entity, FIELD_CARRIED);
    return true;
}

// A client that has fallen behind the server, or has only just come in, skips what it missed.
static void skip_to(Prediction *prediction, int32_t tick) {
    WorldState *state = &prediction->world->state;
    for (int32_t missed = max_int(state->tick, tick - PREDICTION_HISTORY); missed <= tick; missed++) {
        record_own(prediction, missed);
        EACH_DRIVER(prediction) {
            driver->commands[slot_of(missed)] = driver->commands[slot_of(state->tick - 1)];
        }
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
    int32_t present = state->tick;
    int wrong_seat = -1;
    vec3s before = {0};
    if (snapshot->tick > prediction->heard_tick) {
        if (prediction->astir) {
            advance_bases(prediction, snapshot->tick);
        }
        prediction->heard_tick = snapshot->tick;
        EACH_DRIVER(prediction) {
            vec3s predicted = driver->own[slot_of(present)].body.position;
            if (hear_own(prediction, driver, &snapshot->own[driver - prediction->drivers], snapshot->tick)) {
                wrong_seat = driver->seat;
                before = predicted;
            }
        }
    }
    bool crowded = hear_others(prediction, snapshot);
    if (wrong_seat >= 0 || crowded || prediction->pushing || prediction->astir) {
        replay_to(prediction, present);
    } else {
        place_others(prediction);
    }
    if (wrong_seat >= 0) {
        prediction->corrections++;
        prediction->correction_m = glms_vec3_distance(before, state->entities[wrong_seat].body.position);
    }
}

CommandBatch prediction_batch(const Prediction *prediction, int player) {
    const Driver *driver = &prediction->drivers[player];
    int32_t tick = prediction->world->state.tick;
    CommandBatch batch = {.player = player,
                          .count = driver->seat < 0 ? 0 : min_int(COMMANDS_A_PACKET, tick + COUNTDOWN_TICKS)};
    batch.first_tick = min_int(tick - batch.count, MAX_TICK);
    for (int i = 0; i < batch.count; i++) {
        batch.commands[i] = driver->commands[slot_of(batch.first_tick + i)];
    }
    return batch;
}
