#include "art/cacti.h"

#include "art/colour.h"

static Brush flesh(float light) {
    return (Brush){.colour = colour_scale(colour_from_hex(0xffffff), light), .gloss = 50, .tint = 255};
}

// A ribbed stem along a path in the plane y = 0, with a round tip.
static void add_stem(Builder *builder, const vec2s *path, int count, float radius, int sides) {
    bool ribbed = sides > 6;
    int first = builder->mesh.vertex_count;
    for (int row = 0; row < count; row++) {
        vec2s way =
            glms_vec2_normalize(glms_vec2_sub(path[min_int(row + 1, count - 1)], path[max_int(row - 1, 0)]));
        for (int side = 0; side < sides; side++) {
            float angle = TAU * side / sides;
            bool groove = ribbed && side % 2;
            vec3s out = v3(cosf(angle) * way.y, sinf(angle), -cosf(angle) * way.x);
            builder->brush = flesh((groove ? 0.6f : 1) * (ribbed ? 1 : 0.82f) * lerp(0.8f, 1, path[row].y));
            int corner = builder_vertex(
                builder, v3_along(v3(path[row].x, 0, path[row].y), out, radius * (groove ? 0.82f : 1)), out);
            int next = first + row * sides + (side + 1) % sides;
            if (row > 0) {
                builder_face(builder, corner - sides, next - sides, next);
                builder_face(builder, corner - sides, next, corner);
            }
        }
    }
    builder->brush = flesh(1);
    int tip = builder_vertex(builder, v3(path[count - 1].x, 0, path[count - 1].y + radius), v3(0, 0, 1));
    for (int side = 0; side < sides; side++) {
        builder_face(builder, tip, tip - sides + side, tip - sides + (side + 1) % sides);
    }
}

void cacti_add_saguaro(Builder *builder, Lod lod, int arms) {
    static const int side_counts[LOD_COUNT] = {12, 5, 3, 3};
    // (bearing, the height at which it leaves the trunk, and at which it ends)
    static const vec3s limbs[] = {
        {{0, 0.36f, 0.74f}}, {{3, 0.5f, 0.82f}}, {{1.7f, 0.28f, 0.55f}}, {{4.4f, 0.42f, 0.66f}}};
    add_stem(builder, (vec2s[]){v2(0, -0.2f), v2(0, 0.945f)}, 2, 0.055f, side_counts[lod]);
    Transform parent = builder->transform;
    for (int i = 0; lod != LOD_HORIZON && i < arms; i++) {
        vec3s limb = limbs[i];
        const vec2s fine[] = {v2(0, limb.y), v2(0.12f, limb.y), v2(0.18f, limb.y + 0.06f), v2(0.19f, limb.z)};
        const vec2s coarse[] = {fine[0], v2(0.17f, limb.y + 0.02f), fine[3]};
        builder->transform = transform_turn(parent, v3(0, 0, 1), limb.x);
        add_stem(builder, lod == LOD_NEAR ? fine : coarse, lod == LOD_NEAR ? 4 : 3, 0.042f,
                 min_int(side_counts[lod], 10));
    }
    builder->transform = parent;
}

// Flat pads, each growing from the rim of the last.
void cacti_add_prickly_pear(Builder *builder, Lod lod, Colour fruit, Random *random) {
    static const vec2s pad[] = {{{0, -0.04f}}, {{0.13f, 0.1f}}, {{0.16f, 0.28f}}, {{0, 0.42f}}};
    static const vec2s berry[] = {{{0, 0.38f}}, {{0.05f, 0.46f}}, {{0, 0.52f}}};
    Transform parent = builder->transform;
    for (int branch = 0; branch < 4; branch++) {
        Transform place = transform_move(transform_turn(parent, v3(0, 0, 1), 1.7f * branch), v3(0.14f, 0, 0));
        for (int i = 0; i < 3 - branch % 2; i++) {
            place = transform_turn(place, v3(0, 1, 0), i == 0 ? 0.6f : random_range(random, -0.7f, 0.4f));
            builder->transform = transform_scale(place, v3(1, 0.3f, 1));
            builder->brush = flesh(0.7f + 0.15f * i);
            builder_lathe(builder, pad, COUNT_OF(pad), 4, SHADING_SMOOTH);
            place = transform_move(place, v3(0, 0, 0.36f));
        }
        if (lod == LOD_NEAR) {
            builder->transform = transform_move(place, v3(0, 0, -0.36f));
            builder->brush = (Brush){.colour = fruit};
            builder_lathe(builder, berry, COUNT_OF(berry), 3, SHADING_SMOOTH);
        }
    }
    builder->transform = parent;
}

// A rosette of stiff blades.
void cacti_add_agave(Builder *builder, Lod lod, Random *random) {
    static const vec2s blade[] = {{{0.05f, 0}}, {{0.13f, 0.4f}}, {{0, 1}}};
    int blades = lod == LOD_NEAR ? 15 : 8;
    Transform parent = builder->transform;
    for (int i = 0; i < blades; i++) {
        float lean_rad = lerp(0.1f, 1.25f, (float)i / blades) + random_range(random, -0.1f, 0.1f);
        Transform place =
            transform_turn(transform_turn(parent, v3(0, 0, 1), 2.4f * i), v3(0, 1, 0), lean_rad);
        builder->transform = transform_scale(place, v3(0.35f, 1, 1));
        builder->brush = flesh(1 - 0.25f * lean_rad);
        builder_lathe(builder, blade, COUNT_OF(blade), 3, SHADING_SMOOTH);
    }
    builder->transform = parent;
}
