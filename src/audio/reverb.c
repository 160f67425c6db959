#include "audio/reverb.h"

#include <string.h>

// Primes, so that the echoes never line up into a ring.
static const int line_frames[REVERB_LINES] = {1049, 1361, 1693, 2053, 2477, 2927, 3433, 4021};
static const float line_feeds[REVERB_LINES] = {0.35f, 0.35f, 0.35f, -0.35f, 0.35f, 0.35f, -0.35f, 0.35f};
#define BRIGHTNESS 0.55f
#define LOWEST_HZ 160.0f // reverberant bass is only mud
#define WET_LEVEL 0.3f
#define DENORMAL_GUARD 1e-18f

void reverb_init(Reverb *reverb, float decay_s) {
    for (int line = 0; line < REVERB_LINES; line++) {
        reverb->kept[line] = powf(0.001f, line_frames[line] * SAMPLE_S / decay_s) / sqrtf(REVERB_LINES);
    }
}

static void sum_and_difference(float *restrict a, float *restrict b) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float sum = a[i] + b[i];
        b[i] = a[i] - b[i];
        a[i] = sum;
    }
}

// Sums and differences of every line with every other, which lose no energy.
static void hadamard(float echoes[REVERB_LINES][BLOCK_FRAMES]) {
    for (int apart = 1; apart < REVERB_LINES; apart *= 2) {
        for (int line = 0; line < REVERB_LINES; line++) {
            if (!(line & apart)) {
                sum_and_difference(echoes[line], echoes[line + apart]);
            }
        }
    }
}

// Every line is longer than a block, so a whole block can be read before any of it is written.
void reverb_apply(Reverb *reverb, Bus *restrict bus) {
    const float *delayed[REVERB_LINES];
    for (int line = 0; line < REVERB_LINES; line++) {
        delayed[line] = &reverb->lines[line][(reverb->at - line_frames[line]) & (REVERB_LINE_FRAMES - 1)];
    }
    filter_tune(&reverb->rumble, LOWEST_HZ, FLAT_Q);
    float in[BLOCK_FRAMES], echoes[REVERB_LINES][BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        in[i] = filter_next(&reverb->rumble, bus->send[i]).high + DENORMAL_GUARD;
        for (int line = 0; line < REVERB_LINES; line++) {
            echoes[line][i] = reverb->dulled[line] = lerp(reverb->dulled[line], delayed[line][i], BRIGHTNESS);
        }
    }
    for (int line = 0; line < REVERB_LINES; line++) {
        block_add(bus->dry.samples[line % CHANNEL_COUNT], echoes[line], (Slope){WET_LEVEL, 0});
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            echoes[line][i] = echoes[line][i] * reverb->kept[line] + in[i] * line_feeds[line];
        }
    }
    hadamard(echoes);
    for (int line = 0; line < REVERB_LINES; line++) {
        memcpy(&reverb->lines[line][reverb->at], echoes[line], sizeof echoes[line]);
        if (reverb->at == 0) {
            memcpy(&reverb->lines[line][REVERB_LINE_FRAMES], echoes[line], sizeof echoes[line]);
        }
    }
    reverb->at = (reverb->at + BLOCK_FRAMES) % REVERB_LINE_FRAMES;
}
