#include "audio/reverb.h"

// Primes, so that the echoes never line up into a ring.
static const int line_frames[REVERB_LINES] = {1049, 1361, 1693, 2053, 2477, 2927, 3433, 4021};
#define BRIGHTNESS 0.55f
#define LOWEST_HZ 160.0f // reverberant bass is only mud
#define WET_LEVEL 0.3f
#define DENORMAL_GUARD 1e-18f

void reverb_init(Reverb *reverb, float decay_s) {
    for (int line = 0; line < REVERB_LINES; line++) {
        reverb->kept[line] = powf(0.001f, line_frames[line] * SAMPLE_S / decay_s) / sqrtf(REVERB_LINES);
    }
}

static void hadamard(float values[REVERB_LINES]) {
    for (int span = 1; span < REVERB_LINES; span *= 2) {
        for (int i = 0; i < REVERB_LINES; i++) {
            if (!(i & span)) {
                float difference = values[i] - values[i + span];
                values[i] += values[i + span];
                values[i + span] = difference;
            }
        }
    }
}

void reverb_apply(Reverb *reverb, Bus *bus) {
    filter_tune(&reverb->rumble, LOWEST_HZ, FLAT_Q);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float in = filter_next(&reverb->rumble, bus->send[i]).high + DENORMAL_GUARD;
        float echoes[REVERB_LINES];
        for (int line = 0; line < REVERB_LINES; line++) {
            float echo = reverb->lines[line][(reverb->at - line_frames[line]) & (REVERB_LINE_FRAMES - 1)];
            reverb->dulled[line] = lerp(reverb->dulled[line], echo, BRIGHTNESS);
            echoes[line] = reverb->dulled[line] * reverb->kept[line];
            bus->dry.samples[line % CHANNEL_COUNT][i] += reverb->dulled[line] * WET_LEVEL;
        }
        hadamard(echoes);
        for (int line = 0; line < REVERB_LINES; line++) {
            reverb->lines[line][reverb->at] = echoes[line] + (line % 3 ? in : -in);
        }
        reverb->at = (reverb->at + 1) % REVERB_LINE_FRAMES;
    }
}
