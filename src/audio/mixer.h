// Turns a soundscape and cues into samples. One thread describes and another renders; neither ever waits for
// the other, and nothing is loaded or allocated after mixer_create.
#pragma once

#include "audio/soundscape.h"

typedef struct Mixer Mixer;

// A car's model is an index into `model_names`. The seed chooses the music.
Mixer *mixer_create(const char *const *model_names, int model_count, uint32_t seed);
void mixer_free(Mixer *mixer);

// The soundscape is copied, and holds until the next.
void mixer_set(Mixer *mixer, const Soundscape *scape);

typedef struct {
    Cue cue;
    // Otherwise it is a signal to the player, which has no place and is heard even in a pause.
    bool in_world;
    vec3s position;
    float gain, pitch; // 0 means 1
} Shot;

// While nothing is rendering, shots pile up to a limit and the rest are dropped.
void mixer_play(Mixer *mixer, Shot shot);

// Writes left and right samples in turn, at AUDIO_HZ.
void mixer_render(Mixer *mixer, float *samples, int frames);
