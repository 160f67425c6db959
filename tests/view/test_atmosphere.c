#include "support/check.h"
#include "view/atmosphere.h"

TEST(the_night_sky_is_violet_and_pulses_with_the_moonlight) {
    SkyArt sky = theme_art_load(THEME_NIGHT).sky;
    Atmosphere high = atmosphere_at(&sky, v3(1, 0, 0), sky.pulse_period_s / 4);
    Atmosphere low = atmosphere_at(&sky, v3(1, 0, 0), -sky.pulse_period_s / 4);
    assert_true(low.zenith.b > low.zenith.r && low.zenith.r > low.zenith.g);
    assert_between(high.zenith.b / low.zenith.b, 1.15, 1.6);
    assert_near(high.sun_colour.b / low.sun_colour.b, high.zenith.b / low.zenith.b, 0.01);
}

TEST(the_moon_stands_low_and_clear_of_the_hills_ahead_of_the_grid) {
    SkyArt sky = theme_art_load(THEME_NIGHT).sky;
    for (int seed = 0; seed < 8; seed++) {
        Level *level = level_from_seed(seed, THEME_NIGHT);
        vec3s to_moon = atmosphere_place_sun(&sky, level);
        assert_between(glm_deg(glms_vec3_angle(level->gates[0].axes.forward, to_moon)), 0, 35);
        assert_between(glm_deg(asinf(to_moon.z)), 10, 16);
        for (int distance_m = 20; distance_m < 4000; distance_m += 20) {
            vec3s point = v3_along(level->grid[4].position, to_moon, distance_m);
            assert_true(point.z > terrain_height(&level->terrain, v3_xy(point)));
        }
        level_free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_night_sky_is_violet_and_pulses_with_the_moonlight),
        cmocka_unit_test(the_moon_stands_low_and_clear_of_the_hills_ahead_of_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
