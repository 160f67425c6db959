#include "app/audience.h"

#include "support/check.h"

// The first faces east from the origin. The second is a kilometre away, and drives north.
static Audience far_apart(void) {
    return (Audience){.listeners = {{.forward = v3(1, 0, 0), .right = v3(0, -1, 0)},
                                    {.position = v3(1000, 0, 0),
                                     .velocity = v3(0, 30, 0),
                                     .forward = v3(0, 1, 0),
                                     .right = v3(1, 0, 0)}},
                      .seats = {0, 1},
                      .count = 2};
}

static void a_distant_players_car_is_heard_as_they_hear_it(void **state) {
    (void)state;
    Audience audience = far_apart();
    Soundscape scape = {0};
    scape.cars[0].source.position = v3(6, 0, 0);
    scape.cars[1].source = (Source){v3(1000, 6, 0), v3(0, 30, 0)};
    scape.cars[2].source.position = v3(1003, 0, 0);
    audience_gather(&audience, &scape);
    assert_near(glms_vec3_distance(scape.cars[0].source.position, v3(6, 0, 0)), 0, 1e-3);
    assert_near(glms_vec3_distance(scape.cars[1].source.position, v3(6, 0, 0)), 0, 1e-3);
    assert_near(glms_vec3_norm(scape.cars[1].source.velocity), 0, 1e-3);
    assert_near(glms_vec3_distance(scape.cars[2].source.position, v3(0, -3, 0)), 0, 1e-3);
}

static void one_player_hears_the_world_as_it_is(void **state) {
    (void)state;
    Audience audience = far_apart();
    assert_between(audience_gain(&audience), 0.7, 0.9);
    audience.count = 1;
    assert_near(audience_gain(&audience), 1, 1e-6);
    assert_near(glms_vec3_distance(audience_place(&audience, v3(990, 5, 1)), v3(990, 5, 1)), 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_distant_players_car_is_heard_as_they_hear_it),
        cmocka_unit_test(one_player_hears_the_world_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
