#include "sim/world.h"

#include "core/hash.h"
#include "sim/car.h"
#include "sim/chaser.h"
#include "sim/mode.h"
#include "sim/obstacle.h"
#include "sim/pod.h"
#include "sim/scenery.h"
#include "sim/traffic.h"

#include <string.h>

_Static_assert((int)MAX_SEATS <= (int)LEVEL_GRID_SLOTS, "every seat needs a place on the grid");

// Empty places beyond these are left out, so that a race's hash does not depend on the size of the pool.
enum { ALWAYS_HASHED = 64 };
enum { MAX_KNOCKS = MAX_EVENTS / 8 };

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
    assert(mode_fits(setup->mode, &level->track));
    Arena arena = {0};
    World *world = ARENA_NEW(&arena, World);
    world->arena = arena;
    world->setup = *setup;
    world->setup.twists = twists_within(setup->twists, setup->mode->twists);
    world->level = level;
    world->state.tick = -COUNTDOWN_TICKS;
    for (int model = 0; model < CAR_MODEL_COUNT; model++) {
        car_spec_load(&world->car_specs[model], model);
    }
    chasers_equip(world);
    world->physics = physics_create();
    physics_set_contactless(world->physics, setup->mode->contactless);
    if (level->court) {
        scenery_add_court(world->physics, level->court, world_ring(world));
    } else {
        scenery_add(world->physics, level, &world->arena);
    }
    for (int seat = 0; seat < setup->seat_count; seat++) {
        car_spawn(world, seat,
                  setup->mode->start_pose ? setup->mode->start_pose(world, seat)
                                          : level->grid[grid_slot(setup, seat)]);
    }
    for (int i = 0; i < level->track.obstacle_count; i++) {
        obstacle_spawn(world, &level->track.obstacles[i]);
    }
    setup->mode->start(world);
    if (setup->mode->traffic) {
        traffic_spawn(world);
    }
    return world;
}

void world_free(World *world) {
    if (world) {
        physics_free(world->physics);
        arena_free(&world->arena);
    }
}

int world_add(World *world, const Entity *entity) {
    assert(!behaviour_of(entity)->seated);
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        if (world->state.entities[i].type == ENTITY_NONE) {
            world->state.entities[i] = *entity;
            fields_round(entity_fields[entity->type], &world->state.entities[i]);
            return i;
        }
    }
    return -1;
}

void world_remove(World *world, int index) {
    assert(index >= MAX_SEATS);
    memset(&world->state.entities[index], 0, sizeof(Entity));
}

// A heap of them must leave room for the events that the rules depend on.
void world_knock(World *world, int index, int by, float closing_mps, vec3s position) {
    if (world->events.count < MAX_KNOCKS) {
        world_emit(world, (Event){.type = EVENT_KNOCK,
                                  .seat = by < MAX_SEATS ? by : -1,
                                  .other = -1,
                                  .value = (int32_t)(closing_mps * 100),
                                  .position = position,
                                  .entity = index});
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
        if (world->setup.mode->end) {
            world->setup.mode->end(world);
        }
    }
}

Seats world_players(const World *world) {
    Seats all = 0, people = 0;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        all |= seats_only(seat);
        people |= world->setup.seats[seat].person ? seats_only(seat) : 0;
    }
    Seats present = people & ~world->absent;
    return present ? present : (people ? people : all);
}

int32_t world_clock_ms(const World *world) {
    return ticks_to_ms(max_int(world->state.over ? world->state.end_tick : world->state.tick, 0));
}

static void find_strikers(const World *world, Strikers *strikers) {
    strikers->count = 0;
    for (int i = 0; i < MAX_ENTITIES; i++) {
        const Entity *entity = &world->state.entities[i];
        if (behaviour_of(entity)->bulk) {
            Bulk bulk = behaviour_of(entity)->bulk(world, i);
            float size_m = glms_vec3_norm(glms_vec3_maxv(bulk.high, glms_vec3_negate(bulk.low)));
            strikers->items[strikers->count++] = (struct Striker){
                i, bulk, entity->body.position, size_m + glms_vec3_norm(entity->body.velocity) * TICK_S};
        }
    }
}

static void move_loose_things(World *world, bool only_foreseen) {
    Strikers strikers;
    find_strikers(world, &strikers);
    Entity *entities = world->state.entities;
    bool moved[MAX_ENTITIES] = {0};
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Behaviour *behaviour = behaviour_of(&entities[i]);
        if (behaviour->move && (behaviour->foreseen || !only_foreseen)) {
            moved[i] = !entity_rests(&entities[i]);
            behaviour->move(world, i, &strikers);
        }
    }
    // Only now, because one may disturb another that has had its turn.
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        if (moved[i] || (behaviour_of(&entities[i])->move && !entity_rests(&entities[i]))) {
            fields_round(entity_fields[entities[i].type], &entities[i]);
        }
    }
}

static void apply_forces(void *context, int index, Body *body, const WheelContact wheels[PHYSICS_WHEELS]) {
    World *world = context;
    behaviour_of(&world->state.entities[index])->apply_forces(world, index, body, wheels);
}

// An event names only seats, so to a car whatever has none is scenery.
static void emit_impact(World *world, const PhysicsHit *hit) {
    bool first_has_seat = hit->body < MAX_SEATS;
    int seat = first_has_seat ? hit->body : hit->other;
    int other = first_has_seat ? hit->other : hit->body;
    if (seat >= 0 && seat < MAX_SEATS) {
        float mass_kg = behaviour_of(&world->state.entities[seat])->bulk(world, seat).mass_kg;
        world_emit(world, (Event){.type = EVENT_IMPACT,
                                  .seat = seat,
                                  .other = other < MAX_SEATS ? other : -1,
                                  .value = (int32_t)(hit->impulse_ns / mass_kg * 100),
                                  .position = hit->point,
                                  .entity = other < MAX_SEATS ? 0 : other});
    }
}

// Steps the physics world, whose bodies have been set. Those that are not `simulated` only take blows.
static void move_bodies(World *world, const bool simulated[MAX_ENTITIES]) {
    Entity *entities = world->state.entities;
    physics_step(world->physics, TICK_S, apply_forces, world);
    for (int i = 0; i < MAX_ENTITIES; i++) {
        if (simulated[i]) {
            behaviour_of(&entities[i])->after_physics(world, i);
        }
    }
    PhysicsHit hits[2 * MAX_SEATS];
    int count = physics_hits(world->physics, hits, COUNT_OF(hits));
    for (const PhysicsHit *hit = hits; hit < hits + count; hit++) {
        emit_impact(world, hit);
        int struck = simulated[hit->body] ? hit->other : hit->body;
        if (struck >= 0 && !simulated[struck]) {
            entities[struck].body = physics_body(world->physics, struck);
            world->shoved[struck] = true;
        }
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
    for (int seat = 0; seat < world->setup.seat_count && mode->next_trigger; seat++) {
        Trigger trigger = mode->next_trigger(world, seat);
        float moment;
        if (trigger_fired(&trigger, world, seat, starts[seat], &moment)) {
            world_emit(world, (Event){.type = EVENT_TRIGGER,
                                      .seat = seat,
                                      .time_ms = ticks_to_ms(world->state.tick - 1 + (double)moment)});
        }
    }
    // The mode may emit more as it goes, and hears those too.
    for (int i = 0; i < world->events.count && mode->on_event; i++) {
        mode->on_event(world, &world->events.items[i]);
    }
    mode->tick(world);
    if (world->setup.limit_ticks > 0 && world->state.tick >= world->setup.limit_ticks) {
        world_end_round(world);
    }
}

void world_step(World *world, const Command commands[MAX_SEATS]) {
    Entity *entities = world->state.entities;
    world->events.count = 0;
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (behaviours[type]->move_all) {
            behaviours[type]->move_all(world);
        }
    }
    move_loose_things(world, false);
    bool simulated[MAX_ENTITIES] = {0};
    for (int i = 0; i < MAX_ENTITIES; i++) {
        if (behaviour_of(&entities[i])->before_physics) {
            simulated[i] = true;
            behaviour_of(&entities[i])
                ->before_physics(world, i, i < MAX_SEATS ? commands[i] : world->orders[i]);
        }
    }
    vec3s starts[MAX_SEATS]; // where each sets off from, which is after any reset
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        starts[seat] = entities[seat].body.position;
    }
    move_bodies(world, simulated);
    advance_clock(world);
    if (world->state.tick > 0 && !world->state.over) {
        apply_rules(world, starts);
    }
}

static bool is_near(const World *world, Seats seats, vec3s position) {
    const float touching_m = 9;
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if ((seats & seats_only(seat)) &&
            glms_vec3_distance(position, world->state.entities[seat].body.position) < touching_m) {
            return true;
        }
    }
    return false;
}

static void drive_among_puppets(World *world, Seats driven, const Command commands[MAX_SEATS]) {
    Entity *entities = world->state.entities;
    bool simulated[MAX_ENTITIES] = {0};
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (driven & seats_only(seat)) {
            simulated[seat] = true;
            behaviour_of(&entities[seat])->before_physics(world, seat, commands[seat]);
        }
    }
    for (int i = 0; i < MAX_ENTITIES; i++) {
        const Behaviour *behaviour = behaviour_of(&entities[i]);
        if (!simulated[i] && behaviour->stand_in && is_near(world, driven, entities[i].body.position)) {
            physics_set_body(world->physics, i, &entities[i].body, behaviour->stand_in(&entities[i]));
            if (behaviour->mask) {
                physics_set_mask(world->physics, i, behaviour->mask(world, i));
            }
        }
    }
    move_bodies(world, simulated);
}

void world_predict(World *world, Seats driven, const Command commands[MAX_SEATS]) {
    world->events.count = 0;
    memset(world->shoved, 0, sizeof world->shoved);
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (behaviours[type]->meet_driven) {
            behaviours[type]->meet_driven(world, driven);
        }
    }
    move_loose_things(world, true);
    if (driven) {
        drive_among_puppets(world, driven, commands);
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
    for (int slot = 0; slot < MODE_SLOTS; slot++) {
        hash = fields_hash(mode_fields(&world->setup, slot), &state->mode_seats[slot], hash);
    }
    return hash;
}

void world_state_blend(const WorldState *from, const WorldState *to, float t, WorldState *out) {
    *out = *to;
    for (int i = 0; i < MAX_ENTITIES; i++) {
        const Entity *before = &from->entities[i];
        Entity *entity = &out->entities[i];
        if (entity->type != ENTITY_NONE && entity_continues(before, entity)) {
            fields_blend(entity_fields[entity->type], before, t, entity);
            entity->body.orientation =
                orientation_blend(before->body.orientation, entity->body.orientation, t);
        }
    }
}
