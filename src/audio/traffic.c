#include "audio/traffic.h"

static const Reach car_reach = {.near_m = 6, .far_m = 320};
static const Reach horn_reach = {.near_m = 10, .far_m = 160};
static const Reach siren_reach = {.near_m = 14, .far_m = 300};
#define SIREN_LEVEL 0.11f
#define SIREN_LOW_HZ 620.0f
#define SIREN_HIGH_HZ 1320.0f
#define SIREN_WAIL_HZ 0.38f
#define HORN_LEVEL 0.22f
#define HORN_THIRD 1.24f // a little flat, to make it grate
// A car keeps its voice until another is this much louder, so that two do not keep swapping.
#define LOYALTY 1.15f
// A pack may have the power of this many cars heard from close by. A bigger one is turned down.
#define PACK_POWER 1.3f

static void choose_loudest(Traffic *traffic) {
    float claims[SOUND_MAX_CARS];
    for (int i = 0; i < SOUND_MAX_CARS; i++) {
        claims[i] = traffic->placements[i].gain * (traffic->voices[i].chosen ? LOYALTY : 1);
    }
    for (int i = 0; i < SOUND_MAX_CARS; i++) {
        int louder = 0;
        for (int other = 0; other < SOUND_MAX_CARS; other++) {
            louder += claims[other] > claims[i] || (claims[other] == claims[i] && other < i);
        }
        traffic->voices[i].chosen = claims[i] > 0 && louder < TRAFFIC_VOICES;
    }
}

static void place_horn(HornVoice *horn, const Soundscape *scape) {
    if (scape->horn.hz > 0) {
        horn->hz = scape->horn.hz;
        horn->placement = space_place(&scape->listener, scape->horn.source, horn_reach);
    } else {
        horn->placement.gain = 0;
    }
}

void traffic_place(Traffic *traffic, const Soundscape *scape) {
    place_horn(&traffic->horn, scape);
    if (scape->siren.present) {
        traffic->siren.placement = space_place(&scape->listener, scape->siren.source, siren_reach);
    } else {
        traffic->siren.placement.gain = 0;
    }
    for (int i = 0; i < SOUND_MAX_CARS; i++) {
        traffic->placements[i] = space_place(&scape->listener, scape->cars[i].source, car_reach);
        traffic->placements[i].gain *= scape->cars[i].present;
    }
    choose_loudest(traffic);
    float power = 0;
    for (int i = 0; i < SOUND_MAX_CARS; i++) {
        traffic->placements[i].gain *= traffic->voices[i].chosen;
        power += square(traffic->placements[i].gain);
    }
    for (int i = 0; i < SOUND_MAX_CARS; i++) {
        traffic->placements[i].gain *= sqrtf(PACK_POWER / fmaxf(power, PACK_POWER));
    }
}

static uint32_t next_seed(Traffic *traffic) {
    noise_next(&traffic->seeds);
    // Scrambled, or each car would get its neighbour's noise one sample late.
    return traffic->seeds.state ^ traffic->seeds.state >> 15;
}

static void add_car(Traffic *traffic, int index, const CarSound *car, Bus *engines, Bus *effects) {
    CarVoice *voice = &traffic->voices[index];
    Placement placement = traffic->placements[index];
    bool silent = voice->engine_panner.now.gain == 0;
    if (voice->chosen && (silent || car->model == voice->car.model)) {
        voice->car = *car;
    } else {
        placement = voice->engine_panner.now;
        placement.gain = 0;
    }
    panner_follow(&voice->friction_panner, placement);
    if (!panner_follow(&voice->engine_panner, placement)) {
        return;
    }
    if (silent) {
        engine_start(&voice->engine, &car->engine, next_seed(traffic));
        voice->friction = (Friction){.noise = {next_seed(traffic)}, .speed_mps = car->friction.speed_mps};
    }
    float pitch = voice->engine_panner.now.pitch;
    float engine[BLOCK_FRAMES] = {0};
    engine_add(&voice->engine, &traffic->specs[voice->car.model], &voice->car.engine, pitch, engine);
    panner_add(&voice->engine_panner, engine, engines);
    float friction[BLOCK_FRAMES] = {0};
    friction_add(&voice->friction, &voice->car.friction, pitch, friction);
    panner_add(&voice->friction_panner, friction, effects);
}

// Two reeds, through the resonance of a bell.
static void add_horn(HornVoice *horn, Bus *effects) {
    if (!panner_follow(&horn->panner, horn->placement)) {
        return;
    }
    float low_hz = horn->hz * horn->panner.now.pitch;
    float high_hz = low_hz * HORN_THIRD;
    filter_tune(&horn->bell, 3 * low_hz, 1.2f);
    float sound[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float reeds = phase_saw(phase_next(&horn->phases[0], low_hz), low_hz) +
                      phase_saw(phase_next(&horn->phases[1], high_hz), high_hz);
        sound[i] = HORN_LEVEL * filter_next(&horn->bell, reeds).band;
    }
    panner_add(&horn->panner, sound, effects);
}

// It winds up quickly, lingers at the top and falls back.
static void add_siren(SirenVoice *siren, Bus *effects) {
    if (!panner_follow(&siren->panner, siren->placement)) {
        return;
    }
    float wail = sinf(PI * phase_next(&siren->wail_phase, SIREN_WAIL_HZ * BLOCK_FRAMES));
    float hz = lerp(SIREN_LOW_HZ, SIREN_HIGH_HZ, wail) * siren->panner.now.pitch;
    filter_tune(&siren->bell, SIREN_HIGH_HZ, 0.9f);
    float sound[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        sound[i] = SIREN_LEVEL * filter_next(&siren->bell, phase_saw(phase_next(&siren->phase, hz), hz)).band;
    }
    panner_add(&siren->panner, sound, effects);
}

void traffic_add(Traffic *traffic, const Soundscape *scape, Bus *engines, Bus *effects) {
    add_horn(&traffic->horn, effects);
    add_siren(&traffic->siren, effects);
    for (int i = 0; i < SOUND_MAX_CARS; i++) {
        add_car(traffic, i, &scape->cars[i], engines, effects);
    }
}
