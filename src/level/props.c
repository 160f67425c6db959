#include "level/props.h"

#include "level/nav.h"
#include "level/noise.h"
#include "level/siting.h"

// Each plot holds one prop at most, so that none stands in another.
static const float plot_m = 6;
static const float grove_size_m = 150, species_size_m = 260;
static const float steepest_wooded_normal_z = 0.8f, steepest_rocky_normal_z = 0.72f;
// The forest thins out between these distances from the verge, where it is seen less and less.
static const float dense_m = 50, sparse_m = 125, sparse_share = 0.11f;

// A large level is planted only this far from the road, which is decided for a square of plots at a time.
static const float planted_m = 260;
enum { SQUARE_PLOTS = 8 };

static const float avenue_spacing_m = 15, avenue_out_m = 6.2f, avenue_length_m = 260;
// Trees leave the near shore open, so that the lake is seen from the road.
static const float beach_m = 7, lake_view_m = 75;

typedef struct {
    float open_density, grove_density; // the share of plots that are planted
    float grove_bias;                  // the higher, the more of the land is open
    float broadleaf_bias;
    float boulder_share;
    float run_off_m;
} Woods;

static const Woods theme_woods[THEME_COUNT] = {
    [THEME_NIGHT] = {0.012f, 0.95f, 0, 0, 0.02f, PROP_RUN_OFF_M},
    [THEME_ALPINE] = {0.012f, 0.8f, 0.17f, -0.38f, 0.035f, PROP_RUN_OFF_M},
    [THEME_DESERT] = {0.035f, 0.2f, 0.15f, 0, 0.05f, PROP_RUN_OFF_M},
    [THEME_CAMPUS] = {0.02f, 0.36f, 0.1f, 0.55f, 0, 12},
};

typedef struct {
    Level *level;
    Woods woods;
    uint32_t grove_seed, species_seed;
} Forest;

static float beyond_verge_m(const Level *level, vec3s position) {
    // Where the road has several levels, the nearest stretch may not be the one that is overhead.
    if (!level->terrain.gentle) {
        return road_clearance_m(&level->road, v3_xy(position));
    }
    NavPoint near = nav_locate(level, position);
    const RoadSample *sample = &level->road.samples[near.cell];
    return glms_vec2_distance(v3_xy(position), v3_xy(sample->centre)) - sample->half_width_m - ROAD_VERGE_M;
}

static void shape_tree(const Forest *forest, Prop *prop, float grove, Random *random) {
    float broadleaves = noise_octaves(forest->species_seed, v3_xy(prop->position), species_size_m, 1, 0) +
                        forest->woods.broadleaf_bias;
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

// Hoodoos crowd together in the hearts of what would be groves.
static void shape_desert_prop(Prop *prop, float grove, Random *random) {
    if (random_chance(random, 0.85f * smoothstep(0.1f, 0.25f, grove))) {
        prop->kind = PROP_HOODOO;
        prop->height_m = lerp(4, 17, square(random_range(random, 0, 1)));
        prop->radius_m = random_range(random, 0.8f, 1.8f) + 0.13f * prop->height_m;
    } else {
        prop->kind = PROP_CACTUS;
        prop->height_m = random_range(random, 4, 8.5f);
        prop->radius_m = 0.055f * prop->height_m;
    }
}

static bool has_room(const Level *level, const Prop *prop, float clear_m) {
    vec2s at = v3_xy(prop->position);
    bool hides_lake = prop->kind != PROP_BOULDER && clear_m < lake_view_m;
    return lake_inland_m(&level->terrain.lake, at) > (hides_lake ? lake_view_m : beach_m) &&
           !siting_in_yard(level, at, prop->radius_m);
}

static bool plant(const Forest *forest, vec2s plot, Random random, Prop *prop) {
    const Level *level = forest->level;
    vec2s at = plot;
    at.x += plot_m * random_range(&random, 0.14f, 0.86f);
    at.y += plot_m * random_range(&random, 0.14f, 0.86f);
    bool boulder = random_chance(&random, forest->woods.boulder_share);
    float grove = noise_octaves(forest->grove_seed, at, grove_size_m, 2, 0.5f) - forest->woods.grove_bias;
    float density = boulder ? 1
                            : lerp(forest->woods.open_density, forest->woods.grove_density,
                                   smoothstep(-0.14f, 0.08f, grove));
    float roll = random_range(&random, 0, 1);
    if (roll > density || terrain_normal(&level->terrain, at).z <
                              (boulder ? steepest_rocky_normal_z : steepest_wooded_normal_z)) {
        return false;
    }
    *prop = (Prop){.position = v3(at.x, at.y, terrain_height(&level->terrain, at))};
    prop->yaw_rad = random_range(&random, 0, TAU);
    if (boulder) {
        shape_boulder(prop, &random);
    } else if (level->track.theme == THEME_DESERT) {
        shape_desert_prop(prop, grove, &random);
    } else {
        shape_tree(forest, prop, grove, &random);
    }
    float clear_m = beyond_verge_m(level, prop->position) - prop->radius_m;
    // Far away, only the hearts of groves are left, so that they stay groves.
    float near_share = 1 - smoothstep(dense_m, sparse_m, clear_m);
    float far_share = sparse_share * (boulder ? 1 : 3 * smoothstep(0.15f, 0.4f, grove));
    return clear_m > forest->woods.run_off_m + 0.1f && roll < density * lerp(far_share, 1, near_share) &&
           has_room(level, prop, clear_m);
}

// Matched trees down both sides of the road, with every third stretch left open to show the buildings.
static void plant_avenues(Level *level, int pairs, Random *random) {
    for (int i = 0; i < SIDE_COUNT * pairs; i++) {
        int pair = i / SIDE_COUNT;
        float distance_m = pair * avenue_spacing_m;
        RoadSample sample = road_at(&level->road, distance_m);
        float offset_m = side_sign(i % SIDE_COUNT) * (sample.half_width_m + ROAD_VERGE_M + avenue_out_m);
        vec2s at = v3_xy(v3_along(sample.centre, sample.axes.left, offset_m));
        Prop tree = {.kind = PROP_BROADLEAF, .position = v3(at.x, at.y, terrain_height(&level->terrain, at))};
        tree.yaw_rad = random_range(random, 0, TAU);
        tree.height_m = random_range(random, 9, 10.5f);
        tree.radius_m = 0.032f * tree.height_m;
        if ((int)(distance_m / avenue_length_m) % 3 != 0 && !siting_in_yard(level, at, 0) &&
            road_clearance_m(&level->road, at) > PROP_RUN_OFF_M + tree.radius_m &&
            terrain_normal(&level->terrain, at).z > steepest_wooded_normal_z) {
            level->props[level->prop_count++] = tree;
        }
    }
}

typedef struct {
    bool *planted;
    int columns, planted_count;
} Squares;

static Squares choose_squares(const Level *level, int plot_columns, int plot_rows, Arena *arena) {
    const Terrain *terrain = &level->terrain;
    Squares squares = {.columns = plot_columns / SQUARE_PLOTS + 1};
    int count = squares.columns * (plot_rows / SQUARE_PLOTS + 1);
    squares.planted = ARENA_ARRAY(arena, bool, count);
    for (int i = 0; i < count; i++) {
        int row = i / squares.columns;
        vec2s middle = glms_vec2_scale(v2(i % squares.columns + 0.5f, row + 0.5f), SQUARE_PLOTS * plot_m);
        squares.planted[i] = terrain->cell_m == TERRAIN_FINEST_CELL_M ||
                             road_next_near(&level->road, 0, glms_vec2_add(terrain->origin, middle),
                                            planted_m) < level->road.count;
        squares.planted_count += squares.planted[i];
    }
    return squares;
}

void props_build(Level *level) {
    const Terrain *terrain = &level->terrain;
    Random random = random_stream(level->track.terrain_seed, "props");
    Forest forest = {.level = level, .woods = theme_woods[level->track.theme]};
    forest.grove_seed = random_bits(&random);
    forest.species_seed = random_bits(&random);
    int columns = (int)((terrain->columns - 1) * terrain->cell_m / plot_m) - 1;
    int rows = (int)((terrain->rows - 1) * terrain->cell_m / plot_m) - 1;
    int first_column = (int)ceilf(terrain->origin.x / plot_m);
    int first_row = (int)ceilf(terrain->origin.y / plot_m);
    int pairs = level->track.theme == THEME_CAMPUS ? (int)(level->road.length_m / avenue_spacing_m) : 0;
    Arena scratch = {0};
    Squares squares = choose_squares(level, columns, rows, &scratch);
    level->props = ARENA_ARRAY(&level->arena, Prop,
                               squares.planted_count * SQUARE_PLOTS * SQUARE_PLOTS + SIDE_COUNT * pairs);
    for (int row = first_row; row < first_row + rows; row++) {
        for (int column = first_column; column < first_column + columns; column++) {
            if (!squares.planted[(row - first_row) / SQUARE_PLOTS * squares.columns +
                                 (column - first_column) / SQUARE_PLOTS]) {
                continue;
            }
            // Each plot draws from its own place in the stream, so editing the road moves no distant tree.
            Random own = noise_stream_at(random, column, row);
            vec2s plot = v2(column * plot_m, row * plot_m);
            level->prop_count += plant(&forest, plot, own, &level->props[level->prop_count]);
        }
    }
    arena_free(&scratch);
    plant_avenues(level, pairs, &random);
}
