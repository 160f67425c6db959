#include "level/props.h"

#include "level/nav.h"
#include "level/noise.h"

// Each plot holds one prop at most, so that none stands in another.
static const float plot_m = 6;
static const float grove_size_m = 150, species_size_m = 260;
static const float steepest_wooded_normal_z = 0.8f, steepest_rocky_normal_z = 0.72f;
static const float boulder_share = 0.02f;
// The forest thins out between these distances from the verge, where it is seen less and less.
static const float dense_m = 50, sparse_m = 125, sparse_share = 0.11f;

typedef struct {
    Level *level;
    uint32_t grove_seed, species_seed;
} Forest;

static float beyond_verge_m(const Level *level, vec3s position) {
    NavPoint near = nav_locate(level, position);
    const RoadSample *sample = &level->road.samples[near.cell];
    return glms_vec2_distance(v3_xy(position), v3_xy(sample->centre)) - sample->half_width_m - ROAD_VERGE_M;
}

static void shape_tree(const Forest *forest, Prop *prop, float grove, Random *random) {
    float broadleaves = noise_octaves(forest->species_seed, v3_xy(prop->position), species_size_m, 1, 0);
    bool broadleaf = random_chance(random, lerp(0.04f, 0.8f, smoothstep(0.05f, 0.35f, broadleaves)));
    prop->kind = broadleaf ? PROP_BROADLEAF : PROP_CONIFER;
    // Trees grow tallest in the heart of a grove.
    float growth = random_range(random, 0, 0.65f) + 0.35f * ramp(0, 0.4f, grove);
    prop->height_m = lerp(8, broadleaf ? 14 : 18, growth);
    prop->radius_m = prop->height_m * (broadleaf ? 0.032f : 0.024f);
}

static void shape_boulder(Prop *prop, Random *random) {
    prop->kind = PROP_BOULDER;
    prop->radius_m = lerp(0.8f, 2.4f, square(random_range(random, 0, 1)));
    prop->height_m = prop->radius_m * random_range(random, 1, 1.5f);
}

static bool plant(const Forest *forest, vec2s plot, Random random, Prop *prop) {
    const Level *level = forest->level;
    vec2s at = plot;
    at.x += plot_m * random_range(&random, 0.14f, 0.86f);
    at.y += plot_m * random_range(&random, 0.14f, 0.86f);
    bool boulder = random_chance(&random, boulder_share);
    float grove = noise_octaves(forest->grove_seed, at, grove_size_m, 2, 0.5f);
    float density = boulder ? 1 : lerp(0.012f, 0.95f, smoothstep(-0.14f, 0.08f, grove));
    float roll = random_range(&random, 0, 1);
    if (roll > density || terrain_normal(&level->terrain, at).z <
                              (boulder ? steepest_rocky_normal_z : steepest_wooded_normal_z)) {
        return false;
    }
    *prop = (Prop){.position = v3(at.x, at.y, terrain_height(&level->terrain, at))};
    prop->yaw_rad = random_range(&random, 0, TAU);
    if (boulder) {
        shape_boulder(prop, &random);
    } else {
        shape_tree(forest, prop, grove, &random);
    }
    float clear_m = beyond_verge_m(level, prop->position) - prop->radius_m;
    // Far away, only the hearts of groves are left, so that they stay groves.
    float near_share = 1 - smoothstep(dense_m, sparse_m, clear_m);
    float far_share = sparse_share * (boulder ? 1 : 3 * smoothstep(0.15f, 0.4f, grove));
    return clear_m > PROP_RUN_OFF_M + 0.1f && roll < density * lerp(far_share, 1, near_share);
}

void props_build(Level *level) {
    const Terrain *terrain = &level->terrain;
    Random random = random_stream(level->track.terrain_seed, "props");
    Forest forest = {.level = level};
    forest.grove_seed = random_bits(&random);
    forest.species_seed = random_bits(&random);
    int columns = (int)((terrain->columns - 1) * terrain->cell_m / plot_m) - 1;
    int rows = (int)((terrain->rows - 1) * terrain->cell_m / plot_m) - 1;
    int first_column = (int)ceilf(terrain->origin.x / plot_m);
    int first_row = (int)ceilf(terrain->origin.y / plot_m);
    level->props = ARENA_ARRAY(&level->arena, Prop, columns * rows);
    for (int row = first_row; row < first_row + rows; row++) {
        for (int column = first_column; column < first_column + columns; column++) {
            // Each plot draws from its own place in the stream, so editing the road moves no distant tree.
            Random own = noise_stream_at(random, column, row);
            vec2s plot = v2(column * plot_m, row * plot_m);
            level->prop_count += plant(&forest, plot, own, &level->props[level->prop_count]);
        }
    }
}
