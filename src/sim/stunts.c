#include "sim/stunts.h"

#include "sim/behaviour.h"

enum { DRIFT_TICKS = 36, JUMP_TICKS = 24, PASSING_TICKS = 10, SHAKEN_TICKS = 30 };

// Changes of velocity within one tick. No brake gives as much as a touch, and a landing is not sideways.
static const float touch_mps = 0.9f, crash_mps = 4;
static const float least_speed_mps = 10;
// Of the angle between the nose and the way that it is going: 20 degrees, and 100, beyond which it is a spin.
static const float drift_from_cosine = 0.94f, drift_to_cosine = -0.17f;
static const float near_gap_m = 1.3f, least_passing_mps = 8, same_level_m = 4;
// No two that have just brushed past each other are this far apart.
static const float out_of_reach_m = 12;

static bool is_sliding(const Body *body) {
    vec2s nose = glms_vec2_normalize(v3_xy(axes_of(body->orientation).forward));
    float cosine = glms_vec2_dot(nose, glms_vec2_normalize(v3_xy(body->velocity)));
    return cosine < drift_from_cosine && cosine > drift_to_cosine;
}

static bool is_solid_vehicle(const Entity *entity) {
    const Behaviour *behaviour = behaviour_of(entity);
    return behaviour->bulk && (!behaviour->stand_in || behaviour->stand_in(entity) != BODY_ABSENT);
}

static float half_width_m(const World *world, int index) {
    return behaviour_of(&world->state.entities[index])->bulk(world, index).high.y;
}

// Whether the two were at their closest within the last two ticks, and that was close.
static bool has_brushed_past(const World *world, int seat, int index) {
    const Body *own = &world->state.entities[seat].body, *other = &world->state.entities[index].body;
    vec3s apart = glms_vec3_sub(other->position, own->position);
    vec2s parting = v3_xy(glms_vec3_sub(other->velocity, own->velocity));
    float parting_mps = glms_vec2_norm(parting);
    if (parting_mps < least_passing_mps || fabsf(apart.z) > same_level_m) {
        return false;
    }
    float since_s = glms_vec2_dot(v3_xy(apart), parting) / square(parting_mps);
    return since_s >= 0 && since_s < 2 * TICK_S &&
           fabsf(glms_vec2_cross(v3_xy(apart), parting)) / parting_mps <
               half_width_m(world, seat) + half_width_m(world, index) + near_gap_m;
}

static bool has_brushed_past_any(const World *world, int seat) {
    const Entity *entities = world->state.entities;
    vec2s at = v3_xy(entities[seat].body.position);
    for (int i = 0; i < MAX_ENTITIES; i++) {
        if (glms_vec2_distance2(at, v3_xy(entities[i].body.position)) < square(out_of_reach_m) && i != seat &&
            is_solid_vehicle(&entities[i]) && has_brushed_past(world, seat, i)) {
            return true;
        }
    }
    return false;
}

static float feel_jolt_mps(Stunts *stunts, vec2s velocity) {
    vec2s before = v2(stunts->east_cmps / 100.0f, stunts->north_cmps / 100.0f);
    stunts->east_cmps = (int32_t)(velocity.x * 100);
    stunts->north_cmps = (int32_t)(velocity.y * 100);
    return glms_vec2_distance(before, velocity);
}

Stunt stunts_follow(Stunts *stunts, const World *world, int seat) {
    const Entity *entity = &world->state.entities[seat];
    float jolt_mps = feel_jolt_mps(stunts, v3_xy(entity->body.velocity));
    stunts->shaken_ticks = jolt_mps > touch_mps ? SHAKEN_TICKS : max_int(stunts->shaken_ticks - 1, 0);
    if (jolt_mps > crash_mps || glms_vec2_norm(v3_xy(entity->body.velocity)) < least_speed_mps) {
        stunts->drift_ticks = stunts->air_ticks = stunts->passing_ticks = 0;
        return jolt_mps > crash_mps ? STUNT_CRASH : STUNT_NONE;
    }

    bool airborne = car_wheels_down(&entity->car) == 0;
    bool landed = !airborne && stunts->air_ticks == JUMP_TICKS;
    stunts->air_ticks = airborne ? min_int(stunts->air_ticks + 1, JUMP_TICKS) : 0;
    if (landed) {
        return STUNT_JUMP;
    }
    if (stunts->shaken_ticks > 0) {
        stunts->drift_ticks = stunts->passing_ticks = 0;
        return STUNT_NONE;
    }
    bool passed = stunts->passing_ticks == 1;
    stunts->passing_ticks -= stunts->passing_ticks > 0;
    if (passed) {
        return STUNT_NEAR_MISS;
    }
    if (stunts->passing_ticks == 0 && is_solid_vehicle(entity) && has_brushed_past_any(world, seat)) {
        stunts->passing_ticks = PASSING_TICKS;
    }
    stunts->drift_ticks = !airborne && is_sliding(&entity->body) ? stunts->drift_ticks + 1 : 0;
    if (stunts->drift_ticks == DRIFT_TICKS) {
        stunts->drift_ticks = 0;
        return STUNT_DRIFT;
    }
    return STUNT_NONE;
}
