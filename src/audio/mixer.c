#include "audio/mixer.h"

#include "audio/air.h"
#include "audio/limiter.h"
#include "audio/music.h"
#include "audio/traffic.h"
#include "core/arena.h"

#include <stdatomic.h>

enum { SHOT_QUEUE_SIZE = 64, SCAPE_SLOTS = 3, SLOT_MASK = 3, SLOT_IS_NEW = 4 };
static const Reach shot_reach = {.near_m = 8, .far_m = 220};
#define OUTDOOR_DECAY_S 1.3f
#define SIGNAL_SEND 0.25f
#define VOLUME_LAG_S 0.04f
#define OUTPUT_GAIN 2.2f

struct Mixer {
    Arena arena;
    int model_count;

    // A triple buffer: each thread owns one slot, and swaps it for the spare.
    Soundscape scapes[SCAPE_SLOTS];
    int written_slot, heard_slot;
    atomic_int spare_slot;
    Shot shots[SHOT_QUEUE_SIZE];
    atomic_uint shots_sent, shots_taken;

    // The rest is the rendering thread's.
    Noise noise;
    Traffic traffic;
    Fire fires[SOUND_MAX_FIRES];
    Placement fire_placements[SOUND_MAX_FIRES];
    Wind wind;
    Ambience ambience;
    CuePlayer impacts, signals;
    Music music;
    Reverb reverb;
    Limiter limiter;
    float gains[VOLUME_COUNT], signal_gain;
    Stereo block;
    int frames_left; // in the block
};

Mixer *mixer_create(const char *const *model_names, int model_count, uint32_t seed) {
    assert(model_count <= SOUND_MAX_MODELS);
    Arena arena = {0};
    Mixer *mixer = ARENA_NEW(&arena, Mixer);
    mixer->arena = arena;
    mixer->model_count = model_count;
    mixer->heard_slot = 1;
    atomic_init(&mixer->spare_slot, 2);
    for (int model = 0; model < model_count; model++) {
        engine_spec_load(&mixer->traffic.specs[model], model_names[model]);
    }
    ambience_init(&mixer->ambience, seed);
    music_init(&mixer->music, seed);
    reverb_init(&mixer->reverb, OUTDOOR_DECAY_S);
    return mixer;
}

void mixer_free(Mixer *mixer) {
    arena_free(&mixer->arena);
}

void mixer_set(Mixer *mixer, const Soundscape *scape) {
    for (const CarSound *car = scape->cars; car < scape->cars + SOUND_MAX_CARS; car++) {
        assert(!car->present || (car->model < mixer->model_count && car->engine.redline_rpm > 0));
    }
    mixer->scapes[mixer->written_slot] = *scape;
    mixer->written_slot = atomic_exchange(&mixer->spare_slot, mixer->written_slot | SLOT_IS_NEW) & SLOT_MASK;
}

void mixer_play(Mixer *mixer, Shot shot) {
    unsigned sent = atomic_load(&mixer->shots_sent);
    if (sent - atomic_load(&mixer->shots_taken) < SHOT_QUEUE_SIZE) {
        mixer->shots[sent % SHOT_QUEUE_SIZE] = shot;
        atomic_store(&mixer->shots_sent, sent + 1);
    }
}

static const Soundscape *take_scape(Mixer *mixer) {
    if (atomic_load(&mixer->spare_slot) & SLOT_IS_NEW) {
        mixer->heard_slot = atomic_exchange(&mixer->spare_slot, mixer->heard_slot) & SLOT_MASK;
        const Soundscape *scape = &mixer->scapes[mixer->heard_slot];
        traffic_place(&mixer->traffic, scape);
        for (int i = 0; i < SOUND_MAX_FIRES; i++) {
            mixer->fire_placements[i] = fire_place(&scape->listener, scape->fires[i]);
            mixer->fire_placements[i].gain *= i < scape->fire_count;
        }
    }
    return &mixer->scapes[mixer->heard_slot];
}

static void start_shot(Mixer *mixer, const Listener *listener, const Shot *shot) {
    Placement placement = cue_placement(1, SIGNAL_SEND);
    if (shot->in_world) {
        placement = space_place(listener, (Source){.position = shot->position}, shot_reach);
    }
    placement.gain *= shot->gain > 0 ? shot->gain : 1;
    placement.pitch = shot->pitch > 0 ? shot->pitch : 1;
    if (placement.gain > 0) {
        cue_player_start(shot->in_world ? &mixer->impacts : &mixer->signals, shot->cue, placement);
    }
}

static void take_shots(Mixer *mixer, const Listener *listener) {
    unsigned sent = atomic_load(&mixer->shots_sent);
    for (unsigned taken = atomic_load(&mixer->shots_taken); taken != sent; taken++) {
        start_shot(mixer, listener, &mixer->shots[taken % SHOT_QUEUE_SIZE]);
        atomic_store(&mixer->shots_taken, taken + 1);
    }
}

static Slope follow_volume(Mixer *mixer, const Soundscape *scape, Volume volume, float gain) {
    return glide(&mixer->gains[volume], square(scape->volumes[volume]) * gain, VOLUME_LAG_S);
}

static void add_world(Mixer *mixer, const Soundscape *scape, Bus *mix) {
    Bus engines = {0};
    Bus effects = {0};
    Bus ambience = {0};
    traffic_add(&mixer->traffic, scape, &engines, &effects);
    float speed_mps = glms_vec3_norm(scape->listener.velocity);
    wind_add(&mixer->wind, &mixer->noise, speed_mps, &effects);
    cue_player_add(&mixer->impacts, &effects);
    for (int i = 0; i < SOUND_MAX_FIRES; i++) {
        fire_add(&mixer->fires[i], &mixer->noise, mixer->fire_placements[i], &ambience);
    }
    ambience_add(&mixer->ambience, scape->surroundings, speed_mps, &ambience);
    bus_mix(mix, &engines, follow_volume(mixer, scape, VOLUME_ENGINES, scape->world_gain));
    bus_mix(mix, &effects, follow_volume(mixer, scape, VOLUME_EFFECTS, scape->world_gain));
    bus_mix(mix, &ambience, follow_volume(mixer, scape, VOLUME_AMBIENCE, scape->world_gain));
}

static void render_block(Mixer *mixer) {
    const Soundscape *scape = take_scape(mixer);
    take_shots(mixer, &scape->listener);

    Bus mix = {0};
    add_world(mixer, scape, &mix);
    Bus signals = {0};
    cue_player_add(&mixer->signals, &signals);
    bus_mix(&mix, &signals, glide(&mixer->signal_gain, square(scape->volumes[VOLUME_EFFECTS]), VOLUME_LAG_S));
    reverb_apply(&mixer->reverb, &mix);
    Slope music_gain = follow_volume(mixer, scape, VOLUME_MUSIC, 1);
    if (!slope_is_silent(music_gain)) {
        music_add(&mixer->music, scape->music_energy, music_gain, &mix.dry);
    }

    Bus out = {0};
    bus_mix(&out, &mix, follow_volume(mixer, scape, VOLUME_MASTER, OUTPUT_GAIN));
    limiter_apply(&mixer->limiter, &out.dry);
    mixer->block = out.dry;
}

void mixer_render(Mixer *mixer, float *samples, int frames) {
    for (int i = 0; i < frames; i++) {
        if (mixer->frames_left == 0) {
            render_block(mixer);
            mixer->frames_left = BLOCK_FRAMES;
        }
        int frame = BLOCK_FRAMES - mixer->frames_left--;
        *samples++ = mixer->block.samples[LEFT][frame];
        *samples++ = mixer->block.samples[RIGHT][frame];
    }
}
