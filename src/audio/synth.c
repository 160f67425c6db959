#include "audio/synth.h"

#define ENDED_ENVELOPE 0.001f
#define VIBRATO_HZ 5.2f
#define VIBRATO_DELAY_S 0.5f

void synth_start(SynthVoice *voice, const Patch *patch, float hz, float strength, float held_s,
                 Noise *noise) {
    *voice = (SynthVoice){.patch = patch, .hz = hz, .strength = strength, .held_s = held_s, .decay = 1};
    // Wide voices start out of step so that they shimmer; narrow ones in step, so that every note has body.
    voice->phases[RIGHT] = 0.99f * patch->width * fabsf(noise_next(noise));
}

static Slope next_level(SynthVoice *voice) {
    const Patch *patch = voice->patch;
    voice->age_s += BLOCK_S;
    glide(&voice->decay, 0, patch->decay_s);
    bool held = voice->age_s < voice->held_s;
    glide(&voice->envelope, held ? lerp(patch->sustain, 1, voice->decay) : 0,
          held ? patch->attack_s : patch->release_s);
    if (!held && voice->envelope < ENDED_ENVELOPE) {
        voice->envelope = 0;
    }
    float before = voice->level;
    voice->level = voice->envelope * patch->level * voice->strength;
    return slope_between(before, voice->level);
}

static void fill_saw(float *phase, float hz, const float *body, float *restrict out) {
    float phases[BLOCK_FRAMES];
    phase_fill(phase, hz, phases);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        out[i] = body[i] - phase_saw(phases[i], hz); // a rising sawtooth's fundamental is an inverted sine
    }
}

void synth_add(SynthVoice *voice, float opening, Bus *restrict bus) {
    const Patch *patch = voice->patch;
    Slope level = next_level(voice);
    float vibrato =
        patch->vibrato * ramp(0, VIBRATO_DELAY_S, voice->age_s) * sinf(TAU * VIBRATO_HZ * voice->age_s);
    float hz = voice->hz * (1 + vibrato);
    const float saw_hz[CHANNEL_COUNT] = {hz * (1 - patch->detune), hz * (1 + patch->detune)};
    float body[BLOCK_FRAMES] = {0};
    sine_add(&voice->sine_phase, hz, (Slope){patch->sine, 0}, body);
    Stereo sides;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        fill_saw(&voice->phases[channel], saw_hz[channel], body, sides.samples[channel]);
        filter_tune(&voice->filters[channel], (patch->cutoff_hz + patch->sweep_hz * voice->decay) * opening,
                    patch->q);
    }
    float *left = sides.samples[LEFT], *right = sides.samples[RIGHT];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        left[i] = filter_next(&voice->filters[LEFT], left[i]).low;
        right[i] = filter_next(&voice->filters[RIGHT], right[i]).low;
    }

    float crossed = (1 - patch->width) / 2, send = patch->send;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = slope_at(level, i);
        bus->dry.samples[LEFT][i] += lerp(left[i], right[i], crossed) * gain;
        bus->dry.samples[RIGHT][i] += lerp(right[i], left[i], crossed) * gain;
        bus->send[i] += (left[i] + right[i]) * send * gain;
    }
    if (voice->envelope == 0) {
        voice->patch = NULL;
    }
}
