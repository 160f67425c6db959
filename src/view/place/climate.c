#include "view/place/climate.h"

#include "art/colour.h"

#define RAIN_MIST 0.55f
#define OVERCAST_GLOOM 0.35f
#define WATER_COLOUR 0xdce4f0

static const Climate climates[THEME_COUNT] = {
    [THEME_NIGHT] = {0x9c98b4, 0x2c6c70, 0.55f, .mist_colour = 0xc4ccff, .mist = 0.7f, .fireflies = 1,
                     .fire = 1, .gloom = 1},
    [THEME_ALPINE] = {0xf8ecd8, 0x587c2c, 1, 0.6f, .mist_colour = 0xf0f0f4, .mist = 0.25f},
    [THEME_DESERT] = {0xffd8ac, 0xd89460, 1, 1, 0.25f, .mist_colour = 0xf0b888, .mist = 0.45f, .sandy = true,
                      .fire = 0.22f, .gloom = 0.25f},
    [THEME_CAMPUS] = {0xc8bca8, 0x548c30, 0.6f, .leaves = 1, .leaf_colours = {0xf0a820, 0xe06018, 0xb83018}},
};

Climate climate_of(Theme theme, Weather weather) {
    Climate climate = climates[theme];
    if (weather != WEATHER_DRY) {
        climate.gloom = fmaxf(climate.gloom, OVERCAST_GLOOM);
        climate.mist_colour = WATER_COLOUR;
        climate.mist = weather == WEATHER_FOG ? 1 : RAIN_MIST;
    }
    if (weather == WEATHER_RAIN) {
        climate.raining = true;
        climate.dustiness *= 0.25f;
        climate.fireflies *= 0.3f;
        climate.plumes = climate.road_dust = 0;
    }
    return climate;
}

vec3s climate_colour(uint32_t hex) {
    return colour_linear(colour_from_hex(hex));
}
