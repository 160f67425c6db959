// The circuit that a city's seed picks through its streets.
#pragma once

#include "level/city/city.h"
#include "level/track.h"

enum { LOOP_MAX_JUNCTIONS = 96 };

// In driving order, from the first corner after the start line.
typedef struct {
    int junctions[LOOP_MAX_JUNCTIONS];
    int count;
} Loop;

// Never fails. It keeps out of alleys, and passes no junction twice.
Loop loop_pick(const City *city);
// Fills in the track's points: the loop, with its corners rounded within their junctions.
void loop_trace(const City *city, const Loop *loop, Track *track);
