#include "art/undergrowth.h"

#include "art/foliage.h"

static void add_both_faces(Builder *builder, int a, int b, int c) {
    builder_face(builder, a, b, c);
    builder_face(builder, a, c, b);
}

// Blades are lit as the ground is, so a tuft does not sparkle.
void undergrowth_add_tuft(Builder *builder, Random *random) {
    enum { BLADES = 7 };
    for (int i = 0; i < BLADES; i++) {
        float angle = TAU * i / BLADES;
        float height = random_range(random, 0.55f, 1);
        vec3s normal = radial(angle, 0.4f, 1);
        int root = add_leaf_vertex(builder, radial(angle - 0.6f, 0.24f, -0.1f), normal, 0.3f);
        add_leaf_vertex(builder, radial(angle + 0.6f, 0.24f, -0.1f), normal, 0.3f);
        add_leaf_vertex(builder, radial(angle + 0.3f, random_range(random, 0.25f, 0.7f), height), normal, 1);
        add_both_faces(builder, root, root + 1, root + 2);
    }
}

void undergrowth_add_fern(Builder *builder, Random *random) {
    enum { FRONDS = 8, LEAFLETS = 4 };
    for (int frond = 0; frond < FRONDS; frond++) {
        float angle = TAU * frond / FRONDS + random_range(random, -0.2f, 0.2f);
        float lift = frond % 2 ? 1 : 0.6f;
        vec3s side = radial(angle + PI / 2, 1, 0);
        for (int i = 0; i < LEAFLETS; i++) {
            float from = (i + 0.3f) / LEAFLETS;
            float to = (i + 1.7f) / LEAFLETS;
            vec3s base = radial(angle, from * (1.5f - 0.5f * lift), lift * sinf(2.1f * from));
            vec3s tip = radial(angle, to * (1.5f - 0.5f * lift), lift * sinf(2.1f * to));
            float width = 0.25f * (1.15f - from);
            vec3s normal = radial(angle, 0.4f, 1);
            int first = add_leaf_vertex(builder, v3_along(base, side, width), normal, 0.3f + 0.6f * from);
            add_leaf_vertex(builder, v3_along(base, side, -width), normal, 0.3f + 0.6f * from);
            add_leaf_vertex(builder, tip, normal, glm_min(to, 1));
            add_both_faces(builder, first, first + 1, first + 2);
        }
    }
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
