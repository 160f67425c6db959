// The seeds that the player has starred. As in records.h, running games may share the file, and false means
// that there is something to tell the player.
#pragma once

#include "core/error.h"
#include "level/track.h"

enum { FAVOURITES_MAX = 1024 };

typedef struct {
    uint32_t seed;
    Theme theme;
} Favourite;

typedef struct {
    int count;
    Favourite items[FAVOURITES_MAX]; // the newest first
} Favourites;

bool favourites_load(Favourites *favourites, Error *error);
bool favourites_have(const Favourites *favourites, Favourite favourite);
// Stars or unstars it in the file, and leaves in `favourites` what the file then holds.
bool favourites_set(Favourites *favourites, Favourite favourite, bool starred, Error *error);
