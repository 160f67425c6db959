#include "sim/mode.h"

#include <string.h>

bool mode_check(const Mode *mode, const Track *track, Error *error) {
    return mode_fits(mode, track) ||
           error_set(error, "%s is played in a city, and this track is not one", mode->title);
}

void mode_arrange(const Mode *mode, Track *track) {
    if (track->setting != SETTING_COUNTRY) {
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
