#include "sim/laser.h"

static const float cooling_per_tick = 0x1p-8f * 1.5f;
static const float venting_per_tick = 0x1p-7f;

// How far along the ray it enters the target, or infinity.
static float entry_m(vec3s from, vec3s way, vec3s centre) {
    vec3s towards = glms_vec3_sub(centre, from);
    float along_m = glms_vec3_dot(towards, way);
    float inside_m2 = square(LASER_TARGET_RADIUS_M) - glms_vec3_norm2(v3_along(towards, way, -along_m));
    return along_m > 0 && inside_m2 >= 0 ? fmaxf(along_m - sqrtf(inside_m2), 0) : INFINITY;
}

Event laser_trace(const World *world, int seat, vec3s from, vec3s way, const Target targets[MAX_SEATS]) {
    Frequency frequency = world->state.entities[seat].car.pod.frequency;
    RayHit wall = court_ray(world, frequency, from, v3_along(from, way, LASER_RANGE_M));
    float length_m = wall.found ? glms_vec3_distance(from, wall.point) : LASER_RANGE_M;
    Event shot = {EVENT_SHOT, seat, -1, frequency, .position = from};
    for (int other = 0; other < world->setup.seat_count; other++) {
        const Target *target = &targets[other];
        if (!target->present || !pods_are_enemies(&world->state, seat, other) ||
            frequency_distance(frequency, target->frequency, world_ring(world)) != 0) {
            continue;
        }
        // A target is larger than its pod, and that much of it may stick out through a wall.
        float reached_m = entry_m(from, way, target->position);
        if (reached_m < length_m &&
            !court_blocks(world, frequency, v3_along(from, way, reached_m), target->position)) {
            length_m = reached_m;
            shot.other = other;
        }
    }
    shot.end = v3_along(from, way, length_m);
    return shot;
}

void laser_targets(const World *world, const WorldState *state, Target targets[MAX_SEATS]) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        const Entity *entity = &state->entities[seat];
        targets[seat] =
            (Target){pod_is_alive(&entity->car.pod), entity->car.pod.frequency, entity->body.position};
    }
}

Event laser_sight(const World *world, const WorldState *state, int seat) {
    Target targets[MAX_SEATS];
    laser_targets(world, state, targets);
    const Entity *own = &state->entities[seat];
    return laser_trace(world, seat, own->body.position, pod_aim(own), targets);
}

Event laser_echo(const World *world, const WorldState *state, int seat) {
    const Entity *own = &state->entities[seat];
    int struck = own->car.pod.struck - 1;
    if (struck < 0 || struck >= world->setup.seat_count) {
        return laser_trace(world, seat, own->body.position, pod_aim(own), (Target[MAX_SEATS]){0});
    }
    vec3s centre = state->entities[struck].body.position;
    vec3s back = glms_vec3_normalize(glms_vec3_sub(own->body.position, centre));
    return (Event){EVENT_SHOT,
                   seat,
                   struck,
                   own->car.pod.frequency,
                   .position = own->body.position,
                   .end = v3_along(centre, back, LASER_TARGET_RADIUS_M)};
}

void laser_work(World *world, int seat, Command command) {
    Pod *pod = &world->state.entities[seat].car.pod;
    pod->reload_ticks -= pod->reload_ticks > 0;
    pod->heat = fmaxf(pod->heat - (pod->overheated ? venting_per_tick : cooling_per_tick), 0);
    pod->overheated = pod->overheated && pod->heat > 0;
    if (!(command.buttons & BUTTON_FIRE) || pod->reload_ticks > 0 || pod->overheated || world->state.over) {
        return;
    }
    pod->reload_ticks = LASER_RELOAD_TICKS;
    pod->protected_ticks = 0;
    pod->shots = (pod->shots + 1) % LASER_SHOTS_WRAP;
    pod->heat = fminf(pod->heat + LASER_SHOT_HEAT, 1);
    pod->overheated = pod->heat == 1;
    Event shot = laser_sight(world, &world->state, seat);
    shot.lag_ticks = command.lag_ticks;
    shot.sighted = command.sighted;
    world_emit(world, shot);
    if (pod->overheated) {
        world_emit(world, (Event){EVENT_OVERHEAT, seat, -1, .position = shot.position});
    }
}
