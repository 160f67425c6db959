#include "level/pace_notes.h"

#include "support/check.h"

enum { MAX_SAMPLES = 4000 };
static RoadSample samples[MAX_SAMPLES];
static PaceNotes notes;

// A negative radius turns right, and 0 is straight. Only what the notes are read from is filled in.
static void lay(Road *road, float length_m, float radius_m) {
    for (int i = 0; i < (int)(length_m / road->spacing_m); i++) {
        samples[road->count++] = (RoadSample){.curvature = radius_m == 0 ? 0 : 1 / radius_m};
    }
    road->length_m = road->count * road->spacing_m;
}

static Road straight_road(float length_m) {
    Road road = {.samples = samples, .spacing_m = 2, .closed = true};
    lay(&road, length_m, 0);
    return road;
}

static PaceNote call_of(float first_m, float first_radius_m, float second_m, float second_radius_m) {
    Road road = straight_road(100);
    lay(&road, first_m, first_radius_m);
    lay(&road, second_m, second_radius_m);
    lay(&road, 210, 0);
    pace_notes_write(&notes, &road);
    assert_int_equal(notes.count, 2);
    assert_near(notes.items[0].from_m, 100, 8);
    assert_int_equal(notes.items[0].then_m, 200);
    return notes.items[0];
}

TEST(a_wider_bend_has_a_higher_number) {
    const float radii_m[] = {20, 30, 50, 70, 110, 200};
    for (int i = 0; i < COUNT_OF(radii_m); i++) {
        PaceNote note = call_of(20 + radii_m[i] / 3, i % 2 ? radii_m[i] : -radii_m[i], 0, 0);
        assert_int_equal(note.severity, i + 1);
        assert_int_equal(note.side, i % 2 ? SIDE_LEFT : SIDE_RIGHT);
        assert_true(note.trend == TREND_STEADY && !note.is_long);
    }
}

TEST(corners_are_known_by_their_shape) {
    assert_int_equal(call_of(46, 15, 0, 0).call, CALL_HAIRPIN);
    assert_int_equal(call_of(28, -18, 0, 0).call, CALL_SQUARE);
    assert_true(call_of(170, 100, 0, 0).is_long);
    assert_int_equal(call_of(60, 100, 44, 35).trend, TREND_TIGHTENS);
    assert_int_equal(call_of(60, 100, 44, 35).severity, 2);
    assert_int_equal(call_of(44, -35, 60, -100).trend, TREND_OPENS);
}

TEST(two_apexes_are_two_calls_and_ripples_are_none) {
    Road road = straight_road(100);
    lay(&road, 40, 30);
    lay(&road, 50, 300);
    lay(&road, 40, 30);
    for (int i = 0; i < 100; i++) {
        lay(&road, 4, i % 2 ? 90 : -90);
    }
    pace_notes_write(&notes, &road);
    assert_int_equal(notes.count, 3);
}

TEST(crests_bridges_and_surfaces_are_called_in_order) {
    Road road = straight_road(1000);
    for (int i = 0; i < road.count; i++) {
        samples[i].axes.forward.z = lerp(0.05f, -0.05f, ramp(100, 108, i));
        samples[i].bridge = i >= 200 && i < 230;
        samples[i].surface = i >= 300 ? SURFACE_GRAVEL : SURFACE_TARMAC;
    }
    pace_notes_write(&notes, &road);
    const Call expected[] = {CALL_CREST, CALL_BRIDGE, CALL_SURFACE, CALL_FINISH};
    assert_int_equal(notes.count, COUNT_OF(expected));
    for (int i = 0; i < notes.count; i++) {
        assert_int_equal(notes.items[i].call, expected[i]);
    }
    assert_int_equal(notes.items[2].surface, SURFACE_GRAVEL);
}

TEST(a_road_with_too_much_to_call_still_has_its_finish) {
    Road road = straight_road(2 * MAX_SAMPLES);
    for (int i = 0; i < road.count; i += 2) {
        samples[i].surface = SURFACE_GRAVEL;
    }
    pace_notes_write(&notes, &road);
    assert_int_equal(notes.count, PACE_MAX_NOTES);
    assert_int_equal(notes.items[PACE_MAX_NOTES - 1].call, CALL_FINISH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wider_bend_has_a_higher_number),
        cmocka_unit_test(corners_are_known_by_their_shape),
        cmocka_unit_test(two_apexes_are_two_calls_and_ripples_are_none),
        cmocka_unit_test(crests_bridges_and_surfaces_are_called_in_order),
        cmocka_unit_test(a_road_with_too_much_to_call_still_has_its_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
