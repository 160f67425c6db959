#include "level/noise.h"

static inline float gradient(uint32_t corner, float x, float y) {
    // Sixteen directions, none along an axis, so that the lattice does not show.
    static const float cosines[] = {1.37f,  1.16f,  0.78f,  0.27f,  -0.27f, -0.78f, -1.16f, -1.37f,
                                    -1.37f, -1.16f, -0.78f, -0.27f, 0.27f,  0.78f,  1.16f,  1.37f};
    corner = (corner ^ (corner >> 15)) * 0x2c1b3c6du;
    corner = (corner ^ (corner >> 13)) * 0x297a2d39u;
    uint32_t direction = corner >> 28;
    return cosines[direction] * x + cosines[(direction + 12) & 15] * y;
}

static inline float fade(float t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

static inline int floor_int(float value) {
    int whole = (int)value;
    return whole - (value < (float)whole);
}

float noise_perlin(uint32_t seed, float x, float y) {
    const uint32_t east = 0x9e3779b1u;
    const uint32_t north = 0x85ebca77u;
    int column = floor_int(x);
    int row = floor_int(y);
    x -= (float)column;
    y -= (float)row;
    uint32_t corner = seed * 0xc2b2ae3du + (uint32_t)column * east + (uint32_t)row * north;
    float across = fade(x);
    float below = lerp(gradient(corner, x, y), gradient(corner + east, x - 1, y), across);
    float above =
        lerp(gradient(corner + north, x, y - 1), gradient(corner + north + east, x - 1, y - 1), across);
    return lerp(below, above, fade(y));
}

float noise_octaves(uint32_t seed, vec2s at, float size_m, int octaves, float gain) {
    float x = at.x / size_m + 0.37f;
    float y = at.y / size_m + 0.61f;
    float strength = 1;
    float sum = 0;
    for (int i = 0; i < octaves; i++) {
        sum += strength * noise_perlin(seed + (uint32_t)i, x, y);
        strength *= gain;
        // Turning each octave keeps their lattices from lining up.
        float turned = 1.6f * x - 1.2f * y;
        y = 1.2f * x + 1.6f * y;
        x = turned;
    }
    return sum;
}
