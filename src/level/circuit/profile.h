// A circuit's height along its lap: finds land that suits the plan, and grades the road over it.
#pragma once

#include "core/random.h"
#include "level/circuit/plan.h"

// The road is level from the back of the grid to well past the line.
#define PROFILE_LEVEL_BEFORE_M 172.0f
#define PROFILE_LEVEL_AFTER_M 45.0f

enum { PROFILE_MAX_STATIONS = 450 };

typedef struct {
    uint32_t terrain_seed;
    double heights_m[PROFILE_MAX_STATIONS]; // of a B-spline's control points, evenly spaced along the plan
    int count;
    float spacing_m;
} Profile;

typedef struct {
    float height_m, grade;
} ProfilePoint;

// `line_m` is where on the plan the start line lies. False if no land that was tried would do.
bool profile_survey(Profile *profile, const Plan *plan, float line_m, Random *random);
ProfilePoint profile_at(const Profile *profile, float distance_m);
