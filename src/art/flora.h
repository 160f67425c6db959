// Trees, rocks and undergrowth. Each stands on its origin, is about one unit high and takes the colour of
// its leaves or its glow from the instance's tint.
#pragma once

#include "art/builder.h"
#include "art/lod.h"
#include "art/theme_art.h"

typedef enum {
    SPECIES_SPRUCE,
    SPECIES_FIR,
    SPECIES_PINE,
    SPECIES_OAK,
    SPECIES_POPLAR,
    SPECIES_MAPLE,
    SPECIES_SAGUARO,
    SPECIES_OLD_SAGUARO,
    SPECIES_HOODOO,
    SPECIES_STACK,
    SPECIES_BOULDER, // one unit in radius
    SPECIES_TUFT,    // the first of the undergrowth
    SPECIES_FERN,
    SPECIES_BUSH,
    SPECIES_STONES,
    SPECIES_PRICKLY_PEAR,
    SPECIES_AGAVE,
    SPECIES_BLOOMS,
    SPECIES_FLOWERS, // the first of those that glow
    SPECIES_MUSHROOMS,
    SPECIES_CRYSTALS,
    SPECIES_COUNT
} Species;

Mesh flora_build(Species species, Lod lod, const ThemeArt *theme, Arena *arena);
// Cut-outs to draw with its nearest level. Empty for most species.
Mesh flora_leaves(Species species, const Mesh *near, Arena *arena);
// Stands in for them where cut-outs are too dear.
Mesh flora_solid_leaves(Species species, const Mesh *near, Arena *arena);
// Whether light comes through it.
bool species_is_leafy(Species species);
