#include "modes/modes.h"
#include "support/gates.h"
#include "support/stages.h"

TEST(bots_finish_a_stage_from_one_line_and_are_ranked_by_time) {
    Level *level = stage_level(8);
    Setup setup = rig_setup(0, 2, SKILL_HARD, 3);
    setup.mode = &rally_mode;
    setup.limit_ticks = 400 * TICK_HZ;
    Match *match = match_create(level, &setup);
    const World *world = match_world(match);
    assert_near(hud(world, 0).into_lap_m, hud(world, 1).into_lap_m, 0.1);
    int splits = 0;
    while (!world->state.over) {
        match_step(match, NULL);
        splits += rig_count_events(world, 0, EVENT_CHECKPOINT);
    }
    assert_int_equal(splits, level->gate_count - 2);
    Standing rows[MAX_SEATS];
    rally_mode.standings(world, rows);
    assert_true(rows[0].time_ms <= rows[1].time_ms);
    for (int i = 0; i < setup.seat_count; i++) {
        assert_true(rows[i].finished && rows[i].laps == 1 && rows[i].resets == 0);
        assert_int_equal(rows[i].record_ms, rows[i].time_ms);
        assert_int_equal(rows[i].record_start_ms, 0);
    }
    match_free(match);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_finish_a_stage_from_one_line_and_are_ranked_by_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
