#include "level/track.h"

#include "core/hash.h"
#include "level/circuit/knots.h"
#include "level/circuit/layout.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *const theme_names[THEME_COUNT] = {"night", "alpine", "desert", "campus"};
const char *const setting_names[SETTING_COUNT] = {"country", "city", "city-circuit", "arena"};
const char *const design_names[DESIGN_COUNT] = {"seeded", "yard"};
const char *const obstacle_names[OBSTACLE_KIND_COUNT] = {"cone", "barrel", "tyres"};
const char *const surface_names[SURFACE_COUNT] = {"tarmac", "kerb", "gravel", "grass", "rock"};

enum { DEFAULT_LAPS = 3, SITES_PER_PLAN = 3 };
static const float long_lap_chance = 0.12f;
// The least straight road behind the grid, and from the line to the first corner.
static const float run_up_m = 28, run_down_m = 100;

// Where each stretch of gravel begins, as a share of the lap, and about how long it is.
static const float gravel_starts[] = {0.22f, 0.6f};
static const float gravel_m = 260, gravel_last_share = 0.88f;

Theme theme_of_seed(uint32_t seed) {
    return (seed - 1) % THEME_COUNT;
}

static float pick_length_m(Random *random) {
    return random_chance(random, long_lap_chance) ? random_range(random, 3000, 4100)
                                                  : random_range(random, 1950, 2950);
}

static float start_line_m(const Plan *plan) {
    float earliest_m = run_up_m + PROFILE_LEVEL_BEFORE_M;
    assert(earliest_m + run_down_m <= LAYOUT_MAIN_STRAIGHT_M);
    return lerp(earliest_m, plan->pieces[0].length_m - run_down_m, 0.3f);
}

static bool attempt_circuit(Track *track, float length_m, Random *layout, Random *land) {
    Plan plan;
    if (!layout_draw(&plan, length_m, layout)) {
        return false;
    }
    for (int i = 0; i < SITES_PER_PLAN; i++) {
        Profile profile;
        if (profile_survey(&profile, &plan, start_line_m(&plan), land)) {
            track->terrain_seed = profile.terrain_seed;
            knots_describe(track, &plan, &profile, start_line_m(&plan), land);
            return true;
        }
    }
    return false;
}

static float chord_m(const Track *track, int point) {
    return glms_vec3_distance(track->points[point].position,
                              track->points[(point + 1) % track->point_count].position);
}

static void lay_gravel(Track *track) {
    float lap_m = 0;
    for (int i = 0; i < track->point_count; i++) {
        lap_m += chord_m(track, i);
    }
    float distance_m = 0;
    float gravel_until_m = 0;
    for (int i = 0, stretch = 0; i < track->point_count; i++) {
        if (stretch < COUNT_OF(gravel_starts) && distance_m > gravel_starts[stretch] * lap_m) {
            gravel_until_m = distance_m + gravel_m;
            stretch++;
        }
        bool in_stretch = distance_m < gravel_until_m;
        distance_m += chord_m(track, i);
        if (in_stretch && distance_m < gravel_last_share * lap_m) {
            track->points[i].surface = SURFACE_GRAVEL;
        }
    }
}

void track_generate(Track *track, uint32_t seed, Theme theme) {
    memset(track, 0, sizeof *track);
    snprintf(track->name, sizeof track->name, "Seed %" PRIu32, seed);
    track->theme = theme;
    track->generator_version = TRACK_GENERATOR_VERSION;
    track->laps = DEFAULT_LAPS;
    track->closed = true;
    Random layout = random_stream(seed, "layout");
    Random land = random_stream(seed, "land");
    float length_m = pick_length_m(&layout);
    // Every attempt has a fair chance, so there is no need of a last resort.
    while (!attempt_circuit(track, length_m, &layout, &land)) {
    }
    if (theme == THEME_ALPINE) {
        lay_gravel(track);
    }
}

uint64_t track_fingerprint(const Track *track) {
    uint64_t hash = hash_int(hash_int(HASH_START, track->theme), (int32_t)track->terrain_seed);
    hash = hash_int(hash_int(hash, track->generator_version), track->closed + 2 * (int)track->setting);
    hash = track->design ? hash_int(hash, track->design) : hash;
    hash = hash_bytes(hash, track->points, track->point_count * sizeof *track->points);
    hash = track_is_imported(track) ? hash_bytes(hash, &track->model, sizeof track->model) : hash;
    return hash_bytes(hash, track->obstacles, track->obstacle_count * sizeof *track->obstacles);
}
