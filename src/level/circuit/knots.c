#include "level/circuit/knots.h"

// One cubic follows a quarter circle to a few parts in ten thousand.
static const float widest_arc_rad = 0.52f * PI;
static const float height_tolerance_m = 0.12f, shortest_split_m = 28;
static const float main_width_m = 15, hairpin_widening_m = 2;
static const float steepest_bank_rad = 0.16f;
// Limits on how the bank changes between knots: per metre, and per square metre so that the edges stay
// smooth.
static const float twist_rad_per_m = 0.0016f, twist_rad_per_m2 = 0.00003f;
static const float taper = 0.03f;
enum { MAX_KNOTS = 320 };

typedef struct {
    float distance_m; // on the plan
    float width_m, bank_rad;
} Knot;

typedef struct {
    const Plan *plan;
    const Profile *profile;
    Knot knots[MAX_KNOTS];
    int count;
} Chain;

static bool cubic_follows_profile(const Profile *profile, float from_m, float to_m) {
    ProfilePoint from = profile_at(profile, from_m);
    ProfilePoint to = profile_at(profile, to_m);
    for (int i = 1; i < 6; i++) {
        float t = i / 6.0f;
        float height_m = lerp(from.height_m, to.height_m, smoothstep(0, 1, t)) +
                         (to_m - from_m) * t * (1 - t) * (from.grade * (1 - t) - to.grade * t);
        if (fabsf(height_m - profile_at(profile, lerp(from_m, to_m, t)).height_m) > height_tolerance_m) {
            return false;
        }
    }
    return true;
}

// Adds `first` and, evenly spaced up to `to_m`, as few more like `inner` as will follow the profile.
static void add_run(Chain *chain, Knot first, Knot inner, float to_m, int parts) {
    float from_m = first.distance_m;
    for (int part = 0; part < parts && (to_m - from_m) / (parts + 1) > shortest_split_m;) {
        float step_m = (to_m - from_m) / parts;
        if (cubic_follows_profile(chain->profile, from_m + part * step_m, from_m + (part + 1) * step_m)) {
            part++;
        } else {
            parts++;
            part = 0;
        }
    }
    assert(chain->count + parts <= MAX_KNOTS);
    chain->knots[chain->count++] = first;
    for (int part = 1; part < parts; part++) {
        inner.distance_m = lerp(from_m, to_m, (float)part / parts);
        chain->knots[chain->count++] = inner;
    }
}

static void add_pieces(Chain *chain, float line_m, Random *random) {
    const Plan *plan = chain->plan;
    float width_m = random_range(random, 12.5f, 14);
    Knot straight = {.width_m = width_m};
    Knot main_straight = {.distance_m = line_m, .width_m = main_width_m};
    add_run(chain, main_straight, main_straight, plan->pieces[1].distance_m, 1);
    for (int i = 1; i < plan->count; i += 2) {
        const Piece *arc = &plan->pieces[i];
        float turn_rad = arc->length_m * fabsf(arc->curvature);
        // Long bends are banked, a few of them steeply; tight ones are wider, to leave room for passing.
        float banking = ramp(30, 130, arc->length_m) * lerp(0.3f, 1, square(random_range(random, 0, 1)));
        Knot apex = {
            .width_m = width_m +
                       hairpin_widening_m * ramp(0.02f, 0.045f, fabsf(arc->curvature)) * ramp(1, 2, turn_rad),
            .bank_rad = copysignf(steepest_bank_rad, arc->curvature) * banking *
                        ramp(0, 0.006f, fabsf(arc->curvature)),
        };
        Knot mouth = {arc->distance_m, apex.width_m, 0.55f * apex.bank_rad};
        int parts = max_int((int)ceilf(turn_rad / widest_arc_rad), arc->length_m > 90 ? 2 : 1);
        add_run(chain, mouth, apex, arc->distance_m + arc->length_m, parts);
        mouth.distance_m += arc->length_m;
        if (i + 1 < plan->count) {
            add_run(chain, mouth, straight, mouth.distance_m + arc[1].length_m,
                    arc[1].length_m > 150 ? 2 : 1);
        } else {
            main_straight.distance_m = plan->length_m + line_m - PROFILE_LEVEL_BEFORE_M;
            add_run(chain, mouth, main_straight, main_straight.distance_m, 1);
            add_run(chain, main_straight, main_straight, plan->length_m + line_m, 1);
        }
    }
}

static float span_m(const Chain *chain, int index) {
    float length_m = chain->knots[(index + 1) % chain->count].distance_m - chain->knots[index].distance_m;
    return index + 1 < chain->count ? length_m : length_m + chain->plan->length_m;
}

// Takes bank and width away, never adds any, until neither changes abruptly.
static void ease(Chain *chain) {
    for (int pass = 0; pass < 8; pass++) {
        for (int i = 0; i < chain->count; i++) {
            Knot *from = &chain->knots[i];
            Knot *to = &chain->knots[(i + 1) % chain->count];
            float length_m = span_m(chain, i);
            float twist_rad = length_m * fminf(twist_rad_per_m, twist_rad_per_m2 * length_m);
            float change_rad = fabsf(to->bank_rad - from->bank_rad);
            if (change_rad > twist_rad && from->bank_rad * to->bank_rad < 0) {
                from->bank_rad *= twist_rad / change_rad;
                to->bank_rad *= twist_rad / change_rad;
            } else if (fabsf(from->bank_rad) > fabsf(to->bank_rad)) {
                from->bank_rad = approach(to->bank_rad, from->bank_rad, twist_rad);
            } else {
                to->bank_rad = approach(from->bank_rad, to->bank_rad, twist_rad);
            }
            from->width_m = fminf(from->width_m, to->width_m + taper * length_m);
            to->width_m = fminf(to->width_m, from->width_m + taper * length_m);
        }
    }
}

// Rounded, so that the file of a generated track is easy to read. Adding zero turns -0 into 0.
static float rounded(float value, float steps_per_unit) {
    return floorf(value * steps_per_unit + 0.5f) / steps_per_unit + 0.0f;
}

static vec3s in_millimetres(vec2s flat, float z) {
    return v3(rounded(flat.x, 1000), rounded(flat.y, 1000), rounded(z, 1000));
}

// The length of handle with which a cubic follows the span's arc.
static float handle_m(const Chain *chain, int index) {
    float length_m = span_m(chain, index);
    float curvature = plan_at(chain->plan, chain->knots[index].distance_m + length_m / 2).curvature;
    float quarter_rad = curvature * length_m / 4;
    return curvature == 0 ? length_m / 3
                          : 4 * portable_sin(quarter_rad) / (3 * portable_cos(quarter_rad) * curvature);
}

void knots_describe(Track *track, const Plan *plan, const Profile *profile, float line_m, Random *random) {
    Chain chain = {.plan = plan, .profile = profile};
    add_pieces(&chain, line_m, random);
    ease(&chain);
    track->point_count = chain.count;
    for (int i = 0; i < chain.count; i++) {
        const Knot *knot = &chain.knots[i];
        PlanPoint flat = plan_at(plan, knot->distance_m);
        ProfilePoint rise = profile_at(profile, knot->distance_m);
        float in_m = -handle_m(&chain, wrap_int(i - 1, chain.count));
        float out_m = handle_m(&chain, i);
        track->points[i] = (TrackPoint){
            .position = in_millimetres(flat.position, rise.height_m),
            .handle_in = in_millimetres(glms_vec2_scale(flat.direction, in_m), rise.grade * in_m),
            .handle_out = in_millimetres(glms_vec2_scale(flat.direction, out_m), rise.grade * out_m),
            .width_m = rounded(knot->width_m, 100),
            .bank_rad = rounded(knot->bank_rad, 10000),
            .surface = SURFACE_TARMAC,
        };
    }
}
