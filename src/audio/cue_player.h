// Plays cues from a fixed pool of voices.
#pragma once

#include "audio/cues.h"
#include "audio/space.h"

enum { CUE_PLAYER_VOICES = 48 };

typedef struct {
    const Tone *tone; // null while the voice is free
    Placement placement;
    float age_s; // negative until the tone begins
    float level, phase;
    Hiss hiss;
    Filter air;
} ToneVoice;

// Zero is silent.
typedef struct {
    Noise noise;
    ToneVoice voices[CUE_PLAYER_VOICES];
} CuePlayer;

// Straight ahead, at the cue's own pitch, with nothing in the way.
Placement cue_placement(float gain, float send);

// With every voice busy, tones are left out: cutting one short would click.
void cue_player_start(CuePlayer *player, Cue cue, Placement placement);
void cue_player_add(CuePlayer *player, Bus *bus);
