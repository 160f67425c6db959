#include "platform/tilt.h"

#include "support/check.h"

#define DT_S 0.004f

TEST(a_turn_to_the_left_steers_left_at_once_however_the_pad_is_held) {
    const vec3s gravities[] = {v3(0, GRAVITY_MPS2, 0), v3(0, 0, -GRAVITY_MPS2)};
    const vec3s spins[] = {v3(0, 0, 3), v3(0, 3, 0)};
    for (int i = 0; i < COUNT_OF(spins); i++) {
        Tilt tilt = {0};
        tilt_weigh(&tilt, gravities[i], DT_S);
        assert_near(tilt_steer(&tilt, 0.5f), 0, 0);
        for (int sample = 0; sample < 32; sample++) {
            tilt_turn(&tilt, spins[i], DT_S);
        }
        assert_near(tilt_steer(&tilt, 0.5f), 0.5, 0.02);
        assert_near(tilt_steer(&tilt, 1), 1, 0);
        assert_near(tilt_steer(&tilt, 0), 0, 0);
    }
}

TEST(a_drifting_gyro_and_a_rumbling_pad_do_not_steer) {
    Tilt tilt = {0};
    tilt_weigh(&tilt, v3(0, GRAVITY_MPS2, 0), DT_S);
    for (int sample = 0; sample < 10000; sample++) {
        tilt_turn(&tilt, v3(0, 0, 0.02f), DT_S);
        tilt_weigh(&tilt, v3(sample % 2 ? 4 : -4, GRAVITY_MPS2, 0), DT_S);
        assert_near(tilt_steer(&tilt, 1), 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_to_the_left_steers_left_at_once_however_the_pad_is_held),
        cmocka_unit_test(a_drifting_gyro_and_a_rumbling_pad_do_not_steer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
