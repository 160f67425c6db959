#include "art/survey.h"

#include "art/colour.h"

#define FAR_FROM_ROAD_M 1e4f
#define GROVE_SIZE_M 170.0f
#define FOOTPRINT_SHADE_M 7.0f
// A shadow is full where it is this deep, and is gone this far beyond the grid.
#define PENUMBRA_M 3.0f
#define SHADOW_FADE_M 40.0f
// Ground that leaned further would be drawn as rock.
#define MOST_SHADOW_LEAN 0.4f

static float lattice(uint32_t seed, int x, int y) {
    uint32_t bits = seed + (uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x85ebca77u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
    return (float)(bits >> 8) / (1 << 24);
}

float mottle(uint32_t seed, float x, float y) {
    int column = (int)x - (x < 0);
    int row = (int)y - (y < 0);
    float east = smoothstep(0, 1, x - column);
    return lerp(lerp(lattice(seed, column, row), lattice(seed, column + 1, row), east),
                lerp(lattice(seed, column, row + 1), lattice(seed, column + 1, row + 1), east),
                smoothstep(0, 1, y - row));
}

static float distance_to_point(const Terrain *terrain, vec2s at, int column, int row) {
    return glms_vec2_distance(
        at, glms_vec2_add(terrain->origin, glms_vec2_scale(v2(column, row), terrain->cell_m)));
}

static void measure_beside(Survey *survey, const RoadSample *sample) {
    const Terrain *terrain = &survey->level->terrain;
    vec2s centre = v3_xy(sample->centre);
    TerrainWindow window = terrain_window(terrain, centre, sample->half_width_m + 3 * terrain->cell_m);
    for (int row = window.south; row <= window.north; row++) {
        for (int column = window.west; column <= window.east; column++) {
            float *distance_m = &survey->road_distance_m[row * terrain->columns + column];
            *distance_m =
                clamp(distance_to_point(terrain, centre, column, row) - sample->half_width_m, 0, *distance_m);
        }
    }
}

// One sweep of a chamfer distance transform: from the south-west if `way` is 1, from the north-east if -1.
static void spread_distances(Survey *survey, int way) {
    const Terrain *terrain = &survey->level->terrain;
    const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    const float lengths[] = {1, 1, GLM_SQRT2f, GLM_SQRT2f};
    for (int j = 0; j < terrain->rows; j++) {
        int row = way > 0 ? j : terrain->rows - 1 - j;
        for (int i = 0; i < terrain->columns; i++) {
            int column = way > 0 ? i : terrain->columns - 1 - i;
            float *here = &survey->road_distance_m[row * terrain->columns + column];
            for (int k = 0; k < COUNT_OF(steps); k++) {
                int from = clamp_int(row - way * steps[k][1], 0, terrain->rows - 1) * terrain->columns +
                           clamp_int(column - way * steps[k][0], 0, terrain->columns - 1);
                *here = glm_min(*here, survey->road_distance_m[from] + lengths[k] * terrain->cell_m);
            }
        }
    }
}

Survey survey_take(const Level *level, const ThemeArt *art, Arena *arena) {
    int count = level->terrain.columns * level->terrain.rows;
    Survey survey = {level,
                     art,
                     .road_distance_m = ARENA_ARRAY(arena, float, count),
                     .shade = ARENA_ARRAY(arena, float, count),
                     .built = ARENA_ARRAY(arena, float, count),
                     .shadow_m = ARENA_ARRAY(arena, float, count)};
    for (int i = 0; i < count; i++) {
        survey.road_distance_m[i] = FAR_FROM_ROAD_M;
    }
    for (int i = 0; i < level->road.count; i++) {
        measure_beside(&survey, &level->road.samples[i]);
    }
    spread_distances(&survey, 1);
    spread_distances(&survey, -1);
    return survey;
}

void survey_add_shade(Survey *survey, vec2s at, float radius_m) {
    const Terrain *terrain = &survey->level->terrain;
    float reach_m = radius_m + terrain->cell_m;
    TerrainWindow window = terrain_window(terrain, at, reach_m);
    for (int row = window.south; row <= window.north; row++) {
        for (int column = window.west; column <= window.east; column++) {
            float *shade = &survey->shade[row * terrain->columns + column];
            *shade =
                lerp(*shade, 1, 0.6f * smoothstep(reach_m, 0, distance_to_point(terrain, at, column, row)));
        }
    }
}

void survey_add_footprint(Survey *survey, const Landmark *landmark) {
    const Terrain *terrain = &survey->level->terrain;
    TerrainWindow window =
        terrain_window(terrain, v3_xy(landmark->position), landmark_radius_m(landmark) + FOOTPRINT_SHADE_M);
    for (int row = window.south; row <= window.north; row++) {
        for (int column = window.west; column <= window.east; column++) {
            int index = row * terrain->columns + column;
            float distance_m = landmark_distance_m(landmark, terrain_point(terrain, column, row));
            survey->shade[index] =
                lerp(survey->shade[index], 1, 0.7f * ramp(FOOTPRINT_SHADE_M, 0, distance_m));
            survey->built[index] = glm_max(survey->built[index], ramp(terrain->cell_m, 0, distance_m));
        }
    }
}

// Off the grid, the value at its rim.
static float interpolate(const Terrain *terrain, const float *values, vec2s at) {
    float x = clamp((at.x - terrain->origin.x) / terrain->cell_m, 0, terrain->columns - 1);
    float y = clamp((at.y - terrain->origin.y) / terrain->cell_m, 0, terrain->rows - 1);
    int column = min_int((int)x, terrain->columns - 2);
    int row = min_int((int)y, terrain->rows - 2);
    const float *south = &values[row * terrain->columns + column];
    const float *north = south + terrain->columns;
    return lerp(lerp(south[0], south[1], x - column), lerp(north[0], north[1], x - column), y - row);
}

float survey_shade(const Survey *survey, vec2s at) {
    const Terrain *terrain = &survey->level->terrain;
    return terrain_contains(terrain, at) ? interpolate(terrain, survey->shade, at) : 0;
}

float survey_shadow(const Survey *survey, vec2s at, float height_m) {
    float depth_m = interpolate(&survey->level->terrain, survey->shadow_m, at) - height_m;
    return ramp(0, PENUMBRA_M, depth_m) * ramp(SHADOW_FADE_M, 0, survey_beyond_grid_m(survey, at));
}

bool survey_is_soil(const Survey *survey, vec2s at) {
    const Terrain *terrain = &survey->level->terrain;
    return interpolate(terrain, survey->built, at) < 0.5f && lake_inland_m(&terrain->lake, at) > 2;
}

float survey_beyond_grid_m(const Survey *survey, vec2s at) {
    const Terrain *terrain = &survey->level->terrain;
    float east_m = (terrain->columns - 1) * terrain->cell_m;
    float north_m = (terrain->rows - 1) * terrain->cell_m;
    vec2s local = glms_vec2_sub(at, terrain->origin);
    vec2s on_grid = v2(clamp(local.x, 0, east_m), clamp(local.y, 0, north_m));
    return glms_vec2_distance(local, on_grid);
}

float survey_road_distance_m(const Survey *survey, vec2s at) {
    return interpolate(&survey->level->terrain, survey->road_distance_m, at) +
           survey_beyond_grid_m(survey, at);
}

float survey_grove(const Survey *survey, vec3s position) {
    const Terrain *terrain = &survey->level->terrain;
    float x = position.x / GROVE_SIZE_M;
    float y = position.y / GROVE_SIZE_M;
    float growth = 0.7f * mottle(terrain->seed + 1, x, y) + 0.3f * mottle(terrain->seed + 2, 3 * x, 3 * y);
    return smoothstep(0.42f, 0.58f, growth) *
           ramp(survey->art->ground.tree_line_m, 0, position.z - terrain->highest_m);
}

static Colour turf_colour(const Survey *survey, vec3s position, float road_m) {
    const Terrain *terrain = &survey->level->terrain;
    const GroundArt *art = &survey->art->ground;
    float patch = mottle(terrain->seed + 3, position.x / 47, position.y / 47);
    float altitude =
        (position.z - terrain->lowest_m) / (terrain->highest_m - terrain->lowest_m + art->tree_line_m);
    Colour colour = colour_mix(art->meadow, art->meadow_patch, smoothstep(0.35f, 0.85f, patch));
    colour = colour_mix(colour, art->highland, smoothstep(0.45f, 1.1f, altitude + 0.15f * patch));
    if (road_m > 80) {
        colour =
            colour_mix(colour, art->forest_floor, ramp(80, 200, road_m) * survey_grove(survey, position));
    }
    return colour_mix(art->verge, colour, smoothstep(3, 16, road_m));
}

// Rock shows on steep ground, and on ever gentler ground above the trees.
static float bare_share(const Survey *survey, vec3s position, float normal_z) {
    const GroundArt *art = &survey->art->ground;
    float altitude_m = position.z - survey->level->terrain.highest_m;
    return smoothstep(0.84f, 0.72f,
                      normal_z - 0.3f * ramp(0.6f * art->tree_line_m, art->snow_line_m, altitude_m));
}

// Snow reaches further down in some places than in others, and slides off the steepest faces.
static float snow_share(const Survey *survey, vec3s position, float normal_z) {
    const Terrain *terrain = &survey->level->terrain;
    float above_m = position.z - terrain->highest_m - survey->art->ground.snow_line_m;
    if (above_m < -300) {
        return 0;
    }
    float drift = mottle(terrain->seed + 9, position.x / 150, position.y / 150) - 0.5f;
    return smoothstep(-30, 30, above_m + 160 * drift + 1300 * glm_min(normal_z - 0.76f, 0.05f));
}

vec3s survey_shadowed_normal(const Survey *survey, vec2s at, vec3s normal) {
    float lean = clamp(glms_vec3_dot(normal, survey->to_sun), 0, MOST_SHADOW_LEAN + 1 - normal.z);
    return glms_vec3_normalize(v3_along(normal, survey->to_sun, -lean * survey_shadow(survey, at, 0)));
}

Vertex survey_vertex(const Survey *survey, vec3s position, vec3s normal) {
    const Terrain *terrain = &survey->level->terrain;
    const GroundArt *art = &survey->art->ground;
    vec2s at = v3_xy(position);
    float road_m = survey_road_distance_m(survey, at);
    float shade = survey_shade(survey, at);
    float speckle = mottle(terrain->seed + 4, at.x / 9, at.y / 9);
    Colour colour = colour_mix(turf_colour(survey, position, road_m), art->forest_floor, 0.8f * shade);
    float bare = bare_share(survey, position, normal.z + 0.08f * (speckle - 0.5f)) * ramp(4, 8, road_m);
    if (bare > 0) {
        float stratum = mottle(terrain->seed + 5, position.z / 4, (at.x + at.y) / 90);
        colour = colour_mix(colour, colour_mix(art->rock, art->rock_band, stratum), bare);
    }
    colour = colour_scale(colour, 0.9f + 0.2f * speckle);
    float snow = snow_share(survey, position, normal.z);
    bool low = terrain->lake.radius_m > 0 && position.z < terrain->lake.level_m + 2;
    float beach = low ? smoothstep(9, 3, lake_inland_m(&terrain->lake, at) - 5 * speckle) : 0;
    colour = colour_mix(colour_mix(colour, art->snow, snow), art->beach, beach);
    colour.a = byte_of(1 - 0.45f * shade);
    normal = survey_shadowed_normal(survey, at, normal);
    return (Vertex){position, normal, v2(glm_max(art->sand, beach), snow), .colour = colour};
}
