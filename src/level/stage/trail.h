// A stage as it is being laid out: a chain of short arcs and straights, each with a knot at its start.
#pragma once

#include "level/track.h"

enum { TRAIL_MAX_SPANS = 400 };
// The centre lines of two stretches keep this far apart, except round a hairpin.
#define TRAIL_CLEARANCE_M 38.0f

typedef struct {
    vec2s start;
    float heading_rad;
    float curvature; // positive turns left
    float distance_m, length_m;
    float ground_m, height_m; // at its start
    float brow_m;             // how far its start is raised into a crest
    bool level;
    Surface surface;
} Span;

// spans[count] is the trail's end, where the next span will start.
typedef struct {
    uint32_t terrain_seed;
    Span spans[TRAIL_MAX_SPANS + 1];
    int count;
} Trail;

static inline const Span *trail_end(const Trail *trail) {
    return &trail->spans[trail->count];
}

static inline vec2s span_direction(const Span *span) {
    return v2(portable_cos(span->heading_rad), portable_sin(span->heading_rad));
}

float span_steepest_grade(const Span *span);

void trail_begin(Trail *trail, uint32_t terrain_seed, vec2s at, float heading_rad);
// Adds a piece with the curvature, length, brow, levelness and surface of `piece`. Its heights are a rough
// guess, which chases the ground as steeply as a road may.
void trail_extend(Trail *trail, Span piece);
// False if the spans from `first` on come too near any others.
bool trail_keeps_clear(const Trail *trail, int first);
