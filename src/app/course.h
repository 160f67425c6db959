// The track that is to be raced, and what the screens show of it.
#pragma once

#include "app/options.h"
#include "view/minimap.h"

typedef struct {
    uint32_t seed;  // may be changed at any time; course_update follows it
    bool from_file; // until a seed is chosen
    int theme;      // likewise followed; THEME_BY_SEED for each seed's own
    Track track;
    Minimap map;
    float length_m, climb_m;
    bool built;
    uint32_t built_seed;
    int built_theme;
} Course;

// The place that the options name, or else a rolled seed whose theme is night: the game's first impression.
bool course_open(Course *course, const Options *options, Error *error);
// Picks another seed, short enough to remember.
void course_roll(Course *course);
// Makes it the track that the caller has put in `track`.
void course_adopt(Course *course);
// Call it before reading the track, the map or the figures. It is cheap unless the seed or theme has changed.
void course_update(Course *course);
