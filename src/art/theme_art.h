// What a theme looks like: its sky, its palette and how much grows there, from assets/themes/NAME.json.
#pragma once

#include "core/mesh.h"
#include "core/random.h"
#include "level/track.h"

enum { PALETTE_MAX_COLOURS = 8 };

typedef struct {
    Colour colours[PALETTE_MAX_COLOURS];
    int count;
} Palette;

// Light is linear.
typedef struct {
    vec3s sun, zenith, horizon, sky_light, ground_light;
    float sun_elevation_rad, sun_disc_rad;
    float sun_leeway_rad; // how far it may stand to either side of the way that the grid faces
    vec3s pulse_horizon;  // the horizon at the height of a pulse
    float pulse_period_s;
    float pulse_depth; // the share by which the sky's light rises and falls
    float stars, fog_distance_m, wetness, exposure;
} SkyArt;

typedef struct {
    Colour meadow, meadow_patch, highland, forest_floor, rock, rock_band, verge, shoulder;
} GroundArt;

typedef struct {
    Colour asphalt, rubber, gravel, paint, kerb, steel, structure, sign, neon, accent, ember;
} RoadArt;

typedef struct {
    Colour bark, stone;
    Palette conifers, broadleaves, undergrowth, glows;
    float far_trees_per_hectare; // in the thick of a grove
    float tufts_per_100_m, ferns_per_100_m, bushes_per_100_m, flowers_per_100_m, mushroom_rings_per_100_m,
        crystals_per_100_m; // of road
} PlantArt;

typedef struct {
    float strength, range_m;
    Palette waves; // in the order in which they pass
} LanternArt;

typedef struct {
    SkyArt sky;
    GroundArt ground;
    RoadArt road;
    PlantArt plants;
    LanternArt lanterns;
} ThemeArt;

ThemeArt theme_art_load(Theme theme);

// A blend of a random colour of the palette with a little of another.
Colour palette_pick(const Palette *palette, Random *random);
