// What the makers of trees and of undergrowth share.
#pragma once

#include "art/builder.h"
#include "art/colour.h"

// `light` runs from 0 in the heart of a plant to 1 at its tips.
static inline int add_leaf_vertex(Builder *builder, vec3s position, vec3s normal, float light) {
    Colour colour = colour_scale(colour_from_hex(0xffffff), lerp(0.45f, 1, light));
    colour.a = byte_of(lerp(0.6f, 1, light));
    builder->brush = (Brush){.colour = colour, .tint = 255, .sway = byte_of(0.5f * position.z)};
    return builder_vertex(builder, position, normal);
}

static inline vec3s radial(float angle, float radius, float z) {
    return v3(cosf(angle) * radius, sinf(angle) * radius, z);
}
