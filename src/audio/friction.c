#include "audio/friction.h"

#define FAST_MPS 45.0f
#define LAG_S 0.08f

#define ROLL_LEVEL 0.016f
#define SCRUB_LEVEL 0.022f
#define STONES_LEVEL 0.035f
#define EARTH_LEVEL 0.05f
#define GRASS_LEVEL 0.016f
#define WATER_LEVEL 0.018f
#define GUST_LEVEL 0.06f
#define GRIND_LEVEL 0.07f
#define SCREECH_LEVEL 0.025f
#define SQUEAL_LEVEL 0.05f
#define KERB_LEVEL 0.09f
#define KERB_RIB_M 0.9f

// Two tyres never sing quite the same note.
static const float squeal_hz[SQUEAL_TONES] = {760, 905};
#define SQUEAL_DRIFT_HZ 55.0f
#define SQUEAL_DRIFT_SHARE 0.035f
#define JUDDER_HZ 28.0f

static void add_squeal(Friction *friction, float amount, float pitch, float *restrict out) {
    glide(&friction->squeal, amount, LAG_S);
    float judder = 1 + 0.35f * wander_next(&friction->judder, &friction->noise, JUDDER_HZ);
    Slope level = glide(&friction->squeal_level, SQUEAL_LEVEL * friction->squeal * judder, BLOCK_S);
    for (int tone = 0; tone < SQUEAL_TONES && !slope_is_silent(level); tone++) {
        float drift = wander_next(&friction->squeal_drift[tone], &friction->noise, SQUEAL_DRIFT_HZ);
        float hz =
            squeal_hz[tone] * pitch * lerp(0.9f, 1.1f, friction->squeal) * (1 + SQUEAL_DRIFT_SHARE * drift);
        float phases[BLOCK_FRAMES];
        phase_fill(&friction->squeal_phases[tone], hz, phases);
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            float sine = phase_sine(phases[i]);
            float overtones = (square(sine) - 0.5f) * (0.7f + 0.5f * sine);
            out[i] += (sine + overtones) * slope_at(level, i);
        }
    }
}

static void add_kerb(Friction *friction, float amount, float pitch, float *out) {
    Slope level = glide(&friction->kerb_level, KERB_LEVEL * amount, LAG_S / 3);
    float hz = friction->speed_mps / KERB_RIB_M * pitch;
    for (int i = 0; i < BLOCK_FRAMES && !slope_is_silent(level); i++) {
        // Each rib is one thump of a few cycles, high enough for small speakers.
        float phase = phase_next(&friction->kerb_phase, hz);
        float thump = phase_sine(4 * phase - (float)(int)(4 * phase)) * 6.75f * phase * square(1 - phase);
        out[i] += thump * slope_at(level, i);
    }
}

void friction_add(Friction *friction, const FrictionControls *controls, float pitch, float *out) {
    glide(&friction->speed_mps, controls->speed_mps, LAG_S);
    float fast = ramp(0, FAST_MPS, friction->speed_mps);
    float moving = sqrtf(fast) * ramp(0, 2, friction->speed_mps);
    float churn = 0.7f * moving + 0.6f * controls->spray;
    float hard = controls->paved + controls->kerb;
    float tone = pitch * lerp(0.7f, 1.15f, fast);
    const struct {
        Hiss *hiss;
        HissShape shape;
        float level;
    } layers[] = {
        {&friction->roll, {330 * tone, 0.7f, 0}, ROLL_LEVEL * hard * fast},
        {&friction->scrub, {950 * pitch, 1.6f, 0}, SCRUB_LEVEL * controls->squeal},
        {&friction->stones,
         {1500 * tone, 0.9f, lerp(250, 1100, fast)},
         STONES_LEVEL * controls->gravel * churn},
        {&friction->earth, {130 * tone, 1, 160}, EARTH_LEVEL * (controls->gravel + controls->grass) * churn},
        {&friction->grass, {900 * tone, 0.6f, 0}, GRASS_LEVEL * controls->grass * churn},
        {&friction->water,
         {2700 * tone, 0.6f, 0},
         WATER_LEVEL * controls->wetness * hard * (fast + controls->squeal)},
        {&friction->gust,
         {lerp(500, 1300, controls->gust) * tone, 1.8f, 0},
         GUST_LEVEL * controls->gust * moving},
        {&friction->grind, {520 * tone, 1.5f, 500}, GRIND_LEVEL * controls->scrape * moving},
        {&friction->screech, {2100 * tone, 9, 900}, SCREECH_LEVEL * controls->scrape * moving},
    };
    for (int i = 0; i < COUNT_OF(layers); i++) {
        hiss_follow(layers[i].hiss, &friction->noise, layers[i].shape, layers[i].level, out);
    }
    add_squeal(friction, controls->squeal * lerp(1, 0.3f, controls->wetness), pitch, out);
    add_kerb(friction, sqrtf(controls->kerb) * moving, pitch, out);
}
