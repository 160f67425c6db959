#include "support/session/rig.h"

static bool fires(World *world, Trigger trigger, vec3s from, vec3s to, float *moment) {
    rig_body(world)->position = to;
    return trigger_fired(&trigger, world, 0, from, moment);
}

TEST(a_gate_fires_forwards_between_its_posts_and_says_when) {
    World world = {0};
    Gate gate = {.centre = v3(10, 0, 0), .axes = axes_of(glms_quat_identity()), .half_width_m = 9};
    Trigger trigger = {.kind = TRIGGER_GATE, .gate = &gate};
    float moment;
    assert_true(fires(&world, trigger, v3(9.75f, 9, 0), v3(10.75f, 9, 0), &moment));
    assert_near(moment, 0.25, 1e-6);
    assert_false(fires(&world, trigger, v3(10.5f, 0, 0), v3(9.5f, 0, 0), &moment));
    assert_false(fires(&world, trigger, v3(9.5f, 14, 0), v3(10.5f, 14, 0), &moment));
    assert_false(fires(&world, trigger, v3(9.5f, 0, -6), v3(10.5f, 0, -6), &moment));
}

static bool is_in_reverse(const World *world, int seat) {
    return world->state.entities[seat].car.gear < 0;
}

TEST(places_times_and_predicates_fire_when_they_hold) {
    World world = {0};
    const vec3s home = v3(0, 0, 0);
    const Trigger triggers[] = {
        {.kind = TRIGGER_PLACE, .place = {v3(50, 0, 0), 5}},
        {.kind = TRIGGER_TIME, .tick = 100},
        {.kind = TRIGGER_PREDICATE, .predicate = is_in_reverse},
    };
    float moment;
    for (int i = 0; i < COUNT_OF(triggers); i++) {
        assert_false(fires(&world, triggers[i], home, v3(44, 0, 0), &moment));
    }
    world.state.tick = 100;
    rig_car(&world)->gear = -1;
    for (int i = 0; i < COUNT_OF(triggers); i++) {
        assert_true(fires(&world, triggers[i], home, v3(46, 0, 0), &moment));
    }
    assert_false(fires(&world, (Trigger){0}, home, home, &moment));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_fires_forwards_between_its_posts_and_says_when),
        cmocka_unit_test(places_times_and_predicates_fire_when_they_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
