#include "support/gates.h"

static World *race_on(uint32_t seed, int seats) {
    return rig_world(level_from_seed(seed, THEME_NIGHT), seats, 0);
}

TEST(shuttling_over_the_line_gains_neither_laps_nor_places) {
    World *world = race_on(1, 2);
    cross_gates(world, 1, 0, 0, 0.5f);
    rig_launch_on_road(world, 1, 60, 0, 0);
    for (int i = 0; i < 20; i++) {
        cross(world, 0, 0, 0, i % 2 ? -30 : 30);
        assert_int_equal(hud(world, 0).lap, 1);
        assert_int_equal(hud(world, 0).place, 2);
    }
    rig_free(world);
}

TEST(laps_driven_backwards_gain_nothing) {
    World *world = race_on(2, 2);
    const Level *level = world->level;
    cross_gates(world, 1, 0, 1, 0.5f);
    for (int step = 0; step < 2 * level->road.length_m / 10; step++) {
        rig_launch_on_road(world, 0, -10.0f * step, -3, -40);
        rig_hold(world, (Command){0}, 0.25f);
        rig_launch_on_road(world, 1, level->gates[1].distance_m + 10, 3, 0);
        assert_int_equal(hud(world, 0).lap, 1);
        assert_int_equal(hud(world, 0).place, 2);
    }
    rig_free(world);
}

TEST(a_lap_along_either_verge_counts) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        World *world = race_on(seed, 1);
        int gates = world->level->gate_count;
        cross_gates(world, 0, 0, gates, 1);
        cross_gates(world, 0, gates + 1, 2 * gates, -1);
        assert_int_equal(hud(world, 0).lap, 3);
        rig_free(world);
    }
}

TEST(a_missed_gate_warns_at_once_and_a_reset_goes_back_before_it) {
    World *world = race_on(1, 1);
    const Gate *gate = &world->level->gates[1];
    cross_gates(world, 0, 0, 0, 0);
    rig_launch_on_road(world, 0, gate->distance_m - 6, gate->half_width_m + 5, 30);
    rig_body(world)->position.z =
        fmaxf(rig_body(world)->position.z,
              terrain_height(&world->level->terrain, v3_xy(rig_body(world)->position))) +
        3;
    assert_int_equal(rig_drive(world, (Command){0}, 0.4f, EVENT_MISSED_GATE), 1);
    assert_int_equal(hud(world, 0).warning, WARNING_MISSED_GATE);

    cross_gates(world, 0, 2, world->level->gate_count - 1, 0);
    assert_int_equal(hud(world, 0).next_gate, 1);
    rig_launch_on_road(world, 0, gate->distance_m + 100, 0, 0);
    rig_hold(world, (Command){.buttons = BUTTON_RESET}, 0.1f);
    assert_int_equal(hud(world, 0).warning, WARNING_NONE);
    assert_between(rig_car(world)->distance_m, 0, gate->distance_m - 10);
    rig_free(world);
}

TEST(driving_the_wrong_way_warns_until_the_car_turns_round) {
    World *world = race_on(1, 1);
    Axes road = world->level->road.samples[0].axes;
    rig_body(world)->orientation = orientation_facing(glms_vec3_negate(road.forward), road.up);
    rig_hold(world, rig_command(0, 1, 0), 2);
    assert_int_equal(hud(world, 0).warning, WARNING_WRONG_WAY);
    rig_hold(world, (Command){.buttons = BUTTON_RESET}, 0.1f);
    assert_int_equal(hud(world, 0).warning, WARNING_NONE);
    rig_free(world);
}

TEST(the_lap_ends_on_the_line_to_the_millisecond) {
    for (uint32_t seed = 1; seed <= 4; seed++) {
        World *world = race_on(seed, 1);
        cross_gates(world, 0, 0, world->level->gate_count - 1, 0);
        float before_m = 1 + 0.13f * seed;
        double expected_ms = 1000 * ((double)world->state.tick / TICK_HZ + before_m / 30);
        rig_launch_on_road(world, 0, -before_m, 2, 30);
        assert_int_equal(rig_drive(world, (Command){0}, 0.2f, EVENT_LAP), 1);
        assert_near(hud(world, 0).last_lap_ms, expected_ms, 1);
        rig_free(world);
    }
}

TEST(a_bot_race_adds_up) {
    Level *level = level_from_seed(5, THEME_NIGHT);
    Setup setup = rig_setup(0, 4, SKILL_HARD, 2);
    Match *match = match_create(level, &setup);
    const World *world = match_world(match);
    int checkpoints = 0;
    int finishes = 0;
    while (!world->state.over && world->state.tick < 400 * TICK_HZ) {
        match_step(match, NULL);
        checkpoints += rig_count_events(world, 0, EVENT_CHECKPOINT);
        finishes += rig_count_events(world, 0, EVENT_FINISH);
    }
    assert_int_equal(checkpoints, 2 * (level->gate_count - 1));
    assert_int_equal(finishes, 1);
    Standing rows[MAX_SEATS];
    setup.mode->standings(world, rows);
    for (int i = 0; i < setup.seat_count; i++) {
        assert_true(rows[i].finished);
        assert_int_equal(rows[i].time_ms, rows[i].lap_ms[0] + rows[i].lap_ms[1]);
        assert_int_equal(rows[i].best_lap_ms, min_int(rows[i].lap_ms[0], rows[i].lap_ms[1]));
        assert_int_equal(hud(world, rows[i].seat).place, i + 1);
        assert_true(i == 0 || (rows[i].time_ms >= rows[i - 1].time_ms && rows[i].score < rows[i - 1].score));
    }
    match_free(match);
    level_free(level);
}

TEST(only_a_persons_finish_starts_the_clock_on_the_rest) {
    Setup setup = rig_setup(2, 1, SKILL_HARD, 1);
    World *world = world_create(level_from_seed(1, THEME_NIGHT), &setup);
    rig_hold(world, (Command){0}, 4);
    cross_gates(world, 2, 0, world->level->gate_count, 0);
    rig_hold(world, (Command){0}, 70);
    assert_false(world->state.over);
    cross_gates(world, 1, 0, world->level->gate_count, 0);
    rig_hold(world, (Command){0}, 59);
    assert_false(world->state.over);
    rig_hold(world, (Command){0}, 2);
    assert_true(world->state.over);
    assert_false(hud(world, 0).finished);
    rig_free(world);
}

TEST(a_pass_is_announced_once) {
    World *world = race_on(1, 2);
    rig_launch_on_road(world, 0, -40, -3, 0);
    rig_launch_on_road(world, 1, -25, 3, 0);
    rig_hold(world, (Command){0}, 1);
    assert_int_equal(rig_drive(world, rig_command(0, 1, 0), 4, EVENT_OVERTAKE), 1);
    rig_free(world);
}

TEST(a_finish_counts_for_the_clock_only_if_its_player_was_there) {
    Level *level = level_from_seed(1, THEME_NIGHT);
    for (int left_first = 0; left_first < 2; left_first++) {
        Setup setup = rig_setup(2, 0, SKILL_HARD, 1);
        Match *match = match_create(level, &setup);
        World *world = match_world(match);
        rig_hold(world, (Command){0}, 4);
        match_set_absent(match, 1, left_first);
        cross_gates(world, 1, 0, level->gate_count, 0);
        match_set_absent(match, 1, !left_first);
        world->state.tick += 70 * TICK_HZ;
        rig_hold(world, (Command){0}, TICK_S);
        assert_int_equal(world->state.over, !left_first);
        match_free(match);
    }
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shuttling_over_the_line_gains_neither_laps_nor_places),
        cmocka_unit_test(laps_driven_backwards_gain_nothing),
        cmocka_unit_test(a_lap_along_either_verge_counts),
        cmocka_unit_test(a_missed_gate_warns_at_once_and_a_reset_goes_back_before_it),
        cmocka_unit_test(driving_the_wrong_way_warns_until_the_car_turns_round),
        cmocka_unit_test(the_lap_ends_on_the_line_to_the_millisecond),
        cmocka_unit_test(a_bot_race_adds_up),
        cmocka_unit_test(only_a_persons_finish_starts_the_clock_on_the_rest),
        cmocka_unit_test(a_pass_is_announced_once),
        cmocka_unit_test(a_finish_counts_for_the_clock_only_if_its_player_was_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
