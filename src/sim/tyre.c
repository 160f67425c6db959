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
    return tyre->peak_slip * clamp(fabsf(tyre->ground_mps.x), crawl_mps, INFINITY);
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

// As far as the solver has got.
typedef struct {
    float tread_mps, slip_mps, coupling_kg;
} Guess;

// It bounds with clamp, because fminf and fmaxf are calls.
static Guess improve(const Tyre *tyre, Guess guess, float dt_s) {
    float slip_mps = sqrtf(square(guess.tread_mps - tyre->ground_mps.x) + square(tyre->ground_mps.y));
    slip_mps = clamp(slip_mps, 1e-4f, INFINITY);
    float coupling_kg = tyre->limit_n * grip_curve(slip_mps / peak_slip_mps(tyre)) * dt_s / slip_mps;
    coupling_kg = clamp(coupling_kg, -INFINITY, tyre->carried_kg);
    return (Guess){solve_tread_mps(tyre, coupling_kg, dt_s), slip_mps, coupling_kg};
}

static TyreStep outcome(const Tyre *tyre, Guess guess, float dt_s) {
    vec2s impulse_ns = v2(guess.coupling_kg * (guess.tread_mps - tyre->ground_mps.x),
                          -guess.coupling_kg * tyre->ground_mps.y);
    float excess = glms_vec2_norm(impulse_ns) / fmaxf(tyre->limit_n * dt_s, 1e-6f);
    float slip = ramp(0.9f, 3, guess.slip_mps / peak_slip_mps(tyre)) * ramp(0.5f, 3, guess.slip_mps);
    return (TyreStep){
        .impulse_ns = glms_vec2_divs(impulse_ns, fmaxf(excess, 1)),
        .tread_mps = guess.tread_mps,
        .slip = tyre->limit_n > 0 ? slip : 0,
    };
}

// A wheel is so light that stepping it forwards in time at 60 Hz would make it oscillate. So its speed is
// solved for the end of the step, and no impulse is larger than the one that cancels the slip.
void tyres_step(const Tyre *tyres, int count, float dt_s, TyreStep *steps) {
    assert(count <= TYRES_MOST);
    Guess guesses[TYRES_MOST];
    for (int i = 0; i < count; i++) {
        guesses[i] = (Guess){.tread_mps = tyres[i].tread_mps};
    }
    for (int round = 0; round < solver_rounds; round++) {
        for (int i = 0; i < count; i++) {
            guesses[i] = improve(&tyres[i], guesses[i], dt_s);
        }
    }
    for (int i = 0; i < count; i++) {
        steps[i] = outcome(&tyres[i], guesses[i], dt_s);
    }
}
