#include "support/check.h"
#include "view/place/atmosphere.h"

TEST(the_night_sky_is_violet_and_pulses_with_the_moonlight) {
    SkyArt sky = theme_art_load(THEME_NIGHT).sky;
    Atmosphere high = atmosphere_at(&sky, v3(1, 0, 0), WEATHER_DRY, sky.pulse_period_s / 4);
    Atmosphere low = atmosphere_at(&sky, v3(1, 0, 0), WEATHER_DRY, -sky.pulse_period_s / 4);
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

TEST(rain_wets_the_road_and_dims_the_sun_and_fog_closes_in) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        SkyArt sky = theme_art_load(theme).sky;
        Atmosphere dry = atmosphere_at(&sky, v3(1, 0, 0), WEATHER_DRY, 0);
        Atmosphere rain = atmosphere_at(&sky, v3(1, 0, 0), WEATHER_RAIN, 0);
        Atmosphere fog = atmosphere_at(&sky, v3(1, 0, 0), WEATHER_FOG, 0);
        assert_int_equal(dry.wetness > 0, theme == THEME_NIGHT);
        assert_between(rain.wetness, 0.9, 1);
        assert_between(rain.sun_colour.g / dry.sun_colour.g, 0, 0.4);
        assert_between(dry.fog_distance_m, 1200, INFINITY);
        assert_between(fog.fog_distance_m, 50, 120);
    }
}

static int flashes_in_two_minutes(Theme theme, Weather weather) {
    SkyArt sky = theme_art_load(theme).sky;
    float before = INFINITY;
    int flashes = 0;
    for (int frame = 0; frame < 120 * 30; frame++) {
        float light = atmosphere_at(&sky, v3(1, 0, 0), weather, frame / 30.0f).sky_light.g;
        flashes += light > 1.5f * before;
        before = light;
    }
    return flashes;
}

TEST(only_rain_at_night_brings_lightning_and_only_now_and_then) {
    assert_between(flashes_in_two_minutes(THEME_NIGHT, WEATHER_RAIN), 5, 16);
    assert_int_equal(flashes_in_two_minutes(THEME_NIGHT, WEATHER_DRY), 0);
    assert_int_equal(flashes_in_two_minutes(THEME_CAMPUS, WEATHER_RAIN), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_night_sky_is_violet_and_pulses_with_the_moonlight),
        cmocka_unit_test(the_moon_stands_low_and_clear_of_the_hills_ahead_of_the_grid),
        cmocka_unit_test(rain_wets_the_road_and_dims_the_sun_and_fog_closes_in),
        cmocka_unit_test(only_rain_at_night_brings_lightning_and_only_now_and_then),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
