#include "level/city/relief.h"

#include "level/noise.h"

static const float quay_m = 3, inland_rise_m = 16, sea_bed_m = -9;
// The ground runs on level this far past the border, so that no cell of a height field tilts within it.
static const float apron_m = 7;
static const float hills_m = 70, foothills_m = 340, ridges_m = 520;
// A knoll's steepest slope is one and a half times this.
static const float knoll_grade = 0.085f;

void relief_raise_knolls(City *city) {
    Random random = random_stream(city->seed, "knolls");
    float inland_rad = portable_atan2(-city->seaward.y, -city->seaward.x);
    for (int i = 0; i < COUNT_OF(city->knolls); i++) {
        Knoll *knoll = &city->knolls[i];
        float angle_rad = inland_rad + (i - 1) * 1.25f + random_range(&random, -0.15f, 0.15f);
        knoll->centre = glms_vec2_scale(v2_heading(angle_rad), random_range(&random, 320, 400));
        knoll->radius_m = random_range(&random, 150, 220);
        knoll->height_m = knoll->radius_m * knoll_grade * random_range(&random, 0.7f, 1);
    }
}

float city_sea_share(const City *city, vec2s at) {
    return smoothstep(0.3f, 0.55f, glms_vec2_dot(glms_vec2_normalize(at), city->seaward));
}

float city_town_height_m(const City *city, vec2s at) {
    float height_m = quay_m + inland_rise_m * smoothstep(330, -600, glms_vec2_dot(at, city->seaward));
    for (const Knoll *knoll = city->knolls; knoll < city->knolls + COUNT_OF(city->knolls); knoll++) {
        height_m += knoll->height_m * smoothstep(knoll->radius_m, 0, glms_vec2_distance(at, knoll->centre));
    }
    return height_m;
}

float city_height_m(const City *city, vec2s at) {
    const float surely_inside_m = 440;
    float height_m = city_town_height_m(city, at);
    float out_m = glms_vec2_norm(at) < surely_inside_m ? 0 : -polygon_depth_m(&city->border, at) - apron_m;
    if (out_m <= 0) {
        return height_m;
    }
    float roughness = 1 + 0.7f * noise_octaves(city->seed, at, 520, 4, 0.5f);
    float land_m =
        height_m + (0.12f * fminf(out_m, 1200) + hills_m * smoothstep(0, foothills_m, out_m)) * roughness;
    if (out_m > 2 * foothills_m) {
        float crest = 1 - 2 * fabsf(noise_octaves(city->seed + 1, at, 1700, 3, 0.5f));
        land_m += ridges_m * crest * smoothstep(2 * foothills_m, 3200, out_m);
    }
    float water_m = lerp(height_m, sea_bed_m, ramp(0, 4, out_m));
    return lerp(land_m, water_m, city_sea_share(city, at));
}
