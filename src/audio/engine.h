// A running engine. Each firing sends a pulse down an echoing pipe, through the exhaust's resonances and a
// muffler that opens with load; the intake breathes in time with it.
#pragma once

#include "audio/dsp.h"
#include "audio/engine_spec.h"
#include "audio/turbine.h"

typedef struct {
    float rpm, redline_rpm;
    float throttle; // 0 to 1
    int gear;       // a change is heard as a cut going up, and as a blip going down
} EngineControls;

enum { ENGINE_PIPE_FRAMES = 1024 };

typedef struct {
    Noise noise;
    EngineControls last;
    float unchanged_s, update_s; // how long the revs have stood, and how often they usually change
    float eased_rpm, rpm, load, level;
    float shift_s, shift_load, overrun_s;
    Wander flutter;

    int cylinder;
    float to_firing;               // in firings
    float pulse_age, pulse_height; // the age is in samples
    float pressure, pop, eased_pop;
    float pipe[ENGINE_PIPE_FRAMES], pipe_return;
    int pipe_at;
    Filter rumble, muffler;
    FilterBank resonances; // the exhaust's, then the intake's

    float boost, whistle_level, whistle_phase;
    Hiss blow_off;

    Turbine turbine; // sounds in place of the pistons, if the spec has one
} Engine;

// Already turning as `controls` ask.
void engine_start(Engine *engine, const EngineControls *controls, uint32_t seed);
// Adds a block, with every frequency multiplied by `pitch`. The controls may change as seldom as five times a
// second.
void engine_add(Engine *engine, const EngineSpec *spec, const EngineControls *controls, float pitch,
                float *out);
