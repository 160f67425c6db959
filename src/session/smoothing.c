#include "session/smoothing.h"

// The share of an offset that is left after each tick.
static const float offset_kept = 0.82f;
// A car eases over at no more than this share of its own speed, so it never seems to go backwards.
static const float ease_speed_share = 0.7f;
static const float ease_at_least_mps = 4;
// Wheels, steering and revs arrive in steps, and move this share of the way in each tick.
static const float dressing_follow = 0.35f;
// Sliding a car further than this would look worse than a cut.
static const float cut_beyond_m = 12;

static void cut(Smoothing *smoothing, int seat) {
    smoothing->offsets[seat] = glms_vec3_zero();
    smoothing->turns[seat] = glms_quat_identity();
}

void smoothing_start(Smoothing *smoothing, const World *world) {
    smoothing->previous = smoothing->shown = world->state;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        cut(smoothing, seat);
    }
}

void smoothing_absorb(Smoothing *smoothing, const World *world) {
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        const Entity *truth = &world->state.entities[seat];
        const Entity *shown = &smoothing->shown.entities[seat];
        smoothing->offsets[seat] = glms_vec3_sub(shown->body.position, truth->body.position);
        smoothing->turns[seat] =
            glms_quat_mul(shown->body.orientation, glms_quat_inv(truth->body.orientation));
        if (glms_vec3_norm(smoothing->offsets[seat]) > cut_beyond_m) {
            cut(smoothing, seat);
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
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        const Entity *before = &smoothing->previous.entities[seat];
        Entity *shown = &smoothing->shown.entities[seat];
        Body body = shown->body;
        if (shown->car.resets != before->car.resets) {
            cut(smoothing, seat);
        } else if (!prediction_drives(prediction, seat)) {
            fields_blend(entity_fields[ENTITY_CAR], before, dressing_follow, shown);
        }
        smoothing->offsets[seat] = eased(smoothing->offsets[seat], glms_vec3_norm(body.velocity));
        smoothing->turns[seat] = orientation_blend(glms_quat_identity(), smoothing->turns[seat], offset_kept);
        body.position = glms_vec3_add(body.position, smoothing->offsets[seat]);
        body.orientation = glms_quat_mul(smoothing->turns[seat], body.orientation);
        shown->body = body;
    }
}
