#include "level/seeds.h"
#include "level/valid_country.h"

TEST(the_ground_lies_just_under_the_road_and_buries_the_skirts_foot) {
    for_some_levels(check_road_bed);
}

TEST(the_land_goes_on_without_a_seam_and_rises_to_ridges) {
    for_some_levels(check_surroundings);
}

TEST(a_cell_is_split_as_bullet_splits_it) {
    float heights[] = {0, 0, 0, 4};
    Terrain terrain = {.heights = heights, .columns = 2, .rows = 2, .cell_m = 4};
    assert_near(terrain_height(&terrain, v2(2, 2)), 0, 1e-6);
    assert_near(terrain_height(&terrain, v2(3, 3)), 2, 1e-6);
    assert_near(terrain_height(&terrain, v2(4, 4)), 4, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_lies_just_under_the_road_and_buries_the_skirts_foot),
        cmocka_unit_test(the_land_goes_on_without_a_seam_and_rises_to_ridges),
        cmocka_unit_test(a_cell_is_split_as_bullet_splits_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
