#include "physics/physics.h"
#include "support/check.h"

enum { FAR_NUMBER = 200 };

static void no_tyres(void *context, int index, Body *body, const WheelContact wheels[PHYSICS_WHEELS]) {
    (void)context, (void)index, (void)body, (void)wheels;
}

static void add_cube(PhysicsWorld *world, int number) {
    vec3s hull[8];
    for (int i = 0; i < COUNT_OF(hull); i++) {
        hull[i] = v3(i & 1 ? -1 : 1, i & 2 ? -1 : 1, i & 4 ? -1 : 1);
    }
    physics_add_vehicle(world, &(PhysicsVehicle){.number = number,
                                                 .mass_kg = 1000,
                                                 .inertia = v3(700, 700, 700),
                                                 .hull = hull,
                                                 .hull_count = COUNT_OF(hull),
                                                 .wheel_radius_m = 0.3f,
                                                 .spring_hz = 2});
}

TEST(a_body_keeps_its_number_and_is_absent_unless_it_is_set) {
    PhysicsWorld *world = physics_create();
    add_cube(world, 0);
    add_cube(world, FAR_NUMBER);
    const Body moving = {.orientation = glms_quat_identity(), .velocity = v3(5, 0, 0)};
    const Body still = {.orientation = glms_quat_identity(), .position = v3(2.05f, 0, 0)};
    PhysicsHit hit;
    physics_set_body(world, 0, &moving, BODY_SOLID);
    physics_set_body(world, FAR_NUMBER, &still, BODY_SOLID);
    physics_step(world, 1 / 60.0f, no_tyres, NULL);
    assert_int_equal(physics_hits(world, &hit, 1), 1);
    assert_true(hit.body == FAR_NUMBER && hit.other == 0);

    physics_set_body(world, 0, &moving, BODY_SOLID);
    physics_step(world, 1 / 60.0f, no_tyres, NULL);
    assert_near(physics_body(world, 0).velocity.x, 5, 1e-3);
    physics_free(world);
}

TEST(the_hits_that_there_is_no_room_for_do_not_depend_on_which_pair_met_first) {
    for (int first = 0; first < 4; first += 2) {
        PhysicsWorld *world = physics_create();
        Body bodies[4];
        for (int i = 0; i < 4; i++) {
            add_cube(world, 0);
            bodies[i] = (Body){.orientation = glms_quat_identity(),
                               .position = v3(i % 2 ? 2.05f : 0, i < 2 ? 0 : 50, 0),
                               .velocity = v3(i % 2 ? 0 : 5, 0, 0)};
        }
        for (int count = 2; count <= 4; count += 2) {
            for (int i = first; i < first + count; i++) {
                physics_set_body(world, i % 4, &bodies[i % 4], BODY_SOLID);
            }
            physics_step(world, 1 / 60.0f, no_tyres, NULL);
        }
        PhysicsHit hit;
        assert_int_equal(physics_hits(world, &hit, 1), 1);
        assert_true(hit.body == 1 && hit.other == 0);
        physics_free(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_keeps_its_number_and_is_absent_unless_it_is_set),
        cmocka_unit_test(the_hits_that_there_is_no_room_for_do_not_depend_on_which_pair_met_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
