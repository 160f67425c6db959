#include "art/city/furniture.h"

#include "art/colour.h"
#include "art/lettering.h"
#include "art/posts.h"
#include "level/city/commons.h"

const vec3s furniture_lights[FURNITURE_COUNT] = {
    [FURNITURE_STREET_LAMP] = {{5.2f, 0, 7.7f}},
    [FURNITURE_SIGNAL] = {{7.2f, -0.2f, 5.7f}},
    [FURNITURE_PARK_LAMP] = {{0, 0, 4.2f}},
    [FURNITURE_FESTOON] = {{0, 0, 4.7f}},
};

static const uint32_t iron = 0x303c48, lamplight = 0xffe0b0;
static const float bend = 1 / 120.0f; // the curvature at which a circuit's corner begins

static void add_pole(Builder *builder, float height_m) {
    const vec2s profile[] = {v2(0.2f, -0.3f), v2(0.17f, 1), v2(0.1f, 1.2f), v2(0.07f, height_m)};
    builder->brush = brush_of(iron, 0);
    builder_lathe(builder, profile, COUNT_OF(profile), 5, SHADING_SMOOTH);
}

static void add_street_lamp(Builder *builder) {
    vec3s light = furniture_lights[FURNITURE_STREET_LAMP];
    add_pole(builder, 6.6f);
    builder_tube(builder, (vec3s[]){v3(0, 0, 6.5f), v3(0.6f, 0, 7.5f), v3(2.2f, 0, 8), v3(light.x, 0, 8)}, 4,
                 0.06f, 3);
    builder_box(builder, v3(light.x, 0, 7.98f), v3(1.2f, 0.42f, 0.14f));
    builder->brush = brush_of(lamplight, 255);
    builder_box(builder, v3(light.x, 0, 7.85f), v3(0.9f, 0.32f, 0.12f));
    builder->brush = (Brush){.colour = colour_from_hex(0xffffff), .glow = 12, .tint = 255};
    cloth_add(builder, v3(0.1f, 0, 4.2f), v3(0.1f, 0, 6.3f), v3(0.85f, 0, 0), 0);
}

static void add_signal(Builder *builder) {
    vec3s light = furniture_lights[FURNITURE_SIGNAL];
    add_pole(builder, 6.6f);
    builder_strut(builder, v3(0, 0, 6.5f), v3(light.x + 0.3f, 0, 6.5f), 0.08f);
    builder->brush = brush_of(0xe0a820, 0);
    builder_box(builder, v3(light.x, 0.1f, light.z), v3(0.72f, 0.06f, 1.55f));
    builder->brush = brush_of(0x181c20, 0);
    builder_box(builder, v3(light.x, -0.04f, light.z), v3(0.48f, 0.26f, 1.32f));
    builder->brush = brush_of(0x1c7850, 14);
    builder_box(builder, v3(4, 0, 6.1f), v3(2.2f, 0.06f, 0.55f));
    builder->brush = brush_of(0xffffff, 25);
    builder_box(builder, v3(4, 0, 6.1f), v3(1.7f, 0.08f, 0.14f));
}

static void add_globe(Builder *builder, vec3s centre, float radius_m, int sides) {
    const vec2s profile[] = {v2(0, -radius_m), v2(radius_m, -radius_m / 2), v2(radius_m, radius_m / 2),
                             v2(0, radius_m)};
    builder->transform = transform_move(transform_identity(), centre);
    builder_lathe(builder, profile, COUNT_OF(profile), sides, SHADING_SMOOTH);
    builder->transform = transform_identity();
}

static void add_palm(Builder *builder, const PlantArt *art) {
    enum { FRONDS = 11, JOINTS = 4 };
    const vec3s top = v3(0.7f, 0, 8.6f);
    builder->brush = (Brush){.colour = colour_scale(art->bark, 1.5f)};
    builder_tube(builder, (vec3s[]){v3(0, 0, -0.3f), v3(0.1f, 0, 3), v3(0.35f, 0, 6), top}, 4,
                 FIXTURE_RADIUS_M, 5);
    for (int frond = 0; frond < FRONDS; frond++) {
        vec3s out = v3(cosf(2.4f * frond), sinf(2.4f * frond), 0), side = v3(-out.y, out.x, 0);
        vec3s points[3 * JOINTS], mirrored[3 * JOINTS];
        for (int i = 0; i < 3 * JOINTS; i++) {
            int joint = i / 3, across = 1 - i % 3;
            float t = (float)joint / (JOINTS - 1), width_m = 0.6f * sinf(PI * lerp(0.08f, 1, t));
            points[i] = v3_along(v3_along(top, out, 3.2f * t), side, across * width_m);
            points[i].z += (1 + 0.3f * frond) * t - 2.8f * t * t - 0.6f * width_m * (across != 0);
            mirrored[3 * joint + 1 + across] = points[i];
        }
        builder->brush = (Brush){.colour = art->broadleaves.colours[frond % 2], .sway = 60};
        builder_loft(builder, (Loft){points, JOINTS, 3, .shading = SHADING_SMOOTH});
        builder_loft(builder, (Loft){mirrored, JOINTS, 3, .shading = SHADING_SMOOTH});
    }
}

static void add_festoon(Builder *builder) {
    enum { BULBS = 7 };
    static const uint32_t colours[] = {0xffc060, 0xff5060, 0xffe0a0, 0x50d0ff};
    vec3s wire[BULBS + 2];
    for (int i = 0; i < COUNT_OF(wire); i++) {
        float across = 2.0f * i / (BULBS + 1) - 1;
        wire[i] = v3(4.1f * across, 1.5f * across, 5 + 0.8f * square(across));
        if (i > 0 && i <= BULBS) {
            builder->brush = brush_of(colours[i % COUNT_OF(colours)], 200);
            add_globe(builder, v3_along(wire[i], v3(0, 0, -1), 0.16f), 0.14f, 4);
        }
    }
    builder->brush = brush_of(iron, 0);
    builder_tube(builder, wire, COUNT_OF(wire), 0.02f, 3);
}

Mesh furniture_build(Furniture furniture, const ThemeArt *art, Arena *arena) {
    Builder builder = builder_start(arena);
    switch (furniture) {
    case FURNITURE_STREET_LAMP:
        add_street_lamp(&builder);
        break;
    case FURNITURE_SIGNAL:
        add_signal(&builder);
        break;
    case FURNITURE_PARK_LAMP:
        add_pole(&builder, 4);
        builder.brush = brush_of(lamplight, 200);
        add_globe(&builder, furniture_lights[furniture], 0.3f, 7);
        break;
    case FURNITURE_PALM:
        add_palm(&builder, &art->plants);
        break;
    case FURNITURE_FESTOON:
        add_festoon(&builder);
        break;
    default:
        builder.brush = (Brush){.colour = colour_from_hex(0xffffff), .glow = 160, .tint = 255};
        add_globe(&builder, v3(0, 0, 0), 0.17f, 6);
    }
    return builder.mesh;
}

// Each of the simulation's triangles, in level stripes.
void furniture_add_ramp(Builder *builder, const City *city, const Ramp *ramp) {
    enum { STRIPES = 7 };
    vec3s corners[RAMP_CORNERS];
    ramp_corners(city, ramp, corners);
    for (int i = 0; i < RAMP_TRIANGLES * STRIPES; i++) {
        const int32_t *face = &ramp_triangles[3 * (i / STRIPES)];
        int stripe = i % STRIPES, on_ridge = (face[0] > 3) + (face[1] > 3) + (face[2] > 3), tip = 0;
        while ((face[tip] > 3) != (on_ridge == 1)) {
            tip++;
        }
        vec3s a = corners[face[tip]], b = corners[face[(tip + 1) % 3]], c = corners[face[(tip + 2) % 3]];
        float from = (float)stripe / STRIPES, to = (stripe + 1.0f) / STRIPES;
        builder->brush = stripe % 2 ? brush_of(0x282830, 0) : brush_of(0xffc020, 24);
        builder_quad(builder, glms_vec3_lerp(a, b, from), glms_vec3_lerp(a, b, to), glms_vec3_lerp(a, c, to),
                     glms_vec3_lerp(a, c, from));
    }
}

// In the barrier's own space: y runs along it for a metre, and x away from the road.
static void add_catch_fence(Builder *builder) {
    builder->brush = brush_of(0x8890a0, 0);
    builder_tube(builder, (vec3s[]){v3(0.2f, 0, BARRIER_HEIGHT_M), v3(0.2f, 0, 2.7f), v3(-0.25f, 0, 3.3f)}, 3,
                 0.045f, 3);
}

static void add_wires(Builder *builder, vec3s from, vec3s to, vec3s out) {
    builder->brush = brush_of(0x8890a0, 0);
    for (int wire = 0; wire < 3; wire++) {
        vec3s up = v3_along(v3(0, 0, 1.5f + 0.6f * wire), out, 0.2f);
        builder_tube(builder, (vec3s[]){glms_vec3_add(from, up), glms_vec3_add(to, up)}, 2, 0.014f, 3);
    }
}

static void add_chevron(Builder *builder, float way) {
    builder->brush = brush_of(0x181820, 0);
    builder_box(builder, v3(0.1f, 0, 1.7f), v3(0.06f, 1.5f, 1.3f));
    builder->brush = brush_of(0xffd030, 90);
    for (int arm = -1; arm <= 1; arm += 2) {
        builder_strut(builder, v3(0.04f, 0.35f * way, 1.7f), v3(0.04f, -0.3f * way, 1.7f + 0.45f * arm),
                      0.13f);
    }
}

static void add_wall(Builder *builder, vec3s from, vec3s to, const vec3s out[2], Colour colour) {
    static const vec2s section[] = {
        {{0, -0.3f}}, {{0, BARRIER_HEIGHT_M}}, {{ROAD_WALL_M, BARRIER_HEIGHT_M}}, {{ROAD_WALL_M, -0.3f}}};
    vec3s points[2 * COUNT_OF(section)];
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = v3_along(i % 2 ? to : from, out[i % 2], section[i / 2].x);
        points[i].z += section[i / 2].y;
    }
    builder->brush = (Brush){.colour = colour, .gloss = 50, .glow = 10};
    builder_loft(builder, (Loft){points, COUNT_OF(section), 2, .shading = SHADING_FLAT});
}

static bool is_straight(const Road *road, int from, int count) {
    bool straight = true;
    for (int i = from; i <= from + count; i++) {
        straight &= fabsf(road->samples[road_index(road, i)].curvature) < bend / 4;
    }
    return straight;
}

void furniture_add_barrier(Builder *bold, Builder *fine, const Parcels *parcels, const Barrier *barrier,
                           int from, int to) {
    enum { STRAIGHT_STEP = 4, BOARD_SAMPLES = 12, WARNING_SAMPLES = 5 };
    static const char *const slogans[] = {"NIGHTSHIFT", "TITAN", "STARRING", "SHIFT"};
    static const uint32_t boards[] = {0x20306c, 0xc82838, 0x14806c, 0xe88818};
    const Road *road = &parcels->level->road;
    const float sign = side_sign(barrier->side);
    for (int i = from, step; i < to; i += step) {
        const RoadSample *sample = &road->samples[i];
        bool straight =
            i % STRAIGHT_STEP == 0 && i + STRAIGHT_STEP <= to && is_straight(road, i, STRAIGHT_STEP);
        step = straight ? STRAIGHT_STEP : 1;
        // As seen from the road, from left to right.
        int left = sign > 0 ? i : i + step, right = sign > 0 ? i + step : i,
            board = i / BOARD_SAMPLES % (2 * COUNT_OF(boards));
        vec3s a = barrier->points[left], b = barrier->points[right];
        const vec3s out[] = {glms_vec3_scale(road->samples[road_index(road, left)].axes.left, sign),
                             glms_vec3_scale(road->samples[road_index(road, right)].axes.left, sign)};
        uint32_t colour =
            straight ? (board % 2 ? boards[board / 2] : 0xc8c8c4) : (i % 2 ? 0xd82830 : 0xf0f0ec);
        bold->transform = fine->transform = transform_identity();
        add_wall(bold, a, b, out, colour_from_hex(colour));
        add_wires(fine, a, b, out[0]);
        bold->transform = fine->transform = transform_upright(glms_vec3_lerp(a, b, 0.5f), out[0]);
        if (straight || i % 2) {
            add_catch_fence(fine);
        }
        float turning = sample->curvature + road->samples[road_index(road, i + WARNING_SAMPLES)].curvature;
        if (!straight && i % 2 == 0 && turning * sign < -3 * bend) {
            add_chevron(bold, -sign);
        }
        if (straight && board % 2 && i % BOARD_SAMPLES == STRAIGHT_STEP) {
            fine->transform.axes.left = glms_vec3_normalize(glms_vec3_sub(a, b));
            fine->transform = transform_move(fine->transform, v3(-0.03f, 0, 0.48f));
            fine->brush = brush_of(0xffffff, 50);
            lettering_add(fine, slogans[board / 2], 0.5f);
        }
    }
}
