// The limits that every seed's circuit keeps.
#pragma once

#include "level/road.h"
#include "level/track_check.h"
#include "support/check.h"

// Taken from the centre points alone, as a reader of the exported CSV would.
typedef struct {
    float tightest_m, steepest, longest_straight_m, closest_m, turn_rad;
    float sharpest_crest_m, sharpest_dip_m, sharpest_edge_m, steepest_bank;
} Measures;

static inline vec3s point(const Road *road, int index, float left_m) {
    const RoadSample *sample = &road->samples[road_index(road, index)];
    return v3_along(sample->centre, sample->axes.left, left_m);
}

static inline float vertical_curvature(const Road *road, int index, float left_m) {
    return (point(road, index - 1, left_m).z - 2 * point(road, index, left_m).z +
            point(road, index + 1, left_m).z) /
           square(road->spacing_m);
}

static inline Measures measure(const Road *road) {
    Measures m = {.tightest_m = INFINITY,
                  .closest_m = INFINITY,
                  .sharpest_crest_m = INFINITY,
                  .sharpest_dip_m = INFINITY,
                  .sharpest_edge_m = INFINITY};
    float straight_m = 0;
    for (int i = 0; i < road->count; i++) {
        vec3s in = glms_vec3_sub(point(road, i, 0), point(road, i - 1, 0));
        vec3s out = glms_vec3_sub(point(road, i + 1, 0), point(road, i, 0));
        assert_near(glms_vec3_norm(out), road->spacing_m, 0.02);
        float turn_rad = atan2f(glms_vec2_cross(v3_xy(in), v3_xy(out)), glms_vec2_dot(v3_xy(in), v3_xy(out)));
        float radius_m = glms_vec2_norm(v3_xy(out)) / (fabsf(turn_rad) + 1e-9f);
        m.turn_rad += turn_rad;
        m.tightest_m = fminf(m.tightest_m, radius_m);
        m.steepest = fmaxf(m.steepest, fabsf(out.z) / glms_vec2_norm(v3_xy(out)));
        straight_m = radius_m > 2000 ? straight_m + road->spacing_m : 0;
        m.longest_straight_m = fmaxf(m.longest_straight_m, straight_m);
        float bend = vertical_curvature(road, i, 0);
        float *sharpest_m = bend < 0 ? &m.sharpest_crest_m : &m.sharpest_dip_m;
        *sharpest_m = fminf(*sharpest_m, 1 / (fabsf(bend) + 1e-9f));
        float edge_bend =
            fmaxf(fabsf(vertical_curvature(road, i, 6)), fabsf(vertical_curvature(road, i, -6)));
        m.sharpest_edge_m = fminf(m.sharpest_edge_m, 1 / (edge_bend + 1e-9f));
        m.steepest_bank = fmaxf(m.steepest_bank, fabsf(road->samples[i].axes.left.z));
        assert_between(road->samples[i].half_width_m, 6, 8);
        for (int j = i + 50; i % 3 == 0 && j < min_int(road->count, road->count + i - 50); j += 3) {
            m.closest_m = fminf(m.closest_m, glms_vec2_distance(v3_xy(road->samples[i].centre),
                                                                v3_xy(road->samples[j].centre)));
        }
    }
    return m;
}

static inline void check_grid_is_level_and_straight(const Road *road) {
    for (int i = -80; i <= 0; i++) {
        const RoadSample *sample = &road->samples[road_index(road, i)];
        assert_near(sample->centre.z, road->samples[0].centre.z, 0.02);
        assert_near(sample->axes.up.z, 1, 1e-5);
        assert_near(sample->curvature, 0, 1e-4);
    }
}

// Returns whether it runs clockwise.
static inline bool check_circuit(const Track *track) {
    Error error;
    assert_true(track_check(track, &error));
    assert_between(track->point_count, 20, 120);
    Arena arena = {0};
    Road road;
    road_build(&road, track, &arena);
    Measures m = measure(&road);
    assert_between(road.length_m, 1550, 4400);
    assert_between(road_climb_m(&road), 20, 110);
    assert_between(m.tightest_m, 16, 36);
    assert_between(m.steepest, 0.03, 0.15);
    assert_between(m.longest_straight_m, 170, 700);
    assert_between(m.closest_m, 36, 200);
    assert_between(m.sharpest_crest_m, 200, INFINITY);
    assert_between(m.sharpest_dip_m, 300, INFINITY);
    assert_between(m.sharpest_edge_m, 170, INFINITY);
    assert_between(m.steepest_bank, 0.015, 0.17);
    assert_near(fabsf(m.turn_rad), TAU, 0.01);
    check_grid_is_level_and_straight(&road);
    arena_free(&arena);
    return m.turn_rad < 0;
}
