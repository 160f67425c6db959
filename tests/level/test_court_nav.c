#include "level/valid_court.h"
#include "support/mock_court.h"

static MockCourt mock;

typedef struct {
    bool found;
    float length_m;
    int shifts, drops, falls;
    Frequency last;
} Journey;

static Journey follow(const NavGraph *graph, const NavPath *path) {
    Journey journey = {.found = path->found, .last = path->steps[path->count - 1].frequency};
    for (const NavStep *step = path->steps + 1; step < path->steps + path->count; step++) {
        journey.length_m +=
            glms_vec3_distance(graph->places[step[-1].place].position, graph->places[step->place].position);
        journey.shifts += step[-1].frequency != step->frequency;
        journey.drops += step->kind == LINK_DROP;
        journey.falls += step->kind == LINK_FALL;
    }
    return journey;
}

static Journey travel(int ring, Frequency frequency, vec3s from, vec3s to, float shift_cost_m) {
    Arena arena = {0};
    NavGraph graph = nav_graph_build(&mock.court, ring, &arena);
    NavPath path = nav_search(nav_search_create(&graph, &arena),
                              (NavQuery){.from = nav_graph_locate(&graph, from, frequency),
                                         .to = nav_graph_locate(&graph, to, frequency),
                                         .frequency = frequency,
                                         .shift_cost_m = shift_cost_m});
    Journey journey = follow(&graph, &path);
    arena_free(&arena);
    return journey;
}

TEST(a_coloured_wall_stops_only_its_own_colour) {
    const vec3s west = v3(-5, 0, 0), east = v3(5, 0, 0);
    mock_room(&mock, 20);
    mock_block(&mock, FREQUENCY_YELLOW, v3(-0.4f, -20, 0), v3(0.4f, 14, 4));
    mock_spawn(&mock, west);
    Journey passing = travel(5, FREQUENCY_RED, west, east, 5);
    assert_true(passing.found && passing.shifts == 0 && passing.length_m < 13);
    Journey cutting = travel(5, FREQUENCY_YELLOW, west, east, 5);
    assert_true(cutting.found && cutting.shifts == 1 && cutting.length_m < 13);
    Journey thrifty = travel(5, FREQUENCY_YELLOW, west, east, 100);
    assert_true(thrifty.found && thrifty.shifts == 0 && thrifty.length_m > 28);
    // With three, yellow is red; with none, it is white.
    assert_int_equal(travel(3, FREQUENCY_RED, west, east, 5).shifts, 1);
    assert_between(travel(0, FREQUENCY_WHITE, west, east, 5).length_m, 28, 45);
}

TEST(a_bridge_carries_only_its_own_colour) {
    mock_bridge(&mock, FREQUENCY_GREEN);
    Journey journey = travel(3, FREQUENCY_RED, v3(-20, 0, 0), v3(20, 0, 0), 5);
    assert_true(journey.found && journey.shifts == 1 && journey.last == FREQUENCY_GREEN);
}

TEST(the_way_up_is_a_ramp_and_the_way_down_is_an_edge_or_the_floor) {
    const vec3s below = v3(10, 0, 0), above = v3(10, 0, 4.5f);
    mock_deck(&mock, FREQUENCY_BLUE);
    Journey up = travel(3, FREQUENCY_RED, below, above, 5);
    assert_true(up.found && up.last == FREQUENCY_BLUE && up.length_m > 40);
    Journey through = travel(3, FREQUENCY_BLUE, above, below, 5);
    assert_true(through.found && through.falls == 1 && through.length_m < 8);
    Journey over = travel(0, FREQUENCY_WHITE, above, v3(26, 0, 0), 5);
    assert_true(over.found && over.drops == 1 && over.length_m < 25);
}

TEST(a_narrow_door_is_found_wherever_it_lies_and_a_slit_is_not) {
    for (int i = 0; i < 8; i++) {
        float y = 0.27f * i, width_m = i < 7 ? 3 : 1;
        mock_room(&mock, 10);
        mock_block(&mock, FREQUENCY_WHITE, v3(y, -10, 0), v3(y + 0.8f, y, 4));
        mock_block(&mock, FREQUENCY_WHITE, v3(y, y + width_m, 0), v3(y + 0.8f, 10, 4));
        mock_spawn(&mock, v3(-5, 0, 0));
        assert_int_equal(travel(0, FREQUENCY_WHITE, v3(-5, -5, 0), v3(7, -5, 0), 5).found, i < 7);
    }
}

TEST(a_pit_is_out_of_play_and_nobody_stands_inside_a_block) {
    mock_void(&mock, 20);
    mock_block(&mock, FREQUENCY_WHITE, v3(-20, -20, -1), v3(20, 20, 0));
    mock_block(&mock, FREQUENCY_WHITE, v3(-20, -20, 0), v3(0, 20, 4));
    mock_block(&mock, FREQUENCY_RED, v3(-18, 4, 4), v3(-8, 14, 9));
    mock_spawn(&mock, v3(-10, -10, 4));
    assert_false(travel(3, FREQUENCY_RED, v3(-10, -10, 4), v3(10, 0, 0), 5).found);
    Arena arena = {0};
    NavGraph graph = nav_graph_build(&mock.court, 3, &arena);
    assert_int_equal(nav_graph_place_near(&graph, v3(10, 0, 0)), -1);
    assert_int_equal(graph.places[nav_graph_place_near(&graph, v3(-13, 9, 4))].band,
                     band_of(FREQUENCY_GREEN) | band_of(FREQUENCY_BLUE));
    arena_free(&arena);
}

TEST(a_vast_court_and_an_empty_one_stay_within_bounds) {
    Arena arena = {0};
    mock_room(&mock, 1000);
    mock_spawn(&mock, v3(0, 0, 0));
    NavGraph graph = nav_graph_build(&mock.court, 5, &arena);
    assert_between(graph.place_count, 1000, 20000);
    assert_true(nav_graph_place_near(&graph, v3(900, -900, 0)) >= 0);
    mock_void(&mock, 10);
    mock_spawn(&mock, v3(0, 0, 0));
    graph = nav_graph_build(&mock.court, 5, &arena);
    assert_int_equal(nav_graph_locate(&graph, v3(0, 0, 0), FREQUENCY_RED), -1);
    arena_free(&arena);
}

TEST(every_spawn_point_of_a_seed_leads_to_the_next) {
    // The last has an unusually long way round.
    static const struct {
        uint32_t seed;
        int ring;
    } cases[] = {{40, 0}, {41, 3}, {42, 5}, {3119796785, 5}};
    static Track track;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        court_generate(&track, cases[i].seed, 0);
        Level *level = level_build(&track);
        assert_true(level->barriers && level->piers && level->props);
        check_spawns_are_joined(level->court, cases[i].ring);
        level_free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coloured_wall_stops_only_its_own_colour),
        cmocka_unit_test(a_bridge_carries_only_its_own_colour),
        cmocka_unit_test(the_way_up_is_a_ramp_and_the_way_down_is_an_edge_or_the_floor),
        cmocka_unit_test(a_narrow_door_is_found_wherever_it_lies_and_a_slit_is_not),
        cmocka_unit_test(a_pit_is_out_of_play_and_nobody_stands_inside_a_block),
        cmocka_unit_test(a_vast_court_and_an_empty_one_stay_within_bounds),
        cmocka_unit_test(every_spawn_point_of_a_seed_leads_to_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
