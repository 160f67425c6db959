// A feedback delay network: eight echoes that each feed all the others.
#pragma once

#include "audio/dsp.h"

enum { REVERB_LINES = 8, REVERB_LINE_FRAMES = 4096 };

typedef struct {
    // Each ends in a copy of its first block, so that any block can be read in one piece.
    float lines[REVERB_LINES][REVERB_LINE_FRAMES + BLOCK_FRAMES];
    float kept[REVERB_LINES], dulled[REVERB_LINES];
    int at;
    Filter rumble;
} Reverb;

// `reverb` must be zeroed. The tail falls by 60 dB in `decay_s`.
void reverb_init(Reverb *reverb, float decay_s);
// Adds the reverberation of the bus's send to its dry sound.
void reverb_apply(Reverb *reverb, Bus *restrict bus);
