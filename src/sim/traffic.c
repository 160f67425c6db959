#include "sim/traffic.h"

#include "core/random.h"
#include "sim/traffic_blows.h"
#include "sim/traffic_driver.h"
#include "sim/traffic_footprint.h"
#include "sim/traffic_stray.h"

enum { GIVE_UP_TICKS = 15 * TICK_HZ, MOST_WAITED_TICKS = 4095, SPAWN_TRIES = 200, TRIP_COUNT = 8 };

static const TrafficKind mix[] = {TRAFFIC_HATCHBACK, TRAFFIC_SALOON,  TRAFFIC_VAN,     TRAFFIC_HATCHBACK,
                                  TRAFFIC_SALOON,    TRAFFIC_PICK_UP, TRAFFIC_BUS,     TRAFFIC_HATCHBACK,
                                  TRAFFIC_SALOON,    TRAFFIC_VAN,     TRAFFIC_PICK_UP, TRAFFIC_SALOON,
                                  TRAFFIC_HATCHBACK};
static const float elbow_room_m = 30;
static const float noticed_m = 70; // even from behind a wall, which may be only a garden's
static const float eye_m = 2.5f, crawling_mps = 0.3f, starting_mps = 3;

static bool is_seen(const World *world, vec3s position) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        vec3s eye = world->state.entities[seat].body.position;
        float distance_m = glms_vec3_distance(eye, position);
        if (distance_m < noticed_m || (distance_m < TRAFFIC_SEEN_M &&
                                       !physics_find_wall(world->physics, v3_along(eye, v3(0, 0, 1), eye_m),
                                                          v3_along(position, v3(0, 0, 1), eye_m))
                                            .found)) {
            return true;
        }
    }
    return false;
}

static bool is_vacant(const World *world, int lane, vec2s at) {
    Footprints near;
    footprints_near(world, at, elbow_room_m, -1, &near);
    bool vacant = near.count == 0;
    for (int i = MAX_SEATS; i < MAX_ENTITIES && vacant; i++) {
        const Entity *other = &world->state.entities[i];
        vacant = other->type != ENTITY_TRAFFIC || other->traffic.bound_lane != lane;
    }
    return vacant;
}

// One try at a place for a new vehicle. Longer lanes get more, and none is so short that others cross it
// without stopping.
static bool find_place(const World *world, Random *random, TrafficKind kind, Entity *entity) {
    const float shortest_m = 16, longest_m = 90;
    Journey journey = {.avenues_only = traffic_specs[kind].keeps_to_avenues};
    journey.lane = random_below(random, world->lanes->count);
    journey.dice = random_below(random, 1 << JOURNEY_DICE_BITS);
    const Lane *lane = &world->lanes->items[journey.lane];
    journey.along_m = lane->length_m * random_range(random, 0.35f, 0.5f);
    vec2s at = journey_point(&journey, world->lanes).at;
    if (lane->length_m < random_range(random, shortest_m, longest_m) ||
        (journey.avenues_only && !lane->on_avenue) || !is_vacant(world, journey.lane, at)) {
        return false;
    }
    journey_choose(&journey, world->lanes);
    *entity = (Entity){
        .type = ENTITY_TRAFFIC,
        .traffic = {.kind = kind, .journey = journey, .forward = lane->direction, .speed_mps = starting_mps}};
    traffic_join_lane(&entity->traffic, world->lanes);
    traffic_stand(&entity->body, world->level->city, at, lane->direction);
    return true;
}

void traffic_spawn(World *world) {
    const City *city = world->level->city;
    world->lanes = lanes_build(city, &world->arena);
    Random random = random_stream(city->seed, "traffic");
    for (int i = 0, count = 0; i < SPAWN_TRIES * TRAFFIC_COUNT && count < TRAFFIC_COUNT; i++) {
        Entity entity;
        if (find_place(world, &random, mix[count % COUNT_OF(mix)], &entity)) {
            world_add(world, &entity);
            count++;
        }
    }
}

// One that is getting nowhere starts afresh somewhere else, when nobody can see it go or come.
static void try_to_recycle(World *world, int index) {
    Entity *entity = &world->state.entities[index];
    Random random = random_stream((uint32_t)world->state.tick * MAX_ENTITIES + index, "traffic");
    Entity fresh;
    if (!is_seen(world, entity->body.position) && find_place(world, &random, entity->traffic.kind, &fresh) &&
        !is_seen(world, fresh.body.position)) {
        fresh.traffic.trips = (entity->traffic.trips + 1) % TRIP_COUNT;
        *entity = fresh;
    }
}

static void move_one(World *world, int index) {
    Motorist *motorist = &world->state.entities[index].traffic;
    bool thinks = wrap_int(world->state.tick + index, TRAFFIC_THINK_TICKS) == 0;
    if (motorist->state == TRAFFIC_IN_LANE) {
        if (thinks) {
            traffic_think(world, index);
        }
        traffic_cruise(world, index);
    } else {
        traffic_stray(world, index);
    }
    bool held_up = motorist->state != TRAFFIC_IN_LANE || motorist->speed_mps < crawling_mps;
    motorist->waited_ticks = held_up ? min_int(motorist->waited_ticks + 1, MOST_WAITED_TICKS) : 0;
    if (thinks && motorist->waited_ticks > GIVE_UP_TICKS) {
        try_to_recycle(world, index);
    }
}

static void move_all(World *world) {
    const Entity *entities = world->state.entities;
    if (!world->lanes) {
        return;
    }
    for (int i = 0; i < MAX_ENTITIES; i++) {
        if (i < world->setup.seat_count ||
            (entities[i].type == ENTITY_TRAFFIC && entities[i].traffic.state != TRAFFIC_IN_LANE)) {
            traffic_take_blows(world, i);
        }
    }
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        if (entities[i].type == ENTITY_TRAFFIC) {
            move_one(world, i);
        }
    }
}

static void meet_driven(World *world, Seats driven) {
    if (!world->lanes) {
        return;
    }
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        if (driven & seats_only(seat)) {
            traffic_take_blows(world, seat);
        }
    }
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        Entity *entity = &world->state.entities[i];
        if (entity->type == ENTITY_TRAFFIC && world->shoved[i]) {
            entity->body.position = v3_along(entity->body.position, entity->body.velocity, TICK_S);
        }
    }
}

static Bulk bulk(const World *world, int index) {
    const TrafficSpec *spec = &traffic_specs[world->state.entities[index].traffic.kind];
    return (Bulk){v3(-spec->length_m / 2, -spec->width_m / 2, 0),
                  v3(spec->length_m / 2, spec->width_m / 2, spec->height_m), spec->mass_kg};
}

static int32_t jumps(const Entity *entity) {
    return entity->traffic.trips;
}

static bool looks_different(const Entity *sent, const Entity *now) {
    return sent->traffic.lamps != now->traffic.lamps;
}

static bool is_valid(const Entity *entity, const Level *level) {
    return level->city && entity->traffic.kind < TRAFFIC_KIND_COUNT;
}

static void follow_ground(Entity *entity, const Entity *start, const Level *level, float turn_rad,
                          float elapsed_s) {
    (void)elapsed_s;
    vec3s forward = turned_about_z(axes_of(start->body.orientation).forward, turn_rad);
    traffic_stand(&entity->body, level->city, v3_xy(entity->body.position),
                  glms_vec2_normalize(v3_xy(forward)));
}

const Behaviour traffic_behaviour = {
    .sent_within_m = TRAFFIC_SEEN_M,
    .move_all = move_all,
    .meet_driven = meet_driven,
    .bulk = bulk,
    .jumps = jumps,
    .looks_different = looks_different,
    .is_valid = is_valid,
    .follow_ground = follow_ground,
};
