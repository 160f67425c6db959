#include "art/structures.h"

#include "art/colour.h"
#include "art/lettering.h"

#define FOOTING_M 4.0f
#define BANNER_HEIGHT_M 2.2f

static void add_strut(Builder *builder, vec3s from, vec3s to, float radius_m) {
    builder_tube(builder, (vec3s[]){from, to}, 2, radius_m, 4);
}

// A square lattice girder along the z axis.
static void add_truss(Builder *builder, float length_m, float width_m) {
    int bays = (int)(length_m / width_m + 0.5f);
    float half = width_m / 2;
    const vec2s corners[] = {v2(half, half), v2(-half, half), v2(-half, -half), v2(half, -half)};
    for (int i = 0; i < 4; i++) {
        add_strut(builder, v3(corners[i].x, corners[i].y, 0), v3(corners[i].x, corners[i].y, length_m),
                  0.09f);
        for (int bay = 0; bay < bays; bay++) {
            vec2s from = corners[(i + bay % 2) % 4];
            vec2s to = corners[(i + 1 - bay % 2) % 4];
            add_strut(builder, v3(from.x, from.y, length_m * bay / bays),
                      v3(to.x, to.y, length_m * (bay + 1) / bays), 0.05f);
        }
    }
}

// A raked pylon edged with neon, whose inner face is at y = 0.
static void add_pylon(Builder *builder, const RoadArt *art) {
    const float top_m = GANTRY_BEAM_M + BANNER_HEIGHT_M + 1.3f;
    const vec3s rings[] = {
        v3(1, 2, -FOOTING_M),
        v3(-1, 2, -FOOTING_M),
        v3(-1, 0, -FOOTING_M),
        v3(1, 0, -FOOTING_M),
        v3(1, 2, 0.6f),
        v3(-1, 2, 0.6f),
        v3(-1, 0, 0.6f),
        v3(1, 0, 0.6f),
        v3(0.8f, 0.3f, top_m),
        v3(-0.8f, 0.3f, top_m),
        v3(-0.8f, -0.7f, top_m - 0.9f),
        v3(0.8f, -0.7f, top_m - 0.9f),
    };
    builder->brush = (Brush){.colour = art->structure, .gloss = 130};
    builder_loft(builder, (Loft){.points = rings, .rows = 3, .columns = 4, .closed = true});
    builder_quad(builder, rings[8], rings[9], rings[10], rings[11]);
    for (int corner = 0; corner < 4; corner++) {
        builder->brush = (Brush){.colour = corner < 2 ? art->accent : art->neon, .glow = 130};
        add_strut(builder, rings[4 + corner], rings[8 + corner], 0.07f);
    }
}

// The face that the approaching cars see.
static void add_banner_face(Builder *builder, const RoadArt *art) {
    const float square_m = 0.44f;
    builder->brush = (Brush){.colour = colour_mix(art->neon, art->paint, 0.55f), .glow = 100};
    lettering_add(builder, "NIGHTSHIFT", 1.05f);
    builder->brush = (Brush){.colour = art->paint, .glow = 18};
    for (int i = 0; i < 2 * 4 * 4; i++) {
        int row = i % 4;
        int column = i / 4 % 4;
        if ((row + column) % 2 == 0) {
            float y = (i < 16 ? 1 : -1) * (5.5f + column * square_m);
            builder_box(builder, v3(0, y, (row - 1.5f) * square_m), v3(0.02f, square_m, square_m));
        }
    }
    builder->brush = (Brush){.colour = art->accent, .glow = 130};
    for (int edge = -1; edge <= 1; edge += 2) {
        float z = edge * BANNER_HEIGHT_M / 2;
        add_strut(builder, v3(0, -7.4f, z), v3(0, 7.4f, z), 0.06f);
    }
}

vec3s gantry_lamp_position(int lamp) {
    return v3(-0.75f, ((GANTRY_LAMPS - 1) / 2.0f - lamp) * 1.25f, GANTRY_BEAM_M - 0.75f);
}

Mesh gantry_build(const RoadArt *art, float half_width_m, Arena *arena) {
    Builder builder = builder_start(arena);
    Transform origin = builder.transform;
    float span_m = half_width_m + 0.8f;
    Transform banner = transform_move(origin, v3(0, 0, GANTRY_BEAM_M + BANNER_HEIGHT_M / 2));
    for (int half = 0; half < 2; half++) {
        builder.transform = transform_move(transform_turn(origin, v3(0, 0, 1), half * PI), v3(0, span_m, 0));
        add_pylon(&builder, art);
        builder.transform = transform_move(transform_turn(banner, v3(0, 0, 1), half * PI), v3(-0.84f, 0, 0));
        add_banner_face(&builder, art);
    }
    builder.brush = (Brush){.colour = art->steel, .gloss = 140};
    builder.transform = transform_turn(transform_move(banner, v3(0, span_m, 0)), v3(1, 0, 0), PI / 2);
    add_truss(&builder, 2 * span_m, 1.2f);
    builder.transform = origin;
    builder.brush = (Brush){.colour = colour_scale(art->structure, 0.6f), .gloss = 110};
    builder_box(&builder, banner.origin, v3(1.6f, 14.8f, BANNER_HEIGHT_M));
    for (int lamp = 0; lamp < GANTRY_LAMPS; lamp++) {
        vec3s lens = gantry_lamp_position(lamp);
        builder_box(&builder, v3(lens.x + 0.3f, lens.y, lens.z + 0.1f), v3(0.6f, 1.05f, 1.3f));
    }
    return builder.mesh;
}

Mesh gantry_lamp_build(Arena *arena) {
    static const vec2s dome[] = {{{0.4f, 0}}, {{0.33f, 0.1f}}, {{0, 0.17f}}};
    Builder builder = builder_start(arena);
    builder.brush = (Brush){.colour = colour_from_hex(0xffffff), .gloss = 200, .glow = 120, .tint = 255};
    builder.transform = transform_turn(builder.transform, v3(0, 1, 0), -PI / 2);
    builder_lathe(&builder, dome, COUNT_OF(dome), 14, SHADING_SMOOTH);
    return builder.mesh;
}

// `t` runs from 0 at the right foot to 1 at the left.
static vec3s arch_point(float t, float out_m) {
    float angle = lerp(-0.3f, PI + 0.3f, t);
    return v3(0, -cosf(angle) * (ARCH_HALF_WIDTH_M + 1.2f + out_m), sinf(angle) * (ARCH_HEIGHT_M + out_m));
}

vec3s arch_fire_point(float t) {
    return arch_point(lerp(0.08f, 0.92f, t), 0.9f);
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
    builder->brush = (Brush){.colour = colour_scale(art->structure, 0.65f), .gloss = 60};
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

Mesh arch_build(const RoadArt *art, bool fine, Arena *arena) {
    enum { STONES = 21 };
    int tongues = fine ? 0 : 12;
    Random random = random_stream(0, "arch");
    Builder builder = builder_start(arena);
    vec3s core[STONES + 1];
    for (int i = 0; fine && i < STONES; i++) {
        add_arch_stone(&builder, art, (i + 0.06f) / STONES, (i + 0.94f) / STONES, &random);
    }
    for (int i = 0; i <= STONES; i++) {
        core[i] = arch_point((float)i / STONES, 0.3f);
    }
    int first = builder.mesh.vertex_count;
    builder_tube(&builder, core, COUNT_OF(core), fine ? 0.36f : 0.55f, fine ? 6 : 3);
    // The embers between the stones burn unevenly, from dull red to yellow.
    for (int i = first; i < builder.mesh.vertex_count; i++) {
        float heat = square(random_range(&random, 0.25f, 1));
        builder.mesh.vertices[i].colour = colour_mix(colour_mix(art->kerb, art->ember, ramp(0, 0.35f, heat)),
                                                     art->sign, ramp(0.35f, 1.2f, heat));
        builder.mesh.vertices[i].glow = byte_of(lerp(0.1f, 0.75f, heat));
    }
    for (int i = 0; i < tongues; i++) {
        vec3s root = arch_point(lerp(0.07f, 0.93f, (i + random_range(&random, 0, 1)) / tongues), 0.9f);
        root.x = random_range(&random, -0.6f, 0.6f);
        float height_m = lerp(0.9f, 2.8f, square(random_range(&random, 0, 1)));
        add_tongue(&builder, art, root, height_m, random_range(&random, -0.2f, 0.2f));
    }
    return builder.mesh;
}

// Paper over ribs: brightest round the flame, and deeper in colour towards the rims.
static void add_paper_globe(Builder *builder) {
    enum { RINGS = 7, SIDES = 12 };
    vec2s profile[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float angle = lerp(-1.15f, 1.15f, (float)i / (RINGS - 1));
        profile[i] = v2(0.38f * cosf(angle), 0.44f * sinf(angle));
    }
    int first = builder->mesh.vertex_count;
    builder_lathe(builder, profile, RINGS, SIDES, SHADING_SMOOTH);
    for (int i = 0; i < RINGS * SIDES; i++) {
        float belly = square(square(profile[i / SIDES].x / 0.38f));
        Vertex *vertex = &builder->mesh.vertices[first + i];
        vertex->glow = byte_of(lerp(0.08f, i % 2 ? 0.55f : 1, belly));
        vertex->tint = byte_of(1 - 0.08f * belly);
    }
}

// A paper lantern that hangs from a shepherd's crook.
Mesh lantern_build(const RoadArt *art, bool fine, Arena *arena) {
    static const vec2s far_globe[] = {{{0, -0.44f}}, {{0.37f, -0.2f}}, {{0.37f, 0.2f}}, {{0, 0.44f}}};
    static const vec2s cap[] = {{{0, 0.38f}}, {{0.27f, 0.38f}}, {{0.03f, 0.54f}}, {{0.02f, 0.8f}}};
    static const vec2s tassel[] = {{{0, -0.85f}}, {{0.05f, -0.8f}}, {{0.02f, -0.5f}}, {{0.2f, -0.39f}}};
    const float y = LANTERN_REACH_M;
    const float z = LANTERN_HEIGHT_M;
    vec3s crook[8] = {v3(0, 0, -FOOTING_M)};
    for (int i = 1; i < COUNT_OF(crook); i++) {
        float angle = 0.42f * (i - 1);
        crook[i] = v3(0, 0.57f * y * (1 - cosf(angle)), z + 0.2f + 0.9f * sinf(angle));
    }
    const Brush paper = {.colour = colour_from_hex(0xffffff), .glow = 135, .tint = 255};
    Builder builder = builder_start(arena);
    Transform hook = transform_move(builder.transform, v3(0, y, z));
    builder.brush = (Brush){.colour = colour_scale(art->structure, 1.3f), .gloss = 120};
    if (!fine) {
        builder_tube(&builder, (vec3s[]){crook[0], crook[2], crook[4], crook[7]}, 4, 0.075f, 3);
        builder.transform = hook;
        builder.brush = paper;
        builder_lathe(&builder, far_globe, COUNT_OF(far_globe), 4, SHADING_SMOOTH);
        return builder.mesh;
    }
    builder_tube(&builder, crook, COUNT_OF(crook), 0.055f, 5);
    builder_cylinder(&builder, crook[0], v3(0, 0, 0.9f), 0.2f, 0.1f, 5, SHADING_SMOOTH);
    builder.transform = hook;
    builder_lathe(&builder, cap, COUNT_OF(cap), 6, SHADING_SMOOTH);
    builder_lathe(&builder, tassel, COUNT_OF(tassel), 6, SHADING_SMOOTH);
    builder.brush = paper;
    add_paper_globe(&builder);
    return builder.mesh;
}

Mesh garland_build(const RoadArt *art, Arena *arena) {
    enum { KNOTS = 17 };
    static const vec2s bulb[] = {{{0, -0.5f}}, {{0.16f, -0.39f}}, {{0.16f, -0.17f}}, {{0, -0.02f}}};
    const float top_m = 8;
    const float sag_m = 1.7f;
    Builder builder = builder_start(arena);
    vec3s wire[KNOTS];
    for (int i = 0; i < KNOTS; i++) {
        float across = 2.0f * i / (KNOTS - 1) - 1;
        wire[i] = v3(0, across * GARLAND_HALF_SPAN_M, top_m - sag_m * (1 - square(across)));
    }
    builder.brush = (Brush){.colour = colour_scale(art->structure, 1.3f), .gloss = 120};
    builder_tube(&builder, wire, KNOTS, 0.025f, 3);
    for (int side = -1; side <= 1; side += 2) {
        float y = side * GARLAND_HALF_SPAN_M;
        add_strut(&builder, v3(0, y, -FOOTING_M), v3(0, y, top_m + 0.3f), 0.09f);
    }
    for (int i = 1; i + 1 < KNOTS; i++) {
        builder.brush =
            (Brush){.colour = colour_from_hex(0xffffff), .glow = 140, .tint = i % 2 ? 255 : 190, .sway = 70};
        builder.transform = transform_scale(transform_move(transform_identity(), wire[i]),
                                            glms_vec3_broadcast(i % 2 ? 1.15f : 0.7f));
        builder_lathe(&builder, bulb, COUNT_OF(bulb), 5, SHADING_SMOOTH);
    }
    return builder.mesh;
}
