#include "level/circuit/profile.h"

#include "level/banded.h"
#include "level/landform.h"

#include <stdlib.h>

static const float station_spacing_m = 10;
static const float steepest_grade = 0.13f, steepest_hairpin_grade = 0.06f;
static const float vertical_radius_m = 560, crest_radius_m = 300;
static const float least_climb_m = 21, deepest_cut_m = 16, highest_fill_m = 11;
// Where two stretches pass close, the ground between their beds is no steeper than this.
static const float steepest_between = 0.7f, beds_m = 28;
// The road is sunk a little, because a cutting looks more natural than an embankment.
static const float sink_m = 0.8f;
// Against a weight of 1 for following the ground. This smooths over some 40 m.
static const double first_stiffness = 120, level_stiffness = 1e9;
enum { SITES = 28, SITE_STRIDE = 6, GRADING_PASSES = 24 };

typedef struct {
    vec2s position, beside;
    float ground_m;
    float steepest, tightest_crest_m;
    bool level;
    double slope_stiffness, bend_stiffness;
} Station;

typedef struct {
    Station stations[PROFILE_MAX_STATIONS];
    int count;
    float spacing_m;
} Survey;

static void stake_out(Survey *survey, const Plan *plan, float line_m) {
    survey->count = (int)(plan->length_m / station_spacing_m);
    assert(survey->count <= PROFILE_MAX_STATIONS);
    survey->spacing_m = plan->length_m / survey->count;
    for (int i = 0; i < survey->count; i++) {
        PlanPoint point = plan_at(plan, i * survey->spacing_m);
        float past_line_m = wrap_around(i * survey->spacing_m - line_m, plan->length_m);
        // A B-spline feels control points up to two stations away.
        bool level = past_line_m > -PROFILE_LEVEL_BEFORE_M - 2 * survey->spacing_m &&
                     past_line_m < PROFILE_LEVEL_AFTER_M + survey->spacing_m;
        survey->stations[i] = (Station){
            .position = point.position,
            .beside =
                glms_vec2_add(point.position, glms_vec2_scale(v2(-point.direction.y, point.direction.x), 40)),
            .steepest =
                lerp(steepest_grade, steepest_hairpin_grade, ramp(0.012f, 0.04f, fabsf(point.curvature))),
            .tightest_crest_m = vertical_radius_m,
            .level = level,
            .slope_stiffness = level ? level_stiffness : 0,
            .bend_stiffness = first_stiffness,
        };
    }
}

// Roughly how much earth the road would need moved, plus how far its climb is from the one wanted, less a
// reward for running along hillsides.
static float site_cost(const Survey *survey, uint32_t seed, float climb_m) {
    float step_m = SITE_STRIDE * survey->spacing_m;
    float road_m = landform_lie(seed, survey->stations[0].position);
    float lowest_m = road_m;
    float highest_m = road_m;
    float moved_m2 = 0;
    float hillside_m = 0;
    for (int i = SITE_STRIDE; i < survey->count + SITE_STRIDE; i += SITE_STRIDE) {
        const Station *station = &survey->stations[i < survey->count ? i : 0];
        float ground_m = landform_lie(seed, station->position);
        road_m = approach(road_m, ground_m, station->level ? 0 : 0.85f * station->steepest * step_m);
        moved_m2 += square(ground_m - road_m);
        hillside_m += fminf(fabsf(landform_lie(seed, station->beside) - ground_m), 12);
        lowest_m = fminf(lowest_m, road_m);
        highest_m = fmaxf(highest_m, road_m);
    }
    float share = (float)SITE_STRIDE / survey->count;
    return sqrtf(moved_m2 * share) + 0.15f * fabsf(highest_m - lowest_m - climb_m) -
           0.5f * hillside_m * share;
}

static uint32_t choose_site(const Survey *survey, Random *random) {
    float climb_m = random_range(random, 28, 44) + 0.005f * survey->count * survey->spacing_m;
    uint32_t best = 0;
    float best_cost = INFINITY;
    for (int i = 0; i < SITES; i++) {
        uint32_t seed = random_bits(random);
        float cost = site_cost(survey, seed, climb_m);
        if (cost < best_cost) {
            best_cost = cost;
            best = seed;
        }
    }
    return best;
}

// A crest comes early in a straight, so that a car has settled before it must brake.
static void raise_crests(Survey *survey, const Plan *plan, Random *random) {
    enum { HALF_WIDTH = 5, BROW = 2 }; // in stations
    for (int i = 2; i < plan->count; i += 2) {
        const Piece *straight = &plan->pieces[i];
        if (straight->length_m < 160 || !random_chance(random, 0.8f)) {
            continue;
        }
        int top = (int)((straight->distance_m + random_range(random, 45, 0.35f * straight->length_m)) /
                        survey->spacing_m);
        float rise_m = random_range(random, 3.2f, 4.8f);
        for (int j = -HALF_WIDTH; j <= HALF_WIDTH; j++) {
            Station *station = &survey->stations[wrap_int(top + j, survey->count)];
            station->ground_m += rise_m * smoothstep(HALF_WIDTH + 1, 0, abs(j));
            bool brow = abs(j) <= BROW;
            station->bend_stiffness = first_stiffness / (brow ? 24 : 4);
            station->tightest_crest_m = brow ? crest_radius_m : vertical_radius_m;
        }
    }
}

// Stiffens the road wherever it is too steep or too sharply curved. Returns whether it was anywhere.
static bool stiffen(Survey *survey, const double *heights_m) {
    bool stiffened = false;
    for (int i = 0; i < survey->count; i++) {
        Station *station = &survey->stations[i];
        double rise_m = heights_m[(i + 1) % survey->count] - heights_m[i];
        double bend_m = rise_m - heights_m[i] + heights_m[wrap_int(i - 1, survey->count)];
        double steepness = fabs(rise_m) / (survey->spacing_m * station->steepest);
        double sharpness = fabs(bend_m) * (bend_m < 0 ? station->tightest_crest_m : vertical_radius_m) /
                           square(survey->spacing_m);
        if (steepness > 0.95) {
            station->slope_stiffness = (station->slope_stiffness + 3) * 1.3 * steepness;
        }
        if (sharpness > 0.9) {
            station->bend_stiffness *= 1.25 * sharpness;
        }
        stiffened = stiffened || steepness > 1 || sharpness > 1;
    }
    return stiffened;
}

static bool grade(Survey *survey, double *heights_m) {
    Arena scratch = {0};
    Banded system = banded_create(survey->count, &scratch);
    bool graded = false;
    for (int pass = 0; pass < GRADING_PASSES && !graded; pass++) {
        for (int i = 0; i < survey->count; i++) {
            const Station *station = &survey->stations[i];
            banded_pull(&system, i, station->ground_m - sink_m, 1);
            banded_tie(&system, i, 0, -1, 1, 0, station->slope_stiffness);
            banded_tie(&system, i, 1, -2, 1, 0, station->bend_stiffness);
        }
        banded_solve(&system, heights_m);
        graded = !stiffen(survey, heights_m);
    }
    arena_free(&scratch);
    return graded;
}

static bool sits_well(const Survey *survey, const double *heights_m) {
    double lowest_m = heights_m[0];
    double highest_m = heights_m[0];
    for (int i = 0; i < survey->count; i++) {
        const Station *station = &survey->stations[i];
        if (heights_m[i] > station->ground_m + highest_fill_m ||
            heights_m[i] < station->ground_m - deepest_cut_m) {
            return false;
        }
        for (int j = 0; j < i; j += 2) {
            float apart_m = glms_vec2_distance(station->position, survey->stations[j].position);
            if (apart_m > beds_m &&
                fabs(heights_m[i] - heights_m[j]) > 5 + steepest_between * (apart_m - beds_m)) {
                return false;
            }
        }
        lowest_m = fmin(lowest_m, heights_m[i]);
        highest_m = fmax(highest_m, heights_m[i]);
    }
    return highest_m - lowest_m > least_climb_m;
}

bool profile_survey(Profile *profile, const Plan *plan, float line_m, Random *random) {
    Survey survey = {0};
    stake_out(&survey, plan, line_m);
    profile->terrain_seed = choose_site(&survey, random);
    profile->count = survey.count;
    profile->spacing_m = survey.spacing_m;
    for (int i = 0; i < survey.count; i++) {
        survey.stations[i].ground_m = landform_lie(profile->terrain_seed, survey.stations[i].position);
    }
    raise_crests(&survey, plan, random);
    return grade(&survey, profile->heights_m) && sits_well(&survey, profile->heights_m);
}

ProfilePoint profile_at(const Profile *profile, float distance_m) {
    double place = (double)distance_m / profile->spacing_m;
    int station = (int)floor(place);
    double t = place - station;
    double p[4];
    for (int i = 0; i < COUNT_OF(p); i++) {
        p[i] = profile->heights_m[wrap_int(station - 1 + i, profile->count)];
    }
    double cubic = (p[3] - p[0]) / 6 + (p[1] - p[2]) / 2;
    double quadratic = (p[0] + p[2]) / 2 - p[1];
    double linear = (p[2] - p[0]) / 2;
    return (ProfilePoint){
        .height_m = (float)((p[0] + 4 * p[1] + p[2]) / 6 + t * (linear + t * (quadratic + t * cubic))),
        .grade = (float)((linear + t * (2 * quadratic + t * 3 * cubic)) / profile->spacing_m),
    };
}
