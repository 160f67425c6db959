#include "level/city/city_level.h"

#include "core/hash.h"
#include "core/random.h"
#include "level/city/loop.h"
#include "level/city/names.h"
#include "level/city/routes.h"

#include <string.h>

enum { TERRAIN_BLOCKS = 10, STREET_RACE_LAPS = 2 };
static const float wall_gap_m = 0.9f; // from the edge of a street circuit
static const float trunk_radius_m = 0.35f;

void city_trace(Track *track) {
    Arena scratch = {0};
    const City *city = city_build_streets(track->terrain_seed, &scratch);
    Loop loop = loop_pick(city);
    loop_trace(city, &loop, track);
    arena_free(&scratch);
}

void city_generate(Track *track, uint32_t seed, Theme theme) {
    static_assert((int)CITY_NAME_SIZE <= (int)TRACK_NAME_SIZE, "a track holds its city's name");
    memset(track, 0, sizeof *track);
    names_of_city(seed, track->name);
    track->setting = SETTING_CITY;
    track->theme = theme;
    track->terrain_seed = seed;
    track->generator_version = TRACK_GENERATOR_VERSION;
    track->laps = STREET_RACE_LAPS;
    city_trace(track);
}

void city_generate_circuit(Track *track, uint32_t seed, Theme theme) {
    city_generate(track, seed, theme);
    track->setting = SETTING_CITY_CIRCUIT;
}

static void survey_ground(Level *level) {
    const int points = TERRAIN_BLOCKS * TERRAIN_BLOCK_CELLS + 1;
    const float half_m = (points - 1) * TERRAIN_FINEST_CELL_M / 2;
    Terrain *terrain = &level->terrain;
    *terrain = (Terrain){.heights = ARENA_ARRAY(&level->arena, float, points *points),
                         .columns = points,
                         .rows = points,
                         .cell_m = TERRAIN_FINEST_CELL_M,
                         .origin = v2(-half_m, -half_m),
                         .seed = level->track.terrain_seed,
                         .theme = level->track.theme,
                         .gentle = true,
                         .city = level->city};
    for (int i = 0; i < points * points; i++) {
        terrain->heights[i] = city_height_m(level->city, terrain_point(terrain, i % points, i / points));
    }
    terrain_measure(terrain);
}

static void grow_trees(Level *level) {
    const City *city = level->city;
    Random random = random_stream(city->seed, "city trees");
    level->props = ARENA_ARRAY(&level->arena, Prop, city->tree_count);
    for (; level->prop_count < city->tree_count; level->prop_count++) {
        Prop *tree = &level->props[level->prop_count];
        *tree = (Prop){PROP_BROADLEAF, city_ground(city, city->trees[level->prop_count]),
                       .radius_m = trunk_radius_m};
        tree->yaw_rad = random_range(&random, 0, TAU);
        tree->height_m = random_range(&random, 8, 13);
    }
}

static void wall_off_loop(Level *level) {
    Road *road = &level->road;
    level->barriers = ARENA_ARRAY(&level->arena, Barrier, SIDE_COUNT);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        vec3s *points = ARENA_ARRAY(&level->arena, vec3s, road->count + 1);
        for (int i = 0; i <= road->count; i++) {
            RoadSample *sample = &road->samples[road_index(road, i)];
            sample->walled[side] = true;
            sample->reach_m[side] = sample->half_width_m + wall_gap_m;
            vec3s foot = v3_along(sample->centre, sample->axes.left, side_sign(side) * sample->reach_m[side]);
            points[i] = city_ground(level->city, v3_xy(foot));
        }
        level->barriers[level->barrier_count++] = (Barrier){points, road->count + 1, side, BARRIER_WALL};
    }
}

void city_furnish(Level *level) {
    level->city = city_build(level->track.terrain_seed, &level->arena);
    survey_ground(level);
    grow_trees(level);
    if (level->track.setting == SETTING_CITY_CIRCUIT) {
        wall_off_loop(level);
    }
}

static uint64_t hash_polygon(uint64_t hash, const Polygon *polygon) {
    return hash_bytes(hash, polygon->corners, polygon->count * sizeof *polygon->corners);
}

// Every member of these is four bytes wide, so they hold no padding.
uint64_t city_hash(uint64_t hash, const City *city) {
    hash = hash_polygon(hash, &city->border);
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        hash = hash_int(hash_polygon(hash, &block->plot), block->use);
    }
    for (const Building *building = city->buildings; building < city->buildings + city->building_count;
         building++) {
        hash = hash_bytes(hash_polygon(hash, &building->lot), &building->height_m, sizeof(float));
    }
    for (const Sight *sight = city->sights; sight < city->sights + SIGHT_KIND_COUNT; sight++) {
        hash = hash_bytes(hash_bytes(hash, &sight->position, sizeof(vec3s)), &sight->radius_m, sizeof(float));
    }
    hash = hash_bytes(hash, city->junctions, city->junction_count * sizeof *city->junctions);
    hash = hash_bytes(hash, city->streets, city->street_count * sizeof *city->streets);
    hash = hash_bytes(hash, city->paths, city->path_count * sizeof *city->paths);
    hash = hash_bytes(hash, city->ramps, city->ramp_count * sizeof *city->ramps);
    hash = hash_bytes(hash, city->addresses, city->address_count * sizeof *city->addresses);
    return hash_bytes(hash, city->fixtures, city->fixture_count * sizeof *city->fixtures);
}

Surface city_surface(const City *city, vec2s at) {
    const float widest_park_m = 130;
    for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
        if (block->use == BLOCK_PARK && glms_vec2_distance(block->plot.corners[0], at) < 2 * widest_park_m &&
            polygon_depth_m(&block->plot, at) > 0) {
            bool on_path = false;
            for (const Path *path = city->paths; path < city->paths + city->path_count; path++) {
                on_path |= segment_distance_m(path->ends[0], path->ends[1], at) < PATH_HALF_WIDTH_M;
            }
            return on_path ? SURFACE_GRAVEL : SURFACE_GRASS;
        }
    }
    return SURFACE_TARMAC;
}

Pose city_reset_pose(const City *city, vec2s at, vec2s heading) {
    StreetPlace place = routes_locate(city, at);
    const Street *street = &city->streets[place.street];
    float way = glms_vec2_dot(heading, street->direction) < 0 ? -1 : 1;
    vec2s lane = street_point(city, street, place.along_m, -way * street_plans[street->kind].lanes_m[0]);
    vec3s foot = city_ground(city, lane);
    vec3s forward = glms_vec3_sub(city_ground(city, v2_along(lane, street->direction, way)), foot);
    vec3s left = glms_vec3_sub(city_ground(city, v2_along(lane, v2_left(street->direction), way)), foot);
    return (Pose){orientation_facing(glms_vec3_normalize(forward), glms_vec3_cross(forward, left)), foot};
}
