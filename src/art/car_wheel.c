#include "art/car_wheel.h"

#include "art/builder.h"

#define RIM_LIP_M 0.018f
#define DISH_DEPTH_M 0.085f
#define HUB_RADIUS_M 0.055f
#define SPOKE_DEPTH_M 0.035f

static const int wheel_sides[DETAIL_COUNT] = {22, 12, 7};

static const Brush rubber = {.colour = {40, 40, 45, 255}, .gloss = 70};
static const Brush recess = {.colour = {12, 12, 14, 100}};
static const Brush steel = {.colour = {112, 114, 120, 160}, .gloss = 180};

// Everything here is made about the z axis, with the outer face at z = face.
typedef struct {
    float radius, rim, face;
    int sides;
} Sizes;

static void add_ring(Builder *builder, Brush brush, vec2s outer, vec2s inner, int sides) {
    builder->brush = brush;
    builder_lathe(builder, (vec2s[]){outer, inner}, 2, sides, SHADING_SMOOTH);
}

static void add_tyre(Builder *builder, Sizes size, Detail detail) {
    float shoulder = size.radius - 0.03f;
    vec2s rounded[] = {v2(0, -size.face),
                       v2(shoulder, -size.face),
                       v2(size.radius, 0.035f - size.face),
                       v2(size.radius, size.face - 0.035f),
                       v2(shoulder, size.face),
                       v2(size.rim, size.face)};
    vec2s plain[] = {v2(0, -size.face), v2(size.radius, -size.face), v2(size.radius, size.face),
                     v2(size.rim, size.face)};
    builder->brush = rubber;
    if (detail == DETAIL_NEAR) {
        builder_lathe(builder, rounded, COUNT_OF(rounded), size.sides, SHADING_SMOOTH);
    } else {
        builder_lathe(builder, plain, COUNT_OF(plain), size.sides, SHADING_SMOOTH);
    }
}

// Along x, tapering and rising from the hub to the rim.
static void add_spoke(Builder *builder, Sizes size, float width, Detail detail) {
    vec3s points[2][4];
    for (int end = 0; end < 2; end++) {
        float x = end ? size.rim - RIM_LIP_M / 2 : HUB_RADIUS_M / 2;
        float y = width * (end ? 0.42f : 0.55f);
        float z = size.face - (end ? 0.004f : 0.022f);
        points[end][0] = v3(x, y * 1.3f, z - SPOKE_DEPTH_M);
        points[end][1] = v3(x, y, z);
        points[end][2] = v3(x, -y, z);
        points[end][3] = v3(x, -y * 1.3f, z - SPOKE_DEPTH_M);
    }
    for (int i = 0; i < 3; i++) {
        if (i == 1 || detail == DETAIL_NEAR) {
            builder_quad(builder, points[0][i], points[0][i + 1], points[1][i + 1], points[1][i]);
        }
    }
}

static void add_rim(Builder *builder, Sizes size, const WheelStyle *style, Detail detail) {
    Brush alloy = {style->colour, .gloss = 170};
    vec2s edge = v2(size.rim, size.face);
    if (detail == DETAIL_FAR) {
        alloy.colour = (Colour){alloy.colour.r * 2 / 3, alloy.colour.g * 2 / 3, alloy.colour.b * 2 / 3, 255};
        add_ring(builder, alloy, edge, v2(0, size.face), size.sides);
        return;
    }
    vec2s lip = v2(size.rim - RIM_LIP_M, size.face + 0.004f);
    vec2s floor = v2(size.rim - 2 * RIM_LIP_M, size.face - DISH_DEPTH_M);
    add_ring(builder, alloy, edge, lip, size.sides);
    if (detail == DETAIL_NEAR) {
        add_ring(builder, alloy, lip, floor, size.sides);
        add_ring(builder, recess, floor, v2(0, floor.y), size.sides);
        add_ring(builder, steel, v2(size.rim * 0.66f, floor.y + 0.015f), v2(0, floor.y + 0.015f), size.sides);
        add_ring(builder, alloy, v2(HUB_RADIUS_M * 1.3f, size.face - 0.03f), v2(0.03f, size.face - 0.008f),
                 8);
        add_ring(builder, recess, v2(0.03f, size.face - 0.008f), v2(0, size.face - 0.008f), 8);
    } else {
        add_ring(builder, recess, lip, v2(0, floor.y), size.sides);
    }
    builder->brush = alloy;
    for (int i = 0; i < style->spokes; i++) {
        builder->transform = transform_turn(builder->transform, v3(0, 0, 1), TAU / style->spokes);
        add_spoke(builder, size, style->spoke_width_m, detail);
    }
}

Mesh car_wheel_build(const WheelStyle *style, float radius_m, Detail detail, Arena *arena) {
    Sizes size = {radius_m, radius_m * style->rim_share, style->width_m / 2, wheel_sides[detail]};
    Builder builder = builder_start(arena);
    builder.transform = transform_turn(builder.transform, v3(1, 0, 0), -PI / 2);
    add_tyre(&builder, size, detail);
    add_rim(&builder, size, style, detail);
    return builder.mesh;
}
