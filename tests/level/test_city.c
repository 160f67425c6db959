#include "level/valid_city.h"

enum { SEEDS = 16 };
static Arena arena;
static const City *cities[SEEDS];

static int build_cities(__attribute__((unused)) void **state) {
    for (uint32_t i = 0; i < SEEDS; i++) {
        cities[i] = city_build(i * 2654435761U, &arena);
    }
    return 0;
}

static int free_cities(__attribute__((unused)) void **state) {
    arena_free(&arena);
    return 0;
}

static void for_each_city(void (*check)(const City *city)) {
    for (int i = 0; i < SEEDS; i++) {
        check(cities[i]);
    }
}

TEST(blocks_tile_a_city_about_a_kilometre_across) {
    for_each_city(check_blocks);
}

TEST(every_street_is_clear_and_no_steeper_than_a_hill_town) {
    for_each_city(check_streets);
}

TEST(every_address_is_reached_by_a_way_of_the_length_given) {
    for_each_city(check_ways);
}

TEST(no_two_addresses_share_a_name_and_each_sight_has_one) {
    for_each_city(check_names);
}

TEST(the_centre_is_tall_and_the_suburbs_are_low) {
    for_each_city(check_skyline);
}

TEST(ramps_face_upwards_and_stand_in_the_open) {
    for_each_city(check_ramps);
}

TEST(the_loop_is_a_road_that_lies_on_the_streets) {
    for_each_city(check_loop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_tile_a_city_about_a_kilometre_across),
        cmocka_unit_test(every_street_is_clear_and_no_steeper_than_a_hill_town),
        cmocka_unit_test(every_address_is_reached_by_a_way_of_the_length_given),
        cmocka_unit_test(no_two_addresses_share_a_name_and_each_sight_has_one),
        cmocka_unit_test(the_centre_is_tall_and_the_suburbs_are_low),
        cmocka_unit_test(ramps_face_upwards_and_stand_in_the_open),
        cmocka_unit_test(the_loop_is_a_road_that_lies_on_the_streets),
    };
    return cmocka_run_group_tests(tests, build_cities, free_cities);
}
