
#include "level/sketch.h"
#include "level/track_check.h"
#include "level/track_csv.h"
#include "level/track_file.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

static Sketch sketch;
static Track track;
static Arena arena;

static Road import_text(TextBuffer csv) {
    Error error;
    if (!track_parse("sketch.csv", csv.text, csv.size, &track, &error) || !track_check(&track, &error)) {
        fail_msg("%s", error.message);
    }
    text_buffer_free(&csv);
    Road road;
    road_trace(&road, &track, &arena);
    return road;
}

static Road import_sketch(void) {
    return import_text(sketch_csv(&sketch, "x,y", ""));
}

static void draw_arc(float radius_m, int steps, float turn_rad) {
    sketch.count = 0;
    for (int i = 0; i <= steps; i++) {
        sketch_add(&sketch, sketch_polar(turn_rad * i / steps, radius_m));
    }
}

TEST(awkward_circuits_keep_their_length_shape_start_and_direction) {
    // Carriageways 3 m apart must part by much more than that to turn.
    static const float furthest_m[AWKWARD_COUNT] = {3, 3, 6.5f, 2, 2.5f};
    const char *sweep = getenv("NIGHTSHIFT_TEST_SEEDS");
    uint32_t seeds = sweep ? (uint32_t)strtoul(sweep, NULL, 10) : 8;
    for (Awkward kind = 0; kind < AWKWARD_COUNT; kind++) {
        for (uint32_t seed = 0; seed < seeds; seed++) {
            sketch_draw(&sketch, kind, seed);
            Road road = import_sketch();
            assert_true(road.closed);
            assert_near(road.length_m / sketch_length_m(&sketch), 1, 0.01);
            assert_between(sketch_stray_m(&sketch, &road), 0, furthest_m[kind]);
            assert_between(glms_vec2_distance(v3_xy(road.samples[0].centre), sketch.points[0]), 0, 8);
            assert_true(kind == AWKWARD_CROSSINGS || road_at(&road, road.length_m / 4).centre.y > 0);
        }
    }
}

TEST(a_hundred_thousand_points_make_a_25_km_circuit) {
    TextBuffer csv = {0};
    for (int i = 0; i < 100000; i++) {
        text_buffer_add(&csv, "%.3f,%.3f\n", 3979 * cos(2 * M_PI * i / 1e5), 3979 * sin(2 * M_PI * i / 1e5));
    }
    Road road = import_text(csv);
    assert_near(road.length_m, 25000, 50);
    for (int i = 0; i < road.count; i++) {
        assert_near(glms_vec2_norm(v3_xy(road.samples[i].centre)), 3979, 0.15);
        assert_near(road.samples[i].axes.forward.z, 0, 0.07);
    }
}

TEST(long_straights_stay_straight) {
    static const vec2s corners[] = {{{400, 0}},   {{900, 0}}, {{915, 6}}, {{921, 21}},
                                    {{921, 300}}, {{0, 300}}, {{0, 0}},   {{400, 0}}};
    sketch.count = 0;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        sketch_add(&sketch, corners[i]);
    }
    Road road = import_sketch();
    for (int i = 0; i < road.count; i++) {
        vec2s at = v3_xy(road.samples[i].centre);
        assert_between(sketch_distance_m(&sketch, at), 0, at.x > 40 && at.x < 840 ? 0.15 : 2);
    }
}

TEST(the_ends_say_whether_it_is_a_circuit) {
    static const struct {
        float turns;
        bool closed;
    } arcs[] = {{0.5f, false}, {0.75f, false}, {0.99f, true}, {1, true}, {1.04f, true}};
    for (int i = 0; i < COUNT_OF(arcs); i++) {
        draw_arc(200, 150, TAU * arcs[i].turns);
        Road road = import_sketch();
        assert_int_equal(road.closed, arcs[i].closed);
        assert_near(road.length_m, TAU * 200 * (arcs[i].closed ? 1 : arcs[i].turns), 4);
    }
}

TEST(unequal_widths_move_the_road_as_far_as_its_length_allows) {
    draw_arc(800, 500, TAU);
    Road road = import_text(sketch_csv(&sketch, "x,y,right,left", ",3,9"));
    for (int i = 0; i < road.count; i++) {
        float radius_m = glms_vec2_norm(v3_xy(road.samples[i].centre));
        assert_near(radius_m + road.samples[i].half_width_m, 803, 0.15);
        assert_near(radius_m - road.samples[i].half_width_m, 791, 0.15);
    }
    draw_arc(100, 100, TAU);
    assert_between(import_text(sketch_csv(&sketch, "x,y,right,left", ",3,9")).length_m / (TAU * 100), 0.99,
                   0.996);
}

TEST(a_crossing_of_flat_roads_becomes_a_bridge_away_from_the_grid) {
    sketch.count = 0;
    for (int i = 0; i < 200; i++) {
        sketch_add(&sketch, v2(400 * sinf(TAU * i / 200), 150 * sinf(2 * TAU * i / 200)));
    }
    Road road = import_text(sketch_csv(&sketch, "x,y,z", ",5"));
    assert_near(road.samples[0].centre.z, 5, 0.01);
    assert_near(road.samples[road.count / 4].centre.z, 5, 0.1);
    assert_near(road.samples[road.count / 2].centre.z, 5 + TRACK_BRIDGE_CLEARANCE_M + 1, 0.2);
}

TEST(map_grid_coordinates_sea_level_heights_and_cliffs_are_brought_within_reach) {
    TextBuffer csv = {0};
    text_buffer_add(&csv, "easting,northing,elevation\n");
    for (int i = 0; i < 200; i++) {
        vec2s at = sketch_polar(TAU * i / 200, 300);
        text_buffer_add(&csv, "%.3f,%.3f,%d\n", 512300.0 + at.x, 5412400.0 + at.y,
                        i > 80 && i < 120 ? 725 : 695);
    }
    Road road = import_text(csv);
    assert_near(road.samples[0].centre.x, 300, 0.1);
    assert_near(road.samples[0].centre.z, -5, 0.1);
    assert_near(road_climb_m(&road), 30, 0.5);
}

TEST(an_exported_centre_line_comes_back_as_the_same_road) {
    static const char path[] = "level_import.csv";
    Error error;
    for (uint32_t seed = 1; seed <= 5; seed++) {
        track_generate(&track, seed, THEME_NIGHT);
        track.closed = seed != 5;
        track.point_count -= track.closed ? 0 : track.point_count / 2;
        Level *level = ARENA_NEW(&arena, Level);
        road_build(&level->road, &track, &arena);
        assert_true(track_csv_save_centre_line(path, level, &error) && track_load(path, &track, &error));
        Road road;
        road_build(&road, &track, &arena);
        assert_int_equal(road.closed, level->road.closed);
        assert_near(road.length_m / level->road.length_m, 1, 0.0005);
        for (int i = 0; i < road.count; i++) {
            RoadSample was = road_at(&level->road, i * road.spacing_m * level->road.length_m / road.length_m);
            assert_between(glms_vec3_distance(road.samples[i].centre, was.centre), 0, 0.3);
            assert_near(road.samples[i].half_width_m, was.half_width_m, 0.15);
        }
    }
    assert_int_equal(remove(path), 0);
}

static int free_roads(__attribute__((unused)) void **state) {
    arena_free(&arena);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(awkward_circuits_keep_their_length_shape_start_and_direction),
        cmocka_unit_test(a_hundred_thousand_points_make_a_25_km_circuit),
        cmocka_unit_test(long_straights_stay_straight),
        cmocka_unit_test(the_ends_say_whether_it_is_a_circuit),
        cmocka_unit_test(unequal_widths_move_the_road_as_far_as_its_length_allows),
        cmocka_unit_test(a_crossing_of_flat_roads_becomes_a_bridge_away_from_the_grid),
        cmocka_unit_test(map_grid_coordinates_sea_level_heights_and_cliffs_are_brought_within_reach),
        cmocka_unit_test(an_exported_centre_line_comes_back_as_the_same_road),
    };
    return cmocka_run_group_tests(tests, NULL, free_roads);
}
