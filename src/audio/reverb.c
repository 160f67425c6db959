#include "audio/reverb.h"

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

// Sums and differences of every line with every other, which lose no energy.
static void hadamard(const float in[REVERB_LINES], float out[REVERB_LINES]) {
    float a = in[0] + in[1], b = in[0] - in[1], c = in[2] + in[3], d = in[2] - in[3];
    float e = in[4] + in[5], f = in[4] - in[5], g = in[6] + in[7], h = in[6] - in[7];
    const float low[] = {a + c, b + d, a - c, b - d}, high[] = {e + g, f + h, e - g, f - h};
    for (int i = 0; i < COUNT_OF(low); i++) {
        out[i] = low[i] + high[i];
        out[i + COUNT_OF(low)] = low[i] - high[i];
    }
}

void reverb_apply(Reverb *reverb, Bus *bus) {
    filter_tune(&reverb->rumble, LOWEST_HZ, FLAT_Q);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float in = filter_next(&reverb->rumble, bus->send[i]).high + DENORMAL_GUARD;
        float echoes[REVERB_LINES];
        for (int line = 0; line < REVERB_LINES; line++) {
            float echo = reverb->lines[(reverb->at - line_frames[line]) & (REVERB_LINE_FRAMES - 1)][line];
            reverb->dulled[line] = lerp(reverb->dulled[line], echo, BRIGHTNESS);
            echoes[line] = reverb->dulled[line] * reverb->kept[line] + in * line_feeds[line];
            bus->dry.samples[line % CHANNEL_COUNT][i] += reverb->dulled[line] * WET_LEVEL;
        }
        hadamard(echoes, reverb->lines[reverb->at]);
        reverb->at = (reverb->at + 1) % REVERB_LINE_FRAMES;
    }
}
