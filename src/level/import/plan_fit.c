#include "level/import/plan_fit.h"

#include "level/track_check.h"

#include <string.h>

enum { NOISE_WINDOW = 4, ROUNDING_REACH = 6, PARTING_PASSES = 6, EASING_PASSES = 100, LENGTH_ROUNDS = 5 };
static const double first_scale_m = 1.6, last_scale_m = 14, width_scale_m = 3, push_scale_m = 4,
                    rounding_scale_m = 2;
// A line is noisy while over a third of it strays this far from the curvature round about.
static const float noisy_curvature = 0.0025f;
// Both leave room for the error of the Bézier curves.
static const float tightest_radius_m = TRACK_TIGHTEST_RADIUS_M + 0.9f;
static const float closest_pass_m = TRACK_CLOSEST_PASS_M + 0.9f;
static const float hairpin_room_m = 2 * TRACK_TIGHTEST_RADIUS_M + 3.2f, hairpin_m = 36, spare_room_m = 1.4f;
// A loop this short is a slip of the pen, and could not climb over itself.
static const double shortest_loop_m = 55;
// As shares of the length: what centring may cost, and what is put right afterwards.
static const double centring_budget = 0.006, length_slack = 0.007;
static const double bend_scale_m = 12, furthest_swell_m = 5;

typedef struct {
    Line *line;
    Crossings *crossings;
    double *work[2]; // each has a number for every station
} Fit;

static void smooth_plan(Line *line, double scale_m) {
    line_smooth(line, CHANNEL_X, scale_m);
    line_smooth(line, CHANNEL_Y, scale_m);
    line_respace(line);
}

static bool is_noisy(Fit *fit) {
    const Line *line = fit->line;
    double *turns_rad = fit->work[0];
    for (int i = 0; i < line->trace.count; i++) {
        turns_rad[i] = line_turn_rad(line, i);
    }
    int straying = 0;
    for (int i = 0; i < line->trace.count; i++) {
        double mean_rad = 0;
        for (int j = -NOISE_WINDOW; j <= NOISE_WINDOW; j++) {
            mean_rad += turns_rad[line_index(line, i + j)] / (2 * NOISE_WINDOW + 1);
        }
        straying += fabs(turns_rad[i] - mean_rad) > noisy_curvature * line->spacing_m + 0.3 * fabs(mean_rad);
    }
    return 3 * straying > line->trace.count;
}

static void remove_noise(Fit *fit) {
    double scale_m = first_scale_m;
    do {
        smooth_plan(fit->line, scale_m);
        scale_m *= 1.3;
    } while (scale_m < last_scale_m && is_noisy(fit));
}

// A description has one width, so the line must move to where the file's two widths are equal. That makes it
// longer or shorter round bends, and it goes only as far as the length allows.
static void centre_between_edges(Fit *fit, double length_m, Remarks *remarks) {
    Line *line = fit->line;
    line_smooth(line, CHANNEL_RIGHT, width_scale_m);
    line_smooth(line, CHANNEL_LEFT, width_scale_m);
    double growth_m = 0;
    for (int i = 0; i < line->trace.count; i++) {
        double shift_m = (*line_value(line, i, CHANNEL_LEFT) - *line_value(line, i, CHANNEL_RIGHT)) / 2;
        fit->work[0][i] = shift_m * line_left(line, i).x;
        fit->work[1][i] = shift_m * line_left(line, i).y;
        growth_m -= shift_m * line_turn_rad(line, i);
    }
    double room_m = copysign(centring_budget * length_m, growth_m) + length_m - trace_length_m(&line->trace);
    double share = fabs(growth_m) > 1 ? fmin(fmax(room_m / growth_m, 0), 1) : 1;
    for (int axis = 0; axis < 2; axis++) {
        line_smooth_values(line, fit->work[axis], width_scale_m);
        for (int i = 0; i < line->trace.count; i++) {
            *line_value(line, i, CHANNEL_X + axis) += share * fit->work[axis][i];
        }
    }
    line_respace(line);
    if (share < 0.9 && fabs(growth_m) > centring_budget * length_m / 2) {
        remarks_add(remarks, "to keep its length, the road lies only %.0f%% of the way to its wider side",
                    100 * share);
    }
}

static bool cut_small_loops(Fit *fit) {
    Line *line = fit->line;
    bool cut = false;
    for (int i = 0; i < fit->crossings->count; i++) {
        const Leg *legs = fit->crossings->items[i].legs;
        int gap = line_gap(line, legs[0].middle, legs[1].middle);
        int from = gap == legs[1].middle - legs[0].middle ? legs[0].middle : legs[1].middle;
        for (int j = 1; j <= gap && gap * line->spacing_m < shortest_loop_m; j++) {
            line->trace.points[line_index(line, from + j)] = line->trace.points[from];
            cut = true;
        }
    }
    return cut;
}

static bool are_stacked(const Fit *fit, int index, int other) {
    double above_m = *line_value(fit->line, index, CHANNEL_Z) - *line_value(fit->line, other, CHANNEL_Z);
    return fabs(above_m) > TRACK_BRIDGE_CLEARANCE_M + 1 ||
           crossings_join(fit->crossings, fit->line, index, other);
}

// How far apart two stations must be. The legs of a hairpin need room to turn in, which tapers away.
static float room_needed_m(const Line *line, int index, int other) {
    float along_m = (float)(line_gap(line, index, other) * line->spacing_m);
    if (along_m < PI * hairpin_room_m / 2) {
        return 0;
    }
    return lerp(hairpin_room_m, closest_pass_m, smoothstep(hairpin_m, 3 * hairpin_m, along_m));
}

// Sideways, and half of the way out of the worst squeeze between a station and any other at its level.
static vec2s push_clear(const Fit *fit, int index) {
    const Line *line = fit->line;
    float worst_m = 0;
    vec2s toward = v2(0, 0);
    for (int j = -1; (j = line_next_near(line, j + 1, index, hairpin_room_m)) < line->trace.count;) {
        float missing_m = room_needed_m(line, index, j) - glms_vec2_norm(line_step(line, index, j));
        if (missing_m > worst_m && !are_stacked(fit, index, j)) {
            worst_m = missing_m;
            toward = line_step(line, index, j);
        }
    }
    vec2s left = line_left(line, index);
    // Two lanes drawn as one line each keep to their right.
    float side = glms_vec2_dot(left, toward) > -0.01f ? -1 : 1;
    return glms_vec2_scale(left, worst_m > 0 ? side * (worst_m + spare_room_m) / 2 : 0);
}

static bool part_close_stretches(Fit *fit) {
    Line *line = fit->line;
    bool any = false;
    for (int i = 0; i < line->trace.count; i++) {
        vec2s push = push_clear(fit, i);
        fit->work[0][i] = push.x;
        fit->work[1][i] = push.y;
        any = any || push.x != 0 || push.y != 0;
    }
    for (int axis = 0; any && axis < 2; axis++) {
        line_smooth_values(line, fit->work[axis], push_scale_m);
        for (int i = 0; i < line->trace.count; i++) {
            *line_value(line, i, CHANNEL_X + axis) += fit->work[axis][i];
        }
    }
    return any;
}

static bool open_tight_bends(Fit *fit) {
    Line *line = fit->line;
    double *scales_m = memset(fit->work[0], 0, line->trace.count * sizeof(double));
    bool any = false;
    for (int i = 0; i < line->trace.count; i++) {
        bool tight = fabsf(line_turn_rad(line, i)) * tightest_radius_m > line->spacing_m;
        for (int j = -ROUNDING_REACH; tight && j <= ROUNDING_REACH; j++) {
            double *scale_m = &scales_m[line_index(line, i + j)];
            *scale_m = fmax(*scale_m, rounding_scale_m * (1 - square(j / (ROUNDING_REACH + 1.0f))));
        }
        any = any || tight;
    }
    if (any) {
        line_smooth_locally(line, CHANNEL_X, scales_m);
        line_smooth_locally(line, CHANNEL_Y, scales_m);
    }
    return any;
}

// False if it crosses itself too often. What is still wrong after the last pass is left for track_check.
static bool ease(Fit *fit) {
    for (int pass = 0; crossings_find(fit->line, fit->crossings); pass++) {
        if (pass == EASING_PASSES) {
            return true;
        }
        if (!cut_small_loops(fit)) {
            bool parted = part_close_stretches(fit);
            // Rounding a hairpin before its legs have room would only shorten it.
            bool opened = (!parted || pass >= PARTING_PASSES) && open_tight_bends(fit);
            if (!parted && !opened) {
                return true;
            }
        }
        line_respace(fit->line);
    }
    return false;
}

// Rounding corners shortens a line, and curving chords lengthens it. This swells or shrinks the bends, in
// proportion to their sharpness, to make up for it. Returns whether it did.
static bool restore_length(Fit *fit, double length_m) {
    Line *line = fit->line;
    double missing_m = length_m - trace_length_m(&line->trace);
    if (fabs(missing_m) < length_slack * length_m) {
        return false;
    }
    missing_m -= copysign(length_slack * length_m / 2, missing_m);
    for (int i = 0; i < line->trace.count; i++) {
        vec2s outward = glms_vec2_scale(line_left(line, i), -line_turn_rad(line, i));
        fit->work[0][i] = outward.x;
        fit->work[1][i] = outward.y;
    }
    line_smooth_values(line, fit->work[0], bend_scale_m);
    line_smooth_values(line, fit->work[1], bend_scale_m);
    double growth_m = 0;
    double furthest_m = 0;
    for (int i = 0; i < line->trace.count; i++) {
        vec2s swell = v2((float)fit->work[0][i], (float)fit->work[1][i]);
        growth_m -= glms_vec2_dot(swell, line_left(line, i)) * line_turn_rad(line, i);
        furthest_m = fmax(furthest_m, glms_vec2_norm(swell));
    }
    // More than this is length that only noise had, and the shape matters more.
    if (furthest_m * fabs(missing_m) >= furthest_swell_m * growth_m) {
        return false;
    }
    for (int i = 0; i < line->trace.count; i++) {
        line_move(line, i, v2((float)fit->work[0][i], (float)fit->work[1][i]), missing_m / growth_m);
    }
    line_respace(line);
    return true;
}

bool plan_fit(Line *line, double length_m, Crossings *crossings, Remarks *remarks, Error *error) {
    Arena scratch = {0};
    Fit fit = {line, crossings, {0}};
    fit.work[0] = ARENA_ARRAY(&scratch, double, line->capacity);
    fit.work[1] = ARENA_ARRAY(&scratch, double, line->capacity);
    remove_noise(&fit);
    centre_between_edges(&fit, length_m, remarks);
    bool eased = ease(&fit);
    for (int round = 0; eased && round < LENGTH_ROUNDS && restore_length(&fit, length_m); round++) {
        eased = ease(&fit);
    }
    arena_free(&scratch);
    return eased || error_set(error, "the line crosses itself more than %d times; is it one lap, in order?",
                              MAX_CROSSINGS);
}
