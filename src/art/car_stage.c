#include "art/car_stage.h"

#include "art/builder.h"
#include "art/colour.h"

#define FLOOR_Z_M (-0.14f)
#define PIT_DEPTH_M 2.0f
#define RIM_WIDTH_M 0.25f
#define ROOM_RADIUS_M 15.0f
#define ROOM_HEIGHT_M 14.0f
#define COVE_RADIUS_M 4.0f

enum { STAGE_SIDES = 96, STAGE_TICKS = 48 };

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

Mesh car_stage_glow(float length_m, float width_m, Arena *arena) {
    const float spread = 2.1f; // of the soft edge
    Mesh mesh = car_stage_shadow(length_m / spread, 1.1f * width_m / spread, arena);
    for (Vertex *vertex = mesh.vertices; vertex < mesh.vertices + mesh.vertex_count; vertex++) {
        vertex->position = glms_vec3_scale(vertex->position, spread);
        vertex->colour = (Colour){255, 255, 255, (uint8_t)(255 * powf(vertex->colour.a / 255.0f, 4))};
        vertex->glow = vertex->tint = 255;
    }
    return mesh;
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
    const Brush smoked = {{20, 18, 34, 190}, .gloss = 40};
    Builder builder = builder_start(arena);
    add_band(&builder, smoked, v2(STAGE_RADIUS_M - RIM_WIDTH_M, 0), v2(0, 0));
    return builder.mesh;
}

// The light that lies on the room at a point. It has no edges, because the chooser's text is written over it.
static vec3s wash_at(vec3s point) {
    static const struct {
        vec3s centre, reach_m, colour;
    } pools[] = {
        {{{0, 0, 0}}, {{30, 30, 6}}, {{0.005f, 0.003f, 0.02f}}},
        {{{0, 0, 0}}, {{2.6f, 2.6f, 1}}, {{0, 0.1f, 0.26f}}},
        {{{-1.2f, 6, 0}}, {{3.0f, 4.2f, 1}}, {{0.04f, 0.05f, 0.5f}}},
        {{{2.8f, 6, 0}}, {{3.0f, 4.2f, 1}}, {{0.3f, 0.025f, 0.3f}}},
    };
    vec3s wash = {0};
    for (int i = 0; i < COUNT_OF(pools); i++) {
        vec3s offset = glms_vec3_div(glms_vec3_sub(point, pools[i].centre), pools[i].reach_m);
        wash = v3_along(wash, pools[i].colour, expf(-glms_vec3_norm2(offset)));
    }
    return wash;
}

Mesh car_stage_room(Arena *arena) {
    enum { COVE_RINGS = 6, FLOOR_RINGS = 22 };
    const float floor_m = ROOM_RADIUS_M - COVE_RADIUS_M;
    vec2s profile[1 + COVE_RINGS + FLOOR_RINGS] = {v2(ROOM_RADIUS_M, ROOM_HEIGHT_M)};
    for (int i = 0; i < COVE_RINGS; i++) {
        float angle = PI / 2 * i / COVE_RINGS;
        profile[1 + i] =
            v2(floor_m + COVE_RADIUS_M * cosf(angle), FLOOR_Z_M + COVE_RADIUS_M * (1 - sinf(angle)));
    }
    for (int i = 0; i < FLOOR_RINGS; i++) {
        profile[1 + COVE_RINGS + i] = v2(lerp(floor_m, STAGE_RADIUS_M, i / (FLOOR_RINGS - 1.0f)), FLOOR_Z_M);
    }
    Builder builder = builder_start(arena);
    builder.brush = (Brush){.glow = 255};
    builder_lathe(&builder, profile, COUNT_OF(profile), STAGE_SIDES, SHADING_SMOOTH);
    for (int i = 0; i < builder.mesh.vertex_count; i++) {
        Vertex *vertex = &builder.mesh.vertices[i];
        vertex->colour = colour_from_linear(glms_vec3_divs(wash_at(vertex->position), STAGE_ROOM_GLOW));
    }
    return builder.mesh;
}
