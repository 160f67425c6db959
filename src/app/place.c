#include "app/place.h"

#include "core/text.h"
#include "modes/modes.h"
#include "os/clock.h"
#include "store/records.h"

#include <stdio.h>

Place place_of_seed(Favourite favourite, int mode) {
    Place place = {.kind = PLACE_SEED, .favourite = favourite, .mode = mode};
    snprintf(place.name, sizeof place.name, "Seed %u", favourite.seed);
    return place;
}

Place place_in_library(const TrackEntry *entry) {
    Place place = {.kind = PLACE_LIBRARY, .entry = entry};
    text_copy(place.name, sizeof place.name, entry->name);
    return place;
}

Place place_of_records(uint64_t fingerprint, const char *name) {
    Place place = {.kind = PLACE_RECORDED, .fingerprint = fingerprint};
    text_copy(place.name, sizeof place.name, name);
    return place;
}

bool place_load(const Place *place, Track *track, Error *error) {
    if (place->kind == PLACE_SEED) {
        modes[place->mode]->generate(track, place->favourite.seed, place->favourite.theme);
        return true;
    }
    return place->kind == PLACE_LIBRARY ? track_library_load(place->entry, track, error)
                                        : records_load_track(place->fingerprint, track, error);
}

void place_survey(Place *place, double until_s) {
    if (place->surveyed || clock_now_s() > until_s) {
        return;
    }
    Arena arena = {0};
    Track *track = ARENA_NEW(&arena, Track);
    place->surveyed = true;
    place->usable = place_load(place, track, &place->error);
    if (place->usable) {
        minimap_of_track(&place->map, track);
        place->theme = track->theme;
    }
    arena_free(&arena);
}
