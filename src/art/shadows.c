#include "art/shadows.h"

// Of its height. Crowns and roofs taper, but a point of the grid is as wide as a cell all the way up.
#define PROP_SOLID_SHARE 0.55f
#define LANDMARK_SOLID_SHARE 0.75f

static void raise_props(const Level *level, float *tops_m) {
    const Terrain *terrain = &level->terrain;
    for (const Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
        vec2s cells = glms_vec2_divs(glms_vec2_sub(v3_xy(prop->position), terrain->origin), terrain->cell_m);
        int column = clamp_int((int)roundf(cells.x), 0, terrain->columns - 1);
        int row = clamp_int((int)roundf(cells.y), 0, terrain->rows - 1);
        float *top_m = &tops_m[row * terrain->columns + column];
        // A cactus is too thin to count.
        if (prop->kind != PROP_CACTUS) {
            *top_m = glm_max(*top_m, PROP_SOLID_SHARE * prop->height_m);
        }
    }
}

static void raise_landmark(const Terrain *terrain, const Landmark *landmark, float *tops_m) {
    float height_m = LANDMARK_SOLID_SHARE * landmark_plans[landmark->kind].size.z * landmark->scale;
    TerrainWindow window = terrain_window(terrain, v3_xy(landmark->position), landmark_radius_m(landmark));
    for (int row = window.south; row <= window.north; row++) {
        for (int column = window.west; column <= window.east; column++) {
            int index = row * terrain->columns + column;
            if (landmark_distance_m(landmark, terrain_point(terrain, column, row)) <= 0) {
                tops_m[index] =
                    glm_max(tops_m[index], landmark->position.z + height_m - terrain->heights[index]);
            }
        }
    }
}

// Goes through the grid a line at a time, away from the sun. Each point takes the top of the shadow from
// where its ray crosses the line before.
static void sweep(const Terrain *terrain, vec3s to_sun, const float *tops_m, float *shadow_m) {
    const int counts[] = {terrain->columns, terrain->rows};
    const int strides[] = {1, terrain->columns};
    int along = fabsf(to_sun.y) > fabsf(to_sun.x);
    int across = 1 - along;
    int sunward = to_sun.raw[along] > 0 ? 1 : -1;
    float slant = to_sun.raw[across] / fabsf(to_sun.raw[along]);
    float fall_m = terrain->cell_m * to_sun.z / fabsf(to_sun.raw[along]);
    for (int step = 1; step < counts[along]; step++) {
        int line = sunward > 0 ? counts[along] - 1 - step : step;
        for (int point = 0; point < counts[across]; point++) {
            int index = line * strides[along] + point * strides[across];
            int beside = clamp_int(point + (slant > 0 ? 1 : -1), 0, counts[across] - 1) - point;
            float ceilings_m[2];
            for (int i = 0; i < 2; i++) {
                int from = index + sunward * strides[along] + i * beside * strides[across];
                ceilings_m[i] = terrain->heights[from] + glm_max(tops_m[from], shadow_m[from]);
            }
            float ceiling_m = lerp(ceilings_m[0], ceilings_m[1], fabsf(slant)) - fall_m;
            shadow_m[index] = glm_max(ceiling_m - terrain->heights[index], 0);
        }
    }
}

void shadows_cast(Survey *survey, vec3s to_sun) {
    const Level *level = survey->level;
    const Terrain *terrain = &level->terrain;
    assert(to_sun.x != 0 || to_sun.y != 0);
    Arena scratch = {0};
    float *tops_m = ARENA_ARRAY(&scratch, float, terrain->columns * terrain->rows);
    raise_props(level, tops_m);
    for (int i = 0; i < level->landmark_count; i++) {
        raise_landmark(terrain, &level->landmarks[i], tops_m);
    }
    sweep(terrain, to_sun, tops_m, survey->shadow_m);
    survey->to_sun = to_sun;
    arena_free(&scratch);
}
