// What a theme looks like: its sky, its palette and how much grows there, from assets/themes/NAME.json.
#pragma once

#include "core/json.h"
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
    float sun_bearing_rad,
        sun_leeway_rad;  // left of the way that the grid faces, and how far from that it may stand
    vec3s overcast;      // the horizon in rain and fog
    float lightning;     // how bright its flashes are in rain
    vec3s pulse_horizon; // the horizon at the height of a pulse
    vec3s sun_glow, cloud;
    float cloud_cover;
    float pulse_period_s;
    float pulse_depth; // the share by which the sky's light rises and falls
    float stars, fog_distance_m, wetness, exposure;
} SkyArt;

typedef struct {
    Colour meadow, meadow_patch, highland, forest_floor, rock, rock_band, verge, shoulder;
    Colour snow, beach, shallows, deeps;
    Palette strata;
    float tree_line_m, snow_line_m; // above the highest ground of the level's own grid
    float sand;                     // how much of the level ground is sand rather than grass, 0 to 1
    bool paved;                     // whether the verges are pavements
    bool faceted;                   // whether far mountains are flat-shaded
} GroundArt;

typedef struct {
    Colour asphalt, rubber, gravel, paint, dashes, kerb, steel, structure, sign, neon, accent, ember;
    float glow; // of signs and neon, 0 to 1
} RoadArt;

typedef struct {
    Colour stone, slate, copper, timber, metal, glass, lamplight;
    Palette bricks, curtain_walls, flags; // at least two flags
} TownArt;

typedef enum {
    BED_GRASS,
    BED_FERNS,
    BED_BUSHES,
    BED_FLOWERS,
    BED_STONES,
    BED_SUCCULENTS,
    BED_MUSHROOMS,
    BED_CRYSTALS,
    BED_CLEARINGS,
    BED_KIND_COUNT
} BedKind;

typedef struct {
    Colour bark, stone;
    Palette conifers, broadleaves, undergrowth, flowers;
    float glow;                           // of flowers, mushrooms and crystals, 0 to 1
    float far_trees_per_hectare;          // in the thick of a grove
    float beds_per_100_m[BED_KIND_COUNT]; // of road
} PlantArt;

typedef struct {
    float strength, range_m;
    float spacing_m; // from one to the next, which is across the road
    int at_least;
    bool always_lit; // or else only for the start and in bad weather
    Palette waves;   // in the order in which they pass
} LanternArt;

typedef struct {
    Theme theme;
    SkyArt sky;
    GroundArt ground;
    RoadArt road;
    TownArt town;
    PlantArt plants;
    LanternArt lanterns;
} ThemeArt;

ThemeArt theme_art_load(Theme theme);

// One such as "#40a0ff", and a list of them.
Colour colour_read(JsonReader *reader, const cJSON *parent, const char *key);
Palette palette_read(JsonReader *reader, const cJSON *parent, const char *key);

// A blend of a random colour of the palette with a little of another.
Colour palette_pick(const Palette *palette, Random *random);
