// Keeps every sample within the ceiling by turning the sound down just before a peak, never by clipping it.
#pragma once

#include "audio/dsp.h"

#define LIMITER_CEILING 0.89f // -1 dB, which leaves room for the device's resampler

// Zero is ready.
typedef struct {
    Stereo waiting;
    float waiting_peak;
    float cut; // the share by which the sound is turned down
} Limiter;

// Replaces `block` with the one before it, limited.
void limiter_apply(Limiter *limiter, Stereo *block);
