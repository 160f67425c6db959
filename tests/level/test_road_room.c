// What must hold on any road that passes the check, however awkward.
#include "level/nav.h"
#include "level/road_room.h"
#include "level/track_check.h"
#include "seeds.h"
#include "support/check.h"
#include "support/shapes.h"

static Track track;

static vec3s lane_point(const RoadSample *sample, float across) {
    Side side = across > 0 ? SIDE_LEFT : SIDE_RIGHT;
    return v3_along(sample->centre, sample->axes.left,
                    across * fminf(sample->half_width_m, road_verge_m(sample, side)));
}

static void assert_unfolded(const Road *road) {
    for (int i = 0; i < road->count - !road->closed; i++) {
        vec3s near[SECTION_POINTS];
        vec3s far[SECTION_POINTS];
        road_section(&road->samples[i], near);
        road_section(&road->samples[road_index(road, i + 1)], far);
        for (int point = 0; point < SECTION_POINTS; point++) {
            vec2s step = v3_xy(glms_vec3_sub(far[point], near[point]));
            vec2s left = glms_vec2_add(v3_xy(road->samples[i].axes.left),
                                       v3_xy(road->samples[road_index(road, i + 1)].axes.left));
            assert_between(glms_vec2_cross(step, left), -0.05, 40);
        }
    }
}

static void assert_surface_is_clear_and_found(const Level *level) {
    const Road *road = &level->road;
    for (int step = 1; step * 1.3f < road->length_m - 1; step += 1 + road->count / 2000) {
        RoadSample sample = road_at(road, step * 1.3f);
        for (int lane = -3; lane <= 3; lane++) {
            vec3s at = lane_point(&sample, 0.3f * lane);
            assert_between(at.z - terrain_height(&level->terrain, v3_xy(at)), 0, 1000);
            NavPoint found = nav_locate(level, v3(at.x, at.y, at.z + 0.5f));
            assert_int_not_equal(found.zone, ZONE_OFF_TRACK);
            assert_near(road_gap_m(road, found.distance_m, step * 1.3f), 0, 4);
        }
    }
}

static void assert_off_the_road(const Level *level, vec3s at, float radius_m) {
    NavPoint near = nav_locate(level, at);
    RoadSample sample = road_at(&level->road, near.distance_m);
    float edge_m =
        fminf(sample.half_width_m, road_verge_m(&sample, near.offset_m > 0 ? SIDE_LEFT : SIDE_RIGHT));
    if (fabsf(near.height_m) < 2 &&
        glms_vec2_distance(v3_xy(at), v3_xy(sample.centre)) < edge_m + radius_m - 0.35f) {
        fail_msg("something stands on the road at %.0f m, %.1f m to the left", near.distance_m,
                 near.offset_m);
    }
}

static void assert_nothing_stands_on_the_road(const Level *level) {
    for (const Barrier *barrier = level->barriers; barrier < level->barriers + level->barrier_count;
         barrier++) {
        for (int i = 1; barrier->kind != BARRIER_END && i < barrier->count; i++) {
            assert_off_the_road(level, barrier->points[i], 0);
            assert_off_the_road(level, glms_vec3_center(barrier->points[i - 1], barrier->points[i]), 0);
        }
    }
    for (int i = 0; i < level->pier_count; i++) {
        assert_off_the_road(level, level->piers[i].foot, level->piers[i].radius_m);
    }
    for (int i = 0; i < level->prop_count; i += 1 + level->prop_count / 5000) {
        assert_between(road_clearance_m(&level->road, v3_xy(level->props[i].position)), 1, 1e5);
    }
    for (int i = 0; i < SIDE_COUNT * level->gate_count; i++) {
        const Gate *gate = &level->gates[i / SIDE_COUNT];
        float out_m = side_sign(i % SIDE_COUNT) * (gate->half_width_m + GATE_PIER_OUT_M);
        if (gate_has_pier(gate, i % SIDE_COUNT)) {
            assert_off_the_road(level, v3_along(gate->centre, gate->axes.left, out_m), GATE_PIER_RADIUS_M);
        }
    }
}

static void assert_gates_and_grid_are_legal(const Level *level) {
    const Road *road = &level->road;
    assert_near(level->gates[0].distance_m, road_start_m(road), 0.01);
    for (int i = 1; i < level->gate_count + road->closed; i++) {
        assert_between(
            road_gap_m(road, level->gates[i - 1].distance_m, level->gates[i % level->gate_count].distance_m),
            20, 1500);
    }
    if (!road->closed) {
        assert_near(level->gates[level->gate_count - 1].distance_m, road_finish_m(road), 0.01);
    }
    for (int i = 0; i < LEVEL_GRID_SLOTS; i++) {
        NavPoint slot = nav_locate(level, level->grid[i].position);
        assert_between(fabsf(slot.offset_m), 0, road->samples[slot.cell].half_width_m - 1);
        for (int other = 0; other < i; other++) {
            assert_between(glms_vec3_distance(level->grid[i].position, level->grid[other].position), 4.5,
                           200);
        }
    }
}

static Level *build_soundly(void) {
    Error error;
    if (!track_check(&track, &error)) {
        fail_msg("%s", error.message);
    }
    Level *level = level_build(&track);
    assert_unfolded(&level->road);
    assert_surface_is_clear_and_found(level);
    assert_nothing_stands_on_the_road(level);
    assert_gates_and_grid_are_legal(level);
    return level;
}

TEST(mountain_passes_are_sound) {
    for (uint32_t seed = 1; seed <= seed_count(12); seed++) {
        shape_pass(&track, seed);
        level_free(build_soundly());
    }
}

TEST(whatever_scribble_passes_the_check_is_sound) {
    uint32_t built = 0;
    for (uint32_t seed = 1; built < seed_count(12); seed++) {
        Error error;
        shape_scribble(&track, seed);
        if (track_check(&track, &error)) {
            level_free(build_soundly());
            built++;
        }
    }
}

TEST(close_stretches_are_narrowed_and_share_a_wall) {
    static const float radii_m[] = {4.7f, 5, 6.5f, 8};
    for (int i = 0; i < COUNT_OF(radii_m); i++) {
        shape_paperclip(&track, 150, radii_m[i], 6 + 4.0f * i, i);
        Level *level = build_soundly();
        const RoadSample *sample = &level->road.samples[0];
        assert_true(sample->walled[SIDE_LEFT]);
        assert_near(sample->reach_m[SIDE_LEFT], radii_m[i], 0.05);
        assert_near(sample->half_width_m, fminf(3 + 2.0f * i, radii_m[i] - ROAD_WALL_M), 0.05);
        assert_false(gate_has_pier(&level->gates[0], SIDE_LEFT));
        level_free(level);
    }
}

TEST(a_crossing_becomes_a_bridge_on_piers) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        shape_eight(&track, 45, TRACK_BRIDGE_CLEARANCE_M + 0.1f + 3.0f * theme, 20 - 4.0f * theme, theme);
        Level *level = build_soundly();
        const RoadSample *upper = &level->road.samples[level->road.count / 2];
        assert_true(upper->bridge && upper->walled[SIDE_LEFT] && upper->walled[SIDE_RIGHT]);
        assert_false(level->road.samples[0].bridge);
        assert_int_equal(level->gates[0].covered, upper->centre.z < 14);
        assert_true(level->pier_count >= 2);
        level_free(level);
    }
}

TEST(a_road_far_above_the_land_is_a_viaduct_and_one_far_from_it_brings_it_along) {
    shape_viaduct(&track, THEME_ALPINE);
    for (int i = 0; i < track.point_count; i++) {
        track.points[i].position.z += 900;
    }
    Level *level = build_soundly();
    assert_true(level->pier_count > 8);
    for (int i = 0; i < level->pier_count; i++) {
        assert_between(level->piers[i].height_m, 0, 130);
    }
    level_free(level);
}

TEST(a_circuit_eight_kilometres_across_keeps_to_a_million_cells_or_so) {
    shape_paperclip(&track, 10, 4000, 12, THEME_DESERT);
    Level *level = build_soundly();
    assert_between(level->terrain.columns * level->terrain.rows, 5e5, 1.15e6);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mountain_passes_are_sound),
        cmocka_unit_test(whatever_scribble_passes_the_check_is_sound),
        cmocka_unit_test(close_stretches_are_narrowed_and_share_a_wall),
        cmocka_unit_test(a_crossing_becomes_a_bridge_on_piers),
        cmocka_unit_test(a_road_far_above_the_land_is_a_viaduct_and_one_far_from_it_brings_it_along),
        cmocka_unit_test(a_circuit_eight_kilometres_across_keeps_to_a_million_cells_or_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
