#include "level/stage/stage.h"

#include "level/stage/levelling.h"
#include "level/stage/scout.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const float shortest_m = 3900, longest_m = 5950;
static const float least_surface_share = 0.2f, least_journey_m = 1200;
static const float gravel_width_m = 7.6f, tarmac_width_m = 8.6f, start_width_m = 9.6f, hairpin_widening_m = 2;
// Bends lean in a little.
static const float camber_rad = 0.05f, full_camber_curvature = 0.02f;

static bool is_mixed(const Trail *trail) {
    float gravel_m = 0;
    for (const Span *span = trail->spans; span < trail_end(trail); span++) {
        gravel_m += span->surface == SURFACE_GRAVEL ? span->length_m : 0;
    }
    return fabsf(gravel_m / trail_end(trail)->distance_m - 0.5f) < 0.5f - least_surface_share;
}

static bool goes_somewhere(const Trail *trail) {
    return glms_vec2_distance(trail->spans[0].start, trail_end(trail)->start) > least_journey_m;
}

static float width_m(const Span *span) {
    if (span->level) {
        return start_width_m;
    }
    return (span->surface == SURFACE_GRAVEL ? gravel_width_m : tarmac_width_m) +
           hairpin_widening_m * ramp(0.03f, 0.06f, fabsf(span->curvature));
}

static float bank_rad(const Span *span) {
    return camber_rad * clamp(span->curvature / full_camber_curvature, -1, 1);
}

// The mean over the four spans round a knot, so that nothing changes abruptly.
static float eased(const Trail *trail, int index, float (*of)(const Span *)) {
    float sum = 0;
    for (int i = index - 2; i < index + 2; i++) {
        sum += of(&trail->spans[clamp_int(i, 0, trail->count - 1)]);
    }
    return sum / 4;
}

// Rounded, so that the file of a stage is easy to read. Adding zero turns -0 into 0.
static float rounded(float value) {
    return floorf(value * 1000 + 0.5f) / 1000 + 0.0f;
}

static vec3s rounded_v3(vec3s v) {
    return v3(rounded(v.x), rounded(v.y), rounded(v.z));
}

// The length of handle with which a cubic follows the span.
static float handle_m(const Span *span) {
    float quarter_rad = span->curvature * span->length_m / 4;
    return span->curvature == 0
               ? span->length_m / 3
               : 4 * portable_sin(quarter_rad) / (3 * portable_cos(quarter_rad) * span->curvature);
}

static TrackPoint knot_at(const Trail *trail, int index) {
    const Span *span = &trail->spans[index];
    vec2s direction = span_direction(span);
    vec3s forward = v3(direction.x, direction.y, levelling_grade(trail, index));
    float in_m = handle_m(&trail->spans[max_int(index - 1, 0)]);
    float out_m = handle_m(&trail->spans[min_int(index, trail->count - 1)]);
    return (TrackPoint){
        .position = rounded_v3(v3(span->start.x, span->start.y, span->height_m + span->brow_m)),
        .handle_in = rounded_v3(glms_vec3_scale(forward, -in_m)),
        .handle_out = rounded_v3(glms_vec3_scale(forward, out_m)),
        .width_m = rounded(eased(trail, index, width_m)),
        .bank_rad = rounded(eased(trail, index, bank_rad)),
        .surface = span->surface,
    };
}

static bool attempt_stage(Trail *trail, float length_m, Random *random) {
    return scout_trail(trail, length_m, random) && trail_end(trail)->distance_m < longest_m &&
           is_mixed(trail) && goes_somewhere(trail) && levelling_apply(trail);
}

void stage_generate(Track *track, uint32_t seed, Theme theme) {
    Random random = random_stream(seed, "stage");
    float length_m = random_range(&random, shortest_m, longest_m - 350);
    Trail trail;
    // Every attempt has a fair chance, so there is no need of a last resort.
    while (!attempt_stage(&trail, length_m, &random)) {
    }
    memset(track, 0, sizeof *track);
    snprintf(track->name, sizeof track->name, "Stage %" PRIu32, seed);
    track->theme = theme;
    track->terrain_seed = trail.terrain_seed;
    track->generator_version = TRACK_GENERATOR_VERSION;
    track->laps = 1;
    track->point_count = trail.count + 1;
    for (int i = 0; i < track->point_count; i++) {
        track->points[i] = knot_at(&trail, i);
    }
}
