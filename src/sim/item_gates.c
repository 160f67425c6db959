#include "sim/items.h"

// A car is on the lane while any of it is.
static const float lane_margin_m = 1.4f;
static const float gate_reach_m = 9, gate_height_m = 5;
static const float bounce = 0.15f, expelling_mps = 3;

Pose short_cut_gate(const Level *level, const ShortCut *cut, int gate) {
    vec2s rate = short_cut_rate(cut, cut->gates[gate]);
    float half_turn_rad = portable_atan2(rate.y, rate.x) / 2;
    return (Pose){glms_quat_init(0, 0, portable_sin(half_turn_rad), portable_cos(half_turn_rad)),
                  short_cut_ground(level, short_cut_point(cut, cut->gates[gate]))};
}

// The gate is a sheet across the lane. It pushes along whichever of its axes the car has come in by least.
static void stop_at(World *world, Pose gate, int seat, Body *body) {
    const CarSpec *spec = world_car_spec(world, seat);
    Axes axes = axes_of(gate.orientation);
    vec3s at = axes_to_local(axes, glms_vec3_sub(body->position, gate.position));
    vec3s soon = v3_along(at, axes_to_local(axes, body->velocity), TICK_S);
    vec3s nose = glms_vec3_abs(axes_to_local(axes, axes_of(body->orientation).forward));
    vec2s reach_m = v2((nose.x * spec->length_m + nose.y * spec->width_m) / 2,
                       (nose.y * spec->length_m + nose.x * spec->width_m) / 2 + SHORT_CUT_HALF_WIDTH_M);
    if (fabsf(soon.x) > reach_m.x || fabsf(soon.y) > reach_m.y || fabsf(at.z) > gate_height_m) {
        return;
    }
    vec2s depth_m = v2(reach_m.x - fabsf(at.x), reach_m.y - fabsf(at.y));
    int axis = depth_m.y < depth_m.x;
    vec3s out = glms_vec3_scale(axis ? axes.left : axes.forward, copysignf(1, at.raw[axis]));
    float closing_mps = -glms_vec3_dot(body->velocity, out);
    float leaving_mps = fmaxf(bounce * closing_mps, expelling_mps * ramp(0, 0.5f, depth_m.raw[axis]));
    if (closing_mps + leaving_mps > 0) {
        body->velocity = v3_along(body->velocity, out, closing_mps + leaving_mps);
        world_emit(world, (Event){.type = EVENT_IMPACT,
                                  .seat = seat,
                                  .other = -1,
                                  .value = (int32_t)(100 * fmaxf(closing_mps, 0)),
                                  .position = v3_along(body->position, out, -spec->length_m / 2)});
    }
}

bool short_cut_meet(World *world, const ShortCut *cut, int seat, Body *body) {
    vec2s at = v3_xy(body->position);
    bool phased = world->state.entities[seat].car.items.phase_ticks > 0;
    for (int i = 0; i < COUNT_OF(cut->gates) && !phased; i++) {
        if (glms_vec2_distance(at, short_cut_point(cut, cut->gates[i])) < gate_reach_m) {
            stop_at(world, short_cut_gate(world->level, cut, i), seat, body);
        }
    }
    return phased && glms_vec2_distance(at, short_cut_point(cut, short_cut_nearest(cut, at))) <
                         SHORT_CUT_HALF_WIDTH_M + lane_margin_m;
}
