#include "audio/dsp.h"

#define HIGHEST_FILTER_HZ 20000.0f
#define HISS_LAG_S 0.07f
// A band's upper skirt falls too slowly to sound soft, so it is cut off this many times higher.
#define HISS_TOP_RATIO 2.5f

float wander_next(Wander *wander, Noise *noise, float hz) {
    wander->along += hz * BLOCK_S;
    if (wander->along >= 1) {
        *wander = (Wander){.from = wander->to, .to = noise_next(noise)};
    }
    return lerp(wander->from, wander->to, smoothstep(0, 1, wander->along));
}

void phase_fill(float *phase, float hz, float phases[restrict BLOCK_FRAMES]) {
    float start = *phase, step = hz * SAMPLE_S;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float turns = start + step * (float)(i + 1);
        phases[i] = turns - (float)(int)turns;
    }
    *phase = phases[BLOCK_FRAMES - 1];
}

void sine_add(float *phase, float hz, Slope level, float *restrict out) {
    float phases[BLOCK_FRAMES];
    phase_fill(phase, hz, phases);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        out[i] += phase_sine(phases[i]) * slope_at(level, i);
    }
}

void filter_tune(Filter *filter, float hz, float q) {
    float g = tanf(PI * fminf(hz, HIGHEST_FILTER_HZ) * SAMPLE_S);
    filter->damping = 1 / q;
    float gain = 2 / (1 + g * (g + filter->damping));
    filter->band_kept = gain - 1;
    filter->coupling = g * gain;
    filter->low_gain = g * filter->coupling;
    if (fabsf(filter->band_state) + fabsf(filter->low_state) < square(INAUDIBLE)) {
        filter->band_state = filter->low_state = 0;
    }
}

void bank_tune(FilterBank *bank, int lane, float hz, float q) {
    Filter filter = {.band_state = bank->band_state[lane], .low_state = bank->low_state[lane]};
    filter_tune(&filter, hz, q);
    bank->damping[lane] = filter.damping;
    bank->band_kept[lane] = filter.band_kept;
    bank->coupling[lane] = filter.coupling;
    bank->low_gain[lane] = filter.low_gain;
    bank->band_state[lane] = filter.band_state;
    bank->low_state[lane] = filter.low_state;
}

void hiss_add(Hiss *hiss, Noise *noise, HissShape shape, Slope level, float *restrict out) {
    if (slope_is_silent(level)) {
        return;
    }
    filter_tune(&hiss->band, shape.hz, shape.q);
    filter_tune(&hiss->top, shape.hz * HISS_TOP_RATIO, FLAT_Q);
    float density = shape.grains_hz > 0 ? shape.grains_hz * SAMPLE_S : 1;
    float passed_share = PI * shape.hz / (shape.q + 0.5f) * SAMPLE_S;
    float gain = sqrtf(3 / (density * passed_share)) / density;
    float sound[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float white = noise_next(noise);
        float grain = fabsf(white) <= density ? white * gain : 0;
        sound[i] = filter_next(&hiss->top, filter_next(&hiss->band, grain).band).low;
    }
    block_add(out, sound, level);
}

void hiss_follow(Hiss *hiss, Noise *noise, HissShape shape, float level, float *out) {
    hiss_add(hiss, noise, shape, glide(&hiss->level, level, HISS_LAG_S), out);
}

vec2s pan_gains(float pan) {
    return v2(sqrtf((1 - pan) / 2), sqrtf((1 + pan) / 2));
}

void bus_add(Bus *restrict bus, const float *mono, vec2s gains, float send) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bus->dry.samples[LEFT][i] += mono[i] * gains.raw[LEFT];
        bus->dry.samples[RIGHT][i] += mono[i] * gains.raw[RIGHT];
        bus->send[i] += mono[i] * send;
    }
}

void bus_mix(Bus *restrict bus, const Bus *from, Slope gain) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float level = slope_at(gain, i);
        bus->dry.samples[LEFT][i] += from->dry.samples[LEFT][i] * level;
        bus->dry.samples[RIGHT][i] += from->dry.samples[RIGHT][i] * level;
        bus->send[i] += from->send[i] * level;
    }
}
