#include "level/uplift.h"

#include "level/landform.h"

static const float lattice_m = 96, softness_m = 150;
// This much is left to cuttings and embankments, which give a road its character.
static const float slack_m = 5;
enum { SAMPLE_STRIDE = 24 };

// Each need is a place on the road, with how far the road is above the land there as its z.
static float rise_at(const vec3s *needs, int count, vec2s at) {
    float weights = 0;
    float weighted_m = 0;
    for (int i = 0; i < count; i++) {
        float weight = square(square(softness_m) /
                              (square(needs[i].x - at.x) + square(needs[i].y - at.y) + square(softness_m)));
        weights += weight;
        weighted_m += weight * needs[i].z;
    }
    return approach(weighted_m / weights, 0, slack_m);
}

Uplift uplift_towards(const Road *road, uint32_t terrain_seed, Bounds bounds, Arena *arena) {
    int count = (road->count + SAMPLE_STRIDE - 1) / SAMPLE_STRIDE;
    vec3s *needs = ARENA_ARRAY(arena, vec3s, count);
    for (int i = 0; i < count; i++) {
        needs[i] = road->samples[i * SAMPLE_STRIDE].centre;
        needs[i].z -= landform_lie(terrain_seed, v3_xy(needs[i]));
    }
    Uplift uplift = {.columns = (int)((bounds.high.x - bounds.low.x) / lattice_m) + 2,
                     .rows = (int)((bounds.high.y - bounds.low.y) / lattice_m) + 2,
                     .origin = bounds.low};
    uplift.rises_m = ARENA_ARRAY(arena, float, uplift.columns *uplift.rows);
    for (int row = 0; row < uplift.rows; row++) {
        for (int column = 0; column < uplift.columns; column++) {
            vec2s at = glms_vec2_add(uplift.origin, glms_vec2_scale(v2(column, row), lattice_m));
            uplift.rises_m[row * uplift.columns + column] = rise_at(needs, count, at);
        }
    }
    return uplift;
}

float uplift_m(const Uplift *uplift, vec2s at) {
    if (!uplift->rises_m) {
        return 0;
    }
    float x = clamp((at.x - uplift->origin.x) / lattice_m, 0, uplift->columns - 1);
    float y = clamp((at.y - uplift->origin.y) / lattice_m, 0, uplift->rows - 1);
    int column = min_int((int)x, uplift->columns - 2);
    int row = min_int((int)y, uplift->rows - 2);
    const float *south = &uplift->rises_m[row * uplift->columns + column];
    const float *north = south + uplift->columns;
    return lerp(lerp(south[0], south[1], x - column), lerp(north[0], north[1], x - column), y - row);
}
