#include "art/car_stage.h"

#include "art/builder.h"

#define FLOOR_Z_M (-0.14f)
#define PIT_DEPTH_M 2.0f
#define RIM_WIDTH_M 0.25f
#define ROOM_RADIUS_M 15.0f
#define ROOM_HEIGHT_M 14.0f

enum { STAGE_SIDES = 96, STAGE_TICKS = 48, ROOM_STRIPS = 40 };

Mesh car_stage_shadow(float length_m, float width_m, Arena *arena) {
    enum { CORNER_POINTS = 4, AROUND = 4 * CORNER_POINTS, RINGS = 5 };
    // Rounded rectangles about the same four centres, from the rim inwards.
    static const struct {
        float radius_m;
        uint8_t opacity;
    } rings[RINGS] = {{1.05f, 0}, {0.82f, 55}, {0.58f, 185}, {0.3f, 235}, {0, 235}};
    const float inset_m = 0.55f;
    vec3s points[RINGS * AROUND];
    for (int i = 0; i < RINGS * AROUND; i++) {
        int corner = i % AROUND / CORNER_POINTS;
        float angle = PI / 2 * (corner + (float)(i % CORNER_POINTS) / (CORNER_POINTS - 1));
        float radius = rings[i / AROUND].radius_m;
        vec2s centre = v2((corner == 0 || corner == 3 ? 1 : -1) * (length_m / 2 - inset_m),
                          (corner < 2 ? 1 : -1) * (width_m / 2 - inset_m));
        points[i] = radius > 0 ? v3(centre.x + radius * cosf(angle), centre.y + radius * sinf(angle), 0)
                               : v3(0, 0, 0);
    }
    Builder builder = builder_start(arena);
    builder_loft(&builder, (Loft){points, RINGS, AROUND, .closed = true, .shading = SHADING_SMOOTH});
    for (int i = 0; i < builder.mesh.vertex_count; i++) {
        builder.mesh.vertices[i].colour = (Colour){.a = rings[i / AROUND].opacity};
    }
    return builder.mesh;
}

static void add_band(Builder *builder, Brush brush, vec2s from, vec2s to) {
    builder->brush = brush;
    builder_lathe(builder, (vec2s[]){from, to}, 2, STAGE_SIDES, SHADING_SMOOTH);
}

Mesh car_stage_disc(Arena *arena) {
    const Brush pit = {colour_from_hex(0x000000), .gloss = 0};
    const Brush edge = {colour_from_hex(0x15161c), .gloss = 150};
    const Brush ring = {colour_from_hex(0xffffff), .glow = 255, .tint = 255};
    const float r = STAGE_RADIUS_M;
    Builder builder = builder_start(arena);
    add_band(&builder, edge, v2(r + 0.05f, FLOOR_Z_M), v2(r + 0.05f, -0.04f));
    add_band(&builder, ring, v2(r + 0.05f, -0.04f), v2(r + 0.01f, 0));
    add_band(&builder, edge, v2(r + 0.01f, 0), v2(r - RIM_WIDTH_M, 0));
    add_band(&builder, pit, v2(r - RIM_WIDTH_M, 0), v2(ROOM_RADIUS_M, -PIT_DEPTH_M));
    add_band(&builder, pit, v2(ROOM_RADIUS_M, -PIT_DEPTH_M), v2(0, -PIT_DEPTH_M));
    builder.brush = (Brush){colour_from_hex(0x8890a8), .glow = 20};
    for (int i = 0; i < STAGE_TICKS; i++) {
        builder.transform = transform_turn(transform_identity(), v3(0, 0, 1), TAU * i / STAGE_TICKS);
        builder_box(&builder, v3(r - 0.13f, 0, 0), v3(i % 4 == 0 ? 0.16f : 0.07f, 0.022f, 0.006f));
    }
    return builder.mesh;
}

Mesh car_stage_deck(Arena *arena) {
    const Brush smoked = {{34, 36, 46, 222}, .gloss = 120};
    Builder builder = builder_start(arena);
    add_band(&builder, smoked, v2(STAGE_RADIUS_M - RIM_WIDTH_M, 0), v2(0, 0));
    return builder.mesh;
}

Mesh car_stage_room(Arena *arena) {
    const float r = ROOM_RADIUS_M;
    Builder builder = builder_start(arena);
    add_band(&builder, (Brush){colour_from_hex(0x16161f), .gloss = 60}, v2(r, FLOOR_Z_M),
             v2(STAGE_RADIUS_M, FLOOR_Z_M));

    // The wall is washed with light from its foot.
    vec2s wall[] = {v2(r, ROOM_HEIGHT_M), v2(r, 4), v2(r, 2), v2(r, 0.8f), v2(r, FLOOR_Z_M)};
    int first = builder.mesh.vertex_count;
    builder.brush = (Brush){colour_from_hex(0x3c3c48), .tint = 255};
    builder_lathe(&builder, wall, COUNT_OF(wall), STAGE_SIDES, SHADING_SMOOTH);
    for (int i = first; i < builder.mesh.vertex_count; i++) {
        Vertex *vertex = &builder.mesh.vertices[i];
        vertex->glow = (uint8_t)(255 * expf((FLOOR_Z_M - vertex->position.z) / 1.2f));
    }

    builder.brush = (Brush){colour_from_hex(0xffffff), .glow = 70, .tint = 255};
    for (int i = 0; i < ROOM_STRIPS; i++) {
        builder.transform = transform_turn(transform_identity(), v3(0, 0, 1), TAU * i / ROOM_STRIPS);
        builder_box(&builder, v3(r - 0.1f, 0, 1.5f), v3(0.05f, 0.05f, 2.4f));
    }
    return builder.mesh;
}
