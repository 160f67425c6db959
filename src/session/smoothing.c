#include "session/smoothing.h"

#include "sim/behaviour.h"
#include "sim/pod.h"

// The share of an offset that is left after each tick.
static const float offset_kept = 0.82f;
// A car eases over at no more than this share of its own speed, so it never seems to go backwards.
static const float ease_speed_share = 0.7f;
static const float ease_at_least_mps = 4;
// A pod may well go backwards, and is shot at where it is drawn, so it catches up quickly.
static const float pod_offset_kept = 0.7f;
// Wheels, steering and revs arrive in steps, and move this share of the way in each tick.
static const float dressing_follow = 0.35f;
// Sliding a car further than this would look worse than a cut.
static const float cut_beyond_m = 12;

static void cut(Smoothing *smoothing, int index) {
    smoothing->offsets[index] = glms_vec3_zero();
    smoothing->turns[index] = glms_quat_identity();
}

void smoothing_start(Smoothing *smoothing, const World *world) {
    smoothing->previous = smoothing->shown = world->state;
    for (int index = 0; index < MAX_ENTITIES; index++) {
        cut(smoothing, index);
    }
}

// Something at rest is soon drawn exactly where it is, and then costs nothing.
static bool is_in_place(const Entity *shown, const Entity *truth) {
    const float slack_m = 0.002f;
    return truth->type == ENTITY_NONE ||
           (entity_rests(truth) &&
            glms_vec3_distance2(shown->body.position, truth->body.position) < square(slack_m) &&
            fabsf(glms_quat_dot(shown->body.orientation, truth->body.orientation)) > 0.999f);
}

void smoothing_absorb(Smoothing *smoothing, const World *world) {
    for (int index = 0; index < MAX_ENTITIES; index++) {
        const Entity *truth = &world->state.entities[index];
        const Entity *shown = &smoothing->shown.entities[index];
        if (truth->type != shown->type || is_in_place(shown, truth)) {
            cut(smoothing, index);
            continue;
        }
        smoothing->offsets[index] = glms_vec3_sub(shown->body.position, truth->body.position);
        smoothing->turns[index] =
            glms_quat_mul(shown->body.orientation, glms_quat_inv(truth->body.orientation));
        if (glms_vec3_norm(smoothing->offsets[index]) > cut_beyond_m) {
            cut(smoothing, index);
        }
    }
}

static vec3s eased(vec3s offset, float speed_mps) {
    float most_m = fmaxf(ease_speed_share * speed_mps, ease_at_least_mps) * TICK_S;
    return glms_vec3_scale(offset, fmaxf(offset_kept, 1 - most_m / fmaxf(glms_vec3_norm(offset), 1e-6f)));
}

void smoothing_step(Smoothing *smoothing, const Prediction *prediction) {
    const World *world = prediction->world;
    smoothing->previous = smoothing->shown;
    smoothing->shown = world->state;
    for (int index = 0; index < MAX_ENTITIES; index++) {
        const Entity *before = &smoothing->previous.entities[index];
        Entity *shown = &smoothing->shown.entities[index];
        Body body = shown->body;
        if (!entity_continues(before, shown) || is_in_place(before, shown)) {
            cut(smoothing, index);
            continue;
        }
        if (!prediction_moves(prediction, index)) {
            fields_blend(entity_fields[shown->type], before, dressing_follow, shown);
        }
        smoothing->offsets[index] = index < world->setup.seat_count && seat_has_pod(world, index)
                                        ? glms_vec3_scale(smoothing->offsets[index], pod_offset_kept)
                                        : eased(smoothing->offsets[index], glms_vec3_norm(body.velocity));
        smoothing->turns[index] =
            orientation_blend(glms_quat_identity(), smoothing->turns[index], offset_kept);
        body.position = glms_vec3_add(body.position, smoothing->offsets[index]);
        body.orientation = glms_quat_mul(smoothing->turns[index], body.orientation);
        shown->body = body;
    }
}
