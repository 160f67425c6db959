#include "art/city/look.h"

#include "art/colour.h"

enum { LEAF_COLOURS = 5 };

static const struct {
    float darkness;
    float sun_elevation_deg; // higher than in the country, or it would never reach into the streets
    uint32_t asphalt, paving, lawn, shallows, deeps;
    uint32_t leaves[LEAF_COLOURS];
} looks[THEME_COUNT] = {
    [THEME_NIGHT] = {1,
                     27,
                     0x40425a,
                     0x8884a0,
                     0x2c7468,
                     0x1c4868,
                     0x101c48,
                     {0x38988c, 0x40a078, 0x3484a0, 0x48a884, 0xd878b8}},
    [THEME_ALPINE] = {0,
                      30,
                      0x5c5c64,
                      0xc4b8a4,
                      0x689438,
                      0x389c9c,
                      0x145c8c,
                      {0x6c9c40, 0x90ac48, 0xc8b444, 0xe0ac3c, 0xd87c38}},
    [THEME_DESERT] = {0.55f,
                      17,
                      0x5c5460,
                      0xd0b098,
                      0x708c44,
                      0x308c98,
                      0x284078,
                      {0x5c8c50, 0x789c50, 0x909c5c, 0x6c9448, 0xb078d0}},
    [THEME_CAMPUS] = {0,
                      50,
                      0x565a64,
                      0xc0bab0,
                      0x568844,
                      0x28b0b8,
                      0x0c68a8,
                      {0x549050, 0x5c984c, 0x70a44c, 0x88ac4c, 0xf0b0c4}},
};

static vec3s light_of(uint32_t hex, float strength) {
    return glms_vec3_scale(colour_linear(colour_from_hex(hex)), strength);
}

// The city's own light fills the haze and the undersides of the clouds, and drowns most of the stars.
static void light_up_sky(SkyArt *sky) {
    sky->zenith = light_of(0x3430b0, 0.11f);
    sky->horizon = light_of(0xd868c0, 0.46f);
    sky->pulse_horizon = light_of(0xe870a8, 0.48f);
    sky->cloud = light_of(0xd878b0, 0.26f);
    sky->overcast = light_of(0xa070b8, 0.3f);
    sky->sky_light = light_of(0xa8b4ff, 0.36f);
    sky->ground_light = light_of(0xe0a090, 0.26f);
    sky->sun = light_of(0xb8ccff, 0.7f);
    sky->stars = 0.25f;
    sky->pulse_depth /= 2;
    sky->fog_distance_m = 1700;
}

ThemeArt city_theme_art(Theme theme) {
    ThemeArt art = theme_art_load(theme);
    art.sky.sun_elevation_rad = glm_rad(looks[theme].sun_elevation_deg);
    if (theme == THEME_NIGHT) {
        light_up_sky(&art.sky);
    }
    art.road.asphalt = colour_from_hex(looks[theme].asphalt);
    art.ground.shoulder = colour_from_hex(looks[theme].paving);
    art.ground.verge = colour_from_hex(looks[theme].lawn);
    art.ground.shallows = colour_from_hex(looks[theme].shallows);
    art.ground.deeps = colour_from_hex(looks[theme].deeps);
    art.plants.broadleaves.count = LEAF_COLOURS;
    for (int i = 0; i < LEAF_COLOURS; i++) {
        art.plants.broadleaves.colours[i] = colour_from_hex(looks[theme].leaves[i]);
    }
    return art;
}

float city_darkness(Theme theme, bool gloomy) {
    return fmaxf(looks[theme].darkness, gloomy ? 0.5f : 0);
}
