#include "audio/cue_player.h"

#define HELD_SHARE 0.55f

Placement cue_placement(float gain, float send) {
    return (Placement){.gain = gain, .air_hz = AUDIO_HZ / 2.0f, .pitch = 1, .send = send};
}

void cue_player_start(CuePlayer *player, Cue cue, Placement placement) {
    const Tone *tone = cue_tones[cue];
    const Tone *end = tone + CUE_MAX_TONES;
    for (int i = 0; i < CUE_PLAYER_VOICES && tone < end && tone->length_s > 0; i++) {
        if (!player->voices[i].tone) {
            player->voices[i] = (ToneVoice){.tone = tone, .placement = placement, .age_s = -tone->at_s};
            tone++;
        }
    }
}

static float tone_level(const Tone *tone, float age_s) {
    float left = ramp(tone->length_s, 0, age_s);
    float decay = tone->held ? smoothstep(0, 1 - HELD_SHARE, left) : square(square(left));
    float trill = tone->trill_hz > 0 ? 0.55f - 0.45f * cosf(TAU * tone->trill_hz * age_s) : 1;
    return tone->level * smoothstep(0, tone->attack_s, age_s) * decay * trill;
}

static float tone_hz(const Tone *tone, float age_s) {
    float along = ramp(0, tone->length_s, age_s);
    float slide = tone->end_ratio > 0 ? powf(tone->end_ratio, along) : 1;
    float hump = 2 * sqrtf(along) - 1; // peaks a quarter of the way in, as a call does
    return tone->hz * slide * (1 + tone->arch * (1 - square(hump)));
}

static void add_sine(ToneVoice *voice, float hz, Slope level, float *out) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float sine = phase_sine(phase_next(&voice->phase, hz));
        float overtones = (square(sine) - 0.5f) * (1 + sine); // the second and third harmonics
        out[i] += (sine + voice->tone->overtones * overtones) * slope_at(level, i);
    }
}

static void add_voice(ToneVoice *voice, Noise *noise, Bus *bus) {
    const Tone *tone = voice->tone;
    const Placement *placement = &voice->placement;
    float before = voice->level;
    voice->level = tone_level(tone, voice->age_s) * placement->gain;
    Slope level = slope_between(before, voice->level);
    float hz = tone_hz(tone, voice->age_s) * placement->pitch;

    float mono[BLOCK_FRAMES] = {0};
    if (tone->q > 0) {
        hiss_add(&voice->hiss, noise, (HissShape){hz, tone->q, tone->grains_hz}, level, mono);
    } else {
        add_sine(voice, hz, level, mono);
    }
    filter_tune(&voice->air, placement->air_hz, FLAT_Q);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        mono[i] = filter_next(&voice->air, mono[i]).low;
    }
    bus_add(bus, mono, pan_gains(placement->pan), placement->send);
}

void cue_player_add(CuePlayer *player, Bus *bus) {
    for (ToneVoice *voice = player->voices; voice < player->voices + CUE_PLAYER_VOICES; voice++) {
        if (!voice->tone) {
            continue;
        }
        voice->age_s += BLOCK_S;
        if (voice->age_s > 0) {
            add_voice(voice, &player->noise, bus);
        }
        if (voice->age_s >= voice->tone->length_s) {
            voice->tone = NULL;
        }
    }
}
