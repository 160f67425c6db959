#include "core/random.h"
#include "sim/tyre.h"
#include "support/check.h"

static const float dt_s = 1.0f / 60;
static const Tyre rolling = {.limit_n = 4000,
                             .peak_slip = 0.1f,
                             .carried_kg = 250,
                             .wheel_kg = 22,
                             .ground_mps = {{30, 0}},
                             .tread_mps = 30};

static TyreStep settle(Tyre tyre) {
    TyreStep step = {0};
    for (int tick = 0; tick < 60; tick++) {
        tyres_step(&tyre, 1, dt_s, &step);
        tyre.tread_mps = step.tread_mps;
    }
    return step;
}

TEST(torque_within_the_limit_reaches_the_road_and_more_spins_the_wheel) {
    Tyre tyre = rolling;
    tyre.drive_n = 3000;
    assert_near(settle(tyre).impulse_ns.x / dt_s, 3000, 10);
    assert_near(settle(tyre).slip, 0, 0);
    tyre.drive_n = 6000;
    assert_between(settle(tyre).tread_mps, 60, 200);
    assert_near(settle(tyre).slip, 1, 0);
}

TEST(a_locked_wheel_loses_its_sideways_grip) {
    Tyre tyre = rolling;
    tyre.ground_mps.y = 3;
    assert_near(settle(tyre).impulse_ns.y / dt_s, -4000, 10);
    tyre.brake_n = 10000;
    assert_near(settle(tyre).tread_mps, 0, 0);
    assert_between(settle(tyre).impulse_ns.y / dt_s, -500, -200);
}

TEST(no_impulse_passes_the_limit_or_reverses_the_slip) {
    Random random = random_stream(1, "tyres");
    for (int i = 0; i < 20000; i++) {
        float scale_mps = i % 2 ? 70 : 1;
        Tyre tyre = rolling;
        tyre.limit_n = random_range(&random, 0, 15000);
        tyre.ground_mps.x = random_range(&random, -scale_mps, scale_mps);
        tyre.ground_mps.y = random_range(&random, -scale_mps, scale_mps);
        tyre.tread_mps = random_range(&random, -scale_mps, scale_mps);
        tyre.drive_n = random_range(&random, -9000, 9000);
        tyre.brake_n = fmaxf(random_range(&random, -9000, 9000), 0);
        TyreStep step;
        tyres_step(&tyre, 1, dt_s, &step);
        vec2s impulse_ns = step.impulse_ns;
        assert_between(glms_vec2_norm(impulse_ns), 0, tyre.limit_n * dt_s * 1.001);
        assert_between(-impulse_ns.y / (tyre.carried_kg * tyre.ground_mps.y), 0, 1.001);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(torque_within_the_limit_reaches_the_road_and_more_spins_the_wheel),
        cmocka_unit_test(a_locked_wheel_loses_its_sideways_grip),
        cmocka_unit_test(no_impulse_passes_the_limit_or_reverses_the_slip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
