#include "level/grading.h"

static const float full_within_m = 70, none_beyond_m = 190, softness_m = 24;
// The sheet is smooth, so it is worked out on a coarser lattice than the grid.
enum { LATTICE_CELLS = 4, SAMPLE_STRIDE = 10 };

// (height, how far the ground is drawn to it)
static vec2s sheet_at(const Road *road, vec2s at) {
    float weights = 0;
    float weighted_m = 0;
    float nearest_m2 = INFINITY;
    for (int i = 0; i < road->count; i += SAMPLE_STRIDE) {
        vec3s centre = road->samples[i].centre;
        float distance_m2 = square(centre.x - at.x) + square(centre.y - at.y);
        float weight = square(square(softness_m) / (distance_m2 + square(softness_m)));
        weights += weight;
        weighted_m += weight * centre.z;
        nearest_m2 = glm_min(nearest_m2, distance_m2);
    }
    return v2(weighted_m / weights, smoothstep(none_beyond_m, full_within_m, sqrtf(nearest_m2)));
}

void grading_apply(Terrain *terrain, const Road *road, float share) {
    Arena scratch = {0};
    int columns = terrain->columns / LATTICE_CELLS + 2;
    int rows = terrain->rows / LATTICE_CELLS + 2;
    vec2s *lattice = ARENA_ARRAY(&scratch, vec2s, columns * rows);
    for (int i = 0; i < columns * rows; i++) {
        lattice[i] =
            sheet_at(road, terrain_point(terrain, i % columns * LATTICE_CELLS, i / columns * LATTICE_CELLS));
    }
    for (int row = 0; row < terrain->rows; row++) {
        for (int column = 0; column < terrain->columns; column++) {
            const vec2s *south = &lattice[row / LATTICE_CELLS * columns + column / LATTICE_CELLS];
            const vec2s *north = south + columns;
            float east = (float)(column % LATTICE_CELLS) / LATTICE_CELLS;
            vec2s sheet = glms_vec2_lerp(glms_vec2_lerp(south[0], south[1], east),
                                         glms_vec2_lerp(north[0], north[1], east),
                                         (float)(row % LATTICE_CELLS) / LATTICE_CELLS);
            float *height_m = &terrain->heights[row * terrain->columns + column];
            *height_m = lerp(*height_m, sheet.x, share * sheet.y);
        }
    }
    arena_free(&scratch);
}
