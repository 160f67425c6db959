#include "level/level.h"

#include "core/hash.h"
#include "level/barriers.h"
#include "level/bridges.h"
#include "level/city/city_level.h"
#include "level/court/court.h"
#include "level/gates.h"
#include "level/nav.h"
#include "level/props.h"
#include "level/racing_line.h"
#include "level/siting.h"
#include "model/model.h"

// These are hashed whole, so they must hold no padding.
static_assert(sizeof(TrackPoint) == 12 * sizeof(float), "TrackPoint has padding");
static_assert(sizeof(Prop) == 7 * sizeof(float), "Prop has padding");
static_assert(sizeof(Landmark) == 7 * sizeof(float), "Landmark has padding");

// The name and the number of laps are left out: they do not change the place.
static uint64_t hash_level(const Level *level) {
    const Track *track = &level->track;
    uint64_t hash = hash_int(HASH_START, track->theme);
    hash = hash_int(hash, (int32_t)track->terrain_seed);
    hash = hash_int(hash, track->closed + 2 * (int)track->setting);
    hash = hash_bytes(hash, track->points, track->point_count * sizeof *track->points);
    for (int i = 0; i < level->road.count; i++) {
        const RoadSample *sample = &level->road.samples[i];
        hash = hash_bytes(hash, sample, offsetof(RoadSample, kerb) + sizeof sample->kerb);
    }
    const Terrain *terrain = &level->terrain;
    hash = hash_bytes(hash, terrain->heights, terrain->columns * terrain->rows * sizeof *terrain->heights);
    for (int i = 0; i < level->barrier_count; i++) {
        hash = hash_bytes(hash, level->barriers[i].points, level->barriers[i].count * sizeof(vec3s));
    }
    hash = level->court ? court_hash(hash, level->court) : hash;
    hash = level->city ? city_hash(hash, level->city) : hash;
    hash = level->model ? hash_bytes(hash, &track->model, sizeof track->model) : hash;
    hash = hash_bytes(hash, level->landmarks, level->landmark_count * sizeof *level->landmarks);
    return hash_bytes(hash, level->props, level->prop_count * sizeof *level->props);
}

static void furnish_country(Level *level) {
    terrain_build(&level->terrain, &level->track, &level->road, &level->arena);
    siting_place_all(level);
    terrain_measure(&level->terrain);
    bridges_support(level);
    barriers_build(level);
    props_build(level);
}

static void (*const furnishers[SETTING_COUNT])(Level *level) = {
    [SETTING_COUNTRY] = furnish_country,
    [SETTING_CITY] = city_furnish,
    [SETTING_CITY_CIRCUIT] = city_furnish,
    [SETTING_COURT] = court_furnish,
};

Level *level_build(const Track *track) {
    Arena arena = {0};
    Level *level = ARENA_NEW(&arena, Level);
    level->arena = arena;
    level->track = *track;
    // Even when empty these are not null, to which C does not let a loop add their count.
    level->barriers = ARENA_ARRAY(&level->arena, Barrier, 0);
    level->piers = ARENA_ARRAY(&level->arena, Pier, 0);
    level->props = ARENA_ARRAY(&level->arena, Prop, 0);
    road_build(&level->road, track, &level->arena);
    level->nav = nav_build(&level->road, &level->arena);
    level->line_offsets_m = racing_line_solve(&level->road, &level->arena);
    furnishers[track->setting](level);
    gates_place(level);
    gates_lay_grid(level);
    level->hash = hash_level(level);
    return level;
}

Level *level_from_seed(uint32_t seed, Theme theme) {
    Arena scratch = {0};
    Track *track = ARENA_NEW(&scratch, Track);
    track_generate(track, seed, theme);
    Level *level = level_build(track);
    arena_free(&scratch);
    return level;
}

void level_free(Level *level) {
    if (level && level->model) {
        model_close(level->model);
    }
    if (level) {
        arena_free(&level->arena);
    }
}
