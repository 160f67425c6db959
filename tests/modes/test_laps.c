// What holds in every mode, on a circuit and on an open road.
#include "level/ring.h"
#include "modes/modes.h"
#include "support/gates.h"
#include "support/stages.h"

static void in_every_mode(void **state, void (*check)(World *world)) {
    Level **levels = *state;
    for (int i = 0; i < 2 * MODE_COUNT; i++) {
        if (modes[i / 2]->roams || modes[i / 2]->needs_court) {
            continue;
        }
        World *world = gates_world(modes[i / 2], levels[i % 2], 1, 2);
        check(world);
        world_free(world);
    }
}

static int build_levels(void **state) {
    static Level *levels[2];
    levels[0] = level_from_seed(4, THEME_CAMPUS);
    levels[1] = stage_level(4);
    *state = levels;
    return 0;
}

static int free_levels(void **state) {
    Level **levels = *state;
    level_free(levels[0]);
    level_free(levels[1]);
    return 0;
}

static int last_gate(const World *world) {
    return world->level->gate_count - !world->level->road.closed;
}

static void check_shuttling(World *world) {
    for (int i = 0; i < 12; i++) {
        const Gate *gate = &world->level->gates[i < 6 ? 0 : last_gate(world) % world->level->gate_count];
        cross(world, 0, gate->distance_m, 0, i % 2 ? -30 : 30);
    }
    assert_int_equal(hud(world, 0).best_lap_ms, 0);
    assert_int_equal(hud(world, 0).next_gate, 1);
}

TEST(shuttling_over_the_lines_gains_nothing) {
    in_every_mode(state, check_shuttling);
}

static void check_verges(World *world) {
    int laps = world->level->road.closed && !world->setup.mode->one_run ? 2 : 1;
    cross_gates(world, 0, 0, laps * last_gate(world) - 1, 1);
    assert_false(world->state.over);
    cross_gates(world, 0, laps * last_gate(world), laps * last_gate(world), -1);
    Standing rows[MAX_SEATS];
    world->setup.mode->standings(world, rows);
    assert_true(world->state.over && rows[0].finished);
    assert_int_equal(rows[0].laps, laps);
    assert_int_equal(rows[0].record_ms, rows[0].lap_ms[rows[0].record_lap]);
}

TEST(the_verges_count_and_an_open_road_is_one_run) {
    in_every_mode(state, check_verges);
}

static void check_missed_gate(World *world) {
    float gate_m = world->level->gates[1].distance_m;
    cross_gates(world, 0, 0, 0, 0);
    rig_launch_on_road(world, 0, gate_m + 6, 0, 20);
    assert_int_equal(rig_drive(world, (Command){0}, 0.1f, EVENT_MISSED_GATE), 1);
    cross_gates(world, 0, 2, last_gate(world) - 1, 0);
    assert_int_equal(hud(world, 0).warning, WARNING_MISSED_GATE);
    rig_hold(world, (Command){.buttons = BUTTON_RESET}, 0.1f);
    assert_int_equal(hud(world, 0).warning, WARNING_NONE);
    assert_between(rig_car(world)->distance_m, 0, gate_m - 10);
}

TEST(a_missed_gate_warns_at_once_and_a_reset_goes_back_before_it) {
    in_every_mode(state, check_missed_gate);
}

static void check_line(World *world) {
    cross_gates(world, 0, 0, last_gate(world) - 1, 0);
    double expected_ms = 1000 * ((double)world->state.tick / TICK_HZ + 1.2 / 30) - hud(world, 0).lap_start_ms;
    rig_launch_on_road(world, 0, road_finish_m(&world->level->road) - 1.2f, 0, 30);
    assert_int_equal(rig_drive(world, (Command){0}, 0.2f, EVENT_LAP), 1);
    assert_near(hud(world, 0).last_lap_ms, expected_ms, 2);
}

TEST(the_clock_stops_on_the_line) {
    in_every_mode(state, check_line);
}

TEST(nobody_starts_with_a_missed_gate_on_the_shortest_lap) {
    static Track track;
    ring_track(&track, 27.2f, 0);
    Level *level = level_build(&track);
    for (int i = 0; i < MODE_COUNT; i++) {
        if (modes[i]->roams || modes[i]->needs_court) {
            continue;
        }
        World *world = gates_world(modes[i], level, MAX_SEATS, 2);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            assert_int_equal(hud(world, seat).warning, WARNING_NONE);
        }
        world_free(world);
    }
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shuttling_over_the_lines_gains_nothing),
        cmocka_unit_test(the_verges_count_and_an_open_road_is_one_run),
        cmocka_unit_test(a_missed_gate_warns_at_once_and_a_reset_goes_back_before_it),
        cmocka_unit_test(the_clock_stops_on_the_line),
        cmocka_unit_test(nobody_starts_with_a_missed_gate_on_the_shortest_lap),
    };
    return cmocka_run_group_tests(tests, build_levels, free_levels);
}
