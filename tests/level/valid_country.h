// What holds for the level of every seed's circuit.
#pragma once

#include "level/nav.h"
#include "level/props.h"
#include "level/siting.h"
#include "support/check.h"

static inline float beyond_verge_m(const Level *level, vec3s position) {
    NavPoint point = nav_locate(level, position);
    return fabsf(point.offset_m) - road_at(&level->road, point.distance_m).half_width_m - ROAD_VERGE_M;
}

static inline void check_gates_and_grid(const Level *level) {
    assert_near(level->gates[0].distance_m, 0, 0);
    for (int i = 0; i < level->gate_count; i++) {
        const Gate *next = &level->gates[(i + 1) % level->gate_count];
        assert_between(road_gap_m(&level->road, level->gates[i].distance_m, next->distance_m), 260, 440);
    }
    float ahead_m = -2;
    for (int i = 0; i < LEVEL_GRID_SLOTS; i++) {
        NavPoint slot = nav_locate(level, level->grid[i].position);
        float distance_m = road_gap_m(&level->road, 0, slot.distance_m);
        assert_near(ahead_m - distance_m, 4.5, 0.6);
        assert_int_equal(slot.zone, ZONE_ROAD);
        assert_near(slot.height_m, 0, 0.001);
        assert_near(glms_vec3_dot(axes_of(level->grid[i].orientation).forward, level->gates[0].axes.forward),
                    1, 1e-4);
        ahead_m = distance_m;
    }
}

static inline bool is_guarded(const Level *level, float distance_m, Side side) {
    for (int i = 0; i < level->barrier_count; i++) {
        const Barrier *barrier = &level->barriers[i];
        float from_m = nav_locate(level, barrier->points[0]).distance_m;
        float to_m = nav_locate(level, barrier->points[barrier->count - 1]).distance_m;
        bool within = from_m + 1 < to_m ? distance_m > from_m && distance_m < to_m
                                        : distance_m > from_m || distance_m < to_m;
        if (barrier->side == side && within) {
            return true;
        }
    }
    return false;
}

static inline void check_barrier(const Level *level, const Barrier *barrier) {
    vec3s first = barrier->points[0];
    vec3s last = barrier->points[barrier->count - 1];
    if (!glms_vec3_eqv(first, last)) {
        assert_between(beyond_verge_m(level, first), 1.5, 2.2);
        assert_between(beyond_verge_m(level, last), 1.5, 2.2);
    }
    for (int i = 1; i < barrier->count; i++) {
        vec3s middle = glms_vec3_lerp(barrier->points[i - 1], barrier->points[i], 0.5f);
        assert_between(beyond_verge_m(level, middle), -0.05, 2);
        assert_between(middle.z - terrain_height(&level->terrain, v3_xy(middle)), -0.2, 0.5);
    }
}

static inline void check_barriers(const Level *level) {
    float length_m = 0;
    int segments = 0;
    for (int i = 0; i < level->barrier_count; i++) {
        const Barrier *barrier = &level->barriers[i];
        check_barrier(level, barrier);
        for (int j = 1; j < barrier->count; j++, segments++) {
            length_m += glms_vec3_distance(barrier->points[j - 1], barrier->points[j]);
        }
    }
    assert_between(length_m / segments, 4, 48);
    for (int i = 1; i < level->road.count; i += 5) {
        float curvature = level->road.samples[i].curvature;
        assert_true(fabsf(curvature) < 0.01f ||
                    is_guarded(level, i * level->road.spacing_m, curvature > 0 ? SIDE_RIGHT : SIDE_LEFT));
    }
}

static inline void check_drops(const Level *level) {
    for (int i = 1; i < level->road.count; i += 5) {
        const RoadSample *sample = &level->road.samples[i];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            vec3s out = v3_along(sample->centre, sample->axes.left, side_sign(side) * 28);
            float drop_m = sample->centre.z - terrain_height(&level->terrain, v3_xy(out));
            assert_true(drop_m < 6.5f || is_guarded(level, i * level->road.spacing_m, side));
        }
    }
}

static inline void check_props(const Level *level) {
    int counts[PROP_KIND_COUNT] = {0};
    for (int i = 0; i < level->prop_count; i++) {
        const Prop *prop = &level->props[i];
        counts[prop->kind]++;
        assert_between(beyond_verge_m(level, prop->position) - prop->radius_m, PROP_RUN_OFF_M - 0.5,
                       INFINITY);
        assert_near(prop->position.z, terrain_height(&level->terrain, v3_xy(prop->position)), 0.001);
        assert_between(terrain_normal(&level->terrain, v3_xy(prop->position)).z, 0.7, 1.001);
        assert_true(terrain_contains(&level->terrain, v3_xy(prop->position)));
        assert_between(lake_inland_m(&level->terrain.lake, v3_xy(prop->position)), 5, INFINITY);
        assert_false(siting_in_yard(level, v3_xy(prop->position), 0));
    }
    bool desert = level->track.theme == THEME_DESERT;
    assert_between(counts[PROP_CONIFER] + counts[PROP_BROADLEAF], desert ? 0 : 600, desert ? 0 : 14000);
    assert_between(counts[PROP_CACTUS], desert ? 200 : 0, desert ? 3000 : 0);
    assert_between(counts[PROP_HOODOO], desert ? 10 : 0, desert ? 1000 : 0);
    assert_between(counts[PROP_BOULDER], level->track.theme == THEME_CAMPUS ? 0 : 50, 1500);
}

static inline float above_ground_m(const Level *level, vec3s point) {
    return point.z - terrain_height(&level->terrain, v3_xy(point));
}

static inline void check_road_bed(const Level *level) {
    for (int step = 0; step * 0.7f < level->road.length_m; step++) {
        RoadSample sample = road_at(&level->road, step * 0.7f);
        vec3s section[SECTION_POINTS];
        road_section(&sample, section);
        for (int i = 0; i <= 24; i++) {
            vec3s point =
                glms_vec3_lerp(section[SECTION_RIGHT_VERGE], section[SECTION_LEFT_VERGE], i / 24.0f);
            assert_between(above_ground_m(level, point), 0.03, 0.45);
        }
        assert_between(above_ground_m(level, section[SECTION_RIGHT_SKIRT]), -1.2, -0.05);
        assert_between(above_ground_m(level, section[SECTION_LEFT_SKIRT]), -1.2, -0.05);
    }
}

static inline void check_surroundings(const Level *level) {
    const Terrain *terrain = &level->terrain;
    Bounds bounds = road_bounds(&level->road);
    assert_true(terrain_contains(terrain, glms_vec2_subs(bounds.low, 200)));
    assert_true(terrain_contains(terrain, glms_vec2_adds(bounds.high, 200)));
    vec2s far = terrain_point(terrain, terrain->columns - 1, terrain->rows - 1);
    float ridges_m = 0;
    for (int i = 0; i < 100; i++) {
        vec2s along = glms_vec2_lerp(terrain->origin, far, i / 99.0f);
        const vec2s rims[] = {v2(along.x, terrain->origin.y), v2(along.x, far.y),
                              v2(terrain->origin.x, along.y), v2(far.x, along.y)};
        const vec2s outwards[] = {v2(0, -1), v2(0, 1), v2(-1, 0), v2(1, 0)};
        for (int side = 0; side < COUNT_OF(rims); side++) {
            vec2s outside = glms_vec2_add(rims[side], glms_vec2_scale(outwards[side], 0.01f));
            assert_false(terrain_contains(terrain, outside));
            assert_near(terrain_height(terrain, outside), terrain_height(terrain, rims[side]), 0.1);
        }
        vec2s horizon = v2(3500 * cosf(TAU * i / 100), 3500 * sinf(TAU * i / 100));
        ridges_m = fmaxf(ridges_m, terrain_height(terrain, horizon));
    }
    assert_between(ridges_m, terrain->highest_m + 100, 1500);
}

static inline void check_landmark(const Level *level, const Landmark *landmark) {
    Outline outline = landmark_outline(landmark);
    for (int i = 0; i < 4 * outline.count; i++) {
        vec2s at = glms_vec2_lerp(outline.corners[i / 4], outline.corners[(i / 4 + 1) % outline.count],
                                  i % 4 / 4.0f);
        assert_true(terrain_contains(&level->terrain, at));
        assert_between(road_clearance_m(&level->road, at), LANDMARK_RUN_OFF_M, INFINITY);
        float ground_m = terrain_height(&level->terrain, at) - landmark->position.z;
        bool rock = landmark_is_rock(landmark->kind);
        assert_between(ground_m, rock ? -15 : -5.5, rock ? 15 : 3.5);
        for (const Landmark *other = level->landmarks; other < level->landmarks + level->landmark_count;
             other++) {
            assert_true(other == landmark || landmark_distance_m(other, at) > 1);
        }
    }
}

static inline void check_landmarks(const Level *level) {
    static const int fewest[THEME_COUNT] = {[THEME_ALPINE] = 3, [THEME_DESERT] = 5, [THEME_CAMPUS] = 60};
    assert_between(level->landmark_count, fewest[level->track.theme], LEVEL_MAX_LANDMARKS);
    int counts[LANDMARK_KIND_COUNT] = {0};
    for (int i = 0; i < level->landmark_count; i++) {
        check_landmark(level, &level->landmarks[i]);
        counts[level->landmarks[i].kind]++;
    }
    if (level->track.theme == THEME_CAMPUS) {
        assert_true(counts[LANDMARK_CLOCK_TOWER] > 0 && counts[LANDMARK_LIBRARY] > 0 &&
                    counts[LANDMARK_FOUNTAIN] > 0);
    }
}

static inline void check_lake(const Level *level) {
    const Lake *lake = &level->terrain.lake;
    assert_int_equal(lake->radius_m > 0, level->track.theme == THEME_ALPINE);
    if (lake->radius_m == 0) {
        return;
    }
    for (int i = 0; i < 90; i++) {
        vec2s out = v2(cosf(TAU * i / 90), sinf(TAU * i / 90));
        float reach_m = lake_reach_m(lake, out);
        vec2s bed = glms_vec2_add(lake->centre, glms_vec2_scale(out, 0.5f * reach_m));
        vec2s bank = glms_vec2_add(lake->centre, glms_vec2_scale(out, reach_m + LAKE_BANK_M / 2));
        assert_near(terrain_height(&level->terrain, bed), lake->level_m - LAKE_DEPTH_M, 0.5);
        assert_between(terrain_height(&level->terrain, bank) - lake->level_m, 0.3, 30);
    }
    float shoreside_m = 0;
    for (const RoadSample *at = level->road.samples; at < level->road.samples + level->road.count; at++) {
        float inland_m = lake_inland_m(lake, v3_xy(at->centre));
        assert_between(inland_m, at->half_width_m + ROAD_VERGE_M + ROAD_SKIRT_M, INFINITY);
        assert_true(inland_m > 80 || at->centre.z > lake->level_m + 1.5f);
        shoreside_m += inland_m < 80 ? level->road.spacing_m : 0;
    }
    assert_between(shoreside_m, 100, INFINITY);
}
