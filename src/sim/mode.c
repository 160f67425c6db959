#include "sim/mode.h"

#include <string.h>

bool mode_check(const Mode *mode, const Track *track, Error *error) {
    const char *place = mode->needs_court ? "in an arena" : mode->roams ? "in a city" : "on a road";
    return mode_fits(mode, track) ||
           error_set(error, "%s is played %s, and this track is not one", mode->title, place);
}

void mode_arrange(const Mode *mode, Track *track) {
    if (track_is_city(track)) {
        track->setting = mode->roams ? SETTING_CITY : SETTING_CITY_CIRCUIT;
    }
}

FieldTable mode_fields(const Setup *setup, int slot) {
    static const Field none[1];
    FieldTable table = slot == MODE_SHARED ? setup->mode->shared_fields : setup->mode->seat_fields;
    bool used = table.fields && (slot == MODE_SHARED || slot < setup->seat_count);
    return used ? table : (FieldTable){none, 0};
}

void mode_markers(const World *world, Marker markers[MAX_MARKERS]) {
    memset(markers, 0, MAX_MARKERS * sizeof *markers);
    if (world->setup.mode->markers) {
        world->setup.mode->markers(world, markers);
    }
}
