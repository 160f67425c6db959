#include "art/car_cockpit.h"

#include "art/builder.h"

#include <string.h>

#define HALF_WIDTH_M 0.8f
#define WHEEL_RADIUS_M 0.165f
#define WHEEL_RAKE_RAD 0.28f
#define DIAL_RADIUS_M 0.056f
#define DIAL_SWEEP_RAD 4.4f
// Past the first, all of a body is bonnet. Between the two, only what is lower than the dash.
#define WINDSCREEN_FOOT_M 1.25f
#define DASH_MIDDLE_M 0.72f
#define DASH_TOP_M (-0.25f)
// From a single seat, all that is this far to the side shows too.
#define CANOPY_OUTSIDE_M 0.5f

static const vec3s wheel_centre = {{0.5f, 0, -0.29f}};
static const vec3s dial_centres[DIAL_COUNT] = {{{0.64f, 0.068f, -0.238f}}, {{0.64f, -0.068f, -0.238f}}};

// Everything glows a little, as if by the instruments' light, so that it keeps its shape at night.
static const Brush vinyl = {{0x34, 0x36, 0x40, 255}, .gloss = 50, .glow = 14};
static const Brush suede = {{0x24, 0x25, 0x2c, 255}, .glow = 18};
static const Brush shade = {{0x0c, 0x0c, 0x10, 255}, .gloss = 0};
static const Brush alloy = {{0x6c, 0x70, 0x7c, 255}, .gloss = 170, .glow = 8};
static const Brush paint = {{0xff, 0xff, 0xff, 255}, .gloss = 150, .glow = 16, .tint = 255};
static const Brush backlit = {{0xd8, 0xf0, 0xff, 255}, .glow = 130};
static const Brush warning = {{0xff, 0x38, 0x18, 255}, .glow = 255};

// Draws a profile of (x, z) points, from near to far, across the cabin. It bows back towards the doors.
static void add_across(Builder *builder, const vec2s *profile, int count, float bow_m) {
    enum { COLUMNS = 9, MAX_ROWS = 6 };
    vec3s points[MAX_ROWS * COLUMNS];
    assert(count <= MAX_ROWS);
    for (int i = 0; i < count * COLUMNS; i++) {
        float across = 1 - 2.0f * (i % COLUMNS) / (COLUMNS - 1);
        vec2s point = profile[i / COLUMNS];
        points[i] = v3(point.x - bow_m * square(across), across * HALF_WIDTH_M, point.y);
    }
    builder_loft(builder, (Loft){points, count, COLUMNS, .shading = SHADING_SMOOTH});
}

static void add_dash(Builder *builder) {
    const float bow_m = 0.04f;
    builder->brush = suede;
    add_across(builder, (vec2s[]){v2(0.2f, -0.8f), v2(0.7f, -0.6f), v2(0.66f, -0.4f), v2(0.675f, -0.33f)}, 4,
               bow_m);
    builder->brush = paint;
    add_across(builder, (vec2s[]){v2(0.675f, -0.33f), v2(0.665f, -0.322f), v2(0.675f, -0.31f)}, 3, bow_m);
    builder->brush = vinyl;
    add_across(builder,
               (vec2s[]){v2(0.68f, -0.31f), v2(0.665f, -0.29f), v2(0.71f, -0.262f), v2(0.86f, DASH_TOP_M),
                         v2(1.06f, -0.29f), v2(1.1f, -0.4f)},
               6, bow_m);
}

static void add_roof(Builder *builder) {
    builder->brush = vinyl;
    add_across(
        builder,
        (vec2s[]){v2(0.56f, 0.26f), v2(0.54f, 0.222f), v2(0.46f, 0.215f), v2(0.4f, 0.25f), v2(-0.3f, 0.26f)},
        5, 0.08f);
}

// The left side; the builder mirrors it for the right.
static void add_pillar(Builder *builder) {
    const float y = HALF_WIDTH_M;
    builder->brush = vinyl;
    builder_tube(builder,
                 (vec3s[]){v3(1, y + 0.02f, -0.33f), v3(0.74f, y - 0.07f, -0.02f),
                           v3(0.48f, y - 0.16f, 0.23f), v3(-0.3f, y - 0.16f, 0.24f)},
                 4, 0.023f, 8);
}

static void add_door(Builder *builder) {
    const float y = HALF_WIDTH_M;
    builder->brush = vinyl;
    builder_box(builder, v3(0.35f, y + 0.02f, -0.55f), v3(1.3f, 0.08f, 0.5f));
    builder->brush = paint;
    builder_tube(builder, (vec3s[]){v3(1, y + 0.02f, -0.31f), v3(-0.3f, y + 0.02f, -0.3f)}, 2, 0.036f, 8);
}

// A face towards the driver in a ring, round the origin.
static void add_bezel(Builder *builder, float radius_m) {
    builder->brush = shade;
    builder_cylinder(builder, v3(0.004f, 0, 0), v3(0.05f, 0, 0), radius_m, radius_m, 20, SHADING_SMOOTH);
    Transform face = builder->transform;
    builder->transform = transform_turn(face, v3(0, 1, 0), -PI / 2);
    builder->brush = alloy;
    builder_lathe(builder,
                  (vec2s[]){v2(radius_m + 0.004f, -0.02f), v2(radius_m + 0.002f, 0.004f),
                            v2(radius_m - 0.002f, -0.004f)},
                  3, 24, SHADING_SMOOTH);
    builder->transform = face;
}

static float dial_turn_rad(float reading) {
    return (reading - 0.5f) * DIAL_SWEEP_RAD;
}

static void add_dial(Builder *builder, int dial) {
    enum { TICKS = 17, RED_TICKS = 3 };
    Transform face = builder->transform = transform_move(transform_identity(), dial_centres[dial]);
    add_bezel(builder, DIAL_RADIUS_M);
    for (int tick = 0; tick < TICKS; tick++) {
        float length_m = tick % 2 ? 0.006f : 0.013f;
        builder->brush = dial == DIAL_REVS && tick >= TICKS - RED_TICKS ? warning : backlit;
        builder->transform = transform_turn(face, v3(1, 0, 0), dial_turn_rad((float)tick / (TICKS - 1)));
        builder_box(builder, v3(0.003f, 0, DIAL_RADIUS_M - 0.006f - length_m / 2),
                    v3(0.001f, 0.0026f, length_m));
    }
}

// The hood over the dials: an arch, drawn back into the dash.
static void add_binnacle(Builder *builder) {
    enum { COLUMNS = 13 };
    static const vec2s rings[] = {{{0.66f, 0}}, {{0.66f, 0.92f}}, {{0.6f, 0.94f}},
                                  {{0.6f, 1}},  {{0.7f, 1.02f}},  {{0.92f, 0.3f}}};
    vec3s points[COUNT_OF(rings)][COLUMNS];
    for (int row = 0; row < COUNT_OF(rings); row++) {
        for (int i = 0; i < COLUMNS; i++) {
            float angle = PI * i / (COLUMNS - 1);
            float across = copysignf(sqrtf(fabsf(cosf(angle))), cosf(angle));
            points[row][i] = v3(rings[row].x, 0.17f * across * rings[row].y,
                                -0.33f + 0.175f * sqrtf(fabsf(sinf(angle))) * rings[row].y);
        }
    }
    builder->transform = transform_identity();
    builder->brush = shade;
    builder_loft(builder, (Loft){points[0], 3, COLUMNS, .shading = SHADING_FLAT});
    builder->brush = vinyl;
    builder_loft(builder, (Loft){points[2], 4, COLUMNS, .shading = SHADING_SMOOTH});
}

// Three vents over a row of lit switches.
static void add_console(Builder *builder, Transform middle) {
    for (int vent = -1; vent <= 1; vent++) {
        builder->transform = transform_move(middle, v3(0.645f, vent * 0.085f - 0.04f, -0.315f));
        add_bezel(builder, 0.03f);
        builder->brush = vinyl;
        for (int slat = -1; slat <= 1; slat++) {
            builder_box(builder, v3(0.002f, 0, slat * 0.014f), v3(0.008f, 0.05f, 0.004f));
        }
        builder->brush = vent < 1 ? backlit : warning;
        builder_box(builder, v3(0.01f, 0, -0.055f), v3(0.01f, 0.022f, 0.004f));
    }
}

// The hoop of a bubble canopy, in place of roof and pillars.
static void add_canopy(Builder *builder) {
    enum { POINTS = 17 };
    vec3s hoop[POINTS];
    for (int i = 0; i < POINTS; i++) {
        float angle = PI * i / (POINTS - 1);
        hoop[i] = v3(0.86f - 0.2f * sinf(angle), 0.56f * cosf(angle), -0.3f + 0.6f * sinf(angle));
    }
    builder->brush = alloy;
    builder_tube(builder, hoop, POINTS, 0.013f, 8);
}

static void add_single_seat(Builder *builder) {
    const float narrowing = 0.68f;
    add_canopy(builder);
    builder->transform = transform_scale(transform_identity(), v3(1, narrowing, 1));
    add_dash(builder);
    for (int side = -1; side <= 1; side += 2) {
        builder->transform = transform_scale(transform_identity(), v3(1, side * narrowing, 1));
        add_door(builder);
    }
}

static void add_saloon(Builder *builder, float seat_y_m) {
    Transform middle = builder->transform = transform_move(transform_identity(), v3(0, -seat_y_m, 0));
    add_dash(builder);
    add_roof(builder);
    for (int side = -1; side <= 1; side += 2) {
        builder->transform = transform_scale(middle, v3(1, side, 1));
        add_pillar(builder);
        add_door(builder);
    }
    add_console(builder, middle);
}

Mesh cockpit_build(float seat_y_m, Arena *arena) {
    Builder builder = builder_start(arena);
    if (seat_y_m == 0) {
        add_single_seat(&builder);
    } else {
        add_saloon(&builder, seat_y_m);
    }
    add_binnacle(&builder);
    for (int dial = 0; dial < DIAL_COUNT; dial++) {
        add_dial(&builder, dial);
    }
    return builder.mesh;
}

static vec3s rim_point(float angle_rad) {
    return v3(0, WHEEL_RADIUS_M * sinf(angle_rad), WHEEL_RADIUS_M * cosf(angle_rad));
}

Mesh cockpit_wheel_build(Arena *arena) {
    enum { RIM_POINTS = 37 };
    const float grip_m = 0.0145f;
    Builder builder = builder_start(arena);
    vec3s rim[RIM_POINTS];
    for (int i = 0; i < RIM_POINTS; i++) {
        rim[i] = rim_point(TAU * i / (RIM_POINTS - 1));
    }
    builder.brush = suede;
    builder.brush.gloss = 90;
    builder_tube(&builder, rim, RIM_POINTS, grip_m, 10);
    builder_cylinder(&builder, v3(0.005f, 0, 0), v3(0.16f, 0, 0), 0.04f, 0.034f, 16, SHADING_SMOOTH);
    // The band at the top shows how far it is turned.
    builder.brush = paint;
    builder_tube(&builder, (vec3s[]){rim_point(-0.07f), rim_point(0), rim_point(0.07f)}, 3, grip_m + 0.0015f,
                 10);
    builder_cylinder(&builder, v3(0, 0, 0), v3(0.01f, 0, 0), 0.019f, 0.022f, 16, SHADING_SMOOTH);
    builder.brush = alloy;
    for (int spoke = 1; spoke <= 3; spoke++) {
        builder.transform = transform_turn(transform_identity(), v3(1, 0, 0), spoke * PI / 2);
        builder_box(&builder, v3(0.012f, 0, WHEEL_RADIUS_M / 2), v3(0.005f, 0.032f, WHEEL_RADIUS_M));
    }
    return builder.mesh;
}

Mesh cockpit_needle_build(Arena *arena) {
    Builder builder = builder_start(arena);
    builder.brush = warning;
    builder_cylinder(&builder, v3(0, 0, -0.01f), v3(0, 0, DIAL_RADIUS_M - 0.009f), 0.0028f, 0.0012f, 4,
                     SHADING_FLAT);
    builder.brush = vinyl;
    builder_cylinder(&builder, v3(-0.004f, 0, 0), v3(0.003f, 0, 0), 0.008f, 0.008f, 10, SHADING_SMOOTH);
    return builder.mesh;
}

Pose cockpit_wheel_pose(float turn_rad) {
    return (Pose){glms_quat_mul(glms_quatv(WHEEL_RAKE_RAD, v3(0, 1, 0)), glms_quatv(-turn_rad, v3(1, 0, 0))),
                  wheel_centre};
}

Pose cockpit_needle_pose(int dial, float reading) {
    return (Pose){glms_quatv(dial_turn_rad(reading), v3(1, 0, 0)), dial_centres[dial]};
}

Mesh cockpit_bonnet(const Mesh *layer, vec3s eye, Arena *arena) {
    Mesh bonnet = {layer->vertices, ARENA_ARRAY(arena, uint32_t, layer->index_count), layer->vertex_count, 0};
    for (int i = 0; i < layer->index_count; i += 3) {
        bool beyond = true;
        for (int corner = 0; corner < 3; corner++) {
            vec3s at = glms_vec3_sub(layer->vertices[layer->indices[i + corner]].position, eye);
            bool outside = eye.y == 0 && fabsf(at.y) > CANOPY_OUTSIDE_M;
            beyond = beyond && (outside || at.x > (at.z < DASH_TOP_M ? DASH_MIDDLE_M : WINDSCREEN_FOOT_M));
        }
        if (beyond) {
            memcpy(&bonnet.indices[bonnet.index_count], &layer->indices[i], 3 * sizeof(uint32_t));
            bonnet.index_count += 3;
        }
    }
    return bonnet;
}
