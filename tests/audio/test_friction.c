#include "audio/friction.h"

#include "support/ear.h"

static void record(FrictionControls controls, Take *take) {
    Friction friction = {0};
    for (int block = 0; block < 2 * TAKE_BLOCKS; block++) {
        if (block % TAKE_BLOCKS == 0) {
            *take = (Take){0};
        }
        friction_add(&friction, &controls, 1, take->samples + block % TAKE_BLOCKS * BLOCK_FRAMES);
    }
}

static double over_rolling_db(FrictionControls controls, float hz) {
    Take rolling, take;
    record((FrictionControls){.speed_mps = 25, .paved = 1}, &rolling);
    controls.speed_mps = 25;
    record(controls, &take);
    return ear_band_db(&take, hz) - ear_band_db(&rolling, hz);
}

TEST(a_car_at_rest_or_in_the_air_makes_no_noise) {
    Take take;
    record((FrictionControls){.gravel = 0.5f, .kerb = 0.5f, .wetness = 1, .scrape = 1}, &take);
    assert_true(ear_peak(&take) == 0);
    record((FrictionControls){.speed_mps = 40, .wetness = 1}, &take);
    assert_true(ear_peak(&take) == 0);
}

TEST(each_surface_stands_out_in_its_own_band) {
    assert_between(over_rolling_db((FrictionControls){.paved = 1, .squeal = 1}, 900), 15, 40);
    assert_between(over_rolling_db((FrictionControls){.gravel = 1}, 2000), 12, 40);
    assert_between(over_rolling_db((FrictionControls){.grass = 1}, 100), 6, 40);
    assert_between(over_rolling_db((FrictionControls){.kerb = 0.5f, .paved = 0.5f}, 110), 12, 40);
    assert_between(over_rolling_db((FrictionControls){.paved = 1, .wetness = 1}, 4000), 15, 60);
    assert_between(over_rolling_db((FrictionControls){.paved = 1, .scrape = 1}, 2000), 15, 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_at_rest_or_in_the_air_makes_no_noise),
        cmocka_unit_test(each_surface_stands_out_in_its_own_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
