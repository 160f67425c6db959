// The cups that the player is part of the way through, and the trophies that they have won.
// docs/championship.md gives the format. As in records.h, things are known by name, running games may share
// the file, and false means that there is something to tell the player.
#pragma once

#include "core/error.h"

enum {
    CUPS_WORD_SIZE = 32,
    CUPS_EVENTS = 4,
    CUPS_MAX_DRIVERS = 19,
    CUPS_MAX_RUNS = 64,
    CUPS_MAX_TROPHIES = 256,
    CUPS_TROPHY_PLACES = 3
};

typedef struct {
    char name[CUPS_WORD_SIZE], car[CUPS_WORD_SIZE];
    uint32_t paint;
    int places[CUPS_EVENTS]; // from 1
} SavedDriver;

// There is one at most for each cup and number of people.
typedef struct {
    char cup[CUPS_WORD_SIZE], skill[CUPS_WORD_SIZE];
    uint32_t seed;
    int events_run;
    int people, driver_count; // the people come first
    SavedDriver drivers[CUPS_MAX_DRIVERS];
} SavedRun;

// The best place that a cup has been ended in at a skill.
typedef struct {
    char cup[CUPS_WORD_SIZE], skill[CUPS_WORD_SIZE];
    int place;
} Trophy;

typedef struct {
    int run_count, trophy_count;
    SavedRun runs[CUPS_MAX_RUNS];
    Trophy trophies[CUPS_MAX_TROPHIES];
} SavedCups;

bool cups_load(SavedCups *cups, Error *error);
// Null if there is none.
const SavedRun *cups_find_run(const SavedCups *cups, const char *cup, int people);
// 0 if there is no trophy.
int cups_best_place(const SavedCups *cups, const char *cup, const char *skill);

// Both change the file, and leave in `cups` what it then holds, or would hold if it could be written.
bool cups_keep_run(SavedCups *cups, const SavedRun *run, Error *error);
// Forgets the run. A `place` from 1 to CUPS_TROPHY_PLACES wins a trophy in the same save.
bool cups_end_run(SavedCups *cups, const SavedRun *run, int place, Error *error);
