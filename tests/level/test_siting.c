#include "level/seeds.h"
#include "level/valid_country.h"

TEST(landmarks_stand_on_the_ground_clear_of_the_road_and_of_each_other) {
    for_some_levels(check_landmarks);
}

TEST(an_alpine_lake_holds_its_water_beside_a_dry_road) {
    for_some_levels(check_lake);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(landmarks_stand_on_the_ground_clear_of_the_road_and_of_each_other),
        cmocka_unit_test(an_alpine_lake_holds_its_water_beside_a_dry_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
