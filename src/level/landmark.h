// Scenery that is too big to be a prop: buildings and mesas. A car hits the wall round its outline.
#pragma once

#include "core/maths.h"

typedef enum {
    LANDMARK_HALL,
    LANDMARK_COLLEGE,
    LANDMARK_HOUSE,
    LANDMARK_LABORATORY,
    LANDMARK_PAVILION,
    LANDMARK_GLASS_TOWER,
    LANDMARK_CLOCK_TOWER,
    LANDMARK_LIBRARY,
    LANDMARK_FOUNTAIN,
    LANDMARK_CHALET,
    LANDMARK_MESA,
    LANDMARK_BUTTE,
    LANDMARK_SPIRE,
    LANDMARK_KIND_COUNT
} LandmarkKind;

typedef struct {
    vec3s size;   // from back to front, from side to side, and up
    float yard_m; // kept clear of trees and of other landmarks
} LandmarkPlan;
extern const LandmarkPlan landmark_plans[LANDMARK_KIND_COUNT];

typedef struct {
    LandmarkKind kind;
    vec3s position; // the middle of its floor
    vec2s facing;   // a unit vector: its own x axis
    float scale;    // of its plan
} Landmark;

enum { LANDMARK_MAX_CORNERS = 20 };

// Anticlockwise.
typedef struct {
    vec2s corners[LANDMARK_MAX_CORNERS];
    int count;
} Outline;

static inline bool landmark_is_rock(LandmarkKind kind) {
    return kind >= LANDMARK_MESA;
}

// In its own space, at a scale of 1.
Outline landmark_plan_outline(LandmarkKind kind);
Outline landmark_outline(const Landmark *landmark);
// From its own space, unscaled, to the level's.
vec2s landmark_point(const Landmark *landmark, vec2s local);
// From the rectangle or the ellipse that holds its outline; 0 within.
float landmark_distance_m(const Landmark *landmark, vec2s at);
// Of a circle round its position that holds it.
float landmark_radius_m(const Landmark *landmark);
