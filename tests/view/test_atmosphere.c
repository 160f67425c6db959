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

TEST(the_moon_is_in_view_whichever_way_the_grid_faces) {
    SkyArt sky = theme_art_load(THEME_NIGHT).sky;
    for (int heading = 0; heading < 7; heading++) {
        vec3s forward = v3(cosf(heading), sinf(heading), 0);
        vec3s to_moon = atmosphere_at(&sky, forward, 0).to_sun;
        assert_between(glm_deg(glms_vec3_angle(forward, to_moon)), 0, 35);
        assert_between(glm_deg(asinf(to_moon.z)), 10, 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_night_sky_is_violet_and_pulses_with_the_moonlight),
        cmocka_unit_test(the_moon_is_in_view_whichever_way_the_grid_faces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
