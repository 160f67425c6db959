#include "app/driving.h"

#include "support/check.h"

TEST(each_player_has_aids_of_their_own) {
    static Devices devices;
    devices_init(&devices);
    for (int aid = 0; aid < AID_COUNT; aid++) {
        devices.aids[1][aid] ^= true;
    }
    const Driving shifting = {.shift_up = true};
    assert_int_equal(driving_command(&devices, 0, shifting).buttons, BUTTON_DRIFT_ASSIST);
    assert_int_equal(driving_command(&devices, 1, shifting).buttons,
                     BUTTON_MANUAL_GEARS | BUTTON_SHIFT_UP | BUTTON_NO_ABS | BUTTON_NO_TRACTION_CONTROL);
}

static Feedback felt_on(Surface surface, float speed_mps, float slip, bool grounded) {
    Entity entity = {.body.velocity = v3(speed_mps, 0, 0), .car.aligning = -0.5f};
    for (int i = 0; i < WHEEL_COUNT; i++) {
        entity.car.wheels[i] = (Wheel){.surface = surface, .slip = slip, .grounded = grounded};
    }
    return driving_feedback(&entity, 0);
}

static float rumble_of(Feedback feedback) {
    return feedback.heavy + feedback.light + feedback.jolt;
}

TEST(the_road_is_felt_only_when_it_is_rough_or_the_tyres_slide) {
    assert_near(rumble_of(felt_on(SURFACE_TARMAC, 50, 0, true)), 0, 0);
    assert_near(rumble_of(felt_on(SURFACE_GRAVEL, 0, 0, true)), 0, 0);
    assert_near(rumble_of(felt_on(SURFACE_KERB, 50, 1, false)), 0, 0);
    assert_between(felt_on(SURFACE_TARMAC, 20, 1, true).light, 0.1, 0.5);
    Feedback kerb = felt_on(SURFACE_KERB, 30, 0, true), gravel = felt_on(SURFACE_GRAVEL, 30, 0, true);
    assert_true(kerb.light > kerb.heavy && gravel.heavy > gravel.light);
    assert_near(kerb.force, -0.5, 0);
}

TEST(a_harder_hit_is_a_harder_jolt) {
    const Entity entity = {0};
    assert_between(driving_feedback(&entity, 3).jolt, 0.2, 0.5);
    assert_near(driving_feedback(&entity, 40).jolt, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_has_aids_of_their_own),
        cmocka_unit_test(the_road_is_felt_only_when_it_is_rough_or_the_tyres_slide),
        cmocka_unit_test(a_harder_hit_is_a_harder_jolt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
