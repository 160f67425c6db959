#include "art/pod.h"

#include "art/builder.h"
#include "level/frequency_symbol.h"

enum { SIDES = 24, SMALL_SIDES = 12, SHIELD_HOOPS = 7 };
#define SHIELD_RADIUS_M 1.2f

static const Brush paint = {{255, 255, 255, 255}, .gloss = 200, .glow = 14, .tint = 255};
static const Brush carbon = {{30, 32, 40, 255}, .gloss = 110};
static const Brush gunmetal = {{62, 68, 86, 255}, .gloss = 150, .glow = 10};
static const Brush steel = {{128, 134, 150, 255}, .gloss = 120, .glow = 8};
static const Brush ceramic = {{205, 210, 222, 255}, .gloss = 120, .glow = 10};
static const Brush neon = {{255, 255, 255, 255}, .glow = 255, .tint = 255};

// The round plates that carry its symbol, so that one shows from every side.
static const struct {
    vec3s outwards;
    float out_m, radius_m;
} plates[] = {{{{0, 1, 0}}, 0.8f, 0.35f},
              {{{0, -1, 0}}, 0.8f, 0.35f},
              {{{0.74f, 0, 0.6726f}}, 0.72f, 0.23f},
              {{{-0.9f, 0, 0.4359f}}, 0.74f, 0.26f}};

// With z out of the plate and y up it.
static Transform plate_space(int plate) {
    vec3s out = plates[plate].outwards, right = glms_vec3_normalize(glms_vec3_cross(v3(0, 0, 1), out));
    return (Transform){{right, glms_vec3_cross(out, right), out}, glms_vec3_scale(out, plates[plate].out_m)};
}

// Round the z axis.
static void hoop(Builder *builder, float radius_m, float z_m, float half_m) {
    const vec2s profile[] = {v2(radius_m, z_m - half_m), v2(radius_m + half_m, z_m),
                             v2(radius_m, z_m + half_m), v2(radius_m - half_m, z_m),
                             v2(radius_m, z_m - half_m)};
    builder_lathe(builder, profile, COUNT_OF(profile), SIDES, SHADING_SMOOTH);
}

// Along the x axis.
static void rod(Builder *builder, vec3s from, float length_m, float from_radius_m, float to_radius_m) {
    builder_cylinder(builder, from, v3(from.x + length_m, from.y, from.z), from_radius_m, to_radius_m,
                     SMALL_SIDES, SHADING_SMOOTH);
}

static vec3s nozzle_of(int side, float ahead_m) {
    return glms_vec3_add(glms_vec3_mul(POD_NOZZLE_M, v3(1, side, 1)), v3(ahead_m, 0, 0));
}

// A swept fin above each jet, and a prong on each side of the laser.
static void build_fins(Builder *builder, int side) {
    builder->brush = paint;
    builder_cylinder(builder, v3(-0.3f, side * 0.42f, 0.25f), v3(-1, side * 0.62f, 0.62f), 0.2f, 0.02f, 4,
                     SHADING_FLAT);
    builder->brush = ceramic;
    builder_cylinder(builder, v3(0.3f, side * 0.46f, -0.24f), v3(1, side * 0.34f, -0.28f), 0.15f, 0.02f, 4,
                     SHADING_FLAT);
}

static void build_hull(Builder *builder) {
    const vec2s dome[] = {{{0.66f, 0.07f}}, {{0.74f, 0.08f}}, {{0.74f, 0.08f}}, {{0.7f, 0.25f}},
                          {{0.61f, 0.42f}}, {{0.46f, 0.56f}}, {{0.26f, 0.65f}}, {{0, 0.68f}}};
    const vec2s bowl[] = {{{0.44f, -0.5f}},  {{0.6f, -0.38f}},  {{0.7f, -0.22f}},
                          {{0.74f, -0.08f}}, {{0.74f, -0.08f}}, {{0.66f, -0.07f}}};
    const vec2s core[] = {
        {{0, -0.56f}}, {{0.3f, -0.56f}}, {{0.36f, -0.68f}}, {{0.46f, -0.66f}}, {{0.44f, -0.5f}}};
    builder->brush = paint;
    builder_lathe(builder, dome, COUNT_OF(dome), SIDES, SHADING_SMOOTH);
    builder->brush = gunmetal;
    builder_lathe(builder, bowl, COUNT_OF(bowl), SMALL_SIDES, SHADING_FLAT);
    builder->brush = carbon;
    builder_lathe(builder, core, COUNT_OF(core), SIDES, SHADING_FLAT);
    builder_cylinder(builder, v3(0, 0, -0.08f), v3(0, 0, 0.08f), 0.67f, 0.67f, SIDES, SHADING_SMOOTH);
    for (int side = -1; side <= 1; side += 2) {
        builder->brush = carbon;
        rod(builder, nozzle_of(side, 0), 0.45f, 0.15f, 0.2f);
        builder->brush = steel;
        rod(builder, nozzle_of(side, 0.08f), 0.06f, 0.18f, 0.19f);
        build_fins(builder, side);
    }
    builder->brush = carbon;
    for (int plate = 0; plate < COUNT_OF(plates); plate++) {
        float radius_m = plates[plate].radius_m;
        builder->transform = plate_space(plate);
        builder_cylinder(builder, v3(0, 0, -0.22f), v3(0, 0, 0), 1.2f * radius_m, radius_m, SIDES,
                         SHADING_SMOOTH);
    }
}

static void build_bands(Builder *builder) {
    hoop(builder, 0.69f, 0, 0.055f);
    hoop(builder, 0.45f, -0.62f, 0.04f);
    hoop(builder, 0.2f, 0.665f, 0.025f);
    builder_cylinder(builder, v3(0, 0, -0.6f), v3(0, 0, -0.55f), 0.2f, 0.28f, SMALL_SIDES, SHADING_SMOOTH);
    for (int side = -1; side <= 1; side += 2) {
        rod(builder, nozzle_of(side, -0.01f), 0.02f, 0.11f, 0.11f);
    }
    for (int plate = 0; plate < COUNT_OF(plates); plate++) {
        builder->transform = plate_space(plate);
        hoop(builder, plates[plate].radius_m, 0, 0.016f);
    }
}

static void build_symbols(Builder *builder, Frequency frequency) {
    FrequencySymbol symbol = frequency_symbol(frequency);
    for (int plate = 0; plate < COUNT_OF(plates); plate++) {
        float size_m = 0.66f * plates[plate].radius_m;
        builder->transform =
            transform_scale(transform_move(plate_space(plate), v3(0, 0, 0.012f)), v3(size_m, size_m, 1));
        for (int i = 0; i < symbol.count; i++) {
            vec2s from = symbol.corners[i], to = symbol.corners[(i + 1) % symbol.count];
            builder_triangle(builder, v3(0, 0, 0), v3(from.x, from.y, 0), v3(to.x, to.y, 0));
        }
    }
}

static void build_turret(Builder *builder) {
    builder->brush = carbon;
    rod(builder, v3(0.5f, 0, 0), 0.32f, 0.27f, 0.2f);
    rod(builder, v3(POD_MUZZLE_M - 0.08f, 0, 0), 0.08f, 0.11f, 0.1f);
    builder->brush = steel;
    rod(builder, v3(0.8f, 0, 0), 0.26f, 0.08f, 0.075f);
    builder->brush = neon;
    for (int coil = 0; coil < 3; coil++) {
        rod(builder, v3(0.85f + 0.06f * coil, 0, 0), 0.025f, 0.11f, 0.11f);
    }
    rod(builder, v3(POD_MUZZLE_M, 0, 0), 0.01f, 0.06f, 0.05f);
}

static void build_horns(Builder *builder) {
    for (int side = -1; side <= 1; side += 2) {
        vec3s elbow = v3(0, side * 0.52f, 0.82f);
        builder_cylinder(builder, v3(0, side * 0.3f, 0.56f), elbow, 0.09f, 0.07f, SMALL_SIDES,
                         SHADING_SMOOTH);
        builder_cylinder(builder, elbow, v3(0, side * 0.42f, 1.18f), 0.07f, 0.005f, SMALL_SIDES,
                         SHADING_SMOOTH);
    }
}

// A faint bubble with bright hoops, which shimmer as it tumbles.
static void build_shield(Builder *builder) {
    vec2s profile[SHIELD_HOOPS + 2];
    for (int i = 0; i < COUNT_OF(profile); i++) {
        float angle_rad = PI * i / (SHIELD_HOOPS + 1);
        profile[i] = v2(SHIELD_RADIUS_M * sinf(angle_rad), -SHIELD_RADIUS_M * cosf(angle_rad));
    }
    builder->brush.colour.a = 22;
    builder_lathe(builder, profile, COUNT_OF(profile), SIDES, SHADING_SMOOTH);
    builder->brush.colour.a = 150;
    for (int i = 1; i <= SHIELD_HOOPS; i++) {
        hoop(builder, profile[i].x, profile[i].y, 0.012f);
    }
}

// A six-sided casing, flattened from above.
static void casing(Builder *builder, float from_m, float to_m, float from_radius_m, float to_radius_m) {
    builder_cylinder(builder, v3(from_m, 0, -0.008f), v3(to_m, 0, -0.008f), from_radius_m, to_radius_m, 6,
                     SHADING_FLAT);
}

static void build_gun(Builder *builder) {
    // Its arm runs back out of the picture.
    builder->brush = carbon;
    builder_cylinder(builder, v3(-0.7f, -0.04f, -0.12f), v3(-0.42f, 0, -0.015f), 0.05f, 0.042f, 6,
                     SHADING_FLAT);
    builder->brush = paint;
    casing(builder, -0.48f, -0.44f, 0.04f, 0.056f);
    casing(builder, -0.44f, -0.27f, 0.056f, 0.054f);
    casing(builder, -0.27f, -0.22f, 0.054f, 0.036f);
    builder->brush = carbon;
    casing(builder, -0.335f, -0.305f, 0.058f, 0.058f);
    rod(builder, v3(-0.24f, 0, 0), 0.22f, 0.016f, 0.014f);
    builder_box(builder, v3(-0.15f, 0, -0.036f), v3(0.24f, 0.03f, 0.014f));
    builder_box(builder, v3(-0.33f, 0, 0.046f), v3(0.17f, 0.02f, 0.016f));
    builder->brush = steel;
    rod(builder, v3(-0.05f, 0, 0), 0.035f, 0.028f, 0.026f);
    for (int side = -1; side <= 1; side += 2) {
        builder->brush = ceramic;
        builder_cylinder(builder, v3(-0.26f, side * 0.042f, -0.014f), v3(0.02f, side * 0.032f, -0.008f),
                         0.015f, 0.006f, 4, SHADING_FLAT);
    }
}

static void build_gun_bands(Builder *builder) {
    casing(builder, -0.324f, -0.316f, 0.06f, 0.06f);
    builder_box(builder, v3(-0.33f, 0, 0.054f), v3(0.15f, 0.006f, 0.003f));
    rod(builder, v3(-0.015f, 0, 0), 0.015f, 0.024f, 0.012f);
}

static void build_gun_coils(Builder *builder) {
    for (int coil = 0; coil < 5; coil++) {
        rod(builder, v3(-0.2f + 0.029f * coil, 0, 0), 0.009f, 0.025f, 0.025f);
    }
}

Mesh pod_mesh(PodPart part, Arena *arena) {
    static void (*const builds[POD_PART_COUNT])(Builder *) = {
        [POD_PART_HULL] = build_hull,           [POD_PART_BANDS] = build_bands,
        [POD_PART_TURRET] = build_turret,       [POD_PART_HORNS] = build_horns,
        [POD_PART_SHIELD] = build_shield,       [POD_PART_GUN] = build_gun,
        [POD_PART_GUN_BANDS] = build_gun_bands, [POD_PART_GUN_COILS] = build_gun_coils};
    Builder builder = builder_start(arena);
    builder.brush = neon;
    if (builds[part]) {
        builds[part](&builder);
    } else if (part == POD_PART_HALO) {
        hoop(&builder, 0.42f, 0.92f, 0.055f);
    } else if (part >= POD_PART_SYMBOLS) {
        build_symbols(&builder, (Frequency)(part - POD_PART_SYMBOLS));
    } else {
        rod(&builder, v3(0, 0, 0), 1, part == POD_PART_BEAM ? 1 : 0.12f, 1);
    }
    return builder.mesh;
}
