#include "level/terrain.h"

#include "level/bridges.h"
#include "level/city/city.h"
#include "level/earthworks.h"
#include "level/erosion.h"
#include "level/grading.h"
#include "level/landform.h"
#include "os/thread.h"

static const float margin_m = 210;
// How far the land is opened out round the road. Rain erodes the land that is not.
static const float grading_shares[THEME_COUNT] = {[THEME_DESERT] = 0.6f, [THEME_CAMPUS] = 1};

// Memory and the time to build grow with the number of cells.
static const float most_cells = 1e6f;
// What a gentle circuit keeps within.
static const float gentle_shortest_m = 300, gentle_longest_m = 20000, gentle_extent_m = 3000;
static const float gentle_radius_m = 12, gentle_cut_m = 150, gentle_fill_m = 70;

static bool is_gentle(const Track *track, const Road *road, vec2s extent_m) {
    bool gentle = road->closed && road->length_m >= gentle_shortest_m && road->length_m <= gentle_longest_m &&
                  fmaxf(extent_m.x, extent_m.y) <= gentle_extent_m;
    for (const RoadSample *sample = road->samples; gentle && sample < road->samples + road->count; sample++) {
        float fill_m =
            sample->centre.z - landform_height(track->terrain_seed, track->theme, v3_xy(sample->centre));
        gentle = !sample->walled[SIDE_LEFT] && !sample->walled[SIDE_RIGHT] &&
                 fabsf(sample->curvature) * gentle_radius_m <= 1 && fill_m >= -gentle_cut_m &&
                 fill_m <= gentle_fill_m;
    }
    return gentle;
}

static float cell_for(vec2s extent_m) {
    float area_m2 = (extent_m.x + 2 * margin_m) * (extent_m.y + 2 * margin_m);
    return fmaxf(ceilf(sqrtf(area_m2 / most_cells)), TERRAIN_FINEST_CELL_M);
}

static int points_across(float extent_m, float cell_m) {
    return (int)ceilf((extent_m + 2 * margin_m) / (cell_m * TERRAIN_BLOCK_CELLS)) * TERRAIN_BLOCK_CELLS + 1;
}

static float centred_origin(float low_m, float high_m, int points, float cell_m) {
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

typedef struct {
    Terrain *terrain;
    int first, end;
} Rows;

static void raise_rows(void *context) {
    const Rows *rows = context;
    Terrain *terrain = rows->terrain;
    for (int row = rows->first; row < rows->end; row++) {
        for (int column = 0; column < terrain->columns; column++) {
            vec2s at = terrain_point(terrain, column, row);
            terrain->heights[row * terrain->columns + column] =
                landform_height(terrain->seed, terrain->theme, at) + uplift_m(&terrain->uplift, at);
        }
    }
}

static void raise_land(Terrain *terrain) {
    Rows south = {terrain, 0, terrain->rows / 2}, north = {terrain, south.end, terrain->rows};
    Thread *helper = thread_start(raise_rows, &north);
    raise_rows(&south);
    thread_join(helper);
}

void terrain_build(Terrain *terrain, const Track *track, Road *road, Arena *arena) {
    Bounds bounds = road_bounds(road);
    vec2s extent_m = glms_vec2_sub(bounds.high, bounds.low);
    float cell_m = cell_for(extent_m);
    int columns = points_across(extent_m.x, cell_m);
    int rows = points_across(extent_m.y, cell_m);
    *terrain = (Terrain){
        .heights = ARENA_ARRAY(arena, float, columns *rows),
        .columns = columns,
        .rows = rows,
        .cell_m = cell_m,
        .origin = v2(centred_origin(bounds.low.x, bounds.high.x, columns, cell_m),
                     centred_origin(bounds.low.y, bounds.high.y, rows, cell_m)),
        .seed = track->terrain_seed,
        .theme = track->theme,
        .gentle = is_gentle(track, road, extent_m),
    };
    if (!terrain->gentle) {
        Bounds grid = {terrain->origin, terrain_point(terrain, columns - 1, rows - 1)};
        terrain->uplift = uplift_towards(road, terrain->seed, grid, arena);
    }
    raise_land(terrain);
    if (grading_shares[terrain->theme] > 0) {
        grading_apply(terrain, road, grading_shares[terrain->theme]);
    } else {
        erosion_apply(terrain);
    }
    if (terrain->theme == THEME_ALPINE) {
        dig_lake(terrain, road);
    }
    if (!terrain->gentle) {
        bridges_span_valleys(road, terrain);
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
    if (terrain->city) {
        return city_height_m(terrain->city, at);
    }
    vec2s edge = nearest_on_grid(terrain, at);
    float beyond_m = glms_vec2_distance(at, edge);
    float height_m = lake_shape_ground(&terrain->lake, at,
                                       landform_beyond(terrain->seed, terrain->theme, at, beyond_m) +
                                           uplift_m(&terrain->uplift, at));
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
