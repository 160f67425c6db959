#include "art/ground.h"

#define WORLD_RADIUS_M 4500.0f
#define LEAST_HORIZON_M 2500.0f
// On a large level, a chunk further from the road than this many of its own widths has no children.
#define DETAILED_WIDTHS 1.5f
#define LEAST_ROOT_SIZE_M 1400.0f
// A chunk gives way to its children when the eye is nearer to it than this many of its own widths.
// Roots give way sooner, because the skyline shows every corner.
#define SPLIT_WIDTHS 1.0f
#define ROOT_SPLIT_WIDTHS 3.0f
// Within this of the eye the ground is at full detail on every preset.
#define EXACT_WITHIN_M 50.0f

enum { CELLS = GROUND_CHUNK_CELLS };

// No car leaves the grid, so beyond it detail only has to fall off gently.
static bool needs_children(const Survey *survey, GroundPatch patch, bool root) {
    const Terrain *terrain = &survey->level->terrain;
    int width = CELLS * patch.stride;
    float road_m = survey_road_distance_m(survey, ground_patch_point(terrain, patch, CELLS / 2, CELLS / 2));
    if (terrain->cell_m > TERRAIN_FINEST_CELL_M && !root &&
        road_m > DETAILED_WIDTHS * width * terrain->cell_m) {
        return false;
    }
    int gap = max_int(max_int(-patch.column - width, patch.column - terrain->columns + 1),
                      max_int(-patch.row - width, patch.row - terrain->rows + 1));
    return patch.stride > 1 && (root || gap < (patch.stride > 4 ? width : 0));
}

static GroundChunk chunk_at(const Terrain *terrain, GroundPatch patch) {
    return (GroundChunk){.patch = patch,
                         .centre = ground_patch_point(terrain, patch, CELLS / 2, CELLS / 2),
                         .size_m = CELLS * patch.stride * terrain->cell_m};
}

static int lay_roots(const Terrain *terrain, int stride, int reach, GroundChunk *chunks) {
    int width = CELLS * stride;
    int column = terrain->columns / 2 / CELLS * CELLS;
    int row = terrain->rows / 2 / CELLS * CELLS;
    int count = 0;
    for (int y = -reach; y < reach; y++) {
        for (int x = -reach; x < reach; x++) {
            if (square(x + 0.5f) + square(y + 0.5f) <= square(reach)) {
                chunks[count++] =
                    chunk_at(terrain, (GroundPatch){column + x * width, row + y * width, stride});
            }
        }
    }
    return count;
}

Ground ground_lay_out(const Survey *survey, Arena *arena) {
    const Terrain *terrain = &survey->level->terrain;
    int root_stride = 1;
    while (root_stride * CELLS * terrain->cell_m < LEAST_ROOT_SIZE_M) {
        root_stride *= 2;
    }
    float corner_m = glms_vec2_norm(v2(terrain->columns, terrain->rows)) * terrain->cell_m / 2;
    int reach = (int)ceilf(fmaxf(WORLD_RADIUS_M, corner_m + LEAST_HORIZON_M) /
                           (root_stride * CELLS * terrain->cell_m));
    int capacity = 5 * 4 * reach * reach;
    for (int stride = 1; stride < root_stride; stride *= 2) {
        capacity += (terrain->columns / (CELLS * stride) + 9) * (terrain->rows / (CELLS * stride) + 9);
    }
    Ground ground = {.chunks = ARENA_ARRAY(arena, GroundChunk, capacity)};
    ground.count = ground.root_count = lay_roots(terrain, root_stride, reach, ground.chunks);
    for (int i = 0; i < ground.count; i++) {
        GroundChunk *chunk = &ground.chunks[i];
        GroundPatch patch = chunk->patch;
        if (needs_children(survey, patch, i < ground.root_count && survey->art->ground.faceted)) {
            assert(ground.count + 4 <= capacity);
            chunk->first_child = ground.count;
            int half = CELLS / 2 * patch.stride;
            for (int child = 0; child < 4; child++) {
                ground.chunks[ground.count++] =
                    chunk_at(terrain, (GroundPatch){patch.column + child % 2 * half,
                                                    patch.row + child / 2 * half, patch.stride / 2});
            }
        }
    }
    return ground;
}

void ground_visit(const Ground *ground, vec2s eye, float detail, GroundVisitor *visit, void *context) {
    enum { STACK_SIZE = 64 };
    for (int root = 0; root < ground->root_count; root++) {
        int stack[STACK_SIZE] = {root};
        for (int depth = 1; depth > 0;) {
            int index = stack[--depth];
            const GroundChunk *chunk = &ground->chunks[index];
            vec2s gap = v2(glm_max(fabsf(eye.x - chunk->centre.x) - chunk->size_m / 2, 0),
                           glm_max(fabsf(eye.y - chunk->centre.y) - chunk->size_m / 2, 0));
            float widths = index == root ? ROOT_SPLIT_WIDTHS : SPLIT_WIDTHS;
            float split_m = glm_max(chunk->size_m * widths * detail, EXACT_WITHIN_M);
            if (chunk->first_child == 0 || glms_vec2_norm(gap) > split_m) {
                visit(context, index);
                continue;
            }
            for (int child = 0; child < 4; child++) {
                stack[depth++] = chunk->first_child + child;
            }
        }
    }
}
