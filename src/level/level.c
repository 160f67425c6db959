#include "level/level.h"

#include "core/hash.h"
#include "level/barriers.h"
#include "level/nav.h"
#include "level/props.h"
#include "level/racing_line.h"
#include "level/siting.h"

static const float gate_spacing_m = 350, gate_leeway_m = 24;
static const float pole_m = 7, slot_m = 4.5f, column_offset_m = 2.8f;
enum { GATE_STRAIGHT_SAMPLES = 8 };

static float bendiness(const Road *road, int index) {
    float sum = 0;
    for (int i = -GATE_STRAIGHT_SAMPLES; i <= GATE_STRAIGHT_SAMPLES; i++) {
        sum += fabsf(road->samples[road_index(road, index + i)].curvature);
    }
    return sum;
}

static int straightest_near(const Road *road, int index) {
    int best = index;
    for (int step = 1; step * road->spacing_m <= gate_leeway_m; step++) {
        for (int candidate = index - step; candidate <= index + step; candidate += 2 * step) {
            best = bendiness(road, candidate) < bendiness(road, best) - 1e-3f ? candidate : best;
        }
    }
    return road_index(road, best);
}

static void place_gates(Level *level) {
    const Road *road = &level->road;
    level->gate_count = clamp_int((int)(road->length_m / gate_spacing_m + 0.5f), 3, LEVEL_MAX_GATES);
    for (int i = 0; i < level->gate_count; i++) {
        int index = i == 0 ? 0 : straightest_near(road, i * road->count / level->gate_count);
        const RoadSample *sample = &road->samples[index];
        level->gates[i] = (Gate){index * road->spacing_m, sample->centre, sample->axes,
                                 sample->half_width_m + ROAD_VERGE_M};
    }
}

// Pole is on the inside of the first bend.
static void place_grid(Level *level) {
    const Road *road = &level->road;
    int bend = 0;
    while (bend < road->count - 1 && fabsf(road->samples[bend].curvature) < 0.005f) {
        bend++;
    }
    float pole_offset_m = copysignf(column_offset_m, road->samples[bend].curvature);
    for (int i = 0; i < LEVEL_GRID_SLOTS; i++) {
        level->grid[i] = nav_reset_pose(level, -pole_m - i * slot_m, i % 2 ? -pole_offset_m : pole_offset_m);
    }
}

// These are hashed whole, so they must hold no padding.
static_assert(sizeof(TrackPoint) == 12 * sizeof(float), "TrackPoint has padding");
static_assert(sizeof(Prop) == 7 * sizeof(float), "Prop has padding");
static_assert(sizeof(Landmark) == 7 * sizeof(float), "Landmark has padding");

// The name and the number of laps are left out: they do not change the place.
static uint64_t hash_level(const Level *level) {
    const Track *track = &level->track;
    uint64_t hash = hash_int(HASH_START, track->theme);
    hash = hash_int(hash, (int32_t)track->terrain_seed);
    hash = hash_int(hash, track->closed);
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
    hash = hash_bytes(hash, level->landmarks, level->landmark_count * sizeof *level->landmarks);
    return hash_bytes(hash, level->props, level->prop_count * sizeof *level->props);
}

Level *level_build(const Track *track) {
    Arena arena = {0};
    Level *level = ARENA_NEW(&arena, Level);
    level->arena = arena;
    level->track = *track;
    road_build(&level->road, track, &level->arena);
    level->nav = nav_build(&level->road, &level->arena);
    level->line_offsets_m = racing_line_solve(&level->road, &level->arena);
    terrain_build(&level->terrain, track, &level->road, &level->arena);
    siting_place_all(level);
    terrain_measure(&level->terrain);
    barriers_build(level);
    props_build(level);
    place_gates(level);
    place_grid(level);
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
    if (level) {
        arena_free(&level->arena);
    }
}
