#include "net/reckoning.h"

#include "sim/behaviour.h"

// A driver's inputs do not last. Beyond the first the car coasts straight on, and beyond the second it waits.
static const float steady_s = 0.9f;
static const float longest_s = 2.2f;
// A turned car's corners are this far from its middle.
static const float corner_m = 1.5f;

Entity reckoning_at(const Reckoning *reckoning, const Level *level, int32_t tick) {
    const Body *start = &reckoning->entity.body;
    Entity entity = reckoning->entity;
    const Behaviour *behaviour = behaviour_of(&entity);
    if (behaviour->foreseen || entity_rests(&entity)) {
        return entity;
    }
    if (behaviour->sent_within_m > 0 && tick - reckoning->tick > RECKONING_FORGET_TICKS) {
        return (Entity){.type = ENTITY_NONE};
    }
    float elapsed_s = clamp((float)(tick - reckoning->tick) * TICK_S, 0, longest_s);
    if (behaviour->reckon && behaviour->reckon(&entity, level, elapsed_s)) {
        return entity;
    }
    float steered_s = fminf(elapsed_s, steady_s);

    float speed_mps = fmaxf(glms_vec2_norm(v3_xy(start->velocity)), 0.01f);
    float gain = fmaxf(reckoning->acceleration * RECKONING_ACCELERATION_STEP * steered_s / speed_mps, -1);
    float turn_rad = reckoning->turn * RECKONING_TURN_STEP * steered_s;
    // Simpson's rule over the arc, which is good to a centimetre.
    vec3s halfway = turned_about_z(glms_vec3_scale(start->velocity, 1 + gain / 2), turn_rad / 2);
    vec3s velocity = turned_about_z(glms_vec3_scale(start->velocity, 1 + gain), turn_rad);
    vec3s sum = glms_vec3_add(v3_along(start->velocity, halfway, 4), velocity);
    entity.body.position =
        v3_along(v3_along(start->position, sum, steered_s / 6), velocity, elapsed_s - steered_s);
    entity.body.velocity = velocity;

    // The nose soon settles to turning as the path does.
    float settling_s = 0.25f * elapsed_s / (0.25f + elapsed_s);
    float nose_rad = turn_rad + (start->spin.z - reckoning->turn * RECKONING_TURN_STEP) * settling_s;
    if (behaviour->follow_ground) {
        behaviour->follow_ground(&entity, &reckoning->entity, level, nose_rad, elapsed_s);
    }
    return entity;
}

float reckoning_error_m(const Entity *a, const Entity *b) {
    float turned_m = corner_m * glms_vec3_distance(axes_of(a->body.orientation).forward,
                                                   axes_of(b->body.orientation).forward);
    return fmaxf(glms_vec3_distance(a->body.position, b->body.position), turned_m);
}
