// A circuit seen from above, drawn like a belt round pulleys: each corner is an arc through its apex, and
// straights run from one arc to the next.
#pragma once

#include "core/maths.h"

enum { PLAN_MAX_CORNERS = 40 };

typedef struct {
    vec2s apex;
    float radius_m; // a slight corner is given more, so that it is no kink
} Corner;

// The main straight runs from the last corner to the first.
typedef struct {
    Corner corners[PLAN_MAX_CORNERS];
    int count;
} Sketch;

// A straight or an arc.
typedef struct {
    vec2s start, direction;
    float curvature; // positive turns left
    float distance_m, length_m;
} Piece;

// Piece 2i is the straight that leads to corner i, and piece 2i + 1 is that corner.
typedef struct {
    Piece pieces[2 * PLAN_MAX_CORNERS];
    int count;
    float length_m;
} Plan;

typedef struct {
    vec2s position, direction;
    float curvature;
} PlanPoint;

// False if the corners leave no room for each other.
bool plan_from_sketch(Plan *plan, const Sketch *sketch);
// False if the road would cross or crowd itself.
bool plan_keeps_clear(const Plan *plan);
// The distance counts from the beginning of the main straight, and wraps.
PlanPoint plan_at(const Plan *plan, float distance_m);
