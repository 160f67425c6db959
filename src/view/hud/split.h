// The live split: how the lap being driven compares, at this very spot, with the best one known.
#pragma once

#include "sim/mode.h"

enum { TRACE_STEPS = 1024 };

// When a lap first reached each of evenly spaced places, from its start line to its finish. Zero is empty.
typedef struct {
    int32_t at_ms[TRACE_STEPS + 1];
    float reached_m; // from the start line
    int32_t reached_ms;
    int32_t lap_ms; // 0 until it is finished
} LapTrace;

// Call it in order of time, as often as there are poses. `distance_m` is along the road, as in a NavPoint,
// and `ms` is into the lap.
void lap_trace_add(LapTrace *trace, const Level *level, float distance_m, int32_t ms);
void lap_trace_finish(LapTrace *trace, const Level *level, int32_t lap_ms);
// When a finished lap was `into_m` past its start line.
int32_t lap_trace_ms(const LapTrace *trace, const Level *level, float into_m);

// From the start line to the finish.
float lap_length_m(const Level *level);

// Zero is the start of a round.
typedef struct {
    LapTrace best, current;
    int laps_heard;
    bool whole;   // `current` has been followed from its start
    bool live;    // there is a gap to show
    float gap_ms; // negative when ahead
    float trend;  // the gap's change in seconds a second, smoothed
} Split;

// Takes a finished lap as the one to beat, if it is the best so far.
void split_offer(Split *split, const LapTrace *lap);
void split_follow(Split *split, const World *world, int seat, float dt_s);
// Returns one of the driver's events with its gap taken against the best lap known.
Event split_hear(Split *split, const Level *level, Event event);
