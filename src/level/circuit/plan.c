#include "level/circuit/plan.h"

static const float shortest_straight_m = 7, shortest_arc_m = 16, slight_corner_arc_m = 24;
static const float widest_turn_rad = 1.25f * PI;
// Centre lines keep this far apart, or this share of the way round from one to the other if that is less.
static const float clearance_m = 42, clearance_share = 0.42f;
static const float probe_spacing_m = 12;
enum { MAX_PROBES = 400 };

typedef struct {
    vec2s centre;
    float radius_m; // negative for a right-hand corner
} Pulley;

static vec2s left_of(vec2s direction) {
    return v2(-direction.y, direction.x);
}

static vec2s along(vec2s from, vec2s direction, float distance) {
    return v2(from.x + direction.x * distance, from.y + direction.y * distance);
}

static float angle_between(vec2s from, vec2s to) {
    return portable_atan2(glms_vec2_cross(from, to), glms_vec2_dot(from, to));
}

static Pulley pulley_of(const Sketch *sketch, int index) {
    Corner corner = sketch->corners[index];
    vec2s in = glms_vec2_normalize(
        glms_vec2_sub(corner.apex, sketch->corners[wrap_int(index - 1, sketch->count)].apex));
    vec2s out =
        glms_vec2_normalize(glms_vec2_sub(sketch->corners[(index + 1) % sketch->count].apex, corner.apex));
    float radius_m = fmaxf(corner.radius_m, slight_corner_arc_m / (glms_vec2_distance(in, out) + 0.01f));
    radius_m = copysignf(radius_m, glms_vec2_cross(in, out));
    return (Pulley){along(corner.apex, left_of(glms_vec2_normalize(glms_vec2_add(in, out))), radius_m),
                    radius_m};
}

static bool lay_straight(Piece *piece, Pulley from, Pulley to) {
    vec2s between = glms_vec2_sub(to.centre, from.centre);
    float sideways_m = to.radius_m - from.radius_m;
    float length_m2 = glms_vec2_norm2(between) - square(sideways_m);
    if (length_m2 < square(shortest_straight_m)) {
        return false;
    }
    float length_m = sqrtf(length_m2);
    vec2s direction =
        glms_vec2_normalize(along(glms_vec2_scale(between, length_m), left_of(between), -sideways_m));
    *piece = (Piece){.start = along(from.centre, left_of(direction), -from.radius_m),
                     .direction = direction,
                     .length_m = length_m};
    return true;
}

static bool lay_arc(Piece *piece, const Piece *in, const Piece *out, float radius_m) {
    float turn_rad = angle_between(in->direction, out->direction) * copysignf(1, radius_m);
    turn_rad += turn_rad < 0 ? TAU : 0;
    *piece = (Piece){
        .start = along(in->start, in->direction, in->length_m),
        .direction = in->direction,
        .curvature = 1 / radius_m,
        .length_m = turn_rad * fabsf(radius_m),
    };
    return turn_rad < widest_turn_rad && piece->length_m > shortest_arc_m;
}

bool plan_keeps_clear(const Plan *plan) {
    int count = (int)(plan->length_m / probe_spacing_m);
    if (count > MAX_PROBES) {
        return false;
    }
    float step_m = plan->length_m / count;
    vec2s probes[MAX_PROBES];
    for (int i = 0; i < count; i++) {
        probes[i] = plan_at(plan, i * step_m).position;
    }
    for (int i = 0; i < count; i++) {
        for (int j = i + 2; j < count; j++) {
            float apart_m = glms_vec2_distance(probes[i], probes[j]);
            if (apart_m < clearance_m && apart_m < clearance_share * step_m * min_int(j - i, count + i - j)) {
                return false;
            }
            // The road cannot come back any faster than it runs.
            j += max_int((int)((apart_m - clearance_m) / step_m), 0);
        }
    }
    return true;
}

bool plan_from_sketch(Plan *plan, const Sketch *sketch) {
    Pulley pulleys[PLAN_MAX_CORNERS];
    int count = sketch->count;
    for (int i = 0; i < count; i++) {
        pulleys[i] = pulley_of(sketch, i);
    }
    for (int i = 0; i < count; i++) {
        if (!lay_straight(&plan->pieces[2 * i], pulleys[wrap_int(i - 1, count)], pulleys[i])) {
            return false;
        }
    }
    plan->count = 2 * count;
    plan->length_m = 0;
    for (int i = 0; i < count; i++) {
        Piece *straight = &plan->pieces[2 * i];
        Piece *arc = straight + 1;
        if (!lay_arc(arc, straight, &plan->pieces[2 * ((i + 1) % count)], pulleys[i].radius_m)) {
            return false;
        }
        straight->distance_m = plan->length_m;
        arc->distance_m = straight->distance_m + straight->length_m;
        plan->length_m = arc->distance_m + arc->length_m;
    }
    return true;
}

PlanPoint plan_at(const Plan *plan, float distance_m) {
    distance_m -= plan->length_m * floorf(distance_m / plan->length_m);
    int low = 0;
    for (int high = plan->count; high - low > 1;) {
        int middle = (low + high) / 2;
        if (plan->pieces[middle].distance_m <= distance_m) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const Piece *piece = &plan->pieces[low];
    float within_m = distance_m - piece->distance_m;
    if (piece->curvature == 0) {
        return (PlanPoint){along(piece->start, piece->direction, within_m), piece->direction, 0};
    }
    float sine = portable_sin(within_m * piece->curvature);
    float cosine = portable_cos(within_m * piece->curvature);
    vec2s left = left_of(piece->direction);
    return (PlanPoint){
        .position = along(along(piece->start, piece->direction, sine / piece->curvature), left,
                          (1 - cosine) / piece->curvature),
        .direction = along(glms_vec2_scale(piece->direction, cosine), left, sine),
        .curvature = piece->curvature,
    };
}
