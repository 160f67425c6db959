// Records sound offline, and measures it.
#pragma once

#include "audio/mixer.h"
#include "support/check.h"

#include <stdlib.h>

enum { TAKE_FRAMES = AUDIO_HZ / 2, TAKE_BLOCKS = TAKE_FRAMES / BLOCK_FRAMES };

// Half a second of one channel.
typedef struct {
    float samples[TAKE_FRAMES];
} Take;

typedef struct {
    Take left, right;
} Recording;

static const char *const ear_models[] = {"vixen", "sabre", "stiletto", "bison"};
enum { EAR_SIX_CYLINDERS = 1 };

static inline double ear_db(double ratio) {
    return 20 * log10(fmax(ratio, 1e-10));
}

static inline double ear_level_db(const Take *take) {
    double energy = 0;
    for (int i = 0; i < TAKE_FRAMES; i++) {
        energy += take->samples[i] * take->samples[i];
    }
    return ear_db(sqrt(energy / TAKE_FRAMES));
}

// NaN if any sample is.
static inline float ear_peak(const Take *take) {
    float peak = 0;
    for (int i = 0; i < TAKE_FRAMES && !isnan(peak); i++) {
        peak = fabsf(take->samples[i]) <= peak ? peak : fabsf(take->samples[i]);
    }
    return peak;
}

// The amplitude of the sine at `hz`, by Goertzel's method through a Hann window.
static inline double ear_tone_db(const Take *take, double hz) {
    double turn = 2 * cos(2 * M_PI * hz / AUDIO_HZ), last = 0, before = 0;
    for (int i = 0; i < TAKE_FRAMES; i++) {
        double window = square(phase_sine(0.5f * i / TAKE_FRAMES));
        double next = take->samples[i] * window + turn * last - before;
        before = last;
        last = next;
    }
    return ear_db(sqrt(fabs(last * last + before * before - turn * last * before)) * 4 / TAKE_FRAMES);
}

// The strongest frequency in a range, to the nearest 2 Hz.
static inline int ear_pitch_hz(const Take *take, int low_hz, int high_hz) {
    int best_hz = low_hz;
    double best_db = -INFINITY;
    for (int hz = low_hz; hz <= high_hz; hz += 2) {
        double db = ear_tone_db(take, hz);
        best_hz = db > best_db ? hz : best_hz;
        best_db = fmax(db, best_db);
    }
    return best_hz;
}

// The level within about an octave round `hz`.
static inline double ear_band_db(const Take *take, float hz) {
    Take band = *take;
    for (int pass = 0; pass < 3; pass++) {
        Filter filter = {0};
        filter_tune(&filter, hz, 1);
        for (int i = 0; i < TAKE_FRAMES; i++) {
            band.samples[i] = filter_next(&filter, band.samples[i]).band;
        }
    }
    return ear_level_db(&band);
}

// The peak of the sixth difference, which passes only the highest frequencies. A step of size s gives 10 s.
static inline double ear_click_db(const Take *take) {
    float peak = 0;
    for (const float *x = take->samples; x + 6 < take->samples + TAKE_FRAMES; x++) {
        peak = fmaxf(peak, fabsf(x[0] + x[6] - 6 * (x[1] + x[5]) + 15 * (x[2] + x[4]) - 20 * x[3]));
    }
    return ear_db(peak / 10);
}

// Records frames `from` to `to` of a take.
static inline void ear_record_part(Mixer *mixer, Recording *recording, int from, int to) {
    for (int i = from; i < to; i++) {
        float frame[CHANNEL_COUNT];
        mixer_render(mixer, frame, 1);
        recording->left.samples[i] = frame[LEFT];
        recording->right.samples[i] = frame[RIGHT];
    }
}

// The second half second, when everything has faded in.
static inline void ear_record(const Soundscape *scape, Recording *recording) {
    Mixer *mixer = mixer_create(ear_models, COUNT_OF(ear_models), 1);
    mixer_set(mixer, scape);
    ear_record_part(mixer, recording, 0, TAKE_FRAMES);
    ear_record_part(mixer, recording, 0, TAKE_FRAMES);
    mixer_free(mixer);
}

// A listener at the origin who faces east, with one bus turned up.
static inline Soundscape ear_scape(Volume heard) {
    Soundscape scape = {.world_gain = 1, .listener = {.forward = v3(1, 0, 0), .right = v3(0, -1, 0)}};
    scape.volumes[VOLUME_MASTER] = scape.volumes[heard] = 0.8f;
    return scape;
}

// It fires 300 times a second.
static inline CarSound ear_car(vec3s position) {
    return (CarSound){.present = true,
                      .model = EAR_SIX_CYLINDERS,
                      .source.position = position,
                      .engine = {.rpm = 6000, .redline_rpm = 7800, .throttle = 1, .gear = 3}};
}
