#include "audio/music.h"

#define MUSIC_LEVEL 0.7f
#define HALL_DECAY_S 2.6f
#define ENERGY_LAG_S 1.2f
#define BRIGHTNESS_LAG_S 3.0f
#define GATE_SHARE 0.8f // of a note's last sixteenth

// The pads and the bass make room for each kick.
#define PUMP_DEPTH 0.45f
#define PUMP_S 0.28f
#define PUMP_LAG_S 0.008f

#define ECHO_STEPS 3
#define ECHO_LEVEL 0.4f
#define ECHO_BRIGHTNESS 0.3f
#define ECHO_LAG_S 0.03f
#define DENORMAL_GUARD 1e-18f

static const Patch patches[PART_KICK] = {
    [PART_PAD] = {.level = 0.036f,
                  .attack_s = 0.25f,
                  .decay_s = 1.5f,
                  .sustain = 0.85f,
                  .release_s = 0.22f,
                  .detune = 0.0035f,
                  .width = 0.9f,
                  .cutoff_hz = 1100,
                  .sweep_hz = 500,
                  .q = 0.7f,
                  .send = 0.3f},
    [PART_BASS] = {.level = 0.085f,
                   .attack_s = 0.002f,
                   .decay_s = 0.11f,
                   .sustain = 0.6f,
                   .release_s = 0.015f,
                   .detune = 0.002f,
                   .sine = 0.5f,
                   .cutoff_hz = 260,
                   .sweep_hz = 850,
                   .q = 1.1f},
    [PART_ARPEGGIO] = {.level = 0.055f,
                       .attack_s = 0.002f,
                       .decay_s = 0.09f,
                       .sustain = 0.2f,
                       .release_s = 0.06f,
                       .detune = 0.002f,
                       .width = 0.6f,
                       .sine = 0.3f,
                       .cutoff_hz = 800,
                       .sweep_hz = 2400,
                       .q = 1.2f,
                       .send = 0.2f},
    [PART_LEAD] = {.level = 0.062f,
                   .attack_s = 0.012f,
                   .decay_s = 0.4f,
                   .sustain = 0.7f,
                   .release_s = 0.07f,
                   .detune = 0.0025f,
                   .width = 0.4f,
                   .sine = 0.5f,
                   .vibrato = 0.005f,
                   .cutoff_hz = 1700,
                   .sweep_hz = 1200,
                   .q = 0.9f,
                   .send = 0.3f},
};

static const struct {
    float calm; // its strength at no energy
    bool echoes;
    Cue drum;
    float pan, send;
} players[PART_COUNT] = {
    [PART_PAD] = {.calm = 1},
    [PART_BASS] = {.calm = 0.45f},
    [PART_ARPEGGIO] = {.calm = 0.8f, .echoes = true},
    [PART_LEAD] = {.calm = 0.7f, .echoes = true},
    [PART_KICK] = {.drum = CUE_KICK},
    [PART_SNARE] = {.drum = CUE_SNARE, .send = 0.55f},
    [PART_HAT] = {.calm = 0.25f, .drum = CUE_HAT, .pan = 0.3f, .send = 0.1f},
    [PART_OPEN_HAT] = {.drum = CUE_OPEN_HAT, .pan = -0.3f, .send = 0.2f},
    [PART_TOM] = {.drum = CUE_TOM, .pan = -0.2f, .send = 0.5f},
    [PART_SWELL] = {.calm = 0.2f, .drum = CUE_SWELL, .send = 0.8f},
};

void music_init(Music *music, uint32_t seed) {
    music->seed = music->noise.state = seed;
    music->since_kick_s = PUMP_S;
    reverb_init(&music->reverb, HALL_DECAY_S);
}

static float step_s(const Music *music) {
    return 60 / music->bar.beats_per_minute / 4;
}

static float semitones(int count) {
    return exp2f(count / 12.0f);
}

static void play_note(Music *music, const Note *note) {
    float strength = note->strength * lerp(players[note->part].calm, 1, music->energy);
    if (note->part >= PART_KICK) {
        Placement placement = cue_placement(strength, players[note->part].send);
        placement.pan = players[note->part].pan;
        placement.pitch = semitones(note->pitch);
        cue_player_start(&music->drums, players[note->part].drum, placement);
        music->since_kick_s = note->part == PART_KICK ? 0 : music->since_kick_s;
        return;
    }
    for (int i = 0; i < MUSIC_VOICES; i++) {
        if (!music->voices[i].patch) {
            const int concert_a = 69;
            synth_start(&music->voices[i], &patches[note->part], 440 * semitones(note->pitch - concert_a),
                        strength, (note->steps - 1 + GATE_SHARE) * step_s(music), &music->noise);
            return;
        }
    }
}

static void keep_time(Music *music) {
    music->since_kick_s += BLOCK_S;
    music->to_step_s -= BLOCK_S;
    if (music->to_step_s > 0) {
        return;
    }
    int step = music->next_step % BAR_STEPS;
    if (step == 0) {
        score_bar(music->seed, music->next_step / BAR_STEPS, &music->bar);
    }
    for (int i = 0; i < music->bar.note_count; i++) {
        if (music->bar.notes[i].step == step) {
            play_note(music, &music->bar.notes[i]);
        }
    }
    music->next_step++;
    music->to_step_s += step_s(music);
}

// Bounces from left to right. It fades out before it changes its length for a new tempo.
static void apply_echo(Echo *echo, int frames, Stereo *sound) {
    assert(frames < MUSIC_ECHO_FRAMES);
    echo->frames = echo->level == 0 ? frames : echo->frames;
    Slope level = glide(&echo->level, echo->frames == frames ? ECHO_LEVEL : 0, ECHO_LAG_S);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        int from = (echo->at - echo->frames) & (MUSIC_ECHO_FRAMES - 1);
        float left = echo->lines[LEFT][from] * slope_at(level, i);
        float right = echo->lines[RIGHT][from] * slope_at(level, i);
        float in = (sound->samples[LEFT][i] + sound->samples[RIGHT][i]) / 2 + DENORMAL_GUARD;
        echo->dulled = lerp(echo->dulled, in + right, ECHO_BRIGHTNESS);
        echo->lines[LEFT][echo->at] = echo->dulled;
        echo->lines[RIGHT][echo->at] = 1.5f * left;
        echo->at = (echo->at + 1) % MUSIC_ECHO_FRAMES;
        sound->samples[LEFT][i] += left;
        sound->samples[RIGHT][i] += right;
    }
}

void music_add(Music *music, float energy, Slope gain, Stereo *out) {
    glide(&music->energy, energy, ENERGY_LAG_S);
    keep_time(music);
    glide(&music->brightness, music->bar.brightness, BRIGHTNESS_LAG_S);
    float opening = lerp(0.7f, 1.35f, music->brightness) * lerp(0.65f, 1, music->energy);

    Bus band = {0};
    Bus backing = {0};
    for (SynthVoice *voice = music->voices; voice < music->voices + MUSIC_VOICES; voice++) {
        if (voice->patch) {
            synth_add(voice, opening, players[voice->patch - patches].echoes ? &band : &backing);
        }
    }
    apply_echo(&music->echo, (int)(ECHO_STEPS * step_s(music) * AUDIO_HZ), &band.dry);
    float pumped = 1 - PUMP_DEPTH * music->energy * smoothstep(PUMP_S, 0, music->since_kick_s);
    bus_mix(&band, &backing, glide(&music->pump, pumped, PUMP_LAG_S));
    cue_player_add(&music->drums, &band);
    reverb_apply(&music->reverb, &band);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            out->samples[channel][i] += band.dry.samples[channel][i] * MUSIC_LEVEL * slope_at(gain, i);
        }
    }
}
