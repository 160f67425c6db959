#include "level/import/heights.h"

#include "level/landform.h"
#include "level/track_check.h"

#include <string.h>

enum { SITES = 48, SITE_SAMPLES = 48, GROUND_STRIDE = 12, CREST_PASSES = 40, BRIDGE_PASSES = 24 };
// For a road that has no heights of its own.
static const double gentle_grade = 0.055, gentle_scale_m = 30;
static const float ground_blur_m = 110;
// For one that has.
static const double own_scale_m = 4, steepest_grade = 0.9 * TRACK_STEEPEST_GRADE, tightest_crest_m = 120;
static const double furthest_datum_m = 120;
// A crossing with less than the first is raised to the second, over ramps of about the length given.
static const double least_clearance_m = TRACK_BRIDGE_CLEARANCE_M + 0.15;
static const double clearance_m = TRACK_BRIDGE_CLEARANCE_M + 1;
static const double longest_ramp_m = 190, shortest_ramp_m = 50;
static const double grid_m = 250;

static double *height(const Line *line, int index) {
    return line_value(line, index, CHANNEL_Z);
}

static vec2s place(const Line *line, int index) {
    return v2((float)*line_value(line, index, CHANNEL_X), (float)*line_value(line, index, CHANNEL_Y));
}

// The land lies about z = 0, so heights above the sea are brought down to it.
static void lower_datum(Line *line, Remarks *remarks) {
    double mean_m = 0;
    for (int i = 0; i < line->trace.count; i++) {
        mean_m += *height(line, i) / line->trace.count;
    }
    if (fabs(mean_m) > furthest_datum_m) {
        double datum_m = 10 * floor(mean_m / 10 + 0.5);
        for (int i = 0; i < line->trace.count; i++) {
            *height(line, i) -= datum_m;
        }
        remarks_add(remarks, "heights are now measured from z = %.0f", datum_m);
    }
}

// The land nearest to the line's heights, which is the flattest if it has none.
static uint32_t choose_site(const Line *line) {
    uint32_t best = 0;
    double best_cost = INFINITY;
    for (uint32_t seed = 1; seed <= SITES; seed++) {
        double cost = 0;
        for (int i = 0; i < SITE_SAMPLES; i++) {
            int index = i * line->trace.count / SITE_SAMPLES;
            cost += square(landform_lie(seed, place(line, index)) - (float)*height(line, index));
        }
        if (cost < best_cost) {
            best_cost = cost;
            best = seed;
        }
    }
    return best;
}

// Blurred across the land and not along the road, so that stretches side by side are level with each other.
static float blurred_ground_m(uint32_t seed, vec2s at) {
    float sum_m = 0;
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            sum_m += landform_lie(seed, v2(at.x + x * ground_blur_m, at.y + y * ground_blur_m));
        }
    }
    return sum_m / 9;
}

// Midway between the road with its humps cut off and the road with its hollows filled.
static void limit_grade(Line *line, double grade, double *work) {
    int count = line->trace.count;
    double rise_m = grade * line->spacing_m;
    for (int i = 0; i < count; i++) {
        work[i] = *height(line, i);
    }
    for (int way = -1; way <= 1; way += 2) {
        for (int step = 0; step < (line->trace.closed ? 2 * count : count); step++) {
            int index = line_index(line, way > 0 ? step : count - 1 - step);
            work[index] = fmin(work[index], work[line_index(line, index - way)] + rise_m);
            *height(line, index) = fmax(*height(line, index), *height(line, index - way) - rise_m);
        }
    }
    for (int i = 0; i < count; i++) {
        *height(line, i) = (*height(line, i) + work[i]) / 2;
    }
}

static void follow_land(Line *line, uint32_t seed, double *work) {
    float ground_m = 0;
    for (int i = 0; i < line->trace.count; i++) {
        if (i % GROUND_STRIDE == 0) {
            ground_m = blurred_ground_m(seed, place(line, i + GROUND_STRIDE / 2));
        }
        *height(line, i) = ground_m;
    }
    line_smooth(line, CHANNEL_Z, gentle_scale_m / 2);
    limit_grade(line, gentle_grade, work);
    line_smooth(line, CHANNEL_Z, gentle_scale_m);
}

static bool round_crests(Line *line, int pass, double *scales_m) {
    memset(scales_m, 0, line->trace.count * sizeof *scales_m);
    int reach = 6 + pass;
    int margin = !line->trace.closed;
    bool any = false;
    for (int i = margin; i < line->trace.count - margin; i++) {
        double bend_m = *height(line, i - 1) - 2 * *height(line, i) + *height(line, i + 1);
        bool abrupt = fabs(bend_m) * tightest_crest_m > line->spacing_m * line->spacing_m;
        for (int j = -reach; abrupt && j <= reach; j++) {
            scales_m[line_index(line, i + j)] = 3 + 0.5 * pass;
        }
        any = any || abrupt;
    }
    if (any) {
        line_smooth_locally(line, CHANNEL_Z, scales_m);
    }
    return any;
}

// Rounding a crest steepens the slopes beside it a little, so the two take turns.
static void make_drivable(Line *line, double *work) {
    limit_grade(line, steepest_grade, work);
    for (int pass = 0; pass < CREST_PASSES && round_crests(line, pass, work); pass++) {
        limit_grade(line, steepest_grade, work);
    }
}

// The leg that is higher in the file, or else the later one, unless the grid would stand on its ramp.
static int upper_leg(const Line *line, const Crossing *crossing) {
    double above_m = *height(line, crossing->legs[1].middle) - *height(line, crossing->legs[0].middle);
    if (line->trace.has_heights && fabs(above_m) > 0.5) {
        return above_m > 0;
    }
    int from_start = line_gap(line, 0, crossing->legs[1].middle);
    return from_start * line->spacing_m > grid_m || from_start > line_gap(line, 0, crossing->legs[0].middle);
}

// The least height between the legs, wherever one lies over the other.
static double headroom_m(const Line *line, const Leg *over, const Leg *under) {
    double least_m = INFINITY;
    for (int i = over->first; i <= over->last; i++) {
        for (int j = under->first; j <= under->last; j++) {
            if (glms_vec2_norm(line_step(line, i, j)) < TRACK_CLOSEST_PASS_M + 2) {
                least_m = fmin(least_m, *height(line, i) - *height(line, j));
            }
        }
    }
    return least_m;
}

// A ramp ends short of the leg underneath, or it would raise that too.
static double ramp_m(const Line *line, int stations_to_under) {
    int stations = line->trace.closed ? wrap_int(stations_to_under, line->trace.count) : stations_to_under;
    return stations < 0 ? longest_ramp_m
                        : fmax(fmin(stations * line->spacing_m, longest_ramp_m), shortest_ramp_m);
}

static void raise_leg(Line *line, const Leg *over, const Leg *under, double lift_m) {
    int before = (int)fmin(ramp_m(line, over->first - under->last) / line->spacing_m, line->trace.count);
    int after = (int)fmin(ramp_m(line, under->first - over->last) / line->spacing_m, line->trace.count);
    for (int i = over->first - before; i <= over->last + after; i++) {
        if (line->trace.closed || i == line_index(line, i)) {
            *height(line, i) += lift_m * smoothstep(over->first - before, over->first, i) *
                                smoothstep(over->last + after, over->last, i);
        }
    }
}

// One bridge's ramp may spoil another's headroom, so this goes round until all have enough.
static void build_bridges(Line *line, const Crossings *crossings, double *work) {
    int uppers[MAX_CROSSINGS];
    for (int i = 0; i < crossings->count; i++) {
        uppers[i] = upper_leg(line, &crossings->items[i]);
    }
    bool raised = true;
    for (int pass = 0; raised && pass < BRIDGE_PASSES; pass++) {
        raised = false;
        for (int i = 0; i < crossings->count; i++) {
            const Leg *over = &crossings->items[i].legs[uppers[i]];
            const Leg *under = &crossings->items[i].legs[!uppers[i]];
            double room_m = headroom_m(line, over, under);
            if (room_m < least_clearance_m) {
                raise_leg(line, over, under, clearance_m - room_m);
                raised = true;
            }
        }
        make_drivable(line, work);
    }
}

static void keep_own(Line *line, Remarks *remarks, double *work, Arena *scratch) {
    double *given_m = ARENA_ARRAY(scratch, double, line->trace.count);
    for (int i = 0; i < line->trace.count; i++) {
        given_m[i] = *height(line, i);
    }
    line_smooth(line, CHANNEL_Z, own_scale_m);
    make_drivable(line, work);
    double moved_m = 0;
    for (int i = 0; i < line->trace.count; i++) {
        moved_m = fmax(moved_m, fabs(given_m[i] - *height(line, i)));
    }
    if (moved_m > 2) {
        remarks_add(remarks, "heights were changed by up to %.0f m, where they were too steep to drive",
                    moved_m);
    }
}

uint32_t heights_fit(Line *line, const Crossings *crossings, Remarks *remarks) {
    Arena scratch = {0};
    double *work = ARENA_ARRAY(&scratch, double, line->trace.count);
    lower_datum(line, remarks);
    uint32_t seed = choose_site(line);
    if (line->trace.has_heights) {
        keep_own(line, remarks, work, &scratch);
    } else {
        follow_land(line, seed, work);
    }
    build_bridges(line, crossings, work);
    arena_free(&scratch);
    return seed;
}
