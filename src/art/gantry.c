#include "art/gantry.h"

#include "art/colour.h"
#include "art/gateways.h"
#include "art/lettering.h"

#define BANNER_HEIGHT_M 2.2f
#define BANNER_WIDTH_M 14.8f
#define POST_RADIUS_M 0.14f

// A square lattice girder along the z axis.
static void add_truss(Builder *builder, float length_m, float width_m) {
    int bays = (int)(length_m / width_m + 0.5f);
    float half = width_m / 2;
    const vec2s corners[] = {v2(half, half), v2(-half, half), v2(-half, -half), v2(half, -half)};
    for (int i = 0; i < 4; i++) {
        builder_strut(builder, v3(corners[i].x, corners[i].y, 0), v3(corners[i].x, corners[i].y, length_m),
                      0.09f);
        for (int bay = 0; bay < bays; bay++) {
            vec2s from = corners[(i + bay % 2) % 4];
            vec2s to = corners[(i + 1 - bay % 2) % 4];
            builder_strut(builder, v3(from.x, from.y, length_m * bay / bays),
                          v3(to.x, to.y, length_m * (bay + 1) / bays), 0.05f);
        }
    }
}

// The face that the approaching cars see.
static void add_banner_face(Builder *builder, const RoadArt *art, GantryKind kind) {
    static const char *const titles[] = {"NIGHTSHIFT", "START", "FINISH", "NIGHTSHIFT"};
    const float square_m = 0.44f;
    builder->brush = (Brush){.colour = colour_mix(art->neon, art->paint, 0.55f), .glow = 100};
    lettering_add(builder, titles[kind], 1.05f);
    builder->brush = (Brush){.colour = art->paint, .glow = 18};
    for (int i = 0; kind != GANTRY_CHECKPOINT && i < 2 * 4 * 4; i++) {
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
        builder_strut(builder, v3(0, -7.4f, z), v3(0, 7.4f, z), 0.06f);
    }
}

vec3s gantry_lamp_position(int lamp) {
    return v3(-0.75f, ((GANTRY_LAMPS - 1) / 2.0f - lamp) * 1.25f, GANTRY_BEAM_M - 0.75f);
}

// Returns how far from the centre it stands.
static float add_leg(Builder *builder, const ThemeArt *theme, const Gate *gate, Side side) {
    const float top_m = GANTRY_BEAM_M + BANNER_HEIGHT_M;
    float out_m = gate_has_pier(gate, side) ? gate->half_width_m + GATE_PIER_OUT_M : gate->post_m[side];
    builder->transform = transform_move(
        transform_turn(transform_identity(), v3(0, 0, 1), side == SIDE_LEFT ? 0 : PI), v3(0, out_m, 0));
    if (gate_has_pier(gate, side)) {
        pier_add(builder, theme, top_m);
        return out_m;
    }
    builder->brush = (Brush){.colour = theme->road.steel, .gloss = 140};
    for (int end = -1; end <= 1; end += 2) {
        builder_strut(builder, v3(0.6f * end, 0, 0), v3(0.6f * end, 0, top_m), POST_RADIUS_M);
    }
    return out_m;
}

Mesh gantry_build(const ThemeArt *theme, const Gate *gate, GantryKind kind, Arena *arena) {
    const RoadArt *art = &theme->road;
    Builder builder = builder_start(arena);
    Transform origin = builder.transform;
    float left_m = add_leg(&builder, theme, gate, SIDE_LEFT);
    float right_m = add_leg(&builder, theme, gate, SIDE_RIGHT);
    Transform beam = transform_move(origin, v3(0, 0, GANTRY_BEAM_M + BANNER_HEIGHT_M / 2));
    builder.brush = (Brush){.colour = art->steel, .gloss = 140};
    builder.transform = transform_turn(transform_move(beam, v3(0, left_m, 0)), v3(1, 0, 0), PI / 2);
    add_truss(&builder, left_m + right_m, 1.2f);
    // Over a narrow road the banner shrinks to fit between the legs.
    float fit = fminf(2 * fminf(left_m, right_m) / (BANNER_WIDTH_M + 1), 1);
    Transform banner = transform_scale(beam, v3(1, fit, fmaxf(fit, 0.7f)));
    for (int half = 0; half < 2; half++) {
        builder.transform = transform_move(transform_turn(banner, v3(0, 0, 1), half * PI), v3(-0.84f, 0, 0));
        add_banner_face(&builder, art, kind);
    }
    builder.transform = banner;
    builder.brush = (Brush){.colour = colour_scale(art->structure, 0.6f), .gloss = 110};
    builder_box(&builder, v3(0, 0, 0), v3(1.6f, BANNER_WIDTH_M, BANNER_HEIGHT_M));
    builder.transform = origin;
    for (int lamp = 0; kind <= GANTRY_START && lamp < GANTRY_LAMPS; lamp++) {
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
