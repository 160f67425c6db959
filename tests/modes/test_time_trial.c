#include "modes/modes.h"
#include "support/gates.h"

static void drive_lap(World *world, int seat, int lap, float dawdle_s) {
    int gates = world->level->gate_count;
    rig_launch_on_road(world, seat, 20, 0, 0);
    rig_hold(world, (Command){0}, dawdle_s);
    cross_gates(world, seat, lap * gates + 1, (lap + 1) * gates, 0);
}

TEST(everybody_has_the_same_run_up_and_the_clock_waits_for_the_line) {
    World *world = gates_world(&time_trial_mode, level_from_seed(4, THEME_CAMPUS), 5, 3);
    rig_hold(world, (Command){0}, 2);
    for (int seat = 0; seat < 5; seat++) {
        assert_near(hud(world, seat).into_lap_m, -146, 0.5);
        assert_true(hud(world, seat).in_run_up);
        assert_int_equal(hud(world, seat).lap_ms, 0);
    }
    cross_gates(world, 0, 0, 0, 0);
    assert_false(hud(world, 0).in_run_up);
    assert_between(hud(world, 0).lap_start_ms, 2000, 2120);
    assert_between(hud(world, 0).lap_ms, 1, 120);
    rig_free(world);
}

TEST(the_best_lap_wins_whoever_finishes_first) {
    World *world = gates_world(&time_trial_mode, level_from_seed(4, THEME_CAMPUS), 2, 3);
    cross_gates(world, 0, 0, 0, 0);
    for (int lap = 0; lap < 3; lap++) {
        drive_lap(world, 0, lap, 1);
    }
    cross_gates(world, 1, 0, 0, 0);
    drive_lap(world, 1, 0, 3);
    int32_t began_ms = hud(world, 1).lap_start_ms;
    assert_int_equal(hud(world, 1).place, 2);
    drive_lap(world, 1, 1, 0.5f);

    Standing rows[MAX_SEATS];
    time_trial_mode.standings(world, rows);
    assert_true(rows[0].seat == 1 && !rows[0].finished && rows[1].finished);
    assert_true(rows[0].time_ms < rows[1].time_ms && rows[0].score > rows[1].score);
    assert_int_equal(rows[0].record_ms, rows[0].time_ms);
    assert_int_equal(rows[0].record_lap, 1);
    assert_int_equal(rows[0].record_start_ms, began_ms);
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everybody_has_the_same_run_up_and_the_clock_waits_for_the_line),
        cmocka_unit_test(the_best_lap_wins_whoever_finishes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
