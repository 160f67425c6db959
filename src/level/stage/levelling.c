#include "level/stage/levelling.h"

#include "level/banded.h"

static const float vertical_radius_m = 420;
static const float deepest_cut_m = 12, highest_fill_m = 9, least_climb_m = 35;
// Where two stretches pass close, the ground between their beds is no steeper than this.
static const float steepest_between = 0.7f, beds_m = 22;
// A cutting looks more natural than an embankment.
static const float sink_m = 0.5f;
// Against a weight of 1 a metre for following the ground. This smooths over some 20 m.
static const double first_bend_stiffness = 2e5, first_slope_stiffness = 300;
// The road under a brow runs straight, so that no dip cancels it and no hilltop makes it a ramp.
static const double brow_stiffness = 2e7;
enum { PASSES = 24 };

typedef struct {
    double slope, bend;
} Stiffness;

static float rise_of(const Span *span) {
    return (span[1].height_m - span->height_m) / span->length_m;
}

float levelling_grade(const Trail *trail, int index) {
    const Span *before = &trail->spans[max_int(index - 1, 0)];
    const Span *after = &trail->spans[min_int(index, trail->count - 1)];
    return lerp(rise_of(before), rise_of(after), before->length_m / (before->length_m + after->length_m));
}

static void fit(Trail *trail, const Stiffness *stiffness, Banded *system) {
    for (int i = 0; i <= trail->count; i++) {
        double before_m = trail->spans[max_int(i - 1, 0)].length_m;
        double after_m = trail->spans[min_int(i, trail->count - 1)].length_m;
        double reach_m = (before_m + after_m) / 2;
        banded_pull(system, i, trail->spans[i].ground_m - sink_m, reach_m);
        if (i < trail->count) {
            banded_tie(system, i, 0, -1, 1, 0, stiffness[i].slope / after_m);
        }
        if (i > 0 && i < trail->count) {
            banded_tie(system, i, 1 / before_m, -1 / before_m - 1 / after_m, 1 / after_m, 0,
                       stiffness[i].bend / reach_m);
        }
    }
    double heights_m[TRAIL_MAX_SPANS + 1];
    banded_solve(system, heights_m);
    for (int i = 0; i <= trail->count; i++) {
        trail->spans[i].height_m = (float)heights_m[i];
    }
}

// Stiffens the road wherever it is too steep or too sharply curved. Returns whether it was anywhere.
static bool stiffen(const Trail *trail, Stiffness *stiffness) {
    bool stiffened = false;
    for (int i = 0; i < trail->count; i++) {
        const Span *span = &trail->spans[i], *before = &trail->spans[max_int(i - 1, 0)];
        // The way up to a brow needs as much slope to spare as the way down.
        const Span *stricter = i + 1 < trail->count && span[1].brow_m > 0 ? span + 1 : span;
        float steepness = fabsf(rise_of(span)) / span_steepest_grade(stricter);
        float sharpness = fabsf(rise_of(span) - rise_of(before)) * 2 * vertical_radius_m /
                          (before->length_m + span->length_m);
        if (steepness > 0.95f) {
            stiffness[i].slope = (stiffness[i].slope + first_slope_stiffness) * 1.3 * steepness;
        }
        if (sharpness > 0.9f) {
            stiffness[i].bend *= 1.25 * sharpness;
        }
        stiffened = stiffened || steepness > 1 || sharpness > 1;
    }
    return stiffened;
}

static bool sits_well(const Trail *trail) {
    float lowest_m = INFINITY, highest_m = -INFINITY;
    for (const Span *span = trail->spans; span <= trail_end(trail); span++) {
        if (span->height_m > span->ground_m + highest_fill_m ||
            span->height_m < span->ground_m - deepest_cut_m) {
            return false;
        }
        for (const Span *other = trail->spans; other < span; other++) {
            float between_m = fmaxf(glms_vec2_distance(span->start, other->start) - beds_m, 0);
            if (fabsf(span->height_m - other->height_m) > 4 + steepest_between * between_m) {
                return false;
            }
        }
        lowest_m = fminf(lowest_m, span->height_m);
        highest_m = fmaxf(highest_m, span->height_m);
    }
    return highest_m - lowest_m > least_climb_m;
}

bool levelling_apply(Trail *trail) {
    Stiffness stiffness[TRAIL_MAX_SPANS + 1] = {0};
    for (int i = 0; i <= trail->count; i++) {
        bool brow = i < trail->count && trail->spans[i].brow_m > 0;
        stiffness[i] = (Stiffness){.bend = brow ? brow_stiffness : first_bend_stiffness};
    }
    Arena scratch = {0};
    Banded system = banded_create(trail->count + 1, &scratch);
    bool smooth = false;
    for (int pass = 0; pass < PASSES && !smooth; pass++) {
        fit(trail, stiffness, &system);
        smooth = !stiffen(trail, stiffness);
    }
    arena_free(&scratch);
    return smooth && sits_well(trail);
}
