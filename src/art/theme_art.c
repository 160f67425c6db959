#include "art/theme_art.h"

#include "art/colour.h"
#include "core/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Colour read_colour(JsonReader *reader, const cJSON *parent, const char *key) {
    const char *text = json_string(reader, parent, key);
    if (strlen(text) != 7 || text[0] != '#' || strspn(text + 1, "0123456789abcdef") != 6) {
        json_fail(reader, "\"%s\" is not a colour such as #40a0ff", text);
        return (Colour){0};
    }
    return colour_from_hex((uint32_t)strtoul(text + 1, NULL, 16));
}

static vec3s read_light(JsonReader *reader, const cJSON *parent, const char *key) {
    const cJSON *light = json_object(reader, parent, key);
    vec3s colour = colour_linear(read_colour(reader, light, "colour"));
    return glms_vec3_scale(colour, json_float(reader, light, "strength", 0, 100));
}

static Palette read_palette(JsonReader *reader, const cJSON *parent, const char *key) {
    const cJSON *list = json_array(reader, parent, key, 1, PALETTE_MAX_COLOURS);
    Palette palette = {.count = cJSON_GetArraySize(list)};
    for (int i = 0; i < palette.count; i++) {
        palette.colours[i] = read_colour(reader, cJSON_GetArrayItem(list, i), NULL);
    }
    return palette;
}

static SkyArt read_sky(JsonReader *reader, const cJSON *sky) {
    return (SkyArt){
        .sun = read_light(reader, sky, "sun"),
        .zenith = read_light(reader, sky, "zenith"),
        .horizon = read_light(reader, sky, "horizon"),
        .sky_light = read_light(reader, sky, "sky_light"),
        .ground_light = read_light(reader, sky, "ground_light"),
        .sun_elevation_rad = glm_rad(json_float(reader, sky, "sun_elevation_deg", 1, 89)),
        .sun_disc_rad = glm_rad(json_float(reader, sky, "sun_disc_deg", 0, 20)),
        .sun_leeway_rad = glm_rad(json_float(reader, sky, "sun_leeway_deg", 0, 180)),
        .pulse_horizon = read_light(reader, sky, "pulse_horizon"),
        .pulse_period_s = json_float(reader, sky, "pulse_period_s", 1, 600),
        .pulse_depth = json_float(reader, sky, "pulse_depth", 0, 1),
        .stars = json_float(reader, sky, "stars", 0, 1),
        .fog_distance_m = json_float(reader, sky, "fog_distance_m", 10, 10000),
        .wetness = json_float(reader, sky, "wetness", 0, 1),
        .exposure = json_float(reader, sky, "exposure", 0.01f, 100),
    };
}

static GroundArt read_ground(JsonReader *reader, const cJSON *ground) {
    return (GroundArt){
        .meadow = read_colour(reader, ground, "meadow"),
        .meadow_patch = read_colour(reader, ground, "meadow_patch"),
        .highland = read_colour(reader, ground, "highland"),
        .forest_floor = read_colour(reader, ground, "forest_floor"),
        .rock = read_colour(reader, ground, "rock"),
        .rock_band = read_colour(reader, ground, "rock_band"),
        .verge = read_colour(reader, ground, "verge"),
        .shoulder = read_colour(reader, ground, "shoulder"),
    };
}

static RoadArt read_road(JsonReader *reader, const cJSON *road) {
    return (RoadArt){
        .asphalt = read_colour(reader, road, "asphalt"),
        .rubber = read_colour(reader, road, "rubber"),
        .gravel = read_colour(reader, road, "gravel"),
        .paint = read_colour(reader, road, "paint"),
        .kerb = read_colour(reader, road, "kerb"),
        .steel = read_colour(reader, road, "steel"),
        .structure = read_colour(reader, road, "structure"),
        .sign = read_colour(reader, road, "sign"),
        .neon = read_colour(reader, road, "neon"),
        .accent = read_colour(reader, road, "accent"),
        .ember = read_colour(reader, road, "ember"),
    };
}

static PlantArt read_plants(JsonReader *reader, const cJSON *plants) {
    return (PlantArt){
        .bark = read_colour(reader, plants, "bark"),
        .stone = read_colour(reader, plants, "stone"),
        .conifers = read_palette(reader, plants, "conifers"),
        .broadleaves = read_palette(reader, plants, "broadleaves"),
        .undergrowth = read_palette(reader, plants, "undergrowth"),
        .glows = read_palette(reader, plants, "glows"),
        .far_trees_per_hectare = json_float(reader, plants, "far_trees_per_hectare", 0, 200),
        .tufts_per_100_m = json_float(reader, plants, "tufts_per_100_m", 0, 500),
        .ferns_per_100_m = json_float(reader, plants, "ferns_per_100_m", 0, 500),
        .bushes_per_100_m = json_float(reader, plants, "bushes_per_100_m", 0, 500),
        .flowers_per_100_m = json_float(reader, plants, "flowers_per_100_m", 0, 500),
        .mushroom_rings_per_100_m = json_float(reader, plants, "mushroom_rings_per_100_m", 0, 20),
        .crystals_per_100_m = json_float(reader, plants, "crystals_per_100_m", 0, 20),
    };
}

static LanternArt read_lanterns(JsonReader *reader, const cJSON *lanterns) {
    return (LanternArt){
        .strength = json_float(reader, lanterns, "strength", 0, 100),
        .range_m = json_float(reader, lanterns, "range_m", 1, 100),
        .waves = read_palette(reader, lanterns, "waves"),
    };
}

ThemeArt theme_art_load(Theme theme) {
    char name[64];
    snprintf(name, sizeof name, "assets/themes/%s.json", theme_names[theme]);
    JsonReader reader = json_open_asset(name);
    ThemeArt art = {
        .sky = read_sky(&reader, json_object(&reader, reader.root, "sky")),
        .ground = read_ground(&reader, json_object(&reader, reader.root, "ground")),
        .road = read_road(&reader, json_object(&reader, reader.root, "road")),
        .plants = read_plants(&reader, json_object(&reader, reader.root, "plants")),
        .lanterns = read_lanterns(&reader, json_object(&reader, reader.root, "lanterns")),
    };
    json_close_asset(&reader);
    return art;
}

Colour palette_pick(const Palette *palette, Random *random) {
    Colour chosen = palette->colours[random_below(random, palette->count)];
    Colour other = palette->colours[random_below(random, palette->count)];
    return colour_mix(chosen, other, random_range(random, 0, 0.3f));
}
