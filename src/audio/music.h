// The band that plays the score.
#pragma once

#include "audio/cue_player.h"
#include "audio/reverb.h"
#include "audio/score.h"
#include "audio/synth.h"

enum { MUSIC_VOICES = 32, MUSIC_ECHO_FRAMES = 1 << 15 };

typedef struct {
    float lines[CHANNEL_COUNT][MUSIC_ECHO_FRAMES];
    float dulled, level;
    int at, frames;
} Echo;

typedef struct {
    uint32_t seed;
    Noise noise;
    Bar bar;
    int next_step; // since the first bar
    float to_step_s, since_kick_s;
    float energy, brightness, pump;
    SynthVoice voices[MUSIC_VOICES];
    CuePlayer drums;
    Echo echo;
    Reverb reverb;
} Music;

// `music` must be zeroed.
void music_init(Music *music, uint32_t seed);
// Adds a block. With an `energy` of 1 the whole band plays; towards 0 the drums drop out and the rest mellow.
void music_add(Music *music, float energy, Slope gain, Stereo *out);
