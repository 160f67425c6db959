// The colours of a theme's city, from assets/city/THEME.json.
#pragma once

#include "art/theme_art.h"

typedef struct {
    Palette bricks, stones, plasters, glasses, sheets; // walls; sheets are of painted metal
    Palette decks, tiles;                              // flat roofs, and pitched ones
    Palette accents;                                   // awnings, doors, shutters and murals
    Palette neons, leaves;                             // the first two leaves are evergreen
    Colour pale, metal, timber, copper, gold, lawn, water, lamplight;
} BuildingArt;

BuildingArt building_art_load(Theme theme);
