#include "sim/tyre.h"

const SurfaceFeel surface_feels[SURFACE_COUNT] = {
    [SURFACE_TARMAC] = {.grip = 1, .rolling = 0.012f},
    [SURFACE_KERB] = {.grip = 0.95f, .rolling = 0.02f},
    [SURFACE_GRAVEL] = {.grip = 0.74f, .rolling = 0.03f, .drag_per_mps = 0.001f},
    [SURFACE_GRASS] = {.grip = 0.66f, .rolling = 0.04f, .drag_per_mps = 0.007f},
    [SURFACE_ROCK] = {.grip = 0.75f, .rolling = 0.04f, .drag_per_mps = 0.007f},
};

float surface_grip(Surface surface, Weather weather) {
    const float rain_share = 0.8f;
    return surface_feels[surface].grip * (weather == WEATHER_RAIN ? rain_share : 1);
}

// Slip is a ratio to the speed, which would have no limit at a standstill.
static const float crawl_mps = 3;
static const float sliding_grip = 0.88f;
static const int solver_rounds = 5;

// The share of the limit that a slip gives, where 1 is the slip at the peak.
static float grip_curve(float slip) {
    return slip < 1 ? slip * (2 - slip) : lerp(1, sliding_grip, ramp(1.5f, 5, slip));
}

static float peak_slip_mps(const Tyre *tyre) {
    return tyre->peak_slip * fmaxf(fabsf(tyre->ground_mps.x), crawl_mps);
}

float tyre_turning_share(const Tyre *tyre) {
    return grip_curve(fminf(fabsf(tyre->ground_mps.y) / peak_slip_mps(tyre), 1));
}

// The tread's speed at the end of the step, if the road pulls on it with `coupling_kg` of impulse for each
// m/s of slip that is then left. The brake can stop the wheel but never turn it.
static float solve_tread_mps(const Tyre *tyre, float coupling_kg, float dt_s) {
    float momentum_ns =
        tyre->wheel_kg * tyre->tread_mps + tyre->drive_n * dt_s + coupling_kg * tyre->ground_mps.x;
    return approach(momentum_ns, 0, tyre->brake_n * dt_s) / (tyre->wheel_kg + coupling_kg);
}

// A wheel is so light that stepping it forwards in time at 60 Hz would make it oscillate. So its speed is
// solved for the end of the step, and no impulse is larger than the one that cancels the slip.
TyreStep tyre_step(const Tyre *tyre, float dt_s) {
    float peak_mps = peak_slip_mps(tyre);
    float tread_mps = tyre->tread_mps;
    float coupling_kg = 0;
    float slip_mps = 0;
    for (int round = 0; round < solver_rounds; round++) {
        slip_mps = fmaxf(sqrtf(square(tread_mps - tyre->ground_mps.x) + square(tyre->ground_mps.y)), 1e-4f);
        coupling_kg =
            fminf(tyre->limit_n * grip_curve(slip_mps / peak_mps) * dt_s / slip_mps, tyre->carried_kg);
        tread_mps = solve_tread_mps(tyre, coupling_kg, dt_s);
    }
    vec2s impulse_ns = v2(coupling_kg * (tread_mps - tyre->ground_mps.x), -coupling_kg * tyre->ground_mps.y);
    float excess = glms_vec2_norm(impulse_ns) / fmaxf(tyre->limit_n * dt_s, 1e-6f);
    return (TyreStep){
        .impulse_ns = glms_vec2_divs(impulse_ns, fmaxf(excess, 1)),
        .tread_mps = tread_mps,
        .slip = tyre->limit_n > 0 ? ramp(0.9f, 3, slip_mps / peak_mps) * ramp(0.5f, 3, slip_mps) : 0,
    };
}
