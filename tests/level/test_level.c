#include "level/ring.h"
#include "level/seeds.h"
#include "level/valid_country.h"

TEST(gates_are_evenly_spread_and_the_grid_stands_behind_the_line) {
    for_some_levels(check_gates_and_grid);
}

TEST(barriers_guard_every_drop) {
    for_some_levels(check_drops);
}

TEST(barriers_guard_bends_from_just_outside_the_verge) {
    for_some_levels(check_barriers);
}

TEST(props_stand_on_the_ground_clear_of_the_road) {
    for_some_levels(check_props);
}

TEST(a_rail_that_goes_all_the_way_round_is_closed) {
    static Track track;
    ring_track(&track, 80, 0);
    Level *level = level_build(&track);
    assert_int_equal(level->barriers[0].side, SIDE_RIGHT);
    assert_true(
        glms_vec3_eqv(level->barriers[0].points[0], level->barriers[0].points[level->barriers[0].count - 1]));
    level_free(level);
}

// Players share seeds, so a seed's place must never change. A change that moves these hashes needs a new
// TRACK_GENERATOR_VERSION, with the old one kept for old tracks.
TEST(seeds_keep_their_hashes) {
    static const struct {
        uint32_t seed;
        Theme theme;
        uint64_t hash;
    } pinned[] = {
        {0, THEME_NIGHT, 0x3b0b64918ffe4dc3},  {1, THEME_NIGHT, 0xfaee03c02cd0e55d},
        {42, THEME_NIGHT, 0x19c73e634ef4c298}, {4294967295, THEME_NIGHT, 0x1b99e8e67ebd167a},
        {2, THEME_ALPINE, 0xea734daa210ca732}, {3, THEME_DESERT, 0x285b698d52f799c8},
        {4, THEME_CAMPUS, 0x1d9ea5fa8b1d30e6},
    };
    for (int i = 0; i < COUNT_OF(pinned); i++) {
        Level *level = level_from_seed(pinned[i].seed, pinned[i].theme);
        assert_int_equal(level->hash, pinned[i].hash);
        level_free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gates_are_evenly_spread_and_the_grid_stands_behind_the_line),
        cmocka_unit_test(barriers_guard_bends_from_just_outside_the_verge),
        cmocka_unit_test(barriers_guard_every_drop),
        cmocka_unit_test(props_stand_on_the_ground_clear_of_the_road),
        cmocka_unit_test(a_rail_that_goes_all_the_way_round_is_closed),
        cmocka_unit_test(seeds_keep_their_hashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
