// Where a line crosses itself, seen from above.
#pragma once

#include "level/import/line.h"

enum { MAX_CROSSINGS = 128 };

// Stations round a crossing that lie on or beside the other leg. `first` and `last` are not wrapped.
typedef struct {
    int first, middle, last;
} Leg;

typedef struct {
    Leg legs[2]; // in driving order
} Crossing;

typedef struct {
    Crossing items[MAX_CROSSINGS];
    int count;
} Crossings;

// False if there are too many.
bool crossings_find(const Line *line, Crossings *out);
// Whether one of two stations passes over the other at a crossing.
bool crossings_join(const Crossings *crossings, const Line *line, int index, int other);
