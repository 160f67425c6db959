#include "view/camera/shake.h"

#include "support/check.h"

// The furthest that the camera turns in a second, which starts with a hit.
static float widest_turn(Shake *shake, Surface surface, float hit_mps, Taste taste) {
    Entity car = {.body.velocity = v3(30, 0, 0)};
    for (int i = 0; i < WHEEL_COUNT; i++) {
        car.car.wheels[i] = (Wheel){.grounded = true, .surface = surface};
    }
    Camera still = {.forward = v3(1, 0, 0), .up = v3(0, 0, 1), .vertical_fov_rad = 1};
    float widest = 0;
    for (int frame = 0; frame < 60; frame++) {
        shake_follow(shake, &car, frame == 0 ? hit_mps : 0, 1.0f / 60);
        Camera shaken = shake_camera(shake, still, CAMERA_CHASE, taste);
        assert_near(glms_vec3_dot(shaken.forward, shaken.up), 0, 1e-5);
        assert_near(shaken.vertical_fov_rad, 1 + taste.widening_rad, 1e-6);
        widest = fmaxf(widest, glms_vec3_distance(shaken.forward, still.forward));
    }
    return widest;
}

TEST(only_hits_and_rough_ground_shake_it_and_only_as_much_as_is_wanted) {
    Shake shake = {0};
    Taste full = {.shake = 1, .widening_rad = 0.2f};
    assert_near(widest_turn(&shake, SURFACE_TARMAC, 0, full), 0, 0);
    assert_near(widest_turn(&shake, SURFACE_TARMAC, 100, full), 0.015, 0.01);
    assert_near(widest_turn(&shake, SURFACE_TARMAC, 0, full), 0, 1e-4);
    assert_near(widest_turn(&shake, SURFACE_GRASS, 0, full), 0.003, 0.002);
    assert_near(widest_turn(&shake, SURFACE_ROCK, 100, (Taste){0}), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_hits_and_rough_ground_shake_it_and_only_as_much_as_is_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
