#include "sim/chaser.h"

#include "core/text.h"
#include "sim/car.h"

enum { FADE_IN_TICKS = TICK_HZ / 2 };

static const struct {
    int count;      // for each seat
    int lost_ticks; // for which one must be far away before it rejoins
} packs[SKILL_COUNT] = {
    [SKILL_EASY] = {2, 6 * TICK_HZ}, [SKILL_NORMAL] = {3, 3 * TICK_HZ}, [SKILL_HARD] = {4, TICK_HZ}};

// No bot could catch a good driver in an equal car.
static const float power_share = 1.7f, grip_share = 1.25f, drag_share = 0.85f;

static const float head_start_m = 22, file_m = 9, lane_m = 2;
static const float lost_m = 130, rejoin_m = 75, clear_m = 15, road_end_m = 4;
// It rejoins no faster than it could take the bends ahead.
static const float rejoin_mps2 = 8, rejoin_sight_m = 60;

void chasers_equip(World *world) {
    const char *name =
        car_model_class(world->setup.seats[0].car_model) == CAR_CLASS_HOVER ? "manta" : "bison";
    world->chaser_model = text_find(name, car_model_names, CAR_MODEL_COUNT);
    CarSpec *spec = &world->chaser_spec;
    *spec = world->car_specs[world->chaser_model];
    for (int i = 0; i < CAR_TORQUE_POINTS; i++) {
        spec->torque_nm[i] *= power_share;
    }
    spec->thrust_n *= power_share;
    spec->front_grip *= grip_share;
    spec->rear_grip *= grip_share;
    spec->drag_area_m2 *= drag_share;
}

static bool has_room(const Road *road, float distance_m) {
    return road->closed || distance_m >= road_end_m;
}

void chasers_spawn(World *world) {
    int count = min_int(packs[world->setup.skill].count, MAX_CHASERS / world->setup.seat_count);
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        for (int rank = 0; rank < count; rank++) {
            float at_m = world->state.entities[seat].car.distance_m - head_start_m - rank * file_m;
            Chase chase = {.quarry = seat, .rank = rank, .out = has_room(&world->level->road, at_m)};
            int index = world_add(world, &(Entity){.type = ENTITY_CHASER, .car = {.chase = chase}});
            car_spawn(
                world, index,
                nav_reset_pose(world->level, chase.out ? at_m : road_end_m, rank % 2 ? lane_m : -lane_m));
        }
    }
}

static bool is_clear(const World *world, int seat, vec3s place) {
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        const Entity *other = &world->state.entities[i];
        if (chaser_hunts(other, seat) && glms_vec3_distance(other->body.position, place) < clear_m) {
            return false;
        }
    }
    const Body *quarry = &world->state.entities[seat].body;
    return glms_vec3_dot(axes_of(quarry->orientation).forward, glms_vec3_sub(place, quarry->position)) < 0;
}

static float rejoining_mps(const Road *road, float at_m, float quarry_mps) {
    float curvature = 1e-4f;
    for (int i = 0; i * road->spacing_m < rejoin_sight_m; i++) {
        curvature = fmaxf(curvature, fabsf(road_at(road, at_m + i * road->spacing_m).curvature));
    }
    return fminf(quarry_mps, sqrtf(rejoin_mps2 / curvature));
}

static void rejoin(World *world, int index, float at_m, float quarry_mps) {
    Entity *entity = &world->state.entities[index];
    entity->car.resets++;
    entity->car.ghost_ticks = FADE_IN_TICKS;
    entity->car.offset_m = 0;
    entity->car.chase.out = true;
    entity->car.chase.lost_ticks = 0;
    car_place(world, index, at_m);
    float speed_mps = rejoining_mps(&world->level->road, at_m, quarry_mps);
    entity->body.velocity = glms_vec3_scale(axes_of(entity->body.orientation).forward, speed_mps);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        entity->car.wheels[wheel].spin_radps = speed_mps / world->chaser_spec.wheel_radius_m;
    }
    fields_round(entity_fields[ENTITY_CHASER], entity);
}

void chasers_rejoin(World *world, int seat) {
    const Road *road = &world->level->road;
    const Entity *quarry = &world->state.entities[seat];
    int patience_ticks = packs[world->setup.skill].lost_ticks;
    float at_m = quarry->car.distance_m - rejoin_m;
    for (int i = MAX_SEATS; i < MAX_ENTITIES; i++) {
        Car *car = &world->state.entities[i].car;
        if (world->state.entities[i].type != ENTITY_CHASER || car->chase.quarry != seat) {
            continue;
        }
        bool lost = fabsf(road_gap_m(road, car->distance_m, quarry->car.distance_m)) > lost_m;
        car->chase.lost_ticks = lost ? min_int(car->chase.lost_ticks + 1, patience_ticks) : 0;
        if ((!car->chase.out || car->chase.lost_ticks == patience_ticks) && has_room(road, at_m) &&
            is_clear(world, seat, road_at(road, at_m).centre)) {
            rejoin(world, i, at_m, glms_vec3_norm(quarry->body.velocity));
        }
    }
}
