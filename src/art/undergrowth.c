#include "art/undergrowth.h"

#include "art/foliage.h"

// Darkens the roots of the cards so far, and lets their tips sway.
static void shade_by_height(Builder *builder) {
    for (Vertex *vertex = builder->mesh.vertices;
         vertex < builder->mesh.vertices + builder->mesh.vertex_count; vertex++) {
        vertex->colour =
            colour_scale(colour_from_hex(0xffffff), lerp(0.62f, 1, ramp(0, 0.7f, vertex->position.z)));
        vertex->tint = 255;
        vertex->sway = byte_of(0.5f * vertex->position.z);
    }
}

// Blades are lit as the ground is, so a tuft does not sparkle.
void undergrowth_add_tuft(Builder *builder, Random *random) {
    enum { CARDS = 3 };
    builder->brush.texture = TEXTURE_TUFT;
    for (int i = 0; i < CARDS; i++) {
        float angle = TAU * i / CARDS;
        add_card(builder, radial(angle, 0.15f, -0.08f),
                 radial(angle, 0.25f, random_range(random, 0.9f, 1.2f)), radial(angle + PI / 2, 0.7f, 0),
                 radial(angle, 0.3f, 1), v2(0, 1));
    }
    shade_by_height(builder);
}

void undergrowth_add_fern(Builder *builder, Random *random) {
    enum { FRONDS = 7 };
    builder->brush.texture = TEXTURE_FERN;
    for (int frond = 0; frond < FRONDS; frond++) {
        float angle = TAU * frond / FRONDS + random_range(random, -0.2f, 0.2f);
        vec3s side = radial(angle + PI / 2, 0.42f, 0);
        vec3s knee = frond % 2 ? radial(angle, 0.4f, 0.8f) : radial(angle, 0.65f, 0.5f);
        add_card(builder, v3(0, 0, 0), knee, side, radial(angle, 0.4f, 1), v2(0, 0.5f));
        add_card(builder, knee, radial(angle, 0.75f, knee.z - 0.5f), side, radial(angle, 0.4f, 1),
                 v2(0.5f, 1));
    }
    shade_by_height(builder);
}

// Stems that each hold up one glowing bud.
void undergrowth_add_flowers(Builder *builder, const PlantArt *art, Lod lod, Random *random) {
    static const vec2s bud[] = {{{0, -0.07f}}, {{0.06f, 0}}, {{0, 0.11f}}};
    for (int i = 0; i < 7; i++) {
        vec3s root = radial(2.4f * i, 0.5f * sqrtf((float)i), -0.3f);
        vec3s head = v3(1.1f * root.x, 1.1f * root.y, random_range(random, 0.35f, 0.9f));
        builder->transform = transform_identity();
        builder->brush = (Brush){.colour = art->undergrowth.colours[0], .sway = 60};
        if (lod == LOD_NEAR) {
            builder_tube(builder, (vec3s[]){root, head}, 2, 0.014f, 3);
        }
        builder->transform = transform_move(builder->transform, head);
        builder->brush = (Brush){.colour = colour_from_hex(0xffffff), .glow = 60, .tint = 245, .sway = 60};
        builder_lathe(builder, bud, COUNT_OF(bud), 3, SHADING_SMOOTH);
    }
}

// A drift of daisies, which face the sky.
void undergrowth_add_blooms(Builder *builder, const PlantArt *art, Lod lod, Random *random) {
    static const vec2s petals[] = {{{0, -0.07f}}, {{0.12f, 0}}, {{0, 0.06f}}};
    for (int i = 0; i < 10; i++) {
        vec3s root = radial(2.4f * i, 0.42f * sqrtf((float)i), -0.3f);
        vec3s head = v3(1.1f * root.x, 1.1f * root.y, random_range(random, 0.25f, 0.7f));
        builder->transform = transform_identity();
        builder->brush = (Brush){.colour = art->undergrowth.colours[0], .sway = 60};
        if (lod == LOD_NEAR) {
            builder_tube(builder, (vec3s[]){root, head}, 2, 0.014f, 3);
        }
        builder->transform = transform_move(builder->transform, head);
        builder->brush = (Brush){.colour = colour_from_hex(0xffffff), .tint = 255, .sway = 60};
        builder_lathe(builder, petals + (lod != LOD_NEAR), lod == LOD_NEAR ? 3 : 2, lod == LOD_NEAR ? 5 : 4,
                      SHADING_SMOOTH);
    }
}

// Where the members of a clump stand: the tallest in the middle, the rest leaning away from it.
static Transform clump_member(int member, float spread, float lean_rad, Random *random) {
    float size = member == 0 ? 1 : random_range(random, 0.35f, 0.72f);
    Transform place = transform_turn(transform_identity(), v3(0, 0, 1), 2.4f * member);
    place = transform_move(place, v3(spread * sqrtf((float)member), 0, 0));
    place = transform_turn(place, v3(0, 1, 0),
                           lean_rad * (member == 0 ? 0.3f : random_range(random, 0.6f, 1.4f)));
    return transform_scale(place, glms_vec3_broadcast(size));
}

void undergrowth_add_mushrooms(Builder *builder, Lod lod, Random *random) {
    static const vec2s stalk[] = {{{0.12f, -0.4f}}, {{0.05f, 0.78f}}};
    static const vec2s gills[] = {{{0.04f, 0.76f}}, {{0.42f, 0.68f}}};
    static const vec2s cap[] = {{{0.42f, 0.68f}}, {{0.37f, 0.83f}}, {{0.21f, 0.95f}}, {{0, 1}}};
    const Colour white = colour_from_hex(0xffffff);
    int sides = lod == LOD_NEAR ? 9 : 5;
    for (int i = 0; i < (lod == LOD_NEAR ? 5 : 3); i++) {
        builder->transform = clump_member(i, 0.36f, 0.25f, random);
        builder->brush = (Brush){.colour = colour_scale(white, 0.8f), .glow = 22, .tint = 190};
        builder_lathe(builder, stalk, COUNT_OF(stalk), sides / 2 + 1, SHADING_SMOOTH);
        builder->brush = (Brush){.colour = white, .glow = 90, .tint = 245};
        builder_lathe(builder, gills, COUNT_OF(gills), sides, SHADING_SMOOTH);
        int rim = builder->mesh.vertex_count;
        builder->brush = (Brush){.colour = white, .gloss = 120, .tint = 255};
        builder_lathe(builder, cap, COUNT_OF(cap), sides, SHADING_SMOOTH);
        for (int k = rim; k < builder->mesh.vertex_count; k++) {
            builder->mesh.vertices[k].glow = k - rim < sides ? 75 : 16;
        }
    }
}

void undergrowth_add_crystals(Builder *builder, Random *random) {
    static const vec2s shard[] = {{{0.07f, -0.25f}}, {{0.135f, 0.74f}}, {{0, 1}}};
    for (int i = 0; i < 7; i++) {
        int first = builder->mesh.vertex_count;
        builder->transform = clump_member(i, 0.09f, 0.55f, random);
        builder->brush = (Brush){.colour = colour_from_hex(0xc8c8c8), .gloss = 220, .tint = 255};
        builder_lathe(builder, shard, COUNT_OF(shard), 5, SHADING_FLAT);
        // Each facet glows by a different amount, which keeps the edges sharp through the bloom.
        for (int k = first; k < builder->mesh.vertex_count; k++) {
            Vertex *vertex = &builder->mesh.vertices[k];
            float height = axes_to_local(builder->transform.axes, vertex->position).z /
                           glms_vec3_norm2(builder->transform.axes.up);
            float facet = 0.6f + 0.4f * sinf(4 * vertex->normal.x + 7 * vertex->normal.y);
            vertex->glow = byte_of(facet * lerp(0.015f, 0.42f, square(clamp(height, 0, 1))));
        }
    }
}
