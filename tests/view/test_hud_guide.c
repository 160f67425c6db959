#include "view/hud/guide.h"

#include "support/check.h"

TEST(following_the_arrow_leads_to_the_goal) {
    Arena arena = {0};
    const City *city = city_build(6, &arena);
    for (int from = 0; from < city->address_count; from += 23) {
        Marker goal = {MARKER_DESTINATION, city->addresses[(from * 7 + 100) % city->address_count].position};
        Body body = {.orientation = GLMS_QUAT_IDENTITY_INIT, .position = city->addresses[from].position};
        Guide guide = {0};
        guide_follow(&guide, city, &body, goal, 0);
        for (float fuel_m = 1.3f * guide.left_m + 20;
             glms_vec2_distance(v3_xy(body.position), v3_xy(goal.position)) > 3;) {
            vec3s way = v3(cosf(guide.arrow_rad), sinf(guide.arrow_rad), 0);
            body.position = v3_along(body.position, way, 2);
            body.orientation = orientation_facing(way, v3(0, 0, 1));
            guide_follow(&guide, city, &body, goal, 0.1f);
            fuel_m -= 2;
            assert_true(fuel_m > 0);
        }
    }
    arena_free(&arena);
}

TEST(the_map_turns_with_the_driver) {
    const Porthole facing_east = {v2(100, 100), 50, v2(0, 0), v2(1, 0), 200};
    assert_near(porthole_place(facing_east, v2(100, 0)).y, 75, 1e-3);
    assert_near(porthole_place(facing_east, v2(0, 100)).x, 75, 1e-3);
    assert_near(porthole_pin(facing_east, v2(0, -900), 5).x, 145, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(following_the_arrow_leads_to_the_goal),
                                       cmocka_unit_test(the_map_turns_with_the_driver)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
