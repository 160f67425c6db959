#include "level/track_check.h"
#include "support/check.h"
#include "support/shapes.h"

#include <string.h>

static Track track;

static TrackFault only_fault(TrackFaultKind kind) {
    TrackFaults faults;
    track_find_faults(&track, &faults);
    assert_int_equal(faults.count, 1);
    assert_int_equal(faults.items[0].kind, kind);
    Error error;
    assert_false(track_check(&track, &error));
    assert_string_equal(error.message, faults.items[0].text);
    return faults.items[0];
}

static void assert_sound(void) {
    Error error;
    if (!track_check(&track, &error)) {
        fail_msg("%s", error.message);
    }
}

TEST(a_track_needs_points_and_a_length_within_the_limits) {
    Pen pen = pen_start(&track, 10, THEME_NIGHT);
    only_fault(FAULT_TOO_FEW_POINTS);
    pen_straight(&pen, TRACK_SHORTEST_OPEN_M - 10, 0);
    only_fault(FAULT_TOO_SHORT);
    pen_straight(&pen, 20, 0);
    assert_sound();
    track.obstacles[track.obstacle_count++].position.x = NAN;
    only_fault(FAULT_TOO_LARGE);
    shape_folded(&track, 28, 1000, 16, THEME_NIGHT);
    assert_sound();
    shape_folded(&track, 32, 1050, 16, THEME_NIGHT);
    only_fault(FAULT_TOO_LONG);
    track.points[3].position.x = TRACK_FURTHEST_M + 1;
    assert_int_equal(only_fault(FAULT_TOO_LARGE).point, 3);
}

TEST(a_tight_bend_is_one_fault_that_covers_it) {
    Pen pen = pen_start(&track, 10, THEME_NIGHT);
    pen_straight(&pen, 200, 0);
    pen_turn(&pen, 3.5f, 0.6f * PI);
    pen_straight(&pen, 200, 0);
    TrackFault fault = only_fault(FAULT_TOO_TIGHT);
    assert_between(fault.from_m, 198, 204);
    assert_between(fault.to_m, 203, 209);
    assert_near(fault.position.x, 202, 3);
    shape_paperclip(&track, 200, 4.8f, 14, THEME_NIGHT);
    assert_sound();
}

TEST(slopes_and_crests_have_limits) {
    Pen pen = pen_start(&track, 10, THEME_NIGHT);
    pen_straight(&pen, 200, 0.3f);
    pen_straight(&pen, 200, 0);
    assert_non_null(strstr(only_fault(FAULT_TOO_STEEP).text, "steeper than 20%"));
    pen = pen_start(&track, 10, THEME_NIGHT);
    pen_straight(&pen, 200, 0.15f);
    pen_straight(&pen, 4, -0.15f);
    pen_straight(&pen, 200, 0);
    assert_near(only_fault(FAULT_ABRUPT_CREST).position.x, 202, 4);
}

TEST(a_crossing_says_how_much_height_it_lacks) {
    shape_eight(&track, 50, 4, 12, THEME_NIGHT);
    TrackFaults faults;
    track_find_faults(&track, &faults);
    assert_int_equal(faults.items[0].kind, FAULT_CROSSING);
    assert_near(faults.items[0].missing_m, TRACK_BRIDGE_CLEARANCE_M - 4, 0.05);
    assert_near(faults.items[0].other_m, road_length_m(&track) / 2, 8);
    assert_non_null(strstr(faults.items[0].text, "m more height"));
    shape_eight(&track, 50, TRACK_BRIDGE_CLEARANCE_M + 0.1f, 12, THEME_NIGHT);
    assert_sound();
}

TEST(every_fault_is_listed_up_to_the_limit) {
    shape_folded(&track, 60, 100, 3, THEME_NIGHT);
    TrackFaults faults;
    track_find_faults(&track, &faults);
    assert_int_equal(faults.count, TRACK_MAX_FAULTS);
    for (int i = 1; i < faults.count; i++) {
        assert_true(faults.items[i].from_m >= faults.items[i - 1].from_m);
        assert_true(faults.items[i].text[0] != 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_needs_points_and_a_length_within_the_limits),
        cmocka_unit_test(a_tight_bend_is_one_fault_that_covers_it),
        cmocka_unit_test(slopes_and_crests_have_limits),
        cmocka_unit_test(a_crossing_says_how_much_height_it_lacks),
        cmocka_unit_test(every_fault_is_listed_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
