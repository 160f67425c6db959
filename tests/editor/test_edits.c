#include "editor/sketch.h"
#include "level/landform.h"

TEST(a_first_attempt_is_drivable_and_near_the_ground) {
    Draft draft;
    float mean_gap_m = 0;
    for (uint32_t seed = 1; seed <= 200; seed++) {
        sketch_ring(&draft, seed);
        assert_drivable(&draft.track);
        for (int i = 0; i < draft.track.point_count; i++) {
            vec3s at = draft.track.points[i].position;
            mean_gap_m += fabsf(at.z - landform_lie(seed, v3_xy(at))) / draft.track.point_count / 200;
        }
    }
    assert_between(mean_gap_m, 0, 6);
}

TEST(inserting_keeps_the_shape) {
    Draft draft, before;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        sketch_ring(&before, seed);
        draft = before;
        int span = (int)seed % draft.track.point_count;
        assert_int_equal(edit_insert(&draft, curve_at(&draft.track, span, seed / 21.0f)).index, span + 1);
        for (int step = 0; step <= 20; step++) {
            vec3s was = curve_at(&before.track, span, step / 20.0f).centre;
            assert_near(glms_vec3_distance(curve_nearest(&draft.track, was, 1).centre, was), 0, 0.03);
        }
    }
}

TEST(a_dragged_handle_stays_where_it_was_put_and_leaves_no_kink) {
    Draft draft;
    sketch_eight(&draft, 1);
    edit_move(&draft, (Part){PART_HANDLE_OUT, 3}, v2(330, 100));
    edit_move(&draft, (Part){PART_POINT, 4}, v2(350, -60));
    const TrackPoint *point = &draft.track.points[3];
    assert_near(point->handle_out.x, 60, 0.01);
    assert_near(glms_vec3_dot(glms_vec3_normalize(point->handle_in), glms_vec3_normalize(point->handle_out)),
                -1, 1e-4);
    assert_int_equal(draft_pick(&draft, (Part){PART_POINT, 3}, v2(331, 101), 5).kind, PART_HANDLE_OUT);
    assert_int_equal(draft_pick(&draft, (Part){0}, v2(331, 101), 5).kind, PART_NONE);
    edit_unpin(&draft, 3, PIN_HANDLES);
    assert_true(fabsf(point->handle_out.x - 60) > 1);
}

TEST(reversing_and_moving_the_start_keep_each_stretch_as_it_was) {
    Draft draft;
    for (int closed = 0; closed < 2; closed++) {
        sketch_ring(&draft, 3);
        edit_close(&draft, closed);
        draft.track.points[2].surface = SURFACE_GRAVEL;
        edit_bank(&draft, 2, 0.2f);
        CurvePlace before = curve_at(&draft.track, 2, 0.3f);
        int point = edit_reverse(&draft, 2);
        assert_near(draft.track.points[point].bank_rad, -0.2, 1e-6);
        if (closed) {
            edit_start_at(&draft, point);
            assert_near(draft.track.points[0].bank_rad, -0.2, 1e-6);
        }
        CurvePlace after = curve_nearest(&draft.track, before.centre, 1);
        assert_near(glms_vec3_distance(before.centre, after.centre), 0, 0.02);
        assert_near(glms_vec2_dot(before.left, after.left), -1, 1e-3);
        assert_int_equal(draft.track.points[after.span].surface, SURFACE_GRAVEL);
    }
}

TEST(obstacles_rise_with_the_road) {
    Draft draft;
    sketch_ring(&draft, 4);
    vec3s at = draft.track.points[1].position;
    edit_place_obstacle(&draft, OBSTACLE_BARREL, v3_xy(at));
    edit_height(&draft, 1, at.z + 30, 0);
    assert_near(draft.track.obstacles[0].position.z, at.z + 30, 0.05);
    bridge_move_to_terrain(&draft, 77, 0);
    assert_near(draft.track.obstacles[0].position.z, draft.track.points[1].position.z, 0.05);
}

TEST(heights_that_are_set_can_be_kept_on_other_ground) {
    for (uint32_t seed = 1; seed <= 10; seed++) {
        Track track;
        Draft draft;
        track_generate(&track, seed, theme_of_seed(seed));
        draft_adopt(&draft, &track);
        edit_height(&draft, 0, track.points[0].position.z, 0);
        edit_height(&draft, 5, track.points[5].position.z, 0);
        bridge_move_to_terrain(&draft, seed + 1000, PIN_HEIGHT);
        assert_near(draft.track.points[5].position.z - draft.track.points[0].position.z,
                    track.points[5].position.z - track.points[0].position.z, 0.02);
        assert_drivable(&draft.track);
    }
}

TEST(a_crossing_becomes_a_bridge_and_stays_one_on_other_ground) {
    Draft draft;
    int built = 0;
    for (uint32_t seed = 1; seed <= 100; seed++) {
        sketch_eight(&draft, seed);
        TrackFaults faults;
        track_find_faults(&draft.track, &faults);
        if (faults.count > 0) {
            assert_int_equal(bridge_build(&draft, &faults.items[0]).kind, PART_POINT);
            built++;
        }
        assert_drivable(&draft.track);
        bridge_move_to_terrain(&draft, seed + 1000, 0);
        assert_drivable(&draft.track);
    }
    assert_between(built, 40, 100);
}

TEST(a_generated_circuit_is_adopted_exactly_and_can_change_ground) {
    Track track;
    Draft draft;
    for (uint32_t seed = 1; seed <= 20; seed++) {
        track_generate(&track, seed, theme_of_seed(seed));
        draft_adopt(&draft, &track);
        assert_same_track(&draft.track, &track);
        bridge_move_to_terrain(&draft, seed, 0);
        assert_drivable(&draft.track);
    }
}

TEST(a_full_track_takes_no_more) {
    Draft draft;
    sketch_ring(&draft, 1);
    for (int i = 0; i < TRACK_MAX_OBSTACLES; i++) {
        assert_int_equal(edit_place_obstacle(&draft, OBSTACLE_CONE, v2(i, 0)).kind, PART_OBSTACLE);
    }
    assert_int_equal(edit_place_obstacle(&draft, OBSTACLE_CONE, v2(0, 0)).kind, PART_NONE);
    while (draft.track.point_count < TRACK_MAX_POINTS) {
        edit_insert(&draft, curve_at(&draft.track, draft.track.point_count / 2, 0.5f));
    }
    assert_int_equal(edit_insert(&draft, curve_at(&draft.track, 0, 0.5f)).kind, PART_NONE);
    edit_close(&draft, false);
    assert_int_equal(edit_extend(&draft, v2(0, 0), false).kind, PART_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_attempt_is_drivable_and_near_the_ground),
        cmocka_unit_test(inserting_keeps_the_shape),
        cmocka_unit_test(a_dragged_handle_stays_where_it_was_put_and_leaves_no_kink),
        cmocka_unit_test(reversing_and_moving_the_start_keep_each_stretch_as_it_was),
        cmocka_unit_test(obstacles_rise_with_the_road),
        cmocka_unit_test(heights_that_are_set_can_be_kept_on_other_ground),
        cmocka_unit_test(a_crossing_becomes_a_bridge_and_stays_one_on_other_ground),
        cmocka_unit_test(a_generated_circuit_is_adopted_exactly_and_can_change_ground),
        cmocka_unit_test(a_full_track_takes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
