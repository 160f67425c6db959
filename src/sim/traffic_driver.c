// Nobody enters a junction until their whole way through it is clear of the ways already given to others, and
// there is room to wait beyond. So whoever is in a junction can always leave it, and there is no gridlock.
#include "sim/traffic_driver.h"

#include "sim/traffic.h"
#include "sim/traffic_footprint.h"

enum {
    TRAIL_POINTS = 96,
    PULL_OUT_TICKS = TICK_HZ,
    HORN_FROM_TICKS = 3 * TICK_HZ,
    HORN_TICKS = TICK_HZ / 2,
    THINK_AGAIN_TICKS = 4 * TICK_HZ,
};

static const float pulling_mps2 = 2.4f, easing_mps2 = 2.6f, braking_mps2 = 8;
static const float response_s = 0.4f, headway_s = 0.7f;
static const float queue_gap_m = 1.2f, queue_space_m = 3;
static const float pull_out_gap_m = 6.5f; // is left behind whatever may have to be driven round
static const float side_gap_m = 0.2f;
static const float trail_step_m = 2, look_step_m = 1.25f;
static const float neighbourhood_m = 130; // further than any two ways through junctions reach, as a rule
static const float swerve_slope = 0.42f, swerve_per_m = 0.22f, passing_mps = 5;
static const float within_lane_m = 0.8f;
static const float signal_rad = 0.7f, signal_m = 28;

static const TrafficSpec *spec_of(const Motorist *motorist) {
    return &traffic_specs[motorist->kind];
}

// Whether a vehicle could wait at the end of this lane with its tail clear of the junction behind.
static bool traffic_fits_lane(const Motorist *motorist, const Lane *lane) {
    return lane->length_m > spec_of(motorist)->length_m + 1;
}

void traffic_join_lane(Motorist *motorist, const Lanes *lanes) {
    const Journey *journey = &motorist->journey;
    motorist->state = TRAFFIC_IN_LANE;
    motorist->bound_lane = motorist->from_lane = journey->lane;
    motorist->free_m =
        lanes->items[journey->lane].length_m - journey->along_m - spec_of(motorist)->length_m / 2;
    motorist->crossing_m = motorist->passing_m = motorist->acceleration_mps2 = 0;
    motorist->waited_ticks = 0;
}

static const Motorist *in_lane(const World *world, int index) {
    const Entity *entity = &world->state.entities[index];
    return entity->type == ENTITY_TRAFFIC && entity->traffic.state == TRAFFIC_IN_LANE ? &entity->traffic
                                                                                      : NULL;
}

// How much of a lane is spoken for: all of it, while somebody has borrowed it to pass.
static float taken_m(const World *world, const Footprints *near, int lane) {
    float sum_m = 0;
    for (int i = 0; i < near->count; i++) {
        const Motorist *other = in_lane(world, near->items[i].index);
        if (other && other->bound_lane == lane) {
            sum_m += spec_of(other)->length_m + queue_space_m;
        } else if (other &&
                   fmaxf(other->shift_m, other->passing_m > 0 ? other->pass_shift_m : 0) > within_lane_m &&
                   world->lanes->items[other->journey.lane].left == lane) {
            return INFINITY;
        }
    }
    return sum_m;
}

typedef struct {
    vec2s points[TRAIL_POINTS];
    int count;
} Trail;

static void trace(Trail *trail, Journey journey, const Lanes *lanes, float length_m) {
    int steps = min_int((int)(length_m / trail_step_m) + 2, TRAIL_POINTS - trail->count);
    for (int i = 0; i < steps; i++) {
        trail->points[trail->count++] = journey_point(&journey, lanes).at;
        journey_advance(&journey, lanes, trail_step_m);
    }
}

static bool crosses(const World *world, const Trail *trail, float sweep_m, const Footprint *footprint) {
    const Motorist *other = in_lane(world, footprint->index);
    float apart_m = sweep_m + spec_of(other)->sweep_m;
    int steps = trail->count / 2 + 2;
    float reach_m = other->crossing_m + footprint->half_length_m + trail_step_m * steps;
    if (glms_vec2_distance(footprint->at, trail->points[trail->count / 2]) > reach_m + apart_m) {
        return false;
    }
    Trail theirs;
    theirs.points[0] = v2_along(footprint->at, footprint->forward, -footprint->half_length_m);
    theirs.count = 1;
    trace(&theirs, other->journey, world->lanes, other->crossing_m);
    for (const vec2s *a = trail->points; a < trail->points + trail->count; a++) {
        for (const vec2s *b = theirs.points; b < theirs.points + theirs.count; b++) {
            if (square(a->x - b->x) + square(a->y - b->y) < square(apart_m)) {
                return true;
            }
        }
    }
    return false;
}

static bool must_give_way(const World *world, const Motorist *motorist, const Footprints *near,
                          const Trail *trail) {
    for (const Footprint *footprint = near->items; footprint < near->items + near->count; footprint++) {
        const Motorist *other = in_lane(world, footprint->index);
        if (!other) {
            continue;
        }
        bool same_queue = other->bound_lane == motorist->bound_lane;
        bool leads = other->from_lane == motorist->bound_lane;
        if (same_queue ? other->free_m < motorist->free_m
                       : !leads && other->crossing_m > 0 &&
                             crosses(world, trail, spec_of(motorist)->sweep_m, footprint)) {
            return true;
        }
    }
    return false;
}

// Junctions with no room to wait between them are crossed as one.
static void ask_to_cross(World *world, int index) {
    const Lanes *lanes = world->lanes;
    Entity *entity = &world->state.entities[index];
    Motorist *motorist = &entity->traffic;
    float half_m = spec_of(motorist)->length_m / 2;
    Footprints near;
    footprints_near(world, v3_xy(entity->body.position), neighbourhood_m, index, &near);

    Journey entry = motorist->journey;
    journey_advance(&entry, lanes, motorist->free_m + half_m - 0.1f);
    Journey exit = entry;
    float through_m = 0;
    do {
        through_m += journey_skip(&exit, lanes);
        float used_m = taken_m(world, &near, exit.lane);
        if (through_m > (TRAIL_POINTS - 2) * trail_step_m ||
            (used_m > 0 && used_m + 2 * half_m + 1 > lanes->items[exit.lane].length_m)) {
            return;
        }
    } while (!traffic_fits_lane(motorist, &lanes->items[exit.lane]));

    Trail trail;
    trail.count = 0;
    trace(&trail, entry, lanes, through_m);
    if (!must_give_way(world, motorist, &near, &trail)) {
        float to_exit_m = motorist->free_m + half_m + through_m;
        motorist->from_lane = motorist->bound_lane;
        motorist->bound_lane = exit.lane;
        motorist->crossing_m = to_exit_m + half_m;
        motorist->free_m = to_exit_m + lanes->items[exit.lane].length_m - half_m;
    }
}

typedef struct {
    const Footprint *what; // null if the way is clear
    float gap_m, speed_mps;
} Hindrance;

// The first thing on its way, were it to move over by `shift_m`.
static Hindrance look_ahead(const World *world, const Motorist *motorist, const Footprints *near,
                            float shift_m, float reach_m) {
    const TrafficSpec *spec = spec_of(motorist);
    Journey journey = motorist->journey;
    journey_advance(&journey, world->lanes, spec->length_m / 2);
    for (int step = 0; near->count > 0 && step * look_step_m < reach_m; step++) {
        LanePoint point = journey_point(&journey, world->lanes);
        float gap_m = step * look_step_m;
        vec2s at = v2_along(point.at, v2_left(point.direction),
                            approach(motorist->shift_m, shift_m, swerve_slope * (gap_m + 1)));
        for (const Footprint *other = near->items; other < near->items + near->count; other++) {
            if (footprint_covers(other, at, spec->width_m / 2 + side_gap_m)) {
                return (Hindrance){other, gap_m, fmaxf(glms_vec2_dot(other->velocity, point.direction), 0)};
            }
        }
        journey_advance(&journey, world->lanes, look_step_m);
    }
    return (Hindrance){0};
}

// Round a cab or a wreck: within its own lane if it can, or else by the next one while that is empty.
static void try_to_pass(World *world, int index, Hindrance hindrance) {
    Entity *entity = &world->state.entities[index];
    Motorist *motorist = &entity->traffic;
    const Lane *lane = &world->lanes->items[motorist->journey.lane];
    float past_m = hindrance.gap_m + 2 * hindrance.what->half_length_m + spec_of(motorist)->length_m + 1;
    Footprints near;
    footprints_near(world, v3_xy(entity->body.position), neighbourhood_m, index, &near);
    const float shifts_m[] = {within_lane_m, lane->left_m / 2, lane->left_m};
    for (int i = 0; i < COUNT_OF(shifts_m); i++) {
        float back_in_m = past_m + shifts_m[i] / swerve_slope;
        bool has_room = i == 0 || (motorist->journey.along_m + back_in_m < lane->length_m &&
                                   taken_m(world, &near, lane->left) == 0);
        if (has_room && !look_ahead(world, motorist, &near, shifts_m[i], back_in_m).what) {
            motorist->pass_shift_m = shifts_m[i];
            motorist->passing_m = past_m;
            return;
        }
    }
}

// The speed from which it can ease down to `then_mps` within `gap_m`.
static float speed_for(const Motorist *motorist, float gap_m, float then_mps) {
    return sqrtf(square(then_mps) + 2 * easing_mps2 * fmaxf(gap_m - headway_s * motorist->speed_mps, 0));
}

static float speed_for_road(const Motorist *motorist, const Lanes *lanes) {
    float wanted_mps = lanes->items[motorist->journey.lane].speed_mps * spec_of(motorist)->pace;
    Journey journey = motorist->journey;
    float passed_m = 0;
    for (int i = 0; i < 2; i++) {
        float to_turn_m = passed_m + lanes->items[journey.lane].length_m - journey.along_m;
        wanted_mps =
            fminf(wanted_mps, speed_for(motorist, to_turn_m, journey_turn(&journey, lanes)->speed_mps));
        passed_m += journey_skip(&journey, lanes);
    }
    wanted_mps = fminf(wanted_mps, speed_for(motorist, motorist->free_m - 0.3f, 0));
    return motorist->shift_m > within_lane_m ? fminf(wanted_mps, passing_mps) : wanted_mps;
}

static int lamps_of(const Motorist *motorist, const Lanes *lanes) {
    const Journey *journey = &motorist->journey;
    float angle_rad = journey_turn(journey, lanes)->angle_rad;
    int lamps = motorist->acceleration_mps2 < -0.8f || motorist->waited_ticks > 0 ? TRAFFIC_BRAKING : 0;
    if (motorist->passing_m > 0) {
        return lamps | TRAFFIC_LEFT;
    }
    if (fabsf(angle_rad) > signal_rad && lanes->items[journey->lane].length_m - journey->along_m < signal_m) {
        lamps |= angle_rad > 0 ? TRAFFIC_LEFT : TRAFFIC_RIGHT;
    }
    return lamps;
}

static void drop_those_behind(Footprints *near, const Footprint *own) {
    int kept = 0;
    for (int i = 0; i < near->count; i++) {
        if (glms_vec2_dot(glms_vec2_sub(near->items[i].at, own->at), own->forward) > 0) {
            near->items[kept++] = near->items[i];
        }
    }
    near->count = kept;
}

void traffic_think(World *world, int index) {
    Motorist *motorist = &world->state.entities[index].traffic;
    Body *body = &world->state.entities[index].body;
    motorist->grade = traffic_stand(body, world->level->city, v3_xy(body->position), motorist->forward);
    float stopping_m = square(motorist->speed_mps) / (2 * easing_mps2) + headway_s * motorist->speed_mps;
    if (motorist->free_m < stopping_m + 4) {
        if (motorist->waited_ticks > THINK_AGAIN_TICKS && motorist->free_m < 2) {
            journey_choose(&motorist->journey, world->lanes);
        }
        ask_to_cross(world, index);
    }
    Footprint own = footprint_of(world, index);
    Footprints near;
    float reach_m = stopping_m + pull_out_gap_m + 3;
    footprints_near(world, v2_along(own.at, own.forward, own.half_length_m), reach_m + 6, index, &near);
    drop_those_behind(&near, &own);
    Hindrance hindrance =
        look_ahead(world, motorist, &near, motorist->passing_m > 0 ? motorist->pass_shift_m : 0, reach_m);

    float wanted_mps = speed_for_road(motorist, world->lanes);
    bool hoots = false;
    if (hindrance.what) {
        bool queue = in_lane(world, hindrance.what->index);
        float gap_m = hindrance.gap_m - (queue ? queue_gap_m : pull_out_gap_m);
        wanted_mps = fminf(wanted_mps, speed_for(motorist, gap_m, gap_m > 0 ? hindrance.speed_mps : 0));
        if (!queue && motorist->waited_ticks > PULL_OUT_TICKS) {
            try_to_pass(world, index, hindrance);
        }
        int since_ticks = motorist->waited_ticks - HORN_FROM_TICKS;
        hoots = hindrance.what->index < MAX_SEATS && ((since_ticks >= 0 && since_ticks < HORN_TICKS) ||
                                                      square(motorist->speed_mps) > 30 + 8 * hindrance.gap_m);
    }
    motorist->acceleration_mps2 = clamp((wanted_mps - motorist->speed_mps) / response_s - (wanted_mps == 0),
                                        -braking_mps2, pulling_mps2);
    motorist->lamps = lamps_of(motorist, world->lanes) | (hoots ? TRAFFIC_HORN : 0);
}

// `grade` is how much the ground climbs for each metre east and north.
static void tilt(Body *body, vec2s forward, vec2s grade) {
    vec2s half = forward.x > 0 ? v2(1 + forward.x, forward.y) : v2(forward.y, 1 - forward.x);
    versors turn = {{(grade.y * half.x - grade.x * half.y) / 2, -(grade.x * half.x + grade.y * half.y) / 2,
                     half.y, half.x}};
    body->orientation = glms_quat_normalize(turn);
    body->velocity.z = glms_vec2_dot(v3_xy(body->velocity), grade);
}

vec2s traffic_stand(Body *body, const City *city, vec2s at, vec2s forward) {
    body->position = city_ground(city, at);
    vec2s grade = v2(city_height_m(city, v2(at.x + 1, at.y)) - body->position.z,
                     city_height_m(city, v2(at.x, at.y + 1)) - body->position.z);
    tilt(body, forward, grade);
    return grade;
}

void traffic_cruise(World *world, int index) {
    Entity *entity = &world->state.entities[index];
    Motorist *motorist = &entity->traffic;
    motorist->speed_mps = clamp(motorist->speed_mps + motorist->acceleration_mps2 * TICK_S, 0,
                                fmaxf(motorist->free_m, 0) * TICK_HZ);
    float step_m = motorist->speed_mps * TICK_S;
    journey_advance(&motorist->journey, world->lanes, step_m);
    motorist->free_m -= step_m;
    motorist->crossing_m = motorist->crossing_m > step_m ? motorist->crossing_m - step_m : 0;
    motorist->passing_m = motorist->passing_m > step_m ? motorist->passing_m - step_m : 0;

    float off_m = (motorist->passing_m > 0 ? motorist->pass_shift_m : 0) - motorist->shift_m;
    motorist->slope =
        approach(motorist->slope, clamp(0.45f * off_m, -swerve_slope, swerve_slope), swerve_per_m * step_m);
    motorist->shift_m += motorist->slope * step_m;
    if (fabsf(off_m) + fabsf(motorist->slope) < 0.002f && motorist->passing_m == 0) {
        motorist->shift_m = motorist->slope = 0;
    }

    LanePoint point = journey_point(&motorist->journey, world->lanes);
    vec2s way = v2_along(point.direction, v2_left(point.direction), motorist->slope);
    vec2s forward = glms_vec2_normalize(way);
    Body *body = &entity->body;
    body->spin.z = glms_vec2_cross(motorist->forward, forward) * TICK_HZ;
    body->velocity = v3(way.x * motorist->speed_mps, way.y * motorist->speed_mps, 0);
    motorist->forward = forward;
    vec2s at = v2_along(point.at, v2_left(point.direction), motorist->shift_m);
    tilt(body, forward, motorist->grade);
    body->position = v3(at.x, at.y, body->position.z + body->velocity.z * TICK_S);
}
