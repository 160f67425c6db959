// Arithmetic on sRGB colours.
#pragma once

#include "core/mesh.h"

static inline uint8_t byte_of(float share) {
    return (uint8_t)(clamp(share, 0, 1) * 255 + 0.5f);
}

static inline Colour colour_mix(Colour from, Colour to, float t) {
    return (Colour){(uint8_t)(lerp(from.r, to.r, t) + 0.5f), (uint8_t)(lerp(from.g, to.g, t) + 0.5f),
                    (uint8_t)(lerp(from.b, to.b, t) + 0.5f), (uint8_t)(lerp(from.a, to.a, t) + 0.5f)};
}

// Lighter or darker, with the same alpha.
static inline Colour colour_scale(Colour colour, float factor) {
    float scale = factor / 255;
    return (Colour){byte_of(colour.r * scale), byte_of(colour.g * scale), byte_of(colour.b * scale),
                    colour.a};
}

// Keeps the first colour's alpha.
static inline Colour colour_multiply(Colour colour, Colour tint) {
    return (Colour){colour.r * tint.r / 255, colour.g * tint.g / 255, colour.b * tint.b / 255, colour.a};
}

static inline vec3s colour_linear(Colour colour) {
    return v3(powf(colour.r / 255.0f, 2.2f), powf(colour.g / 255.0f, 2.2f), powf(colour.b / 255.0f, 2.2f));
}

static inline Colour colour_from_linear(vec3s linear) {
    return (Colour){byte_of(powf(linear.r, 1 / 2.2f)), byte_of(powf(linear.g, 1 / 2.2f)),
                    byte_of(powf(linear.b, 1 / 2.2f)), 255};
}
