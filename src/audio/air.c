#include "audio/air.h"

static const Reach fire_reach = {.near_m = 10, .far_m = 90};
#define FLICKER_HZ 9.0f
#define ROAR_LEVEL 0.09f
#define FLAMES_LEVEL 0.04f
#define CRACKLE_LEVEL 0.008f

#define GALE_MPS 70.0f
#define WIND_LAG_S 0.25f
#define GUST_HZ 2.5f
#define BUFFET_LEVEL 0.022f
#define RUSH_LEVEL 0.02f

Placement fire_place(const Listener *listener, vec3s position) {
    return space_place(listener, (Source){.position = position}, fire_reach);
}

void fire_add(Fire *fire, Noise *noise, Placement placement, Bus *bus) {
    if (!panner_follow(&fire->panner, placement)) {
        return;
    }
    float pitch = fire->panner.now.pitch;
    float flicker = 1 + 0.5f * wander_next(&fire->flicker, noise, FLICKER_HZ);
    float mono[BLOCK_FRAMES] = {0};
    hiss_follow(&fire->roar, noise, (HissShape){.hz = 140 * pitch, .q = 0.8f}, ROAR_LEVEL * flicker, mono);
    hiss_follow(&fire->flames, noise, (HissShape){.hz = 620 * pitch, .q = 0.8f}, FLAMES_LEVEL * flicker,
                mono);
    hiss_follow(&fire->crackle, noise, (HissShape){.hz = 2000 * pitch, .q = 1.5f, .grains_hz = 35},
                CRACKLE_LEVEL, mono);
    panner_add(&fire->panner, mono, bus);
}

void wind_add(Wind *wind, Noise *noise, float speed_mps, Bus *bus) {
    glide(&wind->speed_mps, speed_mps, WIND_LAG_S);
    float force = ramp(0, GALE_MPS, wind->speed_mps);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        float gust = 1 + 0.3f * wander_next(&wind->gusts[channel], noise, GUST_HZ);
        float *out = bus->dry.samples[channel];
        hiss_follow(&wind->buffet[channel], noise, (HissShape){.hz = lerp(90, 190, force), .q = 0.7f},
                    BUFFET_LEVEL * force * gust, out);
        hiss_follow(&wind->rush[channel], noise, (HissShape){.hz = lerp(350, 1100, force * gust), .q = 0.6f},
                    RUSH_LEVEL * square(force), out);
    }
}
