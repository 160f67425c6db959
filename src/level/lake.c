#include "level/lake.h"

#include "level/landform.h"
#include "level/noise.h"

static const float radii_m[] = {260, 190, 130, 80};
static const float shore_wander = 0.2f;
// From the road's centre line to the shore, and down to the water.
static const float setback_m = 30, freeboard_m = 3;
static const float basin_m = 170, beach_slope = 0.1f, hillside_slope = 0.3f;
enum { SITE_STRIDE = 20, VIEW_STRIDE = 8, RIM_PROBES = 6, SHORE_SEED = 9000 };

float lake_reach_m(const Lake *lake, vec2s direction) {
    return lake->radius_m * (1 + shore_wander * noise_octaves(lake->seed, direction, 0.9f, 3, 0.5f));
}

float lake_inland_m(const Lake *lake, vec2s at) {
    if (lake->radius_m == 0) {
        return INFINITY;
    }
    vec2s away = glms_vec2_sub(at, lake->centre);
    float distance_m = glms_vec2_norm(away) + 1e-3f;
    bool remote = distance_m > (1 + 2 * shore_wander) * lake->radius_m + basin_m;
    return distance_m - (remote ? lake->radius_m : lake_reach_m(lake, glms_vec2_divs(away, distance_m)));
}

float lake_shape_ground(const Lake *lake, vec2s at, float natural_m) {
    float inland_m = lake_inland_m(lake, at);
    if (inland_m >= basin_m) {
        return natural_m;
    }
    float beach_m = lake->level_m + clamp(beach_slope * inland_m, -LAKE_DEPTH_M, beach_slope * LAKE_BANK_M);
    float wanted_m = natural_m - beach_m;
    float run_m = fmaxf(inland_m - (wanted_m > 0 ? 0 : LAKE_BANK_M), 0);
    float allowed_m = hillside_slope * square(run_m) / (run_m + LAKE_BANK_M);
    float banked_m = beach_m + wanted_m * allowed_m / sqrtf(square(wanted_m) + square(allowed_m) + 1e-6f);
    return lerp(banked_m, natural_m, smoothstep(2 * LAKE_BANK_M, basin_m, inland_m));
}

// The next of every VIEW_STRIDEth sample, but for some that are too far away to matter to the lake.
static int next_viewpoint(const Lake *lake, const Road *road, int first) {
    int near = road_next_near(road, first, lake->centre, 2 * lake->radius_m + 2 * basin_m);
    return (near + VIEW_STRIDE - 1) / VIEW_STRIDE * VIEW_STRIDE;
}

// Sets the water below all the road near it. False if the road would run through it.
static bool find_level(Lake *lake, const Road *road) {
    lake->level_m = INFINITY;
    for (int i = next_viewpoint(lake, road, 0); i < road->count;
         i = next_viewpoint(lake, road, i + VIEW_STRIDE)) {
        vec3s centre = road->samples[i].centre;
        float inland_m = lake_inland_m(lake, v3_xy(centre));
        if (inland_m < 0.75f * setback_m) {
            return false;
        }
        if (inland_m < 4 * setback_m) {
            lake->level_m = fminf(lake->level_m, centre.z - freeboard_m);
        }
    }
    return true;
}

static float merit(const Lake *lake, const Road *road, uint32_t terrain_seed) {
    float seen = 0;
    for (int i = next_viewpoint(lake, road, 0); i < road->count;
         i = next_viewpoint(lake, road, i + VIEW_STRIDE)) {
        const RoadSample *sample = &road->samples[i];
        vec2s towards = glms_vec2_sub(lake->centre, v3_xy(sample->centre));
        float distance_m = glms_vec2_norm(towards);
        float ahead = glms_vec2_dot(towards, v3_xy(sample->axes.forward)) / distance_m;
        seen += ramp(150, 40, distance_m - lake->radius_m) * ramp(-0.3f, 0.7f, ahead) *
                ramp(30, 8, sample->centre.z - lake->level_m);
    }
    // A lake perched above the land round it would look like a reservoir.
    float dam_m = 0;
    for (int i = 0; i < RIM_PROBES; i++) {
        vec2s out = v2(portable_cos(TAU * i / RIM_PROBES), portable_sin(TAU * i / RIM_PROBES));
        vec2s rim = glms_vec2_add(lake->centre, glms_vec2_scale(out, lake->radius_m + LAKE_BANK_M));
        dam_m += fmaxf(lake->level_m - landform_lie(terrain_seed, rim), 0) / RIM_PROBES;
    }
    return seen * lake->radius_m / (1 + square(dam_m / 6));
}

Lake lake_site(const Road *road, uint32_t terrain_seed) {
    Lake best = {0};
    float best_merit = 0;
    for (int i = 0; i < road->count; i += SITE_STRIDE) {
        const RoadSample *sample = &road->samples[i];
        for (int choice = 0; choice < SIDE_COUNT * COUNT_OF(radii_m); choice++) {
            Lake lake = {.radius_m = radii_m[choice / SIDE_COUNT], .seed = terrain_seed + SHORE_SEED};
            vec2s out = glms_vec2_scale_as(v3_xy(sample->axes.left), side_sign(choice % SIDE_COUNT));
            float reach_m = lake_reach_m(&lake, glms_vec2_negate(out));
            lake.centre = glms_vec2_add(v3_xy(sample->centre), glms_vec2_scale(out, reach_m + setback_m));
            float its_merit = find_level(&lake, road) ? merit(&lake, road, terrain_seed) : 0;
            if (its_merit > best_merit) {
                best_merit = its_merit;
                best = lake;
            }
        }
    }
    return best;
}
