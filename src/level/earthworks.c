#include "level/earthworks.h"

// How far the bed lies under the road, and the least that is left of that between the grid's points.
static const float bed_depth_m = 0.2f, least_depth_m = 0.06f;
// The bed runs on past the verge by about a cell, or a cell's slope would reach in over the road.
static const float shelf_cells = 1.125f;
static const float reach_m = 72;
static const float cut_slope = 0.95f, fill_slope = 0.65f, toe_m = 7;
enum { SAMPLE_STRIDE = 2 };

// What the road asks of one point of the grid.
typedef struct {
    float weight, weighted_height_m; // of every stretch in reach
    float nearest_m2;
    int nearest; // a sample
    // A bridge asks only that the ground stays below it.
    float bridge_m2;
    const RoadSample *bridge;
} Demand;

static float bed_half_width_m(const Terrain *terrain, const RoadSample *sample) {
    return sample->half_width_m + ROAD_VERGE_M + shelf_cells * terrain->cell_m;
}

static void note_bridge(Demand *demand, const RoadSample *sample, float distance_m2) {
    if (!demand->bridge || distance_m2 < demand->bridge_m2) {
        demand->bridge = sample;
        demand->bridge_m2 = distance_m2;
    }
}

static void gather_demands(const Terrain *terrain, const Road *road, Demand *demands) {
    for (int i = 0; i < road->count; i += SAMPLE_STRIDE) {
        const RoadSample *sample = &road->samples[i];
        TerrainWindow window = terrain_window(terrain, v3_xy(sample->centre), reach_m);
        float bed_m = bed_half_width_m(terrain, sample);
        for (int row = window.south; row <= window.north; row++) {
            for (int column = window.west; column <= window.east; column++) {
                vec2s away = glms_vec2_sub(terrain_point(terrain, column, row), v3_xy(sample->centre));
                float distance_m2 = glms_vec2_norm2(away);
                if (distance_m2 >= square(reach_m)) {
                    continue;
                }
                Demand *demand = &demands[row * terrain->columns + column];
                if (sample->bridge) {
                    note_bridge(demand, sample, distance_m2);
                    continue;
                }
                if (demand->weight == 0 || distance_m2 < demand->nearest_m2) {
                    demand->nearest_m2 = distance_m2;
                    demand->nearest = i;
                }
                float across_m = clamp(glms_vec2_dot(away, v3_xy(sample->axes.left)), -bed_m, bed_m);
                float weight = square(square((square(reach_m) + 1 - distance_m2) / (distance_m2 + 25)));
                demand->weight += weight;
                demand->weighted_height_m += weight * (sample->centre.z + across_m * sample->axes.left.z);
            }
        }
    }
}

// The cross-section that passes through `at`, found from a sample near it.
static RoadSample section_through(const Road *road, int near, vec2s at) {
    RoadSample sample = road->samples[near];
    float distance_m = near * road->spacing_m;
    for (int i = 0; i < 2; i++) {
        vec2s away = glms_vec2_sub(at, v3_xy(sample.centre));
        float ahead_m = glms_vec2_cross(away, v3_xy(sample.axes.left));
        float shrink = 1 - sample.curvature * glms_vec2_dot(away, v3_xy(sample.axes.left));
        distance_m += ahead_m / fmaxf(shrink, 0.5f);
        sample = road_at(road, distance_m);
    }
    return sample;
}

static float graded_height(const Terrain *terrain, const Road *road, const Demand *demand, vec2s at,
                           float natural_m) {
    const RoadSample *nearest = &road->samples[demand->nearest];
    float distance_m = sqrtf(demand->nearest_m2);
    float beyond_m = fmaxf(distance_m - bed_half_width_m(terrain, nearest), 0);
    float bed_m = demand->weighted_height_m / demand->weight;
    if (beyond_m < toe_m) {
        RoadSample section = section_through(road, demand->nearest, at);
        vec2s left = v3_xy(section.axes.left);
        float across_m =
            glms_vec2_dot(glms_vec2_sub(at, v3_xy(section.centre)), left) / glms_vec2_norm2(left);
        bed_m =
            lerp(section.centre.z + across_m * section.axes.left.z, bed_m, smoothstep(0, toe_m, beyond_m));
    }
    bed_m -= bed_depth_m;
    // The bank starts with a rounded toe, holds its slope, and rounds off into the natural ground.
    float wanted_m = natural_m - bed_m;
    float allowed_m = (wanted_m > 0 ? cut_slope : fill_slope) * square(beyond_m) / (beyond_m + toe_m / 2);
    float banked_m = bed_m + wanted_m * allowed_m / sqrtf(square(wanted_m) + square(allowed_m) + 1e-6f);
    return lerp(banked_m, natural_m, smoothstep(0.4f * reach_m, reach_m - 2, distance_m));
}

// Of the sample's own plane, however far that is from it.
static float plane_height(const RoadSample *sample, vec2s at) {
    vec2s away = glms_vec2_sub(at, v3_xy(sample->centre));
    return sample->centre.z - glms_vec2_dot(away, v3_xy(sample->axes.up)) / sample->axes.up.z;
}

static float under_bridge(const Terrain *terrain, const Demand *demand, vec2s at, float height_m) {
    if (!demand->bridge || (demand->weight > 0 && demand->nearest_m2 < demand->bridge_m2)) {
        return height_m;
    }
    float distance_m = sqrtf(demand->bridge_m2);
    float beyond_m = fmaxf(distance_m - bed_half_width_m(terrain, demand->bridge), 0);
    float ceiling_m = plane_height(demand->bridge, at) - bed_depth_m + cut_slope * beyond_m;
    return lerp(fminf(height_m, ceiling_m), height_m, smoothstep(0.4f * reach_m, reach_m - 2, distance_m));
}

// Where two stretches claim the ground, the lower one has every cell that it touches.
static void clear_cells(Terrain *terrain, const Road *road, const RoadSample *sample) {
    const float tolerance_m = 0.25f;
    float diagonal_m = GLM_SQRT2f * terrain->cell_m;
    TerrainWindow window =
        terrain_window(terrain, v3_xy(sample->centre), sample->half_width_m + ROAD_VERGE_M + diagonal_m);
    for (int row = window.south; row <= window.north; row++) {
        for (int column = window.west; column <= window.east; column++) {
            vec2s at = terrain_point(terrain, column, row);
            vec2s away = glms_vec2_sub(at, v3_xy(sample->centre));
            float across_m = glms_vec2_dot(away, v3_xy(sample->axes.left));
            float verge_m = road_verge_m(sample, across_m > 0 ? SIDE_LEFT : SIDE_RIGHT);
            float ceiling_m = plane_height(sample, at) - bed_depth_m;
            float *height_m = &terrain->heights[row * terrain->columns + column];
            if (fabsf(glms_vec2_dot(away, v3_xy(sample->axes.forward))) < 2 * road->spacing_m &&
                fabsf(across_m) < verge_m + diagonal_m && *height_m > ceiling_m + tolerance_m) {
                *height_m = ceiling_m;
            }
        }
    }
}

static void press_under(Terrain *terrain, vec3s point) {
    float excess_m = terrain_height(terrain, v3_xy(point)) - (point.z - least_depth_m);
    if (excess_m > 0) {
        TerrainWindow cell = terrain_window(terrain, v3_xy(point), terrain->cell_m);
        for (int row = cell.south; row <= cell.north; row++) {
            for (int column = cell.west; column <= cell.east; column++) {
                terrain->heights[row * terrain->columns + column] -= excess_m;
            }
        }
    }
}

// Flat cells cannot follow a twisting road exactly, so what still comes too close is pressed down.
static void press_under_road(Terrain *terrain, const Road *road) {
    enum { PROBES_EACH_SIDE = 6 };
    for (int i = 0; i < road->count; i++) {
        const RoadSample *sample = &road->samples[i];
        float step_m = (sample->half_width_m + ROAD_VERGE_M) / PROBES_EACH_SIDE;
        for (int probe = -PROBES_EACH_SIDE; probe <= PROBES_EACH_SIDE; probe++) {
            float offset_m = probe * step_m;
            if (!terrain->gentle) {
                offset_m =
                    clamp(offset_m, -road_verge_m(sample, SIDE_RIGHT), road_verge_m(sample, SIDE_LEFT));
            }
            press_under(terrain, v3_along(sample->centre, sample->axes.left, offset_m));
        }
    }
}

void earthworks_apply(Terrain *terrain, const Road *road) {
    Arena scratch = {0};
    Demand *demands = ARENA_ARRAY(&scratch, Demand, terrain->columns * terrain->rows);
    gather_demands(terrain, road, demands);
    for (int row = 0; row < terrain->rows; row++) {
        for (int column = 0; column < terrain->columns; column++) {
            int index = row * terrain->columns + column;
            vec2s at = terrain_point(terrain, column, row);
            float *height_m = &terrain->heights[index];
            if (demands[index].weight > 0) {
                *height_m = graded_height(terrain, road, &demands[index], at, *height_m);
            }
            *height_m = under_bridge(terrain, &demands[index], at, *height_m);
        }
    }
    arena_free(&scratch);
    for (int i = 0; !terrain->gentle && i < road->count; i++) {
        clear_cells(terrain, road, &road->samples[i]);
    }
    press_under_road(terrain, road);
}
