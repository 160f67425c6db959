// A city's ground, cut along the streets' centre lines into pieces that are built and drawn one by one.
#pragma once

#include "art/theme_art.h"
#include "level/city/kerbside.h"
#include "level/level.h"

enum { PARCEL_LODS = 3 };

// A block, or a length of the promenade between the outermost street and the border.
typedef struct {
    Block block;
    bool promenade; // its outline's first edge is the street, and its third the border
    const Frontage *frontages;
    int frontage_count;
    const Terrain *grounds[PARCEL_LODS]; // each as coarse as its slopes allow
} Parcel;

typedef struct {
    const Level *level;
    const City *city;
    const ThemeArt *art;
    Parcel *parcels; // the city's blocks come first, in order
    int count;
} Parcels;

Parcels parcels_survey(const Level *level, const ThemeArt *art, Arena *arena);

static inline bool parcel_holds(const Parcel *parcel, vec2s at) {
    return polygon_entry_share(&parcel->block.outline, at, at, 0) == 0;
}
