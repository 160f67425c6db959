#include "art/city/building_art.h"

#include <stdio.h>

BuildingArt building_art_load(Theme theme) {
    char path[64];
    snprintf(path, sizeof path, "assets/city/%s.json", theme_names[theme]);
    JsonReader reader = json_open_asset(path);
    const cJSON *root = reader.root;
    BuildingArt art = {
        .bricks = palette_read(&reader, root, "bricks"),
        .stones = palette_read(&reader, root, "stones"),
        .plasters = palette_read(&reader, root, "plasters"),
        .glasses = palette_read(&reader, root, "glasses"),
        .sheets = palette_read(&reader, root, "sheets"),
        .decks = palette_read(&reader, root, "decks"),
        .tiles = palette_read(&reader, root, "tiles"),
        .accents = palette_read(&reader, root, "accents"),
        .neons = palette_read(&reader, root, "neons"),
        .leaves = palette_read(&reader, root, "leaves"),
        .pale = colour_read(&reader, root, "pale"),
        .metal = colour_read(&reader, root, "metal"),
        .timber = colour_read(&reader, root, "timber"),
        .copper = colour_read(&reader, root, "copper"),
        .gold = colour_read(&reader, root, "gold"),
        .lawn = colour_read(&reader, root, "lawn"),
        .water = colour_read(&reader, root, "water"),
        .lamplight = colour_read(&reader, root, "lamplight"),
    };
    json_close_asset(&reader);
    return art;
}
