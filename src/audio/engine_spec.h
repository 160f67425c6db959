// The voice of a model of car, as read from assets/sounds/NAME.json.
#pragma once

#include "core/base.h"

enum { ENGINE_MAX_CYLINDERS = 12, ENGINE_RESONANCES = 3 };

typedef struct {
    float hz, q, gain;
} Resonance;

typedef struct {
    float level;
    // With any `whine_hz` it is a turbine, and has none of what follows this.
    struct {
        float whine_hz, roar_hz; // at the red line
        float hum_hz;
    } turbine;

    // In firing order. The differences between cylinders repeat every two turns, and make the growl.
    int cylinders;
    float pulse_levels[ENGINE_MAX_CYLINDERS];
    float pulse_delays[ENGINE_MAX_CYLINDERS]; // as shares of the time between firings
    float roughness;                          // how much one firing differs from the next by chance

    float pipe_m, pipe_echo;
    Resonance exhaust[ENGINE_RESONANCES];
    Resonance intake;
    float muffler_hz; // at full load and revs
    float pops;       // on the overrun, 0 to 1
    float turbo;      // 0 to 1
} EngineSpec;

void engine_spec_load(EngineSpec *spec, const char *model_name);
