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

// A card for a cut-out texture, of which it shows the rows from `rows.x` to `rows.y`. `side` is half its
// width.
static inline void add_card(Builder *builder, vec3s root, vec3s growth, vec3s side, vec3s normal,
                            vec2s rows) {
    int first = builder->mesh.vertex_count;
    for (int corner = 0; corner < 4; corner++) {
        int top = corner / 2;
        int index =
            builder_vertex(builder, v3_along(v3_along(root, growth, top), side, corner % 2 ? 1 : -1), normal);
        builder->mesh.vertices[index].uv = v2(corner % 2, rows.raw[top]);
    }
    builder_face(builder, first, first + 1, first + 3);
    builder_face(builder, first, first + 3, first + 2);
}
