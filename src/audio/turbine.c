#include "audio/turbine.h"

#define LEVEL_LAG_S 0.04f
#define DRIFT_HZ 3.0f
#define DRIFT_SHARE 0.004f
#define GUSTS_HZ 9.0f
#define GUSTS_SHARE 0.18f
// The shaft turns this much slower than the blades pass.
#define BLADES 12.0f

// Pairs are idling and at full thrust.
static const float buzz_levels[2] = {0.012f, 0.075f};
static const float rumble_levels[2] = {0.008f, 0.05f};
static const float roar_levels[2] = {0.004f, 0.034f};
static const float intake_levels[2] = {0.003f, 0.008f};

// The repulsors' tones are a little apart, so that they beat.
static const struct {
    bool repulsor;
    float ratio;
    float levels[2];
} tones[TURBINE_TONES] = {
    {false, 1, {0.008f, 0.014f}}, {false, 0.503f, {0.01f, 0.02f}}, {false, 1.49f, {0.002f, 0.005f}},
    {true, 1, {0.035f, 0.03f}},   {true, 1.06f, {0.02f, 0.02f}},
};

static float level_at(const EngineSpec *spec, const float levels[2], float thrust) {
    return spec->level * lerp(levels[0], levels[1], thrust);
}

static void add_tones(Turbine *turbine, const EngineSpec *spec, float whine_hz, float hum_hz, float thrust,
                      float *restrict out) {
    for (int tone = 0; tone < TURBINE_TONES; tone++) {
        float hz = tones[tone].ratio * (tones[tone].repulsor ? hum_hz : whine_hz);
        Slope level = glide(&turbine->levels[tone], level_at(spec, tones[tone].levels, thrust), LEVEL_LAG_S);
        sine_add(&turbine->phases[tone], hz, level, out);
    }
}

// No two blades are alike, so under load the fan saws once for each turn of its shaft.
static void add_buzz(Turbine *turbine, const EngineSpec *spec, float shaft_hz, float thrust,
                     float *restrict out) {
    Slope level = glide(&turbine->buzz_level, level_at(spec, buzz_levels, thrust), LEVEL_LAG_S);
    filter_tune(&turbine->buzz, shaft_hz * lerp(2.5f, 6, thrust), 1.4f);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float saw = phase_saw(phase_next(&turbine->buzz_phase, shaft_hz), shaft_hz);
        out[i] += filter_next(&turbine->buzz, saw).low * slope_at(level, i);
    }
}

void turbine_add(Turbine *turbine, const EngineSpec *spec, float revs, float thrust, float pitch,
                 float *out) {
    Noise *noise = &turbine->noise;
    float whine_hz = spec->turbine.whine_hz * revs * pitch *
                     (1 + DRIFT_SHARE * wander_next(&turbine->drift, noise, DRIFT_HZ));
    add_tones(turbine, spec, whine_hz, spec->turbine.hum_hz * lerp(1, 1.4f, revs) * pitch, thrust, out);
    add_buzz(turbine, spec, whine_hz / BLADES, thrust, out);

    float roar_hz = spec->turbine.roar_hz * lerp(0.45f, 1, thrust * revs) * pitch;
    float gust = 1 + GUSTS_SHARE * wander_next(&turbine->gusts, noise, GUSTS_HZ);
    hiss_follow(&turbine->rumble, noise, (HissShape){.hz = roar_hz / 5, .q = 0.9f},
                gust * level_at(spec, rumble_levels, thrust), out);
    hiss_follow(&turbine->roar, noise, (HissShape){.hz = roar_hz, .q = 0.7f},
                level_at(spec, roar_levels, thrust), out);
    hiss_follow(&turbine->intake, noise, (HissShape){.hz = whine_hz, .q = 7},
                level_at(spec, intake_levels, thrust), out);
}
