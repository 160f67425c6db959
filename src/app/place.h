// Somewhere to race, in a list. Its map is made only when it comes into sight.
#pragma once

#include "level/track_library.h"
#include "store/favourites.h"
#include "view/hud/minimap.h"

typedef enum { PLACE_SEED, PLACE_LIBRARY, PLACE_RECORDED } PlaceKind;

typedef struct {
    PlaceKind kind;
    char name[TRACK_NAME_SIZE];
    Favourite favourite;     // of a seed, with
    int mode;                // the index of the mode whose track it is
    const TrackEntry *entry; // in the library; borrowed
    uint64_t fingerprint;    // of a track that is kept with its records

    bool surveyed, usable; // the rest is known if it has been surveyed
    Error error;           // why it is not usable
    Minimap map;
    Theme theme;
} Place;

Place place_of_seed(Favourite favourite, int mode);
Place place_in_library(const TrackEntry *entry);
Place place_of_records(uint64_t fingerprint, const char *name);

bool place_load(const Place *place, Track *track, Error *error);
// Does nothing if it has been surveyed, or once the monotonic clock is past `until_s`.
void place_survey(Place *place, double until_s);
