#include "art/theme_art.h"

#include "art/colour.h"
#include "core/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Colour colour_read(JsonReader *reader, const cJSON *parent, const char *key) {
    const char *text = json_string(reader, parent, key);
    if (strlen(text) != 7 || text[0] != '#' || strspn(text + 1, "0123456789abcdef") != 6) {
        json_fail(reader, "\"%s\" is not a colour such as #40a0ff", text);
        return (Colour){0};
    }
    return colour_from_hex((uint32_t)strtoul(text + 1, NULL, 16));
}

static vec3s read_light(JsonReader *reader, const cJSON *parent, const char *key) {
    const cJSON *light = json_object(reader, parent, key);
    vec3s colour = colour_linear(colour_read(reader, light, "colour"));
    return glms_vec3_scale(colour, json_float(reader, light, "strength", 0, 100));
}

Palette palette_read(JsonReader *reader, const cJSON *parent, const char *key) {
    const cJSON *list = json_array(reader, parent, key, 1, PALETTE_MAX_COLOURS);
    Palette palette = {.count = cJSON_GetArraySize(list)};
    for (int i = 0; i < palette.count; i++) {
        palette.colours[i] = colour_read(reader, cJSON_GetArrayItem(list, i), NULL);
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
        .sun_glow = read_light(reader, sky, "sun_glow"),
        .cloud = read_light(reader, sky, "cloud"),
        .cloud_cover = json_float(reader, sky, "cloud_cover", 0, 1),
        .overcast = read_light(reader, sky, "overcast"),
        .lightning = json_float(reader, sky, "lightning", 0, 10),
        .sun_bearing_rad = glm_rad(json_float(reader, sky, "sun_bearing_deg", -180, 180)),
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
        .meadow = colour_read(reader, ground, "meadow"),
        .meadow_patch = colour_read(reader, ground, "meadow_patch"),
        .highland = colour_read(reader, ground, "highland"),
        .forest_floor = colour_read(reader, ground, "forest_floor"),
        .rock = colour_read(reader, ground, "rock"),
        .rock_band = colour_read(reader, ground, "rock_band"),
        .verge = colour_read(reader, ground, "verge"),
        .shoulder = colour_read(reader, ground, "shoulder"),
        .snow = colour_read(reader, ground, "snow"),
        .beach = colour_read(reader, ground, "beach"),
        .shallows = colour_read(reader, ground, "shallows"),
        .deeps = colour_read(reader, ground, "deeps"),
        .strata = palette_read(reader, ground, "strata"),
        .tree_line_m = json_float(reader, ground, "tree_line_m", 1, 9999),
        .snow_line_m = json_float(reader, ground, "snow_line_m", 1, 9999),
        .faceted = json_bool(reader, ground, "faceted"),
        .sand = json_float(reader, ground, "sand", 0, 1),
        .paved = json_bool(reader, ground, "paved"),
    };
}

static RoadArt read_road(JsonReader *reader, const cJSON *road) {
    return (RoadArt){
        .asphalt = colour_read(reader, road, "asphalt"),
        .rubber = colour_read(reader, road, "rubber"),
        .gravel = colour_read(reader, road, "gravel"),
        .paint = colour_read(reader, road, "paint"),
        .dashes = colour_read(reader, road, "dashes"),
        .kerb = colour_read(reader, road, "kerb"),
        .steel = colour_read(reader, road, "steel"),
        .structure = colour_read(reader, road, "structure"),
        .sign = colour_read(reader, road, "sign"),
        .neon = colour_read(reader, road, "neon"),
        .accent = colour_read(reader, road, "accent"),
        .ember = colour_read(reader, road, "ember"),
        .glow = json_float(reader, road, "glow", 0, 1),
    };
}

static TownArt read_town(JsonReader *reader, const cJSON *town) {
    return (TownArt){
        .stone = colour_read(reader, town, "stone"),
        .slate = colour_read(reader, town, "slate"),
        .copper = colour_read(reader, town, "copper"),
        .timber = colour_read(reader, town, "timber"),
        .metal = colour_read(reader, town, "metal"),
        .glass = colour_read(reader, town, "glass"),
        .lamplight = colour_read(reader, town, "lamplight"),
        .bricks = palette_read(reader, town, "bricks"),
        .curtain_walls = palette_read(reader, town, "curtain_walls"),
        .flags = palette_read(reader, town, "flags"),
    };
}

static PlantArt read_plants(JsonReader *reader, const cJSON *plants) {
    static const char *const bed_names[BED_KIND_COUNT] = {
        "grass", "ferns", "bushes", "flowers", "stones", "succulents", "mushrooms", "crystals", "clearings"};
    PlantArt art = {
        .bark = colour_read(reader, plants, "bark"),
        .stone = colour_read(reader, plants, "stone"),
        .conifers = palette_read(reader, plants, "conifers"),
        .broadleaves = palette_read(reader, plants, "broadleaves"),
        .undergrowth = palette_read(reader, plants, "undergrowth"),
        .flowers = palette_read(reader, plants, "flowers"),
        .glow = json_float(reader, plants, "glow", 0, 1),
        .far_trees_per_hectare = json_float(reader, plants, "far_trees_per_hectare", 0, 200),
    };
    const cJSON *beds = json_object(reader, plants, "beds_per_100_m");
    for (BedKind kind = 0; kind < BED_KIND_COUNT; kind++) {
        art.beds_per_100_m[kind] = json_float(reader, beds, bed_names[kind], 0, 200);
    }
    return art;
}

static LanternArt read_lanterns(JsonReader *reader, const cJSON *lanterns) {
    return (LanternArt){
        .strength = json_float(reader, lanterns, "strength", 0, 100),
        .range_m = json_float(reader, lanterns, "range_m", 1, 100),
        .spacing_m = json_float(reader, lanterns, "spacing_m", 5, 200),
        .at_least = (int)json_integer(reader, lanterns, "at_least", 2, 1000),
        .always_lit = json_bool(reader, lanterns, "always_lit"),
        .waves = palette_read(reader, lanterns, "waves"),
    };
}

ThemeArt theme_art_load(Theme theme) {
    char name[64];
    snprintf(name, sizeof name, "assets/themes/%s.json", theme_names[theme]);
    JsonReader reader = json_open_asset(name);
    ThemeArt art = {
        .theme = theme,
        .sky = read_sky(&reader, json_object(&reader, reader.root, "sky")),
        .ground = read_ground(&reader, json_object(&reader, reader.root, "ground")),
        .road = read_road(&reader, json_object(&reader, reader.root, "road")),
        .town = read_town(&reader, json_object(&reader, reader.root, "town")),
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
