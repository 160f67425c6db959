// The road while it is being fitted: stations about two metres apart, which every step smooths or moves.
#pragma once

#include "level/banded.h"
#include "level/import/trace.h"

typedef struct {
    Trace trace;
    double spacing_m;
    int capacity;
    // Working space.
    TracePoint *spare;
    double *solution;
    Banded system;
} Line;

// A curve through a tidy trace's points, on which long straights stay straight.
Line line_through(const Trace *trace, Arena *arena);
// Spaces the stations evenly again after they have moved. The first stays where it is.
void line_respace(Line *line);

// An index off either end wraps on a closed line and stops at the end of an open one.
int line_index(const Line *line, int index);
// How many stations lie between two, the short way round.
int line_gap(const Line *line, int from, int to);
double *line_value(const Line *line, int index, Channel channel);
vec2s line_step(const Line *line, int from, int to);
vec2s line_left(const Line *line, int index);
// Positive to the left.
float line_turn_rad(const Line *line, int index);
void line_move(Line *line, int index, vec2s direction, double distance_m);
// The first station from `first` on within `radius_m` of station `index`, seen from above, or else the count.
int line_next_near(const Line *line, int first, int index, float radius_m);

// These take out wiggles shorter than about four times the scale: from one number per station, from a
// channel, and from a channel with a scale per station, where 0 changes nothing.
void line_smooth_values(Line *line, double *values, double scale_m);
void line_smooth(Line *line, Channel channel, double scale_m);
void line_smooth_locally(Line *line, Channel channel, const double *scales_m);
