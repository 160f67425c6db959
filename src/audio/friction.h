// The sounds of a car against the ground, and against whatever it rubs along.
#pragma once

#include "audio/dsp.h"

// But for the speed, each is from 0 to 1.
typedef struct {
    float speed_mps;
    float paved, kerb, gravel, grass; // the share of the wheels on each
    float squeal;                     // sliding on something hard
    float spray;                      // sliding on something loose
    float gust;                       // a hovercraft's vanes, sliding through the air
    float wetness;
    float scrape; // of the bodywork
} FrictionControls;

enum { SQUEAL_TONES = 2 };

// Zero, with any noise, is silent.
typedef struct {
    Noise noise;
    float speed_mps;
    Hiss roll, scrub, stones, earth, grass, water, grind, screech, gust;
    float squeal, squeal_level, squeal_phases[SQUEAL_TONES];
    Wander squeal_drift[SQUEAL_TONES], judder;
    float kerb_level, kerb_phase;
} Friction;

// Adds a block, with every frequency multiplied by `pitch`.
void friction_add(Friction *friction, const FrictionControls *controls, float pitch, float *out);
