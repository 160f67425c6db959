#include "audio/ambience.h"

#define GUST_HZ 0.3f
#define RAIN_LEVEL 0.012f
#define DROPS_LEVEL 0.005f
#define CALLS_LOST_IN_RAIN 0.75f
#define CALL_GAIN_AT_SPEED 0.45f
#define DROWNING_MPS 35.0f
#define FLASH_BRIGHTNESS 0.1f
#define CALL_SEND 0.7f
#define CALL_AIR_HZ 7000.0f

typedef struct {
    Cue cue;
    float gap_s;
    float detune; // how far one caller's pitch may be from the next's, as a share
} Call;

enum { MAX_CALLS = 4 };

static const struct {
    float breeze_hz, breeze_level, whistle_level;
    Call calls[MAX_CALLS];
} habitats[HABITAT_COUNT] = {
    [HABITAT_NONE] = {.breeze_hz = 300},
    [HABITAT_NIGHT_FOREST] = {260,
                              0.006f,
                              0,
                              {{CUE_CRICKET, 0.7f, 0.08f}, {CUE_OWL, 19, 0.1f}, {CUE_WOLF, 43, 0.1f}}},
    [HABITAT_MOUNTAINS] = {380,
                           0.011f,
                           0.003f,
                           {{CUE_FINCH, 5, 0.12f}, {CUE_BLACKBIRD, 8, 0.15f}, {CUE_HAWK, 37, 0.08f}}},
    [HABITAT_DESERT] = {300,
                        0.012f,
                        0.005f,
                        {{CUE_CRICKET, 3, 0.15f}, {CUE_HAWK, 23, 0.08f}, {CUE_WOLF, 70, 0.25f}}},
    [HABITAT_PARK] =
        {700,
         0.005f,
         0,
         {{CUE_BLACKBIRD, 5, 0.15f}, {CUE_FINCH, 9, 0.12f}, {CUE_DOVE, 14, 0.06f}, {CUE_BELL, 75, 0}}},
    // The breeze is low enough to be the rumble of far traffic.
    [HABITAT_CITY_BY_DAY] = {130,
                             0.014f,
                             0,
                             {{CUE_DOVE, 12, 0.08f}, {CUE_FINCH, 21, 0.12f}, {CUE_BELL, 60, 0}}},
    [HABITAT_CITY_BY_NIGHT] = {110, 0.012f, 0, {{CUE_BELL, 60, 0}}},
};

static const Call thunder = {.cue = CUE_THUNDER, .detune = 0.25f};

void ambience_init(Ambience *ambience, uint32_t seed) {
    *ambience = (Ambience){.random = random_stream(seed, "ambience")};
    ambience->noise.state = random_bits(&ambience->random);
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        ambience->waits[cue] = random_range(&ambience->random, 0, 1);
    }
}

static void make_call(Ambience *ambience, Call call, float gain) {
    Random *random = &ambience->random;
    Placement placement = cue_placement(gain * random_range(random, 0.4f, 1), CALL_SEND);
    placement.pan = random_range(random, -0.8f, 0.8f);
    placement.pitch = 1 + random_range(random, -call.detune, call.detune);
    placement.air_hz = CALL_AIR_HZ;
    cue_player_start(&ambience->calls, call.cue, placement);
}

static void wait_for_call(Ambience *ambience, Call call, float eagerness, float gain) {
    ambience->waits[call.cue] -= eagerness * BLOCK_S / call.gap_s;
    if (ambience->waits[call.cue] < 0) {
        ambience->waits[call.cue] = random_range(&ambience->random, 0.4f, 1.6f);
        make_call(ambience, call, gain);
    }
}

// A flash flickers, so it is only over once it has faded well away.
static void watch_lightning(Ambience *ambience, float brightness) {
    if (!ambience->struck && brightness > FLASH_BRIGHTNESS) {
        make_call(ambience, thunder, 1);
    }
    ambience->struck = brightness > (ambience->struck ? FLASH_BRIGHTNESS / 10 : FLASH_BRIGHTNESS);
}

// Each ear gets its own noise, which is what makes it surround the listener.
static void add_side(AmbienceSide *side, Noise *noise, Habitat habitat, float rain, float *out) {
    float gust = 1 + 0.45f * wander_next(&side->gust, noise, GUST_HZ);
    hiss_follow(&side->breeze, noise, (HissShape){.hz = habitats[habitat].breeze_hz * gust, .q = 0.7f},
                habitats[habitat].breeze_level * gust, out);
    hiss_follow(&side->whistle, noise, (HissShape){.hz = 640 * gust, .q = 12},
                habitats[habitat].whistle_level * ramp(0.9f, 1.4f, gust), out);
    hiss_follow(&side->rain, noise, (HissShape){.hz = 2000, .q = 0.35f}, RAIN_LEVEL * rain, out);
    hiss_follow(&side->drops, noise, (HissShape){.hz = 2200 * gust, .q = 2, .grains_hz = 140},
                DROPS_LEVEL * rain, out);
}

void ambience_add(Ambience *ambience, Surroundings surroundings, float speed_mps, Bus *bus) {
    Habitat habitat = surroundings.habitat;
    float rain = surroundings.rain;
    float wildlife_gain = lerp(1, CALL_GAIN_AT_SPEED, ramp(0, DROWNING_MPS, speed_mps));
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        add_side(&ambience->sides[channel], &ambience->noise, habitat, rain, bus->dry.samples[channel]);
    }
    for (int i = 0; i < MAX_CALLS && habitats[habitat].calls[i].gap_s > 0; i++) {
        wait_for_call(ambience, habitats[habitat].calls[i], 1 - CALLS_LOST_IN_RAIN * rain, wildlife_gain);
    }
    watch_lightning(ambience, surroundings.lightning);
    cue_player_add(&ambience->calls, bus);
}
