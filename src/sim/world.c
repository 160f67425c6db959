#include "sim/world.h"

#include "core/hash.h"
#include "sim/car.h"
#include "sim/car_forces.h"
#include "sim/mode.h"
#include "sim/scenery.h"

_Static_assert((int)MAX_SEATS <= (int)LEVEL_GRID_SLOTS, "every seat needs a place on the grid");

// Empty places beyond these are left out, so that a race's hash does not depend on the size of the pool.
enum { ALWAYS_HASHED = 64 };

// Bots fill the grid from the pole, and people line up behind them.
static int grid_slot(const Setup *setup, int seat) {
    int people = 0;
    for (int i = 0; i < setup->seat_count; i++) {
        people += setup->seats[i].person;
    }
    return wrap_int(seat - people, setup->seat_count);
}

World *world_create(const Level *level, const Setup *setup) {
    assert(setup->seat_count > 0 && setup->seat_count <= MAX_SEATS);
    Arena arena = {0};
    World *world = ARENA_NEW(&arena, World);
    world->arena = arena;
    world->setup = *setup;
    world->level = level;
    world->state.tick = -COUNTDOWN_TICKS;
    for (int model = 0; model < CAR_MODEL_COUNT; model++) {
        car_spec_load(&world->car_specs[model], model);
    }
    world->physics = physics_create();
    physics_set_contactless(world->physics, setup->mode->contactless);
    scenery_add(world->physics, level, &world->arena);
    for (int seat = 0; seat < setup->seat_count; seat++) {
        car_spawn(world, seat, level->grid[grid_slot(setup, seat)]);
    }
    setup->mode->start(world);
    return world;
}

void world_free(World *world) {
    if (world) {
        physics_free(world->physics);
        arena_free(&world->arena);
    }
}

void world_emit(World *world, Event event) {
    if (world->events.count < MAX_EVENTS) {
        world->events.items[world->events.count++] = event;
    }
}

void world_end_round(World *world) {
    if (!world->state.over) {
        world->state.over = true;
        world->state.end_tick = world->state.tick;
    }
}

static int32_t ticks_to_ms(double ticks) {
    return (int32_t)(ticks * 1000 / TICK_HZ + 0.5);
}

int32_t world_clock_ms(const World *world) {
    return ticks_to_ms(max_int(world->state.over ? world->state.end_tick : world->state.tick, 0));
}

static void apply_tyres(void *context, int seat, Body *body, const WheelContact wheels[PHYSICS_WHEELS]) {
    car_forces_apply(context, seat, body, wheels);
}

static void emit_impacts(World *world) {
    PhysicsHit hits[2 * MAX_SEATS];
    int count = physics_hits(world->physics, hits, COUNT_OF(hits));
    for (const PhysicsHit *hit = hits; hit < hits + count; hit++) {
        float closing_mps = hit->impulse_ns / world_car_spec(world, hit->body)->mass_kg;
        world_emit(world, (Event){.type = EVENT_IMPACT,
                                  .seat = hit->body,
                                  .other = hit->other,
                                  .value = (int32_t)(closing_mps * 100),
                                  .position = hit->point});
    }
}

static void advance_clock(World *world) {
    int32_t tick = ++world->state.tick;
    if (tick <= 0 && tick % TICK_HZ == 0) {
        world_emit(world, (Event){.type = EVENT_COUNTDOWN, .seat = -1, .value = -tick / TICK_HZ});
    }
}

static void apply_rules(World *world, const vec3s starts[MAX_SEATS]) {
    const Mode *mode = world->setup.mode;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        Trigger trigger = mode->next_trigger(world, seat);
        float moment;
        if (trigger_fired(&trigger, world, seat, starts[seat], &moment)) {
            world_emit(world, (Event){.type = EVENT_TRIGGER,
                                      .seat = seat,
                                      .time_ms = ticks_to_ms(world->state.tick - 1 + (double)moment)});
        }
    }
    // The mode may emit more as it goes, and hears those too.
    for (int i = 0; i < world->events.count; i++) {
        mode->on_event(world, &world->events.items[i]);
    }
    mode->tick(world);
    if (world->setup.limit_ticks > 0 && world->state.tick >= world->setup.limit_ticks) {
        world_end_round(world);
    }
}

void world_step(World *world, const Command commands[MAX_SEATS]) {
    vec3s starts[MAX_SEATS] = {0}; // where each car sets off from, which is after any reset
    world->events.count = 0;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        car_before_physics(world, seat, commands[seat]);
        starts[seat] = world->state.entities[seat].body.position;
    }
    physics_step(world->physics, TICK_S, apply_tyres, world);
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        car_after_physics(world, seat);
    }
    emit_impacts(world);
    advance_clock(world);
    if (world->state.tick > 0 && !world->state.over) {
        apply_rules(world, starts);
    }
}

static void step_among_puppets(World *world, int seat, Command command) {
    const float touching_m = 9;
    Entity *entities = world->state.entities;
    car_before_physics(world, seat, command);
    for (int other = 0; other < world->setup.seat_count; other++) {
        bool near =
            glms_vec3_distance(entities[other].body.position, entities[seat].body.position) < touching_m;
        if (other != seat) {
            physics_set_body(world->physics, other, &entities[other].body,
                             near && entities[other].car.ghost_ticks == 0 ? BODY_PUPPET : BODY_ABSENT);
        }
    }
    physics_step(world->physics, TICK_S, apply_tyres, world);
    car_after_physics(world, seat);
    emit_impacts(world);
    for (const Event *event = world->events.items; event < world->events.items + world->events.count;
         event++) {
        int other = event_other_seat(event, seat);
        if (event->type == EVENT_IMPACT && other >= 0) {
            entities[other].body = physics_body(world->physics, other);
        }
    }
}

void world_step_seat(World *world, int seat, Command command) {
    world->events.count = 0;
    if (seat >= 0) {
        step_among_puppets(world, seat, command);
    }
    advance_clock(world);
}

uint64_t world_hash(const World *world) {
    const WorldState *state = &world->state;
    uint64_t hash = hash_int(hash_int(hash_int(HASH_START, state->tick), state->over), state->end_tick);
    for (int i = 0; i < MAX_ENTITIES; i++) {
        const Entity *entity = &state->entities[i];
        if (i < ALWAYS_HASHED) {
            hash = fields_hash(entity_fields[entity->type], entity, hash);
        } else if (entity->type != ENTITY_NONE) {
            hash = fields_hash(entity_fields[entity->type], entity, hash_int(hash, i));
        }
    }
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        hash = fields_hash(world->setup.mode->seat_fields, &state->mode_seats[seat], hash);
    }
    return hash;
}

void world_state_blend(const WorldState *from, const WorldState *to, float t, WorldState *out) {
    *out = *to;
    for (int i = 0; i < MAX_ENTITIES; i++) {
        const Entity *before = &from->entities[i];
        Entity *entity = &out->entities[i];
        if (entity->type == ENTITY_CAR && before->type == ENTITY_CAR &&
            entity->car.resets == before->car.resets) {
            fields_blend(entity_fields[entity->type], before, t, entity);
            entity->body.orientation =
                orientation_blend(before->body.orientation, entity->body.orientation, t);
        }
    }
}
