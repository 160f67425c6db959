#include "art/car_thruster.h"

#include "art/builder.h"

static const int sides[DETAIL_COUNT] = {16, 8, 5};
enum { VANES = 8 };

static const Brush joint = {{0x1a, 0x1c, 0x22, 255}, .gloss = 120};
static const Brush petals = {{0x9a, 0xa0, 0xac, 255}, .gloss = 200};
static const Brush throat = {{0x08, 0x30, 0xa0, 255}, .gloss = 60, .glow = 150};
static const Brush core = {{0x38, 0xa8, 0xff, 255}, .glow = 255};
static const Brush spike = {{0xd8, 0xf0, 0xff, 255}, .glow = 255};

// Each band is a profile of (radius, length) as shares of the nozzle's, round the outside and then inwards.
static const struct {
    const Brush *brush;
    vec2s profile[3];
    Shading shading;
    Detail until;
} bands[] = {
    {&joint, {{{0.7f, -0.4f}}, {{0.94f, 0}}, {{0.92f, 0.3f}}}, SHADING_SMOOTH, DETAIL_MIDDLE},
    {&petals, {{{0.9f, 0.22f}}, {{1.02f, 0.32f}}, {{0.86f, 1}}}, SHADING_FLAT, DETAIL_FAR},
    {&joint, {{{0.86f, 1}}, {{0.76f, 1}}, {{0.74f, 0.9f}}}, SHADING_FLAT, DETAIL_MIDDLE},
    {&throat, {{{0.74f, 0.9f}}, {{0.7f, 0.7f}}, {{0.58f, 0.6f}}}, SHADING_SMOOTH, DETAIL_MIDDLE},
    {&core, {{{0.58f, 0.6f}}, {{0.4f, 0.6f}}, {{0, 0.62f}}}, SHADING_SMOOTH, DETAIL_FAR},
    {&spike, {{{0.28f, 0.6f}}, {{0.18f, 0.8f}}, {{0, 0.92f}}}, SHADING_SMOOTH, DETAIL_NEAR},
};

Mesh car_thruster_build(const ThrusterStyle *style, Detail detail, Arena *arena) {
    Builder builder = builder_start(arena);
    Transform nozzle = transform_scale(transform_turn(transform_identity(), v3(0, 1, 0), -PI / 2),
                                       v3(style->radius_m, style->radius_m, style->length_m));
    builder.transform = nozzle;
    for (int i = 0; i < COUNT_OF(bands); i++) {
        if (bands[i].until >= detail) {
            builder.brush = *bands[i].brush;
            builder_lathe(&builder, bands[i].profile, COUNT_OF(bands[i].profile), sides[detail],
                          bands[i].shading);
        }
    }
    builder.brush = joint;
    for (int vane = 0; vane < VANES && detail == DETAIL_NEAR; vane++) {
        builder.transform = transform_turn(nozzle, v3(0, 0, 1), TAU * vane / VANES);
        builder_box(&builder, v3(0.5f, 0, 0.72f), v3(0.46f, 0.06f, 0.16f));
    }
    return builder.mesh;
}
