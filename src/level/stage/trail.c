#include "level/stage/trail.h"

#include "level/landform.h"

static const float longest_span_m = 32, widest_span_rad = PI / 3;
static const float steepest_grade = 0.125f, steepest_hairpin_grade = 0.07f, steepest_brow_grade = 0.06f;
// Stretches that are near along the road need only be this share of that way apart.
static const float clearance_share = 0.4f;

float span_steepest_grade(const Span *span) {
    if (span->level) {
        return 0.01f;
    }
    if (span->brow_m > 0) {
        return steepest_brow_grade;
    }
    return lerp(steepest_grade, steepest_hairpin_grade, ramp(0.02f, 0.06f, fabsf(span->curvature)));
}

void trail_begin(Trail *trail, uint32_t terrain_seed, vec2s at, float heading_rad) {
    float ground_m = landform_lie(terrain_seed, at);
    trail->terrain_seed = terrain_seed;
    trail->count = 0;
    trail->spans[0] =
        (Span){.start = at, .heading_rad = heading_rad, .ground_m = ground_m, .height_m = ground_m};
}

static Span span_after(const Span *span, uint32_t terrain_seed) {
    float half_rad = span->curvature * span->length_m / 2;
    float chord_m = span->curvature == 0 ? span->length_m : 2 * portable_sin(half_rad) / span->curvature;
    vec2s at = v2(span->start.x + chord_m * portable_cos(span->heading_rad + half_rad),
                  span->start.y + chord_m * portable_sin(span->heading_rad + half_rad));
    float ground_m = landform_lie(terrain_seed, at);
    return (Span){
        .start = at,
        .heading_rad = wrap_around(span->heading_rad + 2 * half_rad, TAU),
        .distance_m = span->distance_m + span->length_m,
        .ground_m = ground_m,
        .height_m = approach(span->height_m, ground_m, 0.85f * span_steepest_grade(span) * span->length_m),
        .surface = span->surface,
    };
}

void trail_extend(Trail *trail, Span piece) {
    int parts =
        (int)ceilf(piece.length_m * fmaxf(1 / longest_span_m, fabsf(piece.curvature) / widest_span_rad));
    assert(trail->count + parts <= TRAIL_MAX_SPANS);
    for (int part = 0; part < parts; part++) {
        Span *span = &trail->spans[trail->count++];
        span->curvature = piece.curvature;
        span->length_m = piece.length_m / parts;
        span->brow_m = part == 0 ? piece.brow_m : 0;
        span->level = piece.level;
        span->surface = piece.surface;
        span[1] = span_after(span, trail->terrain_seed);
    }
}

static float distance_to_chord_m(const Span *span, vec2s at) {
    vec2s chord = glms_vec2_sub(span[1].start, span->start);
    float t = ramp(0, glms_vec2_norm2(chord), glms_vec2_dot(glms_vec2_sub(at, span->start), chord));
    return glms_vec2_distance(at, glms_vec2_add(span->start, glms_vec2_scale(chord, t)));
}

bool trail_keeps_clear(const Trail *trail, int first) {
    for (const Span *knot = trail->spans + first + 1; knot <= trail_end(trail); knot++) {
        for (const Span *span = trail->spans; span + 1 < knot; span++) {
            float apart_m = distance_to_chord_m(span, knot->start);
            if (apart_m <
                fminf(TRAIL_CLEARANCE_M, clearance_share * (knot->distance_m - span[1].distance_m))) {
                return false;
            }
            // The road cannot come back any faster than it runs.
            int skipped = (int)((apart_m - TRAIL_CLEARANCE_M) / longest_span_m);
            span += clamp_int(skipped, 0, (int)(knot - span) - 1);
        }
    }
    return true;
}
