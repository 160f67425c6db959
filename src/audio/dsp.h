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

static inline void block_add(float *restrict out, const float *restrict sound, Slope level) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        out[i] += sound[i] * slope_at(level, i);
    }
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

// The phase at every sample of a block. No sample waits for the last, so the loops that read them vectorise.
void phase_fill(float *phase, float hz, float phases[restrict BLOCK_FRAMES]);

// A sine whose error is about 65 dB down.
static inline float phase_sine(float phase) {
    float x = 1 - 2 * phase;
    float xx = x * x;
    return x * (1 - xx) * (3.13982f + xx * (-1.99898f + xx * 0.43616f));
}

// Adds a block of it.
void sine_add(float *phase, float hz, Slope level, float *restrict out);

// A sawtooth whose edge is rounded over two samples, which removes the audible aliasing.
static inline float phase_saw(float phase, float hz) {
    float per_step = AUDIO_HZ / (hz > 1 ? hz : 1);
    float after = 1 - phase * per_step, before = 1 - (1 - phase) * per_step;
    // x + |x| is twice x where that is positive, and otherwise zero, without a branch.
    return 2 * phase - 1 + 0.25f * (square(after + fabsf(after)) - square(before + fabsf(before)));
}

// A two-pole state-variable filter, which stays stable and quiet while it is being swept.
typedef struct {
    float damping, band_kept, coupling, low_gain;
    float band_state, low_state;
} Filter;

typedef struct {
    float low, band, high; // each has a gain of 1 where it passes
} Filtered;

#define FLAT_Q 0.707f

// Call it for every block.
void filter_tune(Filter *filter, float hz, float q);

static inline Filtered filter_next(Filter *filter, float in) {
    float old_band = filter->band_state, old_low = filter->low_state, error = in - old_low;
    filter->band_state = filter->band_kept * old_band + filter->coupling * error;
    filter->low_state = (old_low + filter->coupling * old_band) + filter->low_gain * error;
    float band = (old_band + filter->band_state) * (0.5f * filter->damping);
    float low = (old_low + filter->low_state) * 0.5f;
    return (Filtered){low, band, in - band - low};
}

// Four filters that run side by side, in the time of one. Zero is at rest.
enum { LANE_COUNT = 4 };
typedef float Floats4 __attribute__((vector_size(LANE_COUNT * sizeof(float))));

typedef struct {
    Floats4 damping, band_kept, coupling, low_gain;
    Floats4 band_state, low_state;
} FilterBank;

void bank_tune(FilterBank *bank, int lane, float hz, float q);

// What filter_next gives as `band`, for each lane.
static inline Floats4 bank_next_band(FilterBank *bank, Floats4 in) {
    Floats4 old_band = bank->band_state, error = in - bank->low_state;
    bank->band_state = bank->band_kept * old_band + bank->coupling * error;
    bank->low_state = (bank->low_state + bank->coupling * old_band) + bank->low_gain * error;
    return (old_band + bank->band_state) * (0.5f * bank->damping);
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
void bus_add(Bus *restrict bus, const float *mono, vec2s gains, float send);
void bus_mix(Bus *restrict bus, const Bus *from, Slope gain);
