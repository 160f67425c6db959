#include "level/city/commons.h"

#include "core/random.h"
#include "level/city/names.h"

enum { PARKS = 7, PLAZAS = 3 };
// A plot that is smaller than this is paved over.
static const float least_plot_m2 = 700;
static const float tree_gap_m = 11, tree_area_m2 = 110;
// A jump needs a run-up and somewhere to land.
static const float least_jump_m = 60;

static const struct {
    float radius_m, height_m;
} sight_plans[SIGHT_KIND_COUNT] = {
    [SIGHT_SPIRE] = {13, 250}, [SIGHT_WHEEL] = {12, 84},  [SIGHT_DOME] = {19, 66},
    [SIGHT_CLOCK] = {8, 96},   [SIGHT_PAGODA] = {11, 62},
};

static float room_m(const Block *block) {
    return block->plot.count > 0 ? polygon_depth_m(&block->plot, polygon_centre(&block->plot)) : 0;
}

static float distance_to_open_m(const City *city, vec2s at) {
    float nearest_m = INFINITY;
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        if (block->use != BLOCK_BUILT) {
            nearest_m = fminf(nearest_m, glms_vec2_distance(at, polygon_centre(&block->outline)));
        }
    }
    return nearest_m;
}

// Open blocks are spread out. `kind` is -1 for one with no sight.
static float appeal(const City *city, const Block *block, int kind) {
    vec2s at = polygon_centre(&block->outline);
    float apart_m = distance_to_open_m(city, at), out_m = glms_vec2_distance(at, city->centre);
    switch (kind) {
    case SIGHT_SPIRE:
        return -out_m;
    case SIGHT_WHEEL:
        return glms_vec2_dot(at, city->seaward);
    case SIGHT_PAGODA:
        return city_height_m(city, at) + apart_m / 20;
    default:
        return fminf(apart_m, 260) - fabsf(out_m - 340) / 2 - fabsf(room_m(block) - 32) * 2;
    }
}

static Block *open_block(City *city, BlockUse use, int kind) {
    float needed_m = kind < 0 ? 24 : sight_plans[kind].radius_m + 7;
    Block *best = city->blocks;
    float best_appeal = -INFINITY;
    for (Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        float own = appeal(city, block, kind) - 1000 * fmaxf(needed_m - room_m(block), 0);
        if (block->use == BLOCK_BUILT && own > best_appeal) {
            best = block;
            best_appeal = own;
        }
    }
    best->use = use;
    return best;
}

static void raise_sight(City *city, SightKind kind) {
    Block *block = open_block(city, kind == SIGHT_PAGODA ? BLOCK_PARK : BLOCK_PLAZA, kind);
    Sight *sight = &city->sights[kind];
    vec2s at = polygon_centre(&block->plot);
    *sight = (Sight){
        .block = (int)(block - city->blocks),
        .position = city_ground(city, at),
        .facing = kind == SIGHT_SPIRE ? city->seaward : glms_vec2_normalize(glms_vec2_sub(city->centre, at)),
        .radius_m = sight_plans[kind].radius_m,
        .height_m = sight_plans[kind].height_m,
    };
    names_of_sight(city, kind, sight->name);
}

static void add_ramp(City *city, const Path *path, Random *random) {
    vec2s run = glms_vec2_sub(path->ends[1], path->ends[0]);
    if (glms_vec2_norm(run) >= least_jump_m && city->ramp_count < CITY_MAX_RAMPS) {
        float height_m = random_range(random, 1.3f, 1.9f);
        city->ramps[city->ramp_count++] = (Ramp){
            .centre = v2_along(path->ends[0], run, 0.5f),
            .direction = glms_vec2_normalize(run),
            .half_length_m = 5.5f * height_m,
            .half_width_m = 3 + 2.5f * height_m,
            .half_ridge_m = 3,
            .height_m = height_m,
        };
    }
}

// Along the longest diagonal, and the longest that crosses it.
static void lay_paths(City *city, const Block *block, Random *random) {
    const Polygon *kerb = &block->kerb;
    Path paths[2] = {0};
    for (int pass = 0; pass < 2; pass++) {
        float best_m = 0;
        vec2s first = glms_vec2_normalize(glms_vec2_sub(paths[0].ends[1], paths[0].ends[0]));
        for (int i = 0; i < kerb->count; i++) {
            for (int j = i + 2; j < kerb->count - (i == 0); j++) {
                vec2s run = glms_vec2_sub(kerb->corners[j], kerb->corners[i]);
                float span_m = pass == 0 ? glms_vec2_norm(run) : fabsf(glms_vec2_cross(first, run)) - 1;
                if (span_m > best_m) {
                    best_m = span_m;
                    paths[pass] = (Path){{kerb->corners[i], kerb->corners[j]}};
                }
            }
        }
        if (best_m > 0) {
            assert(city->path_count < CITY_MAX_PATHS);
            city->paths[city->path_count++] = paths[pass];
        }
    }
    add_ramp(city, &paths[0], random);
}

// Either side of the spire, for crossing the central plaza.
static void lay_plaza_ramps(City *city, Random *random) {
    const Sight *spire = &city->sights[SIGHT_SPIRE];
    for (int side = -1; side <= 1; side += 2) {
        vec2s middle = v2_along(v3_xy(spire->position), spire->facing, side * (spire->radius_m + 18));
        vec2s across = v2_left(spire->facing);
        add_ramp(city, &(Path){{v2_along(middle, across, -40), v2_along(middle, across, 40)}}, random);
    }
}

static bool is_clear_for_tree(const City *city, vec2s at) {
    bool clear = true;
    for (const Path *path = city->paths; path < city->paths + city->path_count; path++) {
        clear &= segment_distance_m(path->ends[0], path->ends[1], at) > PATH_HALF_WIDTH_M + 4;
    }
    for (const Ramp *ramp = city->ramps; ramp < city->ramps + city->ramp_count; ramp++) {
        clear &= glms_vec2_distance(ramp->centre, at) > ramp->half_length_m + ramp->half_width_m;
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        clear &= glms_vec2_distance(v3_xy(sight->position), at) > sight->radius_m + 9;
    }
    for (int i = 0; i < city->tree_count; i++) {
        clear &= glms_vec2_distance(city->trees[i], at) > tree_gap_m;
    }
    return clear;
}

static void plant_trees(City *city, const Block *block, Random *random) {
    const float reach_m = 90;
    vec2s centre = polygon_centre(&block->plot);
    for (int i = 0; i < (int)(square(2 * reach_m) / tree_area_m2) * 3 && city->tree_count < CITY_MAX_TREES;
         i++) {
        vec2s at = centre;
        at.x += random_range(random, -reach_m, reach_m);
        at.y += random_range(random, -reach_m, reach_m);
        if (polygon_depth_m(&block->plot, at) > 2.5f && is_clear_for_tree(city, at)) {
            city->trees[city->tree_count++] = at;
        }
    }
}

void commons_lay_out(City *city) {
    Random random = random_stream(city->seed, "commons");
    for (SightKind kind = 0; kind < SIGHT_KIND_COUNT; kind++) {
        raise_sight(city, kind);
    }
    lay_plaza_ramps(city, &random);
    for (int i = 0; i < PARKS + PLAZAS; i++) {
        lay_paths(city, open_block(city, i < PARKS ? BLOCK_PARK : BLOCK_PLAZA, -1), &random);
    }
    for (Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        if (polygon_area_m2(&block->plot) < least_plot_m2) {
            block->use = BLOCK_PLAZA;
        } else if (block->use == BLOCK_PARK) {
            plant_trees(city, block, &random);
        }
    }
}

const int32_t ramp_triangles[3 * RAMP_TRIANGLES] = {0, 4, 5, 0, 5, 3, 1, 2, 5, 1, 5, 4, 0, 1, 4, 2, 3, 5};

void ramp_corners(const City *city, const Ramp *ramp, vec3s corners[RAMP_CORNERS]) {
    const float sunk_m = 0.05f;
    const vec3s shape[RAMP_CORNERS] = {
        v3(-ramp->half_length_m, -ramp->half_width_m, -sunk_m),
        v3(ramp->half_length_m, -ramp->half_width_m, -sunk_m),
        v3(ramp->half_length_m, ramp->half_width_m, -sunk_m),
        v3(-ramp->half_length_m, ramp->half_width_m, -sunk_m),
        v3(0, -ramp->half_ridge_m, ramp->height_m),
        v3(0, ramp->half_ridge_m, ramp->height_m),
    };
    for (int i = 0; i < RAMP_CORNERS; i++) {
        vec2s at = v2_along(v2_along(ramp->centre, ramp->direction, shape[i].x), v2_left(ramp->direction),
                            shape[i].y);
        corners[i] = city_ground(city, at);
        corners[i].z += shape[i].z;
    }
}
