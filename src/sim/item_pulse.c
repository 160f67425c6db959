#include "sim/items.h"

static const float slowest_mps = 65, closing_mps = 38, drifting_mps = 8;
static const float height_m = 0.9f, launch_ahead_m = 3;
// Within the first it leaves the road for its target, and within the second it strikes.
static const float homing_m = 30, striking_m = 2.5f, overshot_m = 20;

static void place(Entity *entity, const Road *road, float speed_mps) {
    RoadSample sample = road_at(road, entity->pulse.distance_m);
    entity->body.orientation = orientation_facing(sample.axes.forward, sample.axes.up);
    entity->body.position =
        glms_vec3_add(sample.centre, axes_to_world(sample.axes, v3(0, entity->pulse.offset_m, height_m)));
    entity->body.velocity = glms_vec3_scale(sample.axes.forward, speed_mps);
}

static NavPoint place_of(const World *world, int seat) {
    const Entity *car = &world->state.entities[seat];
    return nav_follow(world->level, car->body.position, car->car.nav_cell);
}

static float onto_road_m(const Road *road, NavPoint point) {
    float edge_m = road->samples[point.cell].half_width_m - 1;
    return clamp(point.offset_m, -edge_m, edge_m);
}

Entity pulse_launched(const World *world, int seat, int target) {
    const Road *road = &world->level->road;
    NavPoint from = place_of(world, seat);
    Entity entity = {.type = ENTITY_PULSE,
                     .pulse = {.target = target,
                               .distance_m = from.distance_m + launch_ahead_m,
                               .offset_m = onto_road_m(road, from)}};
    place(&entity, road, slowest_mps);
    return entity;
}

static void fly(Entity *entity, const Road *road, float speed_mps) {
    Pulse *pulse = &entity->pulse;
    pulse->distance_m += speed_mps * TICK_S;
    bool off_end = pulse->distance_m >= road->length_m;
    pulse->distance_m -= off_end && road->closed ? road->length_m : 0;
    pulse->spent_ticks = ++pulse->age_ticks >= PULSE_TICKS || (off_end && !road->closed);
    place(entity, road, speed_mps);
}

static void chase(World *world, Entity *entity, Entity *target) {
    const Road *road = &world->level->road;
    Pulse *pulse = &entity->pulse;
    NavPoint there = place_of(world, pulse->target);
    pulse->offset_m = approach(pulse->offset_m, onto_road_m(road, there), drifting_mps * TICK_S);
    fly(entity, road, fmaxf(slowest_mps, glms_vec3_norm(target->body.velocity) + closing_mps));
    float gap_m = road_gap_m(road, pulse->distance_m, there.distance_m);
    if (gap_m < -overshot_m) {
        return;
    }
    vec3s beside = glms_vec3_sub(target->body.position, road_at(road, there.distance_m).centre);
    vec3s homing = glms_vec3_add(road_at(road, pulse->distance_m).centre, beside);
    entity->body.position = glms_vec3_lerp(entity->body.position, homing, ramp(homing_m, striking_m, gap_m));
    if (gap_m < striking_m) {
        pulse->spent_ticks = 1;
        entity->body.velocity = target->body.velocity;
        items_harm(&target->car.items, ITEM_PULSE);
        target->car.items.shield_ticks = 0;
    }
}

static void move(World *world, int index, const Strikers *strikers) {
    (void)strikers;
    Entity *entity = &world->state.entities[index];
    Pulse *pulse = &entity->pulse;
    if (pulse->spent_ticks > 0) {
        const float kept = 0.97f; // the burst keeps up with the car for a moment
        pulse->spent_ticks = min_int(pulse->spent_ticks + 1, PULSE_BURST_TICKS);
        entity->body.velocity = glms_vec3_scale(entity->body.velocity, kept);
        entity->body.position = v3_along(entity->body.position, entity->body.velocity, TICK_S);
    } else if (pulse->target >= 0 && world->state.entities[pulse->target].type == ENTITY_CAR) {
        chase(world, entity, &world->state.entities[pulse->target]);
    } else {
        fly(entity, &world->level->road, slowest_mps);
    }
}

static bool looks_different(const Entity *sent, const Entity *now) {
    return (sent->pulse.spent_ticks > 0) != (now->pulse.spent_ticks > 0);
}

const Behaviour pulse_behaviour = {.foreseen = true, .move = move, .looks_different = looks_different};

float pulse_threat_m(const WorldState *state, int seat) {
    float nearest_m = INFINITY;
    for (const Entity *entity = state->entities + MAX_SEATS; entity < state->entities + MAX_ENTITIES;
         entity++) {
        if (entity->type == ENTITY_PULSE && entity->pulse.target == seat && entity->pulse.spent_ticks == 0) {
            nearest_m = fminf(nearest_m,
                              glms_vec3_distance(entity->body.position, state->entities[seat].body.position));
        }
    }
    return nearest_m;
}
