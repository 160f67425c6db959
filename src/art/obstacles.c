#include "art/obstacles.h"

#include "art/builder.h"

// Each is modelled with a radius and a height of 1.
enum { SIDES = 20, STACKED_TYRES = 4 };

static void turn(Builder *builder, Brush brush, const vec2s *profile, int count) {
    builder->brush = brush;
    builder_lathe(builder, profile, count, SIDES, SHADING_SMOOTH);
}

static void add_cone(Builder *builder) {
    // The bands are reflective, which a little glow stands for at night.
    const Brush plastic = {.colour = colour_from_hex(0xff5410), .gloss = 90, .glow = 6};
    const Brush band = {.colour = colour_from_hex(0xf4f4ee), .gloss = 150, .glow = 16};
    static const float heights[] = {0.07f, 0.33f, 0.49f, 0.62f, 0.79f, 0.98f};
    for (int i = 0; i + 1 < COUNT_OF(heights); i++) {
        const vec2s side[] = {v2(lerp(0.72f, 0.13f, heights[i]), heights[i]),
                              v2(lerp(0.72f, 0.13f, heights[i + 1]), heights[i + 1])};
        turn(builder, i % 2 ? band : plastic, side, COUNT_OF(side));
    }
    static const vec2s collar[] = {{{0.78f, 0.05f}}, {{0.76f, 0.075f}}, {{0.66f, 0.09f}}};
    static const vec2s tip[] = {{{0.142f, 0.98f}}, {{0.11f, 1}}, {{0.07f, 1}}, {{0, 0.94f}}};
    turn(builder, plastic, collar, COUNT_OF(collar));
    turn(builder, plastic, tip, COUNT_OF(tip));

    static const vec2s base[] = {{{0, 0}}, {{1.14f, 0}}, {{1.14f, 0.04f}}, {{1.06f, 0.055f}}, {{0, 0.055f}}};
    builder->brush = (Brush){.colour = colour_from_hex(0x26262a), .gloss = 40};
    builder_lathe(builder, base, COUNT_OF(base), 4, SHADING_FLAT);
}

static void add_hoop(Builder *builder, Brush brush, float height) {
    const vec2s hoop[] = {v2(0.94f, height - 0.025f), v2(1, height - 0.008f), v2(1, height + 0.008f),
                          v2(0.94f, height + 0.025f)};
    turn(builder, brush, hoop, COUNT_OF(hoop));
}

static void add_barrel(Builder *builder) {
    const Brush paint = {.colour = colour_from_hex(0xffffff), .gloss = 150, .glow = 3, .tint = 255};
    const Brush band = {.colour = colour_from_hex(0xecebe2), .gloss = 140, .glow = 8};
    const Brush steel = {.colour = colour_from_hex(0x9a9da3), .gloss = 190};
    for (int third = 0; third < 3; third++) {
        const vec2s side[] = {v2(0.95f, lerp(0.02f, 0.98f, third / 3.0f)),
                              v2(0.95f, lerp(0.02f, 0.98f, (third + 1) / 3.0f))};
        turn(builder, third == 1 ? band : paint, side, COUNT_OF(side));
    }
    add_hoop(builder, paint, 0.34f);
    add_hoop(builder, paint, 0.66f);

    static const vec2s chime[] = {
        {{0.95f, 0.96f}}, {{1, 0.975f}}, {{0.98f, 1}}, {{0.92f, 1}}, {{0.9f, 0.97f}}};
    static const vec2s lid[] = {{{0.91f, 0.972f}}, {{0, 0.972f}}};
    Transform upright = builder->transform;
    for (int end = 0; end < 2; end++) {
        turn(builder, steel, chime, COUNT_OF(chime));
        turn(builder, paint, lid, COUNT_OF(lid));
        builder->transform = transform_scale(transform_move(upright, v3(0, 0, 1)), v3(1, 1, -1));
    }
    builder->transform = upright;
    builder->brush = steel;
    builder_cylinder(builder, v3(0.6f, 0, 0.97f), v3(0.6f, 0, 0.995f), 0.13f, 0.13f, 8, SHADING_FLAT);
    builder_cylinder(builder, v3(-0.65f, 0, 0.97f), v3(-0.65f, 0, 0.99f), 0.07f, 0.07f, 6, SHADING_FLAT);
}

static void add_tyre(Builder *builder, Brush paint) {
    const Brush rubber = {.colour = colour_from_hex(0x232326), .gloss = 50};
    static const vec2s outside[] = {{{0.6f, 0.08f}},  {{0.76f, 0}},     {{0.91f, 0.06f}}, {{0.97f, 0.22f}},
                                    {{0.97f, 0.78f}}, {{0.91f, 0.94f}}, {{0.76f, 1}},     {{0.6f, 0.92f}}};
    static const vec2s inside[] = {
        {{0.6f, 0.92f}}, {{0.53f, 0.82f}}, {{0.72f, 0.5f}}, {{0.53f, 0.18f}}, {{0.6f, 0.08f}}};
    turn(builder, paint, outside, COUNT_OF(outside));
    turn(builder, rubber, inside, COUNT_OF(inside));
    for (int groove = 0; groove < 2; groove++) {
        const vec2s line[] = {v2(0.975f, 0.34f + 0.26f * groove), v2(0.975f, 0.4f + 0.26f * groove)};
        turn(builder, rubber, line, COUNT_OF(line));
    }
}

static void add_tyres(Builder *builder) {
    const Brush paints[] = {{.colour = colour_from_hex(0xe4e2da), .gloss = 60, .glow = 5},
                            {.colour = colour_from_hex(0xffffff), .gloss = 60, .glow = 3, .tint = 255}};
    Transform stack = builder->transform;
    for (int i = 0; i < STACKED_TYRES; i++) {
        vec3s askew = v3(0.035f * cosf(2.4f * i), 0.035f * sinf(2.4f * i), (float)i / STACKED_TYRES);
        builder->transform = transform_scale(transform_move(stack, askew), v3(1, 1, 1.0f / STACKED_TYRES));
        add_tyre(builder, paints[i % 2]);
    }
}

Mesh obstacle_mesh(ObstacleKind kind, float radius_m, float height_m, Arena *arena) {
    static void (*const shapes[OBSTACLE_KIND_COUNT])(Builder *) = {
        [OBSTACLE_CONE] = add_cone, [OBSTACLE_BARREL] = add_barrel, [OBSTACLE_TYRES] = add_tyres};
    Builder builder = builder_start(arena);
    builder.transform = transform_scale(builder.transform, v3(radius_m, radius_m, height_m));
    shapes[kind](&builder);
    return builder.mesh;
}
