// The cars of a soundscape. Only the nearest are synthesised; the others fade out and wait.
#pragma once

#include "audio/soundscape.h"

enum { TRAFFIC_VOICES = 12 };

typedef struct {
    bool chosen;
    CarSound car; // as it was last known, so that it can fade out after it has gone
    Engine engine;
    Friction friction;
    Panner engine_panner, friction_panner;
} CarVoice;

typedef struct {
    float hz, phases[2];
    Filter bell;
    Placement placement;
    Panner panner;
} HornVoice;

typedef struct {
    float phase, wail_phase;
    Filter bell;
    Placement placement;
    Panner panner;
} SirenVoice;

// Zero, with the specs filled in, is silent.
typedef struct {
    EngineSpec specs[SOUND_MAX_MODELS];
    CarVoice voices[SOUND_MAX_CARS];
    Placement placements[SOUND_MAX_CARS];
    HornVoice horn;
    SirenVoice siren;
    Noise seeds;
} Traffic;

// Whenever the soundscape has changed.
void traffic_place(Traffic *traffic, const Soundscape *scape);
void traffic_add(Traffic *traffic, const Soundscape *scape, Bus *engines, Bus *effects);
