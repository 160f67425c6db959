#include "audio/limiter.h"

#define RELEASE_S 0.25f

static float peak_of(const Stereo *block) {
    float peak = 0;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            float size = fabsf(block->samples[channel][i]);
            peak = size > peak ? size : peak; // fmaxf would be a call
        }
    }
    return peak;
}

void limiter_apply(Limiter *limiter, Stereo *block) {
    // The gain at each boundary suits the blocks on both sides of it, so the slope between two does too.
    float peak = peak_of(block);
    float needed = 1 - LIMITER_CEILING / fmaxf(fmaxf(peak, limiter->waiting_peak), LIMITER_CEILING);
    float before = limiter->cut;
    glide(&limiter->cut, 0, RELEASE_S);
    limiter->cut = fmaxf(limiter->cut, needed);
    Slope gain = slope_between(1 - before, 1 - limiter->cut);

    Stereo arrived = *block;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            block->samples[channel][i] = limiter->waiting.samples[channel][i] * slope_at(gain, i);
        }
    }
    limiter->waiting = arrived;
    limiter->waiting_peak = peak;
}
