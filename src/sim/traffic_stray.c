#include "sim/traffic_stray.h"

#include "sim/traffic.h"
#include "sim/traffic_blows.h"
#include "sim/traffic_driver.h"
#include "sim/traffic_footprint.h"

enum { SHAKEN_TICKS = 70, BLOCKED_TICKS = 90, BACKING_TICKS = 100 };

static const float rolling_mps2 = 5.5f, skidding_mps2 = 8;
static const float creeping_mps = 4, backing_mps = 2, creeping_mps2 = 5;
static const float aim_m = 6, lock = 0.75f; // the tangent of the front wheels' angle
static const float joining_m = 0.7f, joining_slope = 0.15f;
static const float wrong_way_m = 14; // how much nearer a lane must be, if it has to turn round for it

// Each axle's tyres rub off what sideways speed they can, so a spin dies as a real one does.
static void slide(Body *body, const TrafficSpec *spec, vec2s forward) {
    vec2s left = v2_left(forward);
    float half_m = spec->wheelbase_m / 2;
    float ahead_mps = approach(glms_vec2_dot(v3_xy(body->velocity), forward), 0, rolling_mps2 * TICK_S);
    float aside_mps = glms_vec2_dot(v3_xy(body->velocity), left);
    float front_mps = approach(aside_mps + body->spin.z * half_m, 0, skidding_mps2 * TICK_S);
    float rear_mps = approach(aside_mps - body->spin.z * half_m, 0, skidding_mps2 * TICK_S);
    vec2s velocity = v2_along(glms_vec2_scale(forward, ahead_mps), left, (front_mps + rear_mps) / 2);
    body->velocity = v3(velocity.x, velocity.y, 0);
    body->spin.z = (front_mps - rear_mps) / spec->wheelbase_m;
}

static void choose_lane(Motorist *motorist, const Lanes *lanes, vec2s at) {
    Journey *journey = &motorist->journey;
    float best_m = INFINITY;
    for (int i = 0; i < lanes->count; i++) {
        const Lane *lane = &lanes->items[i];
        float along_m =
            clamp(glms_vec2_dot(glms_vec2_sub(at, lane->start), lane->direction), 0, lane->length_m);
        float cost_m = glms_vec2_distance(at, v2_along(lane->start, lane->direction, along_m)) -
                       wrong_way_m / 2 * glms_vec2_dot(lane->direction, motorist->forward);
        if (cost_m < best_m && (lane->on_avenue || !journey->avenues_only)) {
            best_m = cost_m;
            journey->lane = i;
            journey->along_m = along_m;
        }
    }
    journey_choose(journey, lanes);
}

// Whether it would touch another if it went a little further that way.
static bool is_blocked(const World *world, int index, float way) {
    const float feel_m = 1.2f, reach_m = 14;
    Footprint own = footprint_of(world, index);
    own.at = v2_along(own.at, own.forward, way * (own.half_length_m + feel_m));
    own.half_length_m = feel_m;
    Footprints near;
    footprints_near(world, own.at, reach_m, index, &near);
    bool blocked = false;
    for (int i = 0; i < near.count; i++) {
        blocked |= footprints_overlap(&own, &near.items[i]).depth_m > 0;
    }
    return blocked;
}

// Its journey is a point that keeps a little ahead of it.
static void creep(World *world, int index) {
    Entity *entity = &world->state.entities[index];
    Motorist *motorist = &entity->traffic;
    vec2s aim =
        glms_vec2_sub(journey_point(&motorist->journey, world->lanes).at, v3_xy(entity->body.position));
    if (glms_vec2_norm(aim) < aim_m) {
        journey_advance(&motorist->journey, world->lanes, 3 * creeping_mps * TICK_S);
    }
    float most = lock / traffic_specs[motorist->kind].wheelbase_m;
    float aside_m = glms_vec2_cross(motorist->forward, aim);
    float curvature = glms_vec2_dot(motorist->forward, aim) < 0
                          ? copysignf(most, aside_m)
                          : clamp(2.6f * aside_m / fmaxf(glms_vec2_norm2(aim), 1), -most, most);
    float way = motorist->state == TRAFFIC_BACKING ? -1 : 1;
    bool blocked = is_blocked(world, index, way);
    float wanted_mps = way < 0 ? -backing_mps : creeping_mps;
    float speed_mps = approach(glms_vec2_dot(v3_xy(entity->body.velocity), motorist->forward),
                               blocked ? 0 : wanted_mps, creeping_mps2 * TICK_S);
    entity->body.velocity = v3(motorist->forward.x * speed_mps, motorist->forward.y * speed_mps, 0);
    entity->body.spin.z = fabsf(speed_mps) * curvature;
    motorist->lamps = TRAFFIC_LEFT | TRAFFIC_RIGHT | (blocked ? TRAFFIC_BRAKING : 0);
    motorist->state_ticks = way < 0 || blocked ? motorist->state_ticks + 1 : 0;
}

static void try_to_join(World *world, Entity *entity) {
    Motorist *motorist = &entity->traffic;
    const Lane *lane = &world->lanes->items[motorist->journey.lane];
    vec2s out = glms_vec2_sub(v3_xy(entity->body.position), lane->start);
    float along_m = glms_vec2_dot(out, lane->direction), shift_m = glms_vec2_cross(lane->direction, out);
    float slope = glms_vec2_cross(lane->direction, motorist->forward);
    float half_m = traffic_specs[motorist->kind].length_m / 2;
    if (fabsf(shift_m) < joining_m && fabsf(slope) < joining_slope &&
        glms_vec2_dot(lane->direction, motorist->forward) > 0 && along_m > half_m &&
        along_m < lane->length_m - half_m - 3) {
        motorist->journey.along_m = along_m;
        motorist->shift_m = shift_m;
        motorist->slope = slope;
        motorist->speed_mps = glms_vec2_norm(v3_xy(entity->body.velocity));
        traffic_join_lane(motorist, world->lanes);
    }
}

static void change_to(Motorist *motorist, TrafficState state) {
    motorist->state = state;
    motorist->state_ticks = 0;
}

void traffic_stray(World *world, int index) {
    Entity *entity = &world->state.entities[index];
    Motorist *motorist = &entity->traffic;
    Body *body = &entity->body;
    if (motorist->state == TRAFFIC_SLIDING) {
        slide(body, &traffic_specs[motorist->kind], motorist->forward);
        motorist->state_ticks += glms_vec3_norm(body->velocity) + fabsf(body->spin.z) < 0.1f;
    } else {
        creep(world, index);
    }
    const City *city = world->level->city;
    motorist->forward =
        glms_vec2_normalize(v2_along(motorist->forward, v2_left(motorist->forward), body->spin.z * TICK_S));
    traffic_stand(body, city, v2_along(v3_xy(body->position), v3_xy(body->velocity), TICK_S),
                  motorist->forward);
    bool walled = (body->velocity.x != 0 || body->velocity.y != 0 || body->spin.z != 0) &&
                  traffic_meet_walls(world, index);

    if (motorist->state == TRAFFIC_RETURNING) {
        if (walled || motorist->state_ticks > BLOCKED_TICKS) {
            change_to(motorist, TRAFFIC_BACKING);
        } else {
            try_to_join(world, entity);
        }
    } else if (motorist->state_ticks > (motorist->state == TRAFFIC_BACKING ? BACKING_TICKS : SHAKEN_TICKS)) {
        choose_lane(motorist, world->lanes, v3_xy(body->position));
        change_to(motorist, TRAFFIC_RETURNING);
    }
}
