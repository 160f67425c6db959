// A hovercraft's turbine: the whine of its blades, the roar of its jet and the throb of its repulsors.
#pragma once

#include "audio/dsp.h"
#include "audio/engine_spec.h"

enum { TURBINE_TONES = 5 };

// Zero, with any noise, is silent.
typedef struct {
    Noise noise;
    Wander drift, gusts;
    float phases[TURBINE_TONES], levels[TURBINE_TONES];
    float buzz_phase, buzz_level;
    Filter buzz;
    Hiss rumble, roar, intake;
} Turbine;

// Adds a block. `revs` and `thrust` run from 0 to 1, and every frequency is multiplied by `pitch`.
void turbine_add(Turbine *turbine, const EngineSpec *spec, float revs, float thrust, float pitch, float *out);
