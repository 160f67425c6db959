#include "audio/space.h"

#define WIDEST_PAN 0.85f // one ear alone is tiring on headphones
#define HEAD_M 1.5f      // a source that passes through the listener crosses over smoothly
#define CLEAR_AIR_HZ 16000.0f
#define AIR_HALVING_M 18.0f
#define BEHIND_DULLNESS 0.55f
#define FASTEST_MPS 110.0f
#define NEAR_SEND 0.1f
#define FAR_SEND 0.6f
#define PANNER_LAG_S 0.04f
#define FADED_GAIN 1e-4f

static float speed_along(vec3s velocity, vec3s direction) {
    return clamp(glms_vec3_dot(velocity, direction), -FASTEST_MPS, FASTEST_MPS);
}

Placement space_place(const Listener *listener, Source source, Reach reach) {
    vec3s offset = glms_vec3_sub(source.position, listener->position);
    float distance_m = glms_vec3_norm(offset);
    vec3s towards = glms_vec3_divs(offset, sqrtf(square(distance_m) + square(HEAD_M)));
    float spread = reach.near_m / sqrtf(square(distance_m) + square(reach.near_m));
    float behind = fmaxf(-glms_vec3_dot(towards, listener->forward), 0);
    return (Placement){
        .gain = spread * smoothstep(reach.far_m, reach.far_m / 2, distance_m),
        .pan = WIDEST_PAN * clamp(glms_vec3_dot(towards, listener->right), -1, 1),
        .air_hz = CLEAR_AIR_HZ / (1 + distance_m / AIR_HALVING_M) * (1 - BEHIND_DULLNESS * behind),
        .pitch = (SOUND_MPS + speed_along(listener->velocity, towards)) /
                 (SOUND_MPS + speed_along(source.velocity, towards)),
        .send = lerp(FAR_SEND, NEAR_SEND, spread),
    };
}

bool panner_follow(Panner *panner, Placement target) {
    Placement *now = &panner->now;
    if (now->gain < FADED_GAIN && target.gain < FADED_GAIN) {
        *panner = (Panner){0};
        return false;
    }
    if (now->gain == 0) {
        *now = target;
        now->gain = 0;
    }
    glide(&now->gain, target.gain, PANNER_LAG_S);
    glide(&now->pan, target.pan, PANNER_LAG_S);
    glide(&now->air_hz, target.air_hz, PANNER_LAG_S);
    glide(&now->pitch, target.pitch, PANNER_LAG_S);
    glide(&now->send, target.send, PANNER_LAG_S);
    return true;
}

void panner_add(Panner *panner, const float *mono, Bus *restrict bus) {
    const Placement *now = &panner->now;
    vec2s gains = glms_vec2_scale(pan_gains(now->pan), now->gain);
    Slope left = slope_between(panner->gains.raw[LEFT], gains.raw[LEFT]);
    Slope right = slope_between(panner->gains.raw[RIGHT], gains.raw[RIGHT]);
    Slope send = slope_between(panner->send, now->send * now->gain);
    panner->gains = gains;
    panner->send = now->send * now->gain;

    filter_tune(&panner->air, now->air_hz, FLAT_Q);
    float heard[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        heard[i] = filter_next(&panner->air, mono[i]).low;
    }
    block_add(bus->dry.samples[LEFT], heard, left);
    block_add(bus->dry.samples[RIGHT], heard, right);
    block_add(bus->send, heard, send);
}
