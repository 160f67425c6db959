// The game's icon: an amber road that sweeps up to the moon.
#include "recipes.h"

enum { SAMPLES = 4 };
static const float horizon = 0.52f;

static vec3s sky(vec2s at) {
    static const vec2s stars[] = {{{0.2f, 0.83f}}, {{0.38f, 0.72f}}, {{0.16f, 0.66f}}, {{0.45f, 0.87f}}};
    bool bright = glms_vec2_distance(at, v2(0.71f, 0.75f)) < 0.125f &&
                  glms_vec2_distance(at, v2(0.655f, 0.785f)) > 0.108f;
    for (int i = 0; i < COUNT_OF(stars); i++) {
        bright |= glms_vec2_distance(at, stars[i]) < 0.011f;
    }
    return bright ? v3(250, 246, 232)
                  : glms_vec3_lerp(v3(196, 64, 172), v3(34, 18, 96), sqrtf(ramp(horizon, 0.95f, at.y)));
}

static vec3s land(vec2s at) {
    float near = ramp(horizon, 0, at.y);
    float middle = 0.62f - 0.24f * portable_sin(3.5f * sqrtf(near)) - 0.18f * near;
    float across = fabsf(at.x - middle) / (0.012f + 0.33f * near);
    bool dash = across < 0.075f && portable_sin(21 * sqrtf(near)) > -0.25f;
    return across > 1 || dash ? glms_vec3_lerp(v3(26, 16, 66), v3(10, 8, 28), near)
                              : glms_vec3_lerp(v3(255, 226, 130), v3(255, 176, 30), near);
}

static bool is_on_tile(vec2s at) {
    const float half_side = 0.46f, radius = 0.19f;
    vec2s beyond = v2(fabsf(at.x - 0.5f) - half_side + radius, fabsf(at.y - 0.5f) - half_side + radius);
    return glms_vec2_norm(glms_vec2_maxv(beyond, v2(0, 0))) < radius;
}

static vec3s picture(vec2s at) {
    float ridge = horizon + 0.1f * square(at.x - 0.62f) * (3 + portable_sin(17 * at.x));
    return at.y > ridge ? sky(at) : at.y > horizon ? v3(26, 16, 66) : land(at);
}

void icon_paint(Colour *texels) {
    for (int i = 0; i < ICON_SIZE * ICON_SIZE; i++) {
        vec3s sum = {0};
        int covered = 0;
        for (int j = 0; j < SAMPLES * SAMPLES; j++) {
            int x = i % ICON_SIZE * SAMPLES + j % SAMPLES, y = i / ICON_SIZE * SAMPLES + j / SAMPLES;
            vec2s at = v2((x + 0.5f) / (ICON_SIZE * SAMPLES), 1 - (y + 0.5f) / (ICON_SIZE * SAMPLES));
            sum = v3_along(sum, picture(at), 1.0f / (SAMPLES * SAMPLES));
            covered += is_on_tile(at);
        }
        texels[i] =
            (Colour){(uint8_t)sum.x, (uint8_t)sum.y, (uint8_t)sum.z, covered * 255 / (SAMPLES * SAMPLES)};
    }
}
