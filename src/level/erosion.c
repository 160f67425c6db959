#include "level/erosion.h"

#include "level/noise.h"

#include <string.h>

// Rain. Lengths are in cells.
enum { DROP_SPACING = 2, DROP_STEPS = 30, SHOWERS = 5 };
static const float drop_stride = 1.25f, inertia = 0.35f;
static const float capacity_per_fall = 1.5f, scour_share = 0.16f, settle_share = 0.14f;
// Slopes gentler than this creep downhill and flatten; steeper ones stand, and so sharpen into cliffs.
static const float cliff_slope = 0.62f, creep_share = 0.11f;
enum { CREEP_PASSES = 3, RIM_CELLS = 16 };

// A place between four heights.
typedef struct {
    float *south, *north;
    float x, y;
} Spot;

static Spot spot_at(const Terrain *terrain, vec2s at) {
    int column = (int)at.x;
    int row = (int)at.y;
    float *south = &terrain->heights[row * terrain->columns + column];
    return (Spot){south, south + terrain->columns, at.x - column, at.y - row};
}

static vec2s fall_at(Spot spot) {
    return v2(lerp(spot.south[0] - spot.south[1], spot.north[0] - spot.north[1], spot.y),
              lerp(spot.south[0] - spot.north[0], spot.south[1] - spot.north[1], spot.x));
}

static void deposit(Spot spot, float depth_m) {
    spot.south[0] += depth_m * (1 - spot.x) * (1 - spot.y);
    spot.south[1] += depth_m * spot.x * (1 - spot.y);
    spot.north[0] += depth_m * (1 - spot.x) * spot.y;
    spot.north[1] += depth_m * spot.x * spot.y;
}

// A drop runs downhill. It takes up soil where it falls steeply and lays it down where it slows.
static void run_drop(Terrain *terrain, vec2s at) {
    vec2s heading = v2(0, 0);
    float load_m = 0;
    for (int step = 0; step < DROP_STEPS; step++) {
        if (at.x < 0 || at.y < 0 || at.x >= terrain->columns - 1 || at.y >= terrain->rows - 1) {
            return;
        }
        Spot spot = spot_at(terrain, at);
        vec2s fall = fall_at(spot);
        heading = v2(inertia * heading.x + fall.x, inertia * heading.y + fall.y);
        float per_length = 1 / sqrtf(glms_vec2_norm2(heading) + 1e-6f);
        float water = 1 - (float)step / DROP_STEPS;
        float spare_m =
            capacity_per_fall * water * clamp(glms_vec2_dot(fall, heading) * per_length, 0, 2) - load_m;
        float taken_m = spare_m * (spare_m > 0 ? scour_share : settle_share);
        deposit(spot, -taken_m);
        load_m += taken_m;
        at = glms_vec2_add(at, glms_vec2_scale(heading, drop_stride * per_length));
    }
}

// Where each drop lands depends on its place in the world and not in the grid, so that the land stays much
// the same when an edit to the road makes the grid grow.
static void rain(Terrain *terrain) {
    Random random = random_stream(terrain->seed, "rain");
    int first_column = (int)floorf(terrain->origin.x / terrain->cell_m);
    int first_row = (int)floorf(terrain->origin.y / terrain->cell_m);
    // Each shower wets scattered rows, so that no side of the map is worn before the other.
    for (int shower = 0; shower < SHOWERS; shower++) {
        int period = SHOWERS * DROP_SPACING;
        for (int row = wrap_int(2 * shower * DROP_SPACING - first_row, period); row < terrain->rows;
             row += period) {
            for (int column = wrap_int(first_column, DROP_SPACING); column < terrain->columns;
                 column += DROP_SPACING) {
                Random own = noise_stream_at(random, first_column + column, first_row + row);
                vec2s at = v2(column, row);
                at.x += random_range(&own, 0, DROP_SPACING);
                at.y += random_range(&own, 0, DROP_SPACING);
                run_drop(terrain, at);
            }
        }
    }
}

// Evens out each height with those neighbours that differ from it by less than `limit_m`.
static void diffuse(Terrain *terrain, float *before, float share, float limit_m) {
    int columns = terrain->columns;
    memcpy(before, terrain->heights, columns * terrain->rows * sizeof *before);
    const int neighbours[] = {-columns, -1, 1, columns};
    for (int row = 1; row < terrain->rows - 1; row++) {
        for (int i = row * columns + 1; i < (row + 1) * columns - 1; i++) {
            float flow_m = 0;
            for (int j = 0; j < COUNT_OF(neighbours); j++) {
                float difference_m = before[i + neighbours[j]] - before[i];
                flow_m += difference_m / (1 + square(square(difference_m / limit_m)));
            }
            terrain->heights[i] += share * flow_m;
        }
    }
}

void erosion_apply(Terrain *terrain) {
    Arena scratch = {0};
    int count = terrain->columns * terrain->rows;
    float *original = memcpy(ARENA_ARRAY(&scratch, float, count), terrain->heights, count * sizeof(float));
    float *before = ARENA_ARRAY(&scratch, float, count);
    rain(terrain);
    for (int pass = 0; pass < CREEP_PASSES; pass++) {
        diffuse(terrain, before, creep_share, cliff_slope * terrain->cell_m);
    }
    diffuse(terrain, before, creep_share, INFINITY);
    for (int row = 0; row < terrain->rows; row++) {
        for (int column = 0; column < terrain->columns; column++) {
            int inside = min_int(min_int(row, terrain->rows - 1 - row),
                                 min_int(column, terrain->columns - 1 - column));
            int i = row * terrain->columns + column;
            terrain->heights[i] = lerp(original[i], terrain->heights[i], smoothstep(0, RIM_CELLS, inside));
        }
    }
    arena_free(&scratch);
}
