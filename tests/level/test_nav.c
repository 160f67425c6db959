#include "core/random.h"
#include "level/nav.h"
#include "level/ring.h"
#include "level/seeds.h"
#include "support/check.h"

static vec3s place(const Level *level, float distance_m, float offset_m, float height_m) {
    RoadSample sample = road_at(&level->road, distance_m);
    return v3_along(v3_along(sample.centre, sample.axes.left, offset_m), sample.axes.up, height_m);
}

static void check_locating(const Level *level) {
    const Road *road = &level->road;
    Random random = random_stream(1, "places");
    for (int i = 0; i < 2000; i++) {
        float distance_m = random_range(&random, 0, road->length_m);
        float offset_m = random_range(&random, -12, 12);
        vec3s position = place(level, distance_m, offset_m, 0.5f);
        NavPoint found = nav_locate(level, position);
        assert_near(road_gap_m(road, distance_m, found.distance_m), 0, 0.25);
        assert_near(found.offset_m, offset_m, 0.05);
        assert_near(found.height_m, 0.5, 0.05);
        assert_int_equal(nav_follow(level, position, found.cell + i % 17 - 8).cell, found.cell);
    }
    for (int i = 0; i < 200; i++) {
        vec3s anywhere = v3(0, 0, 40);
        anywhere.x = random_range(&random, -3000, 3000);
        anywhere.y = random_range(&random, -3000, 3000);
        assert_between(nav_follow(level, anywhere, i).distance_m, 0, road->length_m);
    }
}

TEST(a_point_is_found_where_it_was_put) {
    for_some_levels(check_locating);
}

static void check_start_line(const Level *level) {
    const Gate *line = &level->gates[0];
    for (int offset_m = -10; offset_m <= 10; offset_m += 5) {
        vec3s on_line = v3_along(line->centre, line->axes.left, offset_m);
        NavPoint before = nav_locate(level, v3_along(on_line, line->axes.forward, -0.005f));
        NavPoint after = nav_follow(level, v3_along(on_line, line->axes.forward, 0.005f), before.cell);
        assert_near(before.distance_m, level->road.length_m - 0.005, 0.002);
        assert_near(after.distance_m, 0.005, 0.002);
    }
}

TEST(distance_wraps_exactly_on_the_start_line) {
    for_some_levels(check_start_line);
}

TEST(zones_surfaces_and_resets_follow_the_cross_section) {
    static Track track;
    ring_track(&track, 80, 0);
    Level *level = level_build(&track);
    static const struct {
        float offset_m;
        Zone zone;
        Surface surface;
    } cases[] = {
        {5.9f, ZONE_ROAD, SURFACE_TARMAC},      {6.5f, ZONE_VERGE, SURFACE_KERB},
        {8.9f, ZONE_VERGE, SURFACE_GRAVEL},     {-6.5f, ZONE_VERGE, SURFACE_GRAVEL},
        {-9.2f, ZONE_OFF_TRACK, SURFACE_GRASS},
    };
    NavPoint car = nav_locate(level, place(level, 98, 0, 0.5f));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        vec3s wheel = place(level, 100, cases[i].offset_m, 0);
        assert_int_equal(nav_locate(level, wheel).zone, cases[i].zone);
        assert_int_equal(nav_surface(level, car, wheel), cases[i].surface);
    }
    Pose reset = nav_reset_pose(level, level->road.length_m / 4, 50);
    assert_near(reset.position.y, 76.5, 0.05);
    assert_near(axes_of(reset.orientation).forward.x, -1, 0.001);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_is_found_where_it_was_put),
        cmocka_unit_test(distance_wraps_exactly_on_the_start_line),
        cmocka_unit_test(zones_surfaces_and_resets_follow_the_cross_section),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
