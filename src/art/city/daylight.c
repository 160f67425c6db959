#include "art/city/daylight.h"

#include "art/colour.h"

enum { CELLS = 320 };
static const float cell_m = 4;
// Walls send some light on, so even the foot of an alley has this much.
static const float least_openness = 0.42f;
static const float foot_m = 3, foot_openness = 0.68f;

// After dark the street lights the foot of a wall, even where its lamps are too far away to be drawn.
static const float street_glow = 9, street_glow_m = 20;

struct Daylight {
    const City *city;
    float roofs_m[CELLS][CELLS];
};

static int cell_of(float place_m) {
    return clamp_int((int)(place_m / cell_m + CELLS / 2.0f), 0, CELLS - 1);
}

static void add_building(Daylight *daylight, const Building *building) {
    const Polygon *lot = &building->lot;
    vec2s low = lot->corners[0], high = low;
    for (int i = 1; i < lot->count; i++) {
        low = glms_vec2_minv(low, lot->corners[i]);
        high = glms_vec2_maxv(high, lot->corners[i]);
    }
    for (int row = cell_of(low.y); row <= cell_of(high.y); row++) {
        for (int column = cell_of(low.x); column <= cell_of(high.x); column++) {
            vec2s at = v2((column + 0.5f - CELLS / 2.0f) * cell_m, (row + 0.5f - CELLS / 2.0f) * cell_m);
            if (polygon_depth_m(lot, at) > 0) {
                daylight->roofs_m[row][column] = building->floor_m + building->height_m;
            }
        }
    }
}

Daylight *daylight_survey(const City *city, Arena *arena) {
    Daylight *daylight = ARENA_NEW(arena, Daylight);
    daylight->city = city;
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        for (int i = 0; i < block->building_count && block->district != DISTRICT_SUBURB; i++) {
            add_building(daylight, &city->buildings[block->first_building + i]);
        }
    }
    return daylight;
}

// The share of the sky that shows over the roofs in one direction.
static float sky_towards(const Daylight *daylight, vec3s from, vec2s way) {
    static const float steps_m[] = {10, 22, 36};
    float slope = 0;
    for (int i = 0; i < COUNT_OF(steps_m); i++) {
        vec2s at = v2_along(v3_xy(from), way, steps_m[i]);
        slope = glm_max(slope, (daylight->roofs_m[cell_of(at.y)][cell_of(at.x)] - from.z) / steps_m[i]);
    }
    return 1 / (1 + slope);
}

static void bake_vertex(const Daylight *daylight, Vertex *vertex) {
    vec3s position = vertex->position, normal = vertex->normal;
    // A wall looks out and to either side, and anything flatter looks all round.
    bool upright = fabsf(normal.z) < 0.7f;
    vec2s out = upright ? glms_vec2_normalize(v3_xy(normal)) : v2(1, 0);
    vec2s ahead = glms_vec2_scale(out, upright ? 0.8f : -0.5f);
    float aside = upright ? 0.6f : 0.87f;
    float sky = sky_towards(daylight, position, out) +
                sky_towards(daylight, position, v2_along(ahead, v2_left(out), aside)) +
                sky_towards(daylight, position, v2_along(ahead, v2_left(out), -aside));
    float openness = lerp(least_openness, 1, sky / 3);
    if (upright) {
        float above_m = position.z - city_height_m(daylight->city, v3_xy(position));
        openness *= lerp(foot_openness, 1, ramp(0, foot_m, above_m));
        vertex->glow = (uint8_t)fmaxf(vertex->glow, street_glow * ramp(street_glow_m, 0, above_m));
    }
    vertex->colour.a = byte_of(openness);
}

void daylight_bake(const Daylight *daylight, Mesh *mesh) {
    for (Vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        bake_vertex(daylight, vertex);
    }
}
