// Trees, rocks and undergrowth. Each stands on its origin, is about one unit high and takes the colour of
// its leaves or its glow from the instance's tint.
#pragma once

#include "art/builder.h"
#include "art/theme_art.h"

typedef enum {
    SPECIES_SPRUCE,
    SPECIES_FIR,
    SPECIES_PINE,
    SPECIES_OAK,
    SPECIES_POPLAR,
    SPECIES_BOULDER, // one unit in radius
    SPECIES_TUFT,
    SPECIES_FERN,
    SPECIES_BUSH,
    SPECIES_FLOWERS,
    SPECIES_MUSHROOMS,
    SPECIES_CRYSTALS,
    SPECIES_COUNT
} Species;

// Every level keeps the outline of the one before.
typedef enum { LOD_NEAR, LOD_MIDDLE, LOD_FAR, LOD_HORIZON, LOD_COUNT } Lod;

Mesh flora_build(Species species, Lod lod, const PlantArt *art, Arena *arena);
