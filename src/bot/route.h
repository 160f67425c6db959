// How a model of car is driven round a level at one skill: the racing line and a speed for each point.
#pragma once

#include "level/level.h"
#include "sim/car_spec.h"
#include "sim/setup.h"

// On an open road, the speed runs out this far from the end.
#define ROUTE_END_MARGIN_M 12.0f

typedef struct {
    float offset_m;  // to the left of the centre line
    float curvature; // of the line, 1/m; positive turns left
    float speed_mps; // the most from which every bend ahead can still be made
    // How far to each side of the line a car may be and still get round the hairpins ahead.
    float leeway_m[SIDE_COUNT];
} RoutePoint;

typedef struct {
    const Road *road;
    RoutePoint *points;            // one for each road sample
    float top_mps, cornering_mps2; // what the driver dares on level tarmac
} Route;

// The curvature of the arc that leaves `from` along the unit vector `heading` and passes through `to`.
static inline float arc_curvature(vec2s from, vec2s heading, vec2s to) {
    vec2s chord = glms_vec2_sub(to, from);
    return 2 * glms_vec2_cross(heading, chord) / fmaxf(glms_vec2_norm2(chord), 1);
}

Route route_build(const Level *level, const CarSpec *spec, Skill skill, Weather weather, Arena *arena);
RoutePoint route_at(const Route *route, float distance_m);
