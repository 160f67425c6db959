// The track that is to be raced, and what the screens show of it.
#pragma once

#include "app/options.h"
#include "view/hud/minimap.h"

typedef struct {
    // These may be changed at any time; course_update follows them.
    int mode; // an index into `modes`
    uint32_t seed;
    int theme;      // THEME_BY_SEED for the seed's or the file's own
    bool from_file; // until a seed is chosen
    int file_laps;  // a file brings a number of its own

    Track track;
    uint64_t fingerprint;
    Minimap map;

    bool built;
    uint32_t built_seed;
    int built_theme, built_mode;
    Theme file_theme;
} Course;

// The place that the options name, or else a rolled seed whose theme is night: the game's first impression.
bool course_open(Course *course, const Options *options, Error *error);
// Picks another seed, short enough to remember.
void course_roll(Course *course);
void course_choose_seed(Course *course, uint32_t seed, Theme theme);
// Makes it the track that the caller has put in `track`.
void course_adopt(Course *course);
// Makes it a copy of this one. If that is just what a seed gives in the course's mode, it is that seed again.
void course_choose_track(Course *course, const Track *track);
// Call it before reading the track, the map or the figures. It is cheap unless something has changed.
void course_update(Course *course);
