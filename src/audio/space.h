// How a sound at one place is heard at another: quieter and duller with distance, to one side, and raised or
// lowered by motion.
#pragma once

#include "audio/dsp.h"

#define SOUND_MPS 343.0f

typedef struct {
    vec3s position, velocity;
    vec3s forward, right; // of unit length
} Listener;

typedef struct {
    vec3s position, velocity;
} Source;

typedef struct {
    float near_m; // beyond about this, the level halves each time the distance doubles
    float far_m;  // it has faded to nothing here
} Reach;

typedef struct {
    float gain;
    float pan;    // -1 is left, 1 is right
    float air_hz; // what lies above is absorbed
    float pitch;  // the Doppler factor
    float send;   // to the reverb, as a share of the gain
} Placement;

Placement space_place(const Listener *listener, Source source, Reach reach);

// Follows a placement that changes in steps. Zero is silent.
typedef struct {
    Placement now;
    vec2s gains;
    float send;
    Filter air;
} Panner;

// Returns false while there is nothing to hear. A silent panner jumps to its place and fades in there.
bool panner_follow(Panner *panner, Placement target);
void panner_add(Panner *panner, const float *mono, Bus *restrict bus);
