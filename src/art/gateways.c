#include "art/gateways.h"

#include "art/colour.h"
#include "art/mason.h"
#include "art/posts.h"
#include "art/sandstone.h"
#include "level/level.h"

#define FOOTING_M 4.0f
#define PIER_Y_M (ARCH_HALF_WIDTH_M + GATE_PIER_OUT_M)
#define BRAZIER_M 4.4f

// A raked pylon edged with neon.
static void add_pylon(Builder *builder, const RoadArt *art, float beam_m) {
    float top_m = beam_m + 1.3f;
    const vec3s rings[] = {
        v3(1, 1.2f, -FOOTING_M),
        v3(-1, 1.2f, -FOOTING_M),
        v3(-1, -0.8f, -FOOTING_M),
        v3(1, -0.8f, -FOOTING_M),
        v3(1, 1.2f, 0.6f),
        v3(-1, 1.2f, 0.6f),
        v3(-1, -0.8f, 0.6f),
        v3(1, -0.8f, 0.6f),
        v3(0.8f, -0.5f, top_m),
        v3(-0.8f, -0.5f, top_m),
        v3(-0.8f, -1.5f, top_m - 0.9f),
        v3(0.8f, -1.5f, top_m - 0.9f),
    };
    builder->brush = (Brush){.colour = art->structure, .gloss = 130};
    builder_loft(builder, (Loft){.points = rings, .rows = 3, .columns = 4, .closed = true});
    builder_quad(builder, rings[8], rings[9], rings[10], rings[11]);
    for (int corner = 0; corner < 4; corner++) {
        builder->brush = (Brush){.colour = corner < 2 ? art->accent : art->neon, .glow = 130};
        builder_strut(builder, rings[4 + corner], rings[8 + corner], 0.07f);
    }
}

// Four raked logs on a stone footing, under a little roof and a flag.
static void add_timber_tower(Mason *mason, float beam_m) {
    Builder *builder = &mason->builder;
    mason_slab(mason, STUFF_STONE, v3(0, 0, -FOOTING_M), v3(2.2f, 2.2f, FOOTING_M + 1.4f));
    mason_use(mason, STUFF_TIMBER);
    const vec2s corners[] = {v2(1, 1), v2(-1, 1), v2(-1, -1), v2(1, -1)};
    for (int i = 0; i < 4; i++) {
        vec2s here = glms_vec2_scale(corners[i], 0.8f);
        vec2s next = glms_vec2_scale(corners[(i + 1) % 4], 0.8f);
        builder_strut(builder, v3(here.x, here.y, 1.4f), v3(here.x, here.y, beam_m + 1), 0.22f);
        for (int bay = 0; bay < 3; bay++) {
            float low_m = lerp(1.4f, beam_m, (bay + bay % 2) / 3.0f);
            float high_m = lerp(1.4f, beam_m, (bay + 1 - bay % 2) / 3.0f);
            builder_strut(builder, v3(here.x, here.y, low_m), v3(next.x, next.y, high_m), 0.12f);
        }
    }
    mason_roof(mason,
               (Roof){v3(0, 0, beam_m + 1), v2(2.2f, 2.2f), 1, 0, 0.7f, STUFF_SLATE, STUFF_TIMBER, true});
    mason_use(mason, STUFF_METAL);
    builder_strut(builder, v3(0, 0, beam_m + 2), v3(0, 0, beam_m + 5.6f), 0.06f);
    builder->brush = (Brush){.colour = mason->art->flags.colours[0]};
    cloth_add(builder, v3(0, 0, beam_m + 4.1f), v3(0, 0, beam_m + 5.5f), v3(0.5f, 2.6f, -0.2f), 0.9f);
}

static void add_brick_pier(Mason *mason, float beam_m) {
    static const vec2s finial[] = {
        {{0.5f, 0}}, {{0.2f, 0.35f}}, {{0.55f, 0.7f}}, {{0.55f, 1.1f}}, {{0, 1.45f}}};
    Builder *builder = &mason->builder;
    builder->brush = (Brush){.colour = mason->art->bricks.colours[0], .texture = TEXTURE_BRICK};
    builder_box(builder, v3(0, 0, beam_m / 2), v3(1.9f, 1.9f, beam_m));
    mason_slab(mason, STUFF_STONE, v3(0, 0, -FOOTING_M), v3(2.2f, 2.2f, FOOTING_M + 1.2f));
    for (int course = 1; course < 4; course++) {
        mason_slab(mason, STUFF_STONE, v3(0, 0, 0.6f + course * beam_m / 4.4f), v3(2.02f, 2.02f, 0.35f));
    }
    mason_slab(mason, STUFF_STONE, v3(0, 0, beam_m), v3(2.5f, 2.5f, 0.5f));
    Transform parent = builder->transform;
    builder->transform = transform_move(parent, v3(0, 0, beam_m + 0.5f));
    builder_lathe(builder, finial, COUNT_OF(finial), 8, SHADING_SMOOTH);
    builder->transform = parent;
}

static void add_rock_pier(Builder *builder, const GroundArt *art, float height_m) {
    Random random = random_stream(0, "pier");
    Transform parent = builder->transform;
    float width_m = 1.15f * GATE_PIER_RADIUS_M / HOODOO_RADIUS;
    builder->transform = transform_scale(parent, v3(width_m, width_m, height_m));
    sandstone_add_hoodoo(builder, LOD_NEAR, false, art, &random);
    builder->transform = parent;
}

void pier_add(Builder *builder, const ThemeArt *art, float beam_m) {
    if (art->theme == THEME_NIGHT) {
        add_pylon(builder, &art->road, beam_m);
    } else if (art->theme == THEME_DESERT) {
        add_rock_pier(builder, &art->ground, 1.35f * beam_m);
    } else {
        Mason mason = {.builder = *builder, .art = &art->town};
        (art->theme == THEME_ALPINE ? add_timber_tower : add_brick_pier)(&mason, beam_m);
        *builder = mason.builder;
    }
}

// `t` runs from 0 at the right foot to 1 at the left.
static vec3s arch_point(float t, float out_m) {
    float angle = lerp(-0.3f, PI + 0.3f, t);
    return v3(0, -cosf(angle) * (ARCH_HALF_WIDTH_M + 1.2f + out_m), sinf(angle) * (ARCH_HEIGHT_M + out_m));
}

bool arch_burns(Theme theme) {
    return theme == THEME_NIGHT || theme == THEME_DESERT;
}

vec3s arch_fire_point(Theme theme, float t) {
    if (theme == THEME_NIGHT) {
        return arch_point(lerp(0.07f, 0.93f, t), 0.9f);
    }
    float angle = 2 * TAU * t;
    return v3(-3.2f + 0.4f * cosf(angle), copysignf(PIER_Y_M - 0.6f, t - 0.5f) + 0.4f * sinf(angle),
              BRAZIER_M);
}

// A block of charred stone that is red-hot on the inside of the curve.
static void add_arch_stone(Builder *builder, const RoadArt *art, float from, float to, Random *random) {
    float haunch = square(from + to - 1);
    float depth_m = lerp(0.55f, 0.95f, haunch) * random_range(random, 0.85f, 1.2f);
    float thickness_m = lerp(0.9f, 1.7f, haunch) * random_range(random, 0.8f, 1.3f);
    const vec2s section[] = {v2(0.5f, 0),  v2(1, 0.35f),  v2(0.6f, 1),
                             v2(-0.6f, 1), v2(-1, 0.35f), v2(-0.5f, 0)};
    enum { SIDES = COUNT_OF(section) };
    vec3s points[4][SIDES];
    for (int row = 0; row < 4; row++) {
        for (int i = 0; i < SIDES; i++) {
            vec2s corner = row == 0 || row == 3 ? v2(0, 0.4f) : section[i];
            points[row][i] = arch_point(row < 2 ? from : to, corner.y * thickness_m);
            points[row][i].x = -corner.x * depth_m;
        }
    }
    builder->brush =
        (Brush){.colour = colour_scale(art->structure, 0.65f), .gloss = 60, .texture = TEXTURE_ROCK};
    builder_loft(builder, (Loft){.points = points[0], .rows = 4, .columns = SIDES, .closed = true});
}

// A tongue of flame that curls to one side, yellow at the root and orange at the tip.
static void add_tongue(Builder *builder, const RoadArt *art, vec3s root, float height_m, float curl) {
    static const vec2s profile[] = {{{0.08f, 0}}, {{0.24f, 0.25f}}, {{0.12f, 0.6f}}, {{0, 1}}};
    int first = builder->mesh.vertex_count;
    builder->transform =
        transform_scale(transform_move(transform_identity(), root), glms_vec3_broadcast(height_m));
    builder_lathe(builder, profile, COUNT_OF(profile), 4, SHADING_SMOOTH);
    builder->transform = transform_identity();
    for (int i = first; i < builder->mesh.vertex_count; i++) {
        Vertex *vertex = &builder->mesh.vertices[i];
        float rise = (vertex->position.z - root.z) / height_m;
        vertex->position.y += curl * height_m * sinf(5 * rise) * rise;
        vertex->colour = colour_mix(art->sign, art->ember, ramp(0, 0.7f, rise));
        vertex->glow = byte_of(0.42f - 0.32f * rise);
        vertex->sway = byte_of(rise);
    }
}

static void add_fire_arch(Builder *builder, const RoadArt *art, bool fine) {
    enum { STONES = 21 };
    int tongues = fine ? 0 : 12; // near by, the fire is particles
    Random random = random_stream(0, "arch");
    vec3s core[STONES + 1];
    for (int i = 0; fine && i < STONES; i++) {
        add_arch_stone(builder, art, (i + 0.06f) / STONES, (i + 0.94f) / STONES, &random);
    }
    for (int i = 0; i <= STONES; i++) {
        core[i] = arch_point((float)i / STONES, 0.3f);
    }
    int first = builder->mesh.vertex_count;
    builder_tube(builder, core, COUNT_OF(core), fine ? 0.36f : 0.55f, fine ? 6 : 3);
    // The embers between the stones burn unevenly, from dull red to yellow.
    for (int i = first; i < builder->mesh.vertex_count; i++) {
        float heat = square(random_range(&random, 0.25f, 1));
        builder->mesh.vertices[i].colour = colour_mix(colour_mix(art->kerb, art->ember, ramp(0, 0.35f, heat)),
                                                      art->sign, ramp(0.35f, 1.2f, heat));
        builder->mesh.vertices[i].glow = byte_of(lerp(0.1f, 0.75f, heat));
    }
    for (int i = 0; i < tongues; i++) {
        vec3s root = arch_fire_point(THEME_NIGHT, (i + random_range(&random, 0, 1)) / tongues);
        root.x = random_range(&random, -0.6f, 0.6f);
        float height_m = lerp(0.9f, 2.8f, square(random_range(&random, 0, 1)));
        add_tongue(builder, art, root, height_m, random_range(&random, -0.2f, 0.2f));
    }
}

// A natural arch, with a brazier before each foot.
static void add_rock_arch(Builder *builder, const ThemeArt *art) {
    static const vec2s bowl[] = {
        {{0.12f, -BRAZIER_M - FOOTING_M}}, {{0.1f, -0.7f}}, {{0.7f, -0.35f}}, {{0.9f, 0.15f}}, {{0, 0}}};
    enum { TONGUES = 14 };
    sandstone_add_arch(builder, PIER_Y_M, ARCH_HEIGHT_M + 1, &art->ground);
    for (int side = -1; side <= 1; side += 2) {
        builder->transform =
            transform_move(transform_identity(), v3(-3.2f, side * (PIER_Y_M - 0.6f), BRAZIER_M));
        builder->brush = (Brush){.colour = art->town.metal, .gloss = 90};
        builder_lathe(builder, bowl, COUNT_OF(bowl), 8, SHADING_FLAT);
    }
    for (int i = 0; i < TONGUES; i++) {
        add_tongue(builder, &art->road, arch_fire_point(THEME_DESERT, (i + 0.5f) / TONGUES),
                   1.1f + 0.5f * (i % 3), 0.15f * sinf(2.0f * i));
    }
}

static void add_pennants(Builder *builder, const Palette *colours, float half_span_m, float top_m) {
    enum { PENNANTS = 13 };
    for (int i = 0; i < PENNANTS; i++) {
        float y = half_span_m * (2.0f * i / PENNANTS - 1);
        builder->brush = (Brush){.colour = colours->colours[i % 2]};
        cloth_add(builder, v3(0, y, top_m), v3(0, y + 2 * half_span_m / PENNANTS, top_m), v3(0.2f, 0, -1.5f),
                  1);
    }
}

// A covered truss between the towers.
static void add_timber_span(Mason *mason) {
    enum { BAYS = 10 };
    const float low_m = 7.4f;
    const float high_m = 9.2f;
    mason_use(mason, STUFF_TIMBER);
    builder_box(&mason->builder, v3(0, 0, low_m), v3(0.7f, 2 * PIER_Y_M, 0.45f));
    builder_box(&mason->builder, v3(0, 0, high_m), v3(0.7f, 2 * PIER_Y_M, 0.45f));
    for (int i = 0; i < 2 * BAYS; i++) {
        int bay = i / 2;
        float y = PIER_Y_M * (2.0f * bay / BAYS - 1);
        builder_strut(&mason->builder, v3(0, y, i % 2 ? low_m : high_m),
                      v3(0, y + 2 * PIER_Y_M / BAYS, i % 2 ? high_m : low_m), 0.13f);
    }
    mason_roof(mason, (Roof){v3(0, 0, high_m + 0.4f), v2(1.6f, 2 * PIER_Y_M - 3), 0.8f, 0, 0.6f, STUFF_SLATE,
                             STUFF_TIMBER, false});
    add_pennants(&mason->builder, &mason->art->flags, PIER_Y_M - 1, low_m - 0.2f);
}

// Wrought iron, with banners.
static void add_iron_span(Mason *mason) {
    enum { KNOTS = 21 };
    Builder *builder = &mason->builder;
    vec3s bows[2][KNOTS];
    mason_use(mason, STUFF_METAL);
    for (int i = 0; i < KNOTS; i++) {
        float across = 2.0f * i / (KNOTS - 1) - 1;
        bows[0][i] = v3(0, across * PIER_Y_M, 6.2f + 3.2f * (1 - square(across)));
        bows[1][i] = v3(0, across * PIER_Y_M, 7.4f + 3.6f * (1 - square(across)));
        builder_strut(builder, bows[0][i], v3_along(bows[1][i], v3(0, 0, 1), i % 2 ? 0.3f : 0.7f), 0.06f);
        if (i > 0) {
            builder_strut(builder, bows[i % 2][i], bows[1 - i % 2][i - 1], 0.05f);
        }
    }
    builder_tube(builder, bows[0], KNOTS, 0.14f, 4);
    builder_tube(builder, bows[1], KNOTS, 0.11f, 4);
    for (int face = 0; face < 2; face++) {
        builder->transform = transform_turn(transform_identity(), v3(0, 0, 1), face * PI);
        mason_banner(mason, v3(0.2f, 0, 11.8f), 6);
        mason_banner(mason, v3(0.2f, -5.8f, 8.6f), 3.6f);
        mason_banner(mason, v3(0.2f, 5.8f, 8.6f), 3.6f);
    }
}

Mesh arch_build(const ThemeArt *art, bool fine, Arena *arena) {
    Mason mason = {.builder = builder_start(arena), .art = &art->town};
    if (art->theme == THEME_NIGHT) {
        add_fire_arch(&mason.builder, &art->road, fine);
    } else if (art->theme == THEME_DESERT) {
        add_rock_arch(&mason.builder, art);
    } else {
        bool timber = art->theme == THEME_ALPINE;
        (timber ? add_timber_span : add_iron_span)(&mason);
        for (int side = -1; side <= 1; side += 2) {
            mason.builder.transform = transform_move(transform_identity(), v3(0, side * PIER_Y_M, 0));
            pier_add(&mason.builder, art, timber ? 10 : 8);
        }
    }
    return mason.builder.mesh;
}
