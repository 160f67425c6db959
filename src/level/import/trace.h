// A centre line as somebody else's file gives it, before anything is tidied.
#pragma once

#include "core/arena.h"
#include "core/error.h"
#include "core/maths.h"
#include "level/import/remarks.h"

enum { TRACE_MAX_POINTS = 200000 };
// Every map grid's coordinates are within this.
#define TRACE_FURTHEST_M 1e8
#define TRACE_HIGHEST_M 1e4

// What is known at each point: its place, and how far the road reaches to either side.
typedef enum { CHANNEL_X, CHANNEL_Y, CHANNEL_Z, CHANNEL_RIGHT, CHANNEL_LEFT, CHANNEL_COUNT } Channel;

typedef struct {
    double values[CHANNEL_COUNT]; // metres
} TracePoint;

typedef struct {
    TracePoint *points;
    int count;
    bool has_widths, has_heights;
    bool closed; // set by trace_tidy
} Trace;

// Turns x and y from WGS 84 longitude and latitude, in degrees, into metres from the first point.
void trace_project(Trace *trace);
// Decides whether it is a circuit, drops repeated points and brings far-off ones near the origin. Fails if it
// is too short or too large to be a road.
bool trace_tidy(Trace *trace, Remarks *remarks, Error *error);
// Both as seen from above.
vec2s trace_step(const Trace *trace, int from, int to);
double trace_length_m(const Trace *trace);
