// A subtractive synthesiser's voice: two detuned sawtooths, one to each side, through closing filters.
#pragma once

#include "audio/dsp.h"

typedef struct {
    float level;
    float attack_s, decay_s, sustain, release_s;
    float detune; // as a share of the pitch
    float width;  // 0 puts both sawtooths in the middle, 1 at the sides
    float sine;   // the level of a sine at the same pitch, for body
    float vibrato;
    float cutoff_hz, sweep_hz, q; // the filter starts `sweep_hz` higher, and closes as the note decays
    float send;
} Patch;

// Zero is free.
typedef struct {
    const Patch *patch;
    float hz, strength, held_s;
    float age_s, decay, envelope, level;
    float phases[CHANNEL_COUNT], sine_phase;
    Filter filters[CHANNEL_COUNT];
} SynthVoice;

void synth_start(SynthVoice *voice, const Patch *patch, float hz, float strength, float held_s, Noise *noise);
// Adds a block, with the filter's frequency multiplied by `opening`. Frees the voice once it has died away.
void synth_add(SynthVoice *voice, float opening, Bus *restrict bus);
