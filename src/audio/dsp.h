// The small parts that every sound is built from. Sound is made a block at a time: settings change between
// blocks, and levels slide across them so that no change is heard as a step.
#pragma once

#include "core/maths.h"

enum { AUDIO_HZ = 48000, BLOCK_FRAMES = 64 };
#define SAMPLE_S (1.0f / AUDIO_HZ)
#define BLOCK_S ((float)BLOCK_FRAMES / AUDIO_HZ)

// Fading values are set to zero below this, long before they become denormal and slow.
#define INAUDIBLE 1e-6f

enum { LEFT, RIGHT, CHANNEL_COUNT };

typedef struct {
    float samples[CHANNEL_COUNT][BLOCK_FRAMES];
} Stereo;

// What is heard directly, and what is sent to a reverb.
typedef struct {
    Stereo dry;
    float send[BLOCK_FRAMES];
} Bus;

// A level across one block.
typedef struct {
    float start, step;
} Slope;

static inline Slope slope_between(float from, float to) {
    return (Slope){from, (to - from) / BLOCK_FRAMES};
}

static inline float slope_at(Slope slope, int frame) {
    return slope.start + slope.step * frame;
}

static inline bool slope_is_silent(Slope slope) {
    return slope.start == 0 && slope.step == 0;
}

// Moves `value` one block towards `target`, about two thirds of the way in every `lag_s`.
static inline Slope glide(float *value, float target, float lag_s) {
    float from = *value;
    *value = fabsf(target - from) < INAUDIBLE ? target : lerp(from, target, BLOCK_S / (lag_s + BLOCK_S));
    return slope_between(from, *value);
}

// White noise from -1 to 1. Cheaper than a Random, as it is drawn for every sample.
typedef struct {
    uint32_t state;
} Noise;

static inline float noise_next(Noise *noise) {
    noise->state = noise->state * 1664525u + 1013904223u;
    return (float)(noise->state >> 8) * 0x1p-23f - 1;
}

// A value from -1 to 1 that drifts at random, for gusts and unsteady pitches.
typedef struct {
    float from, to, along;
} Wander;

float wander_next(Wander *wander, Noise *noise, float hz);

// Phases run from 0 to 1.
static inline float phase_next(float *phase, float hz) {
    *phase += hz * SAMPLE_S;
    if (*phase >= 1) {
        *phase -= 1;
    }
    return *phase;
}

// A sine whose error is about 65 dB down.
static inline float phase_sine(float phase) {
    float x = 1 - 2 * phase;
    float xx = x * x;
    return x * (1 - xx) * (3.13982f + xx * (-1.99898f + xx * 0.43616f));
}

// A sawtooth whose edge is rounded over two samples, which removes the audible aliasing.
static inline float phase_saw(float phase, float hz) {
    float step = hz * SAMPLE_S;
    if (phase < step) {
        return 2 * phase - 1 + square(1 - phase / step);
    }
    return 2 * phase - 1 - (phase > 1 - step ? square(1 + (phase - 1) / step) : 0);
}

// A two-pole state-variable filter, which stays stable and quiet while it is being swept.
typedef struct {
    float damping, a1, a2, a3;
    float band_state, low_state;
} Filter;

typedef struct {
    float low, band, high; // each has a gain of 1 where it passes
} Filtered;

#define FLAT_Q 0.707f

// Call it for every block.
void filter_tune(Filter *filter, float hz, float q);

static inline Filtered filter_next(Filter *filter, float in) {
    float error = in - filter->low_state;
    float band = filter->a1 * filter->band_state + filter->a2 * error;
    float low = filter->low_state + filter->a2 * filter->band_state + filter->a3 * error;
    filter->band_state = 2 * band - filter->band_state;
    filter->low_state = 2 * low - filter->low_state;
    return (Filtered){low, band * filter->damping, in - band * filter->damping - low};
}

// A band of noise: smooth like wind, or in grains like gravel and rain.
typedef struct {
    float hz, q;
    float grains_hz; // 0 is smooth
} HissShape;

typedef struct {
    Filter band, top;
    float level;
} Hiss;

// Adds a block whose RMS level is `level`.
void hiss_add(Hiss *hiss, Noise *noise, HissShape shape, Slope level, float *restrict out);
// The same, gliding from the level that it last had.
void hiss_follow(Hiss *hiss, Noise *noise, HissShape shape, float level, float *out);

// The gains of the two channels, at constant power, for a `pan` from -1 at the left to 1.
vec2s pan_gains(float pan);
void bus_add(Bus *bus, const float *mono, vec2s gains, float send);
void bus_mix(Bus *bus, const Bus *from, Slope gain);
