#include "level/terrain.h"

#include "level/earthworks.h"
#include "level/erosion.h"
#include "level/grading.h"
#include "level/landform.h"

static const float cell_m = 4;
static const float margin_m = 210;
// How far the land is opened out round the road. Rain erodes the land that is not.
static const float grading_shares[THEME_COUNT] = {[THEME_DESERT] = 0.6f, [THEME_CAMPUS] = 1};

static int points_across(float extent_m) {
    return (int)ceilf((extent_m + 2 * margin_m) / (cell_m * TERRAIN_BLOCK_CELLS)) * TERRAIN_BLOCK_CELLS + 1;
}

static float centred_origin(float low_m, float high_m, int points) {
    return cell_m * floorf((low_m + high_m) / (2 * cell_m) - (points - 1) / 2.0f + 0.5f);
}

static void dig_lake(Terrain *terrain, const Road *road) {
    terrain->lake = lake_site(road, terrain->seed);
    for (int row = 0; row < terrain->rows; row++) {
        for (int column = 0; column < terrain->columns; column++) {
            float *height_m = &terrain->heights[row * terrain->columns + column];
            *height_m = lake_shape_ground(&terrain->lake, terrain_point(terrain, column, row), *height_m);
        }
    }
}

void terrain_build(Terrain *terrain, const Track *track, const Road *road, Arena *arena) {
    Bounds bounds = road_bounds(road);
    int columns = points_across(bounds.high.x - bounds.low.x);
    int rows = points_across(bounds.high.y - bounds.low.y);
    *terrain = (Terrain){
        .heights = ARENA_ARRAY(arena, float, columns *rows),
        .columns = columns,
        .rows = rows,
        .cell_m = cell_m,
        .origin = v2(centred_origin(bounds.low.x, bounds.high.x, columns),
                     centred_origin(bounds.low.y, bounds.high.y, rows)),
        .seed = track->terrain_seed,
        .theme = track->theme,
    };
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            terrain->heights[row * columns + column] =
                landform_height(terrain->seed, terrain->theme, terrain_point(terrain, column, row));
        }
    }
    if (grading_shares[terrain->theme] > 0) {
        grading_apply(terrain, road, grading_shares[terrain->theme]);
    } else {
        erosion_apply(terrain);
    }
    if (terrain->theme == THEME_ALPINE) {
        dig_lake(terrain, road);
    }
    earthworks_apply(terrain, road);
}

void terrain_measure(Terrain *terrain) {
    terrain->lowest_m = terrain->highest_m = terrain->heights[0];
    for (int i = 0; i < terrain->columns * terrain->rows; i++) {
        terrain->lowest_m = glm_min(terrain->lowest_m, terrain->heights[i]);
        terrain->highest_m = glm_max(terrain->highest_m, terrain->heights[i]);
    }
}

static vec2s nearest_on_grid(const Terrain *terrain, vec2s at) {
    vec2s far = terrain_point(terrain, terrain->columns - 1, terrain->rows - 1);
    return v2(clamp(at.x, terrain->origin.x, far.x), clamp(at.y, terrain->origin.y, far.y));
}

bool terrain_contains(const Terrain *terrain, vec2s at) {
    vec2s nearest = nearest_on_grid(terrain, at);
    return nearest.x == at.x && nearest.y == at.y;
}

static float grid_height(const Terrain *terrain, vec2s at) {
    float x = (at.x - terrain->origin.x) / terrain->cell_m;
    float y = (at.y - terrain->origin.y) / terrain->cell_m;
    int column = clamp_int((int)x, 0, terrain->columns - 2);
    int row = clamp_int((int)y, 0, terrain->rows - 2);
    x -= column;
    y -= row;
    const float *south = &terrain->heights[row * terrain->columns + column];
    const float *north = south + terrain->columns;
    if (x + y <= 1) {
        return south[0] + (south[1] - south[0]) * x + (north[0] - south[0]) * y;
    }
    return north[1] + (north[0] - north[1]) * (1 - x) + (south[1] - north[1]) * (1 - y);
}

float terrain_height(const Terrain *terrain, vec2s at) {
    if (terrain_contains(terrain, at)) {
        return grid_height(terrain, at);
    }
    vec2s edge = nearest_on_grid(terrain, at);
    float beyond_m = glms_vec2_distance(at, edge);
    float height_m =
        lake_shape_ground(&terrain->lake, at, landform_beyond(terrain->seed, terrain->theme, at, beyond_m));
    // The grid's rim is the landform itself, but only at its points: close the gaps between them.
    if (beyond_m < terrain->cell_m) {
        height_m = lerp(grid_height(terrain, edge), height_m, beyond_m / terrain->cell_m);
    }
    return height_m;
}

vec3s terrain_normal(const Terrain *terrain, vec2s at) {
    float step_m = terrain->cell_m;
    float west = terrain_height(terrain, v2(at.x - step_m, at.y));
    float east = terrain_height(terrain, v2(at.x + step_m, at.y));
    float south = terrain_height(terrain, v2(at.x, at.y - step_m));
    float north = terrain_height(terrain, v2(at.x, at.y + step_m));
    return glms_vec3_normalize(v3(west - east, south - north, 2 * step_m));
}

TerrainWindow terrain_window(const Terrain *terrain, vec2s at, float radius_m) {
    float column = (at.x - terrain->origin.x) / terrain->cell_m;
    float row = (at.y - terrain->origin.y) / terrain->cell_m;
    float cells = radius_m / terrain->cell_m;
    return (TerrainWindow){
        max_int((int)(column - cells) + 1, 0), min_int((int)(column + cells), terrain->columns - 1),
        max_int((int)(row - cells) + 1, 0), min_int((int)(row + cells), terrain->rows - 1)};
}
