#include "art/items.h"

#include "level/short_cuts.h"

#define HALF_M SHORT_CUT_HALF_WIDTH_M
#define FOOTING_M 1.0f // posts go this far into the ground

static const Brush shining = {{255, 255, 255, 255}, .glow = 255, .tint = 255};

Colour item_art_rainbow(float turns) {
    uint8_t parts[3];
    for (int i = 0; i < 3; i++) {
        parts[i] = (uint8_t)(165 + 90 * cosf(TAU * (turns - i / 3.0f)));
    }
    return (Colour){parts[0], parts[1], parts[2], 255};
}

static void box_frame(Builder *builder) {
    const float bar = 0.07f;
    for (int edge = 0; edge < 12; edge++) {
        int axis = edge / 4;
        vec3s centre = {0}, size = v3(bar, bar, bar);
        centre.raw[(axis + 1) % 3] = edge & 1 ? 0.5f : -0.5f;
        centre.raw[(axis + 2) % 3] = edge & 2 ? 0.5f : -0.5f;
        size.raw[axis] = 1 + bar;
        builder_box(builder, centre, size);
    }
}

static void box_panes(Builder *builder) {
    builder->brush.colour.a = 90;
    builder_box(builder, v3(0, 0, 0), v3(1, 1, 1));
}

static void query(Builder *builder) {
    enum { CURL = 9 };
    vec3s path[CURL + 2] = {[CURL] = v3(0, 0, -0.05f), v3(0, 0, -0.14f)};
    for (int i = 0; i < CURL; i++) {
        float angle_rad = lerp(PI, -0.28f * PI, (float)i / (CURL - 1));
        path[i] = v3(0, 0.17f * cosf(angle_rad), 0.17f + 0.16f * sinf(angle_rad));
    }
    builder_tube(builder, path, COUNT_OF(path), 0.055f, 6);
    builder_box(builder, v3(0, 0, -0.29f), v3(0.11f, 0.12f, 0.12f));
}

static void bubble(Builder *builder) {
    enum { ROWS = 15 };
    vec2s profile[ROWS];
    for (int i = 0; i < ROWS; i++) {
        profile[i] = v2(sinf(PI * i / (ROWS - 1)), -cosf(PI * i / (ROWS - 1)));
    }
    builder->brush.colour.a = 30;
    builder->brush.gloss = 255;
    builder_lathe(builder, profile, ROWS, 28, SHADING_SMOOTH);
}

static vec3s on_globe(float row, float column) {
    const float row_rad = 0.2f, column_rad = TAU / 28;
    return v3(cosf(row * row_rad) * cosf(column * column_rad),
              cosf(row * row_rad) * sinf(column * column_rad), sinf(row * row_rad));
}

// A honeycomb, which fades towards the top so that the driver can see through it.
static void lattice(Builder *builder) {
    const float thickness = 0.005f, zigzag = 0.25f;
    for (int row = -1; row < 4; row++) {
        builder->brush.colour.a = (uint8_t)(170 - 32 * (row + 1));
        for (int column = 0; column < 28; column++) {
            float lift = (row + column) & 1 ? zigzag : -zigzag;
            vec3s corner = on_globe(1.5f * row + lift, column);
            builder_strut(builder, corner, on_globe(1.5f * row - lift, column + 1), thickness);
            if (lift > 0) {
                builder_strut(builder, corner, on_globe(1.5f * (row + 1) - lift, column), thickness);
            }
        }
    }
}

static void hoop(Builder *builder) {
    const vec2s profile[] = {v2(1, -0.04f), v2(1.04f, 0), v2(1, 0.04f), v2(0.96f, 0), v2(1, -0.04f)};
    builder->transform = transform_turn(builder->transform, v3(0, 1, 0), PI / 2);
    builder_lathe(builder, profile, COUNT_OF(profile), 28, SHADING_SMOOTH);
}

// A black puddle, with bands of colour where the film is thin.
static void slick(Builder *builder) {
    enum { RINGS = 14, SIDES = 48 };
    for (int ring = 0; ring <= RINGS; ring++) {
        for (int side = 0; side < SIDES; side++) {
            float angle_rad = TAU * side / SIDES, out = (float)ring / RINGS;
            float radius = out * (1 + out * (0.1f * sinf(3 * angle_rad) + 0.07f * sinf(5 * angle_rad + 1) +
                                             0.03f * sinf(8 * angle_rad)));
            vec3s at = v3(radius * cosf(angle_rad), radius * sinf(angle_rad), 0);
            float film = 1.6f * out + 0.25f * sinf(4 * at.x + 2 * sinf(3 * at.y));
            float sheen = ring == RINGS ? 1 : 0.1f + 0.7f * out * square(sinf(1.5f * PI * film));
            Colour hue = item_art_rainbow(film + (ring == RINGS) * angle_rad / TAU);
            builder->brush =
                (Brush){{(uint8_t)(hue.r * sheen), (uint8_t)(hue.g * sheen), (uint8_t)(hue.b * sheen), 255},
                        .gloss = 235,
                        .glow = 255};
            int here = builder_vertex(builder, at, v3(0, 0, 1));
            int next = here - side + (side + 1) % SIDES;
            if (ring > 0 && side > 0) {
                builder_face(builder, here - 1, here, here - SIDES);
                builder_face(builder, here - 1, here - SIDES, here - SIDES - 1);
            }
            if (ring > 0 && next < here) {
                builder_face(builder, here, next, next - SIDES);
                builder_face(builder, here, next - SIDES, here - SIDES);
            }
        }
    }
}

static void gate_posts(Builder *builder) {
    builder->brush = (Brush){{44, 42, 60, 255}, .gloss = 170};
    for (int side = -1; side <= 1; side += 2) {
        builder_box(builder, v3(0, side * HALF_M, (ITEM_GATE_HEIGHT_M - FOOTING_M) / 2),
                    v3(0.36f, 0.3f, ITEM_GATE_HEIGHT_M + FOOTING_M));
        builder_box(builder, v3(0, side * HALF_M, -0.25f), v3(0.6f, 0.44f, 1.5f));
    }
    builder_box(builder, v3(0, 0, ITEM_GATE_HEIGHT_M), v3(0.44f, 2 * HALF_M + 0.7f, 0.34f));
}

static void diamond(Builder *builder, vec3s centre, float radius_m, float thickness_m) {
    for (int i = 0; i < 4; i++) {
        vec3s from = v3(0, cosf(i * PI / 2), sinf(i * PI / 2)), to = v3(0, -from.z, from.y);
        builder_strut(builder, v3_along(centre, from, radius_m), v3_along(centre, to, radius_m), thickness_m);
    }
}

// Strips up the posts, and over them the two diamonds that stand for a phase shift.
static void gate_lights(Builder *builder) {
    for (int side = -1; side <= 1; side += 2) {
        builder_box(builder, v3(0, side * (HALF_M - 0.08f), ITEM_GATE_HEIGHT_M / 2),
                    v3(0.4f, 0.17f, ITEM_GATE_HEIGHT_M));
        diamond(builder, v3(0, side * 0.36f, ITEM_GATE_HEIGHT_M + 1.15f), 0.9f, 0.075f);
    }
    builder_box(builder, v3(0, 0, ITEM_GATE_HEIGHT_M - 0.1f), v3(0.48f, 2 * HALF_M, 0.16f));
}

// Each row is a height and an opacity. It is seen from both sides.
static void veil(Builder *builder, const vec2s *rows, int count) {
    for (int row = 0; row < count; row++) {
        builder->brush.colour.a = (uint8_t)(255 * rows[row].y);
        int right = builder_vertex(builder, v3(0, -HALF_M, rows[row].x), v3(1, 0, 0));
        int left = builder_vertex(builder, v3(0, HALF_M, rows[row].x), v3(1, 0, 0));
        if (row > 0) {
            builder_face(builder, right - 2, left - 2, left);
            builder_face(builder, right - 2, left, right);
            builder_face(builder, right - 2, left, left - 2);
            builder_face(builder, right - 2, right, left);
        }
    }
}

static void gate_sheet(Builder *builder) {
    const vec2s rows[] = {v2(-FOOTING_M, 0.7f), v2(0.2f, 0.7f), v2(1.3f, 0.3f), v2(3.2f, 0.24f),
                          v2(ITEM_GATE_HEIGHT_M, 0.55f)};
    veil(builder, rows, COUNT_OF(rows));
    builder->brush.colour.a = 150;
    for (int i = 0; i < 5 * 4; i++) {
        int row = i / 5;
        diamond(builder, v3(0, (i % 5 - 2) * 0.4f * HALF_M, (row + 0.5f) * 0.4f * HALF_M), 0.2f * HALF_M,
                0.014f);
    }
}

static void gate_band(Builder *builder) {
    const vec2s rows[] = {v2(-0.4f, 0), v2(0, 0.5f), v2(0.06f, 0)};
    veil(builder, rows, COUNT_OF(rows));
}

static void lane_bed(Builder *builder) {
    builder->brush.colour = (Colour){115, 110, 140, 215};
    builder_quad(builder, v3(-0.45f, -HALF_M, 0), v3(0.45f, -HALF_M, 0), v3(0.45f, HALF_M, 0),
                 v3(-0.45f, HALF_M, 0));
}

static void lane_edges(Builder *builder) {
    for (int side = -1; side <= 1; side += 2) {
        builder_box(builder, v3(0, side * HALF_M, -0.03f), v3(0.9f, 0.14f, 0.12f));
    }
}

static void lane_arrow(Builder *builder) {
    const float z = 0.02f, wing_m = 1.1f;
    builder_quad(builder, v3(0.1f, 0, z), v3(0.45f, 0, z), v3(-0.1f, wing_m, z), v3(-0.45f, wing_m, z));
    builder_quad(builder, v3(0.45f, 0, z), v3(0.1f, 0, z), v3(-0.45f, -wing_m, z), v3(-0.1f, -wing_m, z));
}

Mesh item_art_build(ItemArt art, Arena *arena) {
    static void (*const shapes[ITEM_ART_COUNT])(Builder * builder) = {
        [ITEM_ART_BOX_FRAME] = box_frame,
        [ITEM_ART_BOX_PANES] = box_panes,
        [ITEM_ART_QUERY] = query,
        [ITEM_ART_BUBBLE] = bubble,
        [ITEM_ART_LATTICE] = lattice,
        [ITEM_ART_HOOP] = hoop,
        [ITEM_ART_SLICK] = slick,
        [ITEM_ART_GATE_POSTS] = gate_posts,
        [ITEM_ART_GATE_LIGHTS] = gate_lights,
        [ITEM_ART_GATE_SHEET] = gate_sheet,
        [ITEM_ART_GATE_BAND] = gate_band,
        [ITEM_ART_LANE_BED] = lane_bed,
        [ITEM_ART_LANE_EDGES] = lane_edges,
        [ITEM_ART_LANE_ARROW] = lane_arrow,
    };
    Builder builder = builder_start(arena);
    builder.brush = shining;
    shapes[art](&builder);
    return builder.mesh;
}
