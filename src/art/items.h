// The meshes of item races. All but the slick are white, to be tinted.
#pragma once

#include "art/builder.h"

typedef enum {
    // A cube of side 1.
    ITEM_ART_BOX_FRAME,
    ITEM_ART_BOX_PANES,
    ITEM_ART_QUERY, // a question mark that fits in it, facing along x
    // Of radius 1.
    ITEM_ART_BUBBLE,
    ITEM_ART_LATTICE,
    ITEM_ART_HOOP, // round x
    ITEM_ART_SLICK,
    // At their true size, across x.
    ITEM_ART_GATE_POSTS,
    ITEM_ART_GATE_LIGHTS,
    ITEM_ART_GATE_SHEET,
    ITEM_ART_GATE_BAND, // a ripple, at height 0
    // A piece of lane, 1 long.
    ITEM_ART_LANE_BED,
    ITEM_ART_LANE_EDGES,
    ITEM_ART_LANE_ARROW,
    ITEM_ART_COUNT
} ItemArt;

#define ITEM_GATE_HEIGHT_M 4.2f

Mesh item_art_build(ItemArt art, Arena *arena);
// A bright colour that goes round the spectrum once as `turns` grows by 1.
Colour item_art_rainbow(float turns);
