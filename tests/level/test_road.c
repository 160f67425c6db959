#include "level/ring.h"
#include "level/road.h"
#include "support/check.h"

static Track track;

TEST(a_ring_has_its_circles_length_curvature_and_bank) {
    ring_track(&track, 80, 0.1f);
    Arena arena = {0};
    Road road;
    road_build(&road, &track, &arena);
    assert_near(road.length_m, TAU * 80, 0.05);
    assert_near(road.spacing_m * road.count, road.length_m, 0.001);
    for (int i = 0; i < road.count; i++) {
        const RoadSample *sample = &road.samples[i];
        assert_near(sample->curvature, 1.0 / 80, 1e-4);
        assert_true(sample->kerb[SIDE_LEFT] && !sample->kerb[SIDE_RIGHT]);
        vec3s section[SECTION_POINTS];
        road_section(sample, section);
        assert_near(section[SECTION_RIGHT_EDGE].z - section[SECTION_LEFT_EDGE].z, 12 * sin(0.1), 0.001);
    }
    arena_free(&arena);
}

TEST(distances_wrap_on_a_closed_road) {
    ring_track(&track, 80, 0);
    Arena arena = {0};
    Road road;
    road_build(&road, &track, &arena);
    assert_int_equal(road_index(&road, -1), road.count - 1);
    assert_near(road_at(&road, -road.length_m / 4).centre.y, -80, 0.02);
    assert_near(road_at(&road, 2.5f * road.length_m).centre.x, -80, 0.02);
    assert_near(road_gap_m(&road, road.length_m - 3, 4), 7, 0.001);
    assert_near(road_gap_m(&road, 4, road.length_m - 3), -7, 0.001);
    arena_free(&arena);
}

TEST(distances_stop_at_the_ends_of_an_open_road) {
    ring_track(&track, 80, 0);
    track.closed = false;
    track.point_count = 5;
    Arena arena = {0};
    Road road;
    road_build(&road, &track, &arena);
    assert_near(road.length_m, PI * 80, 0.05);
    assert_near(road_at(&road, -50).centre.x, 80, 0.001);
    assert_near(road_at(&road, 1000).centre.x, -80, 0.001);
    assert_near(road_gap_m(&road, 240, 10), -230, 0.001);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_has_its_circles_length_curvature_and_bank),
        cmocka_unit_test(distances_wrap_on_a_closed_road),
        cmocka_unit_test(distances_stop_at_the_ends_of_an_open_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
