// A combined-slip tyre: one budget of friction, shared between turning and driving or braking.
#pragma once

#include "level/track.h"
#include "sim/setup.h"

typedef struct {
    float grip;         // as a share of dry tarmac's
    float rolling;      // resistance as a share of the load
    float drag_per_mps; // and the share that each m/s adds, on loose ground
} SurfaceFeel;

extern const SurfaceFeel surface_feels[SURFACE_COUNT];

// As a share of dry tarmac's.
float surface_grip(Surface surface, Weather weather);

typedef struct {
    float limit_n;          // the most force that it can give: friction times load
    float peak_slip;        // the tangent of the slip angle at which it gives that
    float carried_kg;       // its share of the car's mass
    float wheel_kg;         // the wheel's and the drive train's inertia, as a mass at the tread
    vec2s ground_mps;       // the hub's velocity: along the wheel, and to its left
    float tread_mps;        // spin times radius
    float drive_n, brake_n; // torques, as forces at the tread
} Tyre;

typedef struct {
    vec2s impulse_ns; // on the car
    float tread_mps;
    float slip; // 0 while it grips, 1 in a full slide
} TyreStep;

// Each is solved by itself, but side by side, so that the processor need not wait for one's divisions.
enum { TYRES_MOST = 4 };
void tyres_step(const Tyre *tyres, int count, float dt_s, TyreStep *steps);

// The share of its limit that the tyre would spend on turning if it rolled freely.
float tyre_turning_share(const Tyre *tyre);
