// The right half of a vehicle is modelled, and then mirrored.
#include "art/traffic.h"

#include "art/builder.h"

#include <stdlib.h>

enum { SECTION_POINTS = 7, MAX_ARCH_STEPS = 6, MAX_STATIONS = DESIGN_DECK_POINTS + 2 * (MAX_ARCH_STEPS + 3) };

static const float arch_gap_m = 0.07f, tyre_width_m = 0.23f;
static const float shoulder_m = 0.1f, corner_m = 0.11f, crown_m = 0.06f, proud_m = 0.012f;

static const Brush paint = {.colour = {255, 255, 255, 255}, .gloss = 170, .glow = 2, .tint = 255};
static const Brush lower_paint = {.colour = {205, 205, 205, 215}, .gloss = 140, .glow = 2, .tint = 255};
static const Brush seam = {.colour = {90, 90, 90, 255}, .gloss = 60, .tint = 255};
static const Brush cream = {.colour = {226, 220, 200, 255}, .gloss = 150, .glow = 2};
static const Brush glass = {.colour = {22, 30, 40, 255}, .gloss = 245};
static const Brush lit_glass = {.colour = {40, 54, 66, 255}, .gloss = 245, .glow = 170};
static const Brush plastic = {.colour = {26, 27, 30, 255}, .gloss = 40};
static const Brush rubber = {.colour = {30, 30, 33, 255}, .gloss = 30};
static const Brush chrome = {.colour = {190, 194, 200, 255}, .gloss = 220};
static const Brush plate = {.colour = {225, 222, 205, 255}, .gloss = 80, .glow = 10};
static const Brush timber = {.colour = {168, 128, 82, 255}, .gloss = 20};
static const Brush sign = {.colour = {255, 170, 40, 255}, .glow = 90};
static const Brush lamp_brushes[LAMP_KIND_COUNT] = {
    [LAMP_HEAD] = {.colour = {255, 246, 222, 255}, .gloss = 220, .glow = 255},
    [LAMP_TAIL] = {.colour = {200, 16, 12, 255}, .gloss = 200, .glow = 50},
    [LAMP_FRONT_INDICATOR] = {.colour = {235, 130, 16, 255}, .gloss = 200},
    [LAMP_REAR_INDICATOR] = {.colour = {235, 130, 16, 255}, .gloss = 200},
};

static const TrafficDesign *design_of(const Coachwork *coach) {
    return &traffic_designs[coach->style];
}

static float x_of(const Coachwork *coach, float share) {
    return (share - 0.5f) * coach->size_m.x;
}

static float deck_m(const Coachwork *coach, float x) {
    const vec2s *deck = design_of(coach)->deck;
    int i = 1;
    while (i < DESIGN_DECK_POINTS - 1 && x > x_of(coach, deck[i].x)) {
        i++;
    }
    return lerp(deck[i - 1].y, deck[i].y, ramp(x_of(coach, deck[i - 1].x), x_of(coach, deck[i].x), x));
}

static void add_box(Builder *builder, Brush brush, vec3s centre, vec3s size) {
    builder->brush = brush;
    builder_box(builder, centre, size);
}

static void cut_section(const Coachwork *coach, float x, vec3s section[SECTION_POINTS]) {
    float radius_m = coach->wheel_radius_m, top_m = deck_m(coach, x), sill_m = design_of(coach)->sill_m;
    float arch_m2 = square(radius_m + arch_gap_m) - square(fabsf(x) - coach->wheelbase_m / 2);
    float foot_m = arch_m2 > -1e-4f ? radius_m + sqrtf(fmaxf(arch_m2, 0)) : sill_m;
    float half_m = coach->size_m.y / 2 - corner_m * square(ramp(0.5f, 0, coach->size_m.x / 2 - fabsf(x)));
    float waist_m = fmaxf(foot_m + 0.01f, sill_m + 0.24f);
    section[0] = v3(x, -half_m + 0.05f * ramp(waist_m, sill_m, foot_m), foot_m);
    section[1] = v3(x, -half_m, waist_m);
    section[2] = v3(x, -half_m, fmaxf(waist_m + 0.01f, top_m - 0.17f));
    section[3] = v3(x, -half_m + 0.025f, top_m - 0.06f);
    section[4] = v3(x, -half_m + shoulder_m, top_m);
    section[5] = v3(x, -half_m / 2, top_m + 0.03f);
    section[6] = v3(x, 0, top_m + 0.035f);
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static int find_stations(const Coachwork *coach, Lod lod, float stations[MAX_STATIONS]) {
    int count = 0, steps = lod == LOD_NEAR ? MAX_ARCH_STEPS : 3;
    for (; count < DESIGN_DECK_POINTS; count++) {
        stations[count] = x_of(coach, design_of(coach)->deck[count].x);
    }
    for (int end = -1; end <= 1 && lod < LOD_FAR; end += 2) {
        for (int i = -1; i <= steps + 1; i++) {
            float reach_m = coach->wheel_radius_m + arch_gap_m + (i < 0 || i > steps ? 0.02f : 0);
            stations[count++] =
                end * coach->wheelbase_m / 2 + reach_m * cosf(PI * clamp_int(i, 0, steps) / steps);
        }
    }
    qsort(stations, count, sizeof *stations, compare_floats);
    return count;
}

static void add_lower_body(Builder *builder, const Coachwork *coach, Lod lod) {
    float stations[MAX_STATIONS];
    int count = find_stations(coach, lod, stations);
    vec3s points[SECTION_POINTS * MAX_STATIONS];
    for (int i = 0; i < count; i++) {
        vec3s section[SECTION_POINTS];
        cut_section(coach, stations[i], section);
        for (int row = 0; row < SECTION_POINTS; row++) {
            points[row * count + i] = section[row];
        }
    }
    builder->brush = lower_paint;
    builder_loft(builder, (Loft){points, 2, count, false, SHADING_FLAT});
    builder->brush = paint;
    builder_loft(builder, (Loft){points + count, SECTION_POINTS - 1, count, false, SHADING_SMOOTH});
    for (int row = 0; row + 1 < SECTION_POINTS; row++) {
        const vec3s *tail = &points[row * count], *nose = tail + count - 1;
        builder_triangle(builder, v3(tail->x, 0, points[0].z), tail[0], tail[count]);
        builder_triangle(builder, v3(nose->x, 0, points[0].z), nose[count], nose[0]);
    }
    float half_m = coach->size_m.y / 2 - tyre_width_m - 0.04f, sill_m = design_of(coach)->sill_m;
    float arch_m = 2 * coach->wheel_radius_m + arch_gap_m;
    add_box(builder, plastic, v3(0, -half_m / 2, (sill_m + arch_m) / 2 - 0.02f),
            v3(coach->wheelbase_m + arch_m + 0.2f, half_m, arch_m - sill_m + 0.04f));
}

// A face of the cabin: its foot from left to right, then its top from right to left.
typedef struct {
    vec3s corners[4];
} Facet;

static vec3s facet_point(const Facet *facet, float across, float up) {
    return glms_vec3_lerp(glms_vec3_lerp(facet->corners[0], facet->corners[1], across),
                          glms_vec3_lerp(facet->corners[3], facet->corners[2], across), up);
}

static void add_panel(Builder *builder, Brush brush, const Facet *facet, vec2s across, vec2s up,
                      float lift_m) {
    const vec3s *corners = facet->corners;
    vec3s out =
        glms_vec3_crossn(glms_vec3_sub(corners[2], corners[0]), glms_vec3_sub(corners[3], corners[1]));
    builder->brush = brush;
    builder_quad(builder, v3_along(facet_point(facet, across.x, up.x), out, lift_m),
                 v3_along(facet_point(facet, across.y, up.x), out, lift_m),
                 v3_along(facet_point(facet, across.y, up.y), out, lift_m),
                 v3_along(facet_point(facet, across.x, up.y), out, lift_m));
}

static void add_roof(Builder *builder, vec3s back, vec3s front) {
    enum { ROWS = 3, COLUMNS = 4 };
    static const float across[ROWS] = {1, 0.8f, 0}, rise[ROWS] = {0, 0.8f, 1};
    const float edge_m = 0.2f, xs[COLUMNS] = {back.x, back.x + edge_m, front.x - edge_m, front.x};
    vec3s points[ROWS * COLUMNS];
    for (int i = 0; i < COUNT_OF(points); i++) {
        int row = i / COLUMNS, column = i % COLUMNS;
        bool end = column == 0 || column == COLUMNS - 1;
        points[i] = v3(xs[column], back.y * across[row], back.z + (end ? 0 : crown_m * rise[row]));
    }
    builder_loft(builder, (Loft){points, ROWS, COLUMNS, false, SHADING_SMOOTH});
}

static vec3s on_centre_line(vec3s point) {
    return v3(point.x, 0, point.z);
}

static void add_cabin(Builder *builder, const Coachwork *coach, Lod lod) {
    const TrafficDesign *design = design_of(coach);
    bool bus = coach->style == BODY_BUS;
    float half_m = coach->size_m.y / 2 - shoulder_m;
    float foot_m =
        fminf(deck_m(coach, x_of(coach, design->cabin[0])), deck_m(coach, x_of(coach, design->cabin[1]))) -
        0.02f;
    vec3s feet[2], tops[2];
    for (int end = 0; end < 2; end++) {
        feet[end] = v3(x_of(coach, design->cabin[end]), -half_m, foot_m);
        tops[end] = v3(x_of(coach, design->roof[end]), -half_m + design->tumble_m, coach->size_m.z - crown_m);
    }
    const Facet side = {{feet[0], feet[1], tops[1], tops[0]}};
    const Facet front = {{feet[1], on_centre_line(feet[1]), on_centre_line(tops[1]), tops[1]}};
    const Facet back = {{on_centre_line(feet[0]), feet[0], tops[0], on_centre_line(tops[0])}};
    const Facet *facets[] = {&side, &front, &back};
    for (int i = 0; i < COUNT_OF(facets); i++) {
        add_panel(builder, bus ? cream : paint, facets[i], v2(0, 1), v2(0, 1), 0);
    }
    add_roof(builder, tops[0], tops[1]);

    float lift_m = proud_m * (1 + lod);
    vec2s up = v2(0.13f, design->pane_top);
    for (const vec2s *pane = design->panes; pane < design->panes + DESIGN_MAX_PANES && pane->y > 0; pane++) {
        add_panel(builder, bus ? lit_glass : glass, &side, *pane, up, lift_m);
    }
    add_panel(builder, glass, &front, v2(0.07f, 1), v2(0.1f, design->pane_top), lift_m);
    add_panel(builder, glass, &back, v2(coach->style == BODY_VAN ? 0.08f : 0, 0.86f),
              v2(0.24f, design->pane_top - 0.03f), lift_m);
    if (bus) {
        add_panel(builder, plastic, &front, v2(0.2f, 1), v2(0.79f, 0.96f), lift_m);
        add_panel(builder, sign, &front, v2(0.3f, 1), v2(0.84f, 0.91f), 2 * lift_m);
        add_panel(builder, paint, &side, v2(0, 1), v2(0.83f, 0.92f), lift_m);
    }
    if (lod == LOD_NEAR) {
        add_box(builder, plastic, v3(feet[1].x - 0.3f, -half_m - 0.11f, foot_m + (bus ? 0.8f : 0.14f)),
                v3(0.08f, 0.2f, bus ? 0.36f : 0.13f));
    }
}

static vec2s lamp_size_m(const Coachwork *coach, TrafficLamp lamp) {
    vec2s tail_m = design_of(coach)->tail_lamp_size_m;
    const vec2s sizes_m[LAMP_KIND_COUNT] = {v2(0.3f, 0.14f), tail_m, v2(0.12f, 0.14f), v2(tail_m.x, 0.07f)};
    return sizes_m[lamp];
}

vec3s traffic_lamp_at(const Coachwork *coach, TrafficLamp lamp) {
    const TrafficDesign *design = design_of(coach);
    float y = coach->size_m.y / 2 - corner_m - lamp_size_m(coach, lamp).x / 2;
    if (lamp == LAMP_HEAD || lamp == LAMP_FRONT_INDICATOR) {
        return v3(coach->size_m.x / 2, y - (lamp == LAMP_HEAD ? 0.13f : 0), design->headlamp_m);
    }
    float below_m = lamp == LAMP_TAIL ? 0 : design->tail_lamp_size_m.y / 2 + 0.04f;
    return v3(-coach->size_m.x / 2, y, design->tail_lamp_m - below_m);
}

static void add_lamp(Builder *builder, const Coachwork *coach, TrafficLamp lamp, float side, bool lit) {
    Brush brush = lamp_brushes[lamp];
    brush.glow = lit ? 255 : brush.glow;
    vec2s size_m = lamp_size_m(coach, lamp);
    add_box(builder, brush, glms_vec3_mul(traffic_lamp_at(coach, lamp), v3(1, side, 1)),
            glms_vec3_adds(v3(0.05f, size_m.x, size_m.y), lit ? 2 * proud_m : 0));
}

static void add_bumpers(Builder *builder, const Coachwork *coach) {
    const TrafficDesign *design = design_of(coach);
    float half_m = coach->size_m.y / 2, low_m = design->sill_m + 0.04f;
    builder->brush = (Brush){.colour = colour_from_hex(design->bumper), .gloss = 110};
    Transform whole = builder->transform;
    for (int end = -1; end <= 1; end += 2) {
        enum { ROWS = 4, COLUMNS = 4 };
        static const float out_m[ROWS] = {-0.05f, 0.04f, 0.04f, -0.05f},
                           up_m[ROWS] = {-0.03f, 0.03f, 0.18f, 0.22f};
        float x = coach->size_m.x / 2;
        vec3s points[ROWS][COLUMNS];
        for (int row = 0; row < ROWS; row++) {
            float out = out_m[row], z = low_m + up_m[row];
            points[row][0] = v3(x - 0.3f, -half_m + 0.02f - out, z);
            points[row][1] = v3(x - 0.04f + out, -half_m + 0.08f - out, z);
            points[row][2] = v3(x + 0.02f + out, -half_m + 0.25f, z);
            points[row][3] = v3(x + 0.03f + out, 0, z);
        }
        builder->transform = transform_scale(whole, v3(end, 1, 1));
        builder_loft(builder, (Loft){points[0], ROWS, COLUMNS, false, SHADING_FLAT});
    }
    builder->transform = whole;
}

// A grille, number plates, and the edges and handles of doors.
static void add_fittings(Builder *builder, const Coachwork *coach) {
    const TrafficDesign *design = design_of(coach);
    float end_m = coach->size_m.x / 2, side_m = -coach->size_m.y / 2;
    float grille_m = traffic_lamp_at(coach, LAMP_HEAD).y - 0.19f;
    add_box(builder, plastic, v3(end_m, -grille_m / 2, design->headlamp_m), v3(0.03f, grille_m, 0.15f));
    add_box(builder, chrome, v3(end_m, -grille_m / 2, design->headlamp_m), v3(0.05f, grille_m, 0.025f));
    add_box(builder, plate, v3(end_m + 0.07f, -0.11f, design->sill_m + 0.145f), v3(0.02f, 0.22f, 0.1f));
    add_box(builder, plate, v3(-end_m, -0.11f, design->tail_lamp_m - 0.08f), v3(0.03f, 0.22f, 0.11f));
    float between_m = coach->wheelbase_m / 2 - coach->wheel_radius_m - arch_gap_m - 0.03f;
    add_box(builder, plastic, v3(0, side_m, design->sill_m + 0.27f), v3(2 * between_m, 0.03f, 0.05f));
    for (const vec2s *pane = design->panes; pane < design->panes + DESIGN_MAX_PANES && pane->y > 0; pane++) {
        float x = x_of(coach, lerp(design->cabin[0], design->cabin[1], pane->x - 0.02f));
        float top_m = deck_m(coach, x) - 0.14f, foot_m = design->sill_m + 0.27f;
        if (fabsf(x) < between_m) {
            add_box(builder, seam, v3(x, side_m, (top_m + foot_m) / 2), v3(0.015f, 0.008f, top_m - foot_m));
        }
        if (coach->style != BODY_BUS) {
            add_box(builder, chrome, v3(x + 0.2f, side_m, top_m - 0.02f), v3(0.16f, 0.04f, 0.03f));
        }
    }
}

// What only one kind has.
static void add_load(Builder *builder, const Coachwork *coach) {
    vec3s size_m = coach->size_m;
    if (coach->style == BODY_PICK_UP) {
        float from_m = x_of(coach, 0.02f), to_m = x_of(coach, design_of(coach)->cabin[0]);
        float x = (from_m + to_m) / 2, z = deck_m(coach, x), half_m = size_m.y / 2 - 0.16f;
        add_box(builder, plastic, v3(x, -half_m / 2, z + 0.02f), v3(to_m - from_m, half_m, 0.05f));
        add_box(builder, paint, v3(x, -half_m, z + 0.04f), v3(to_m - from_m, 0.1f, 0.12f));
        add_box(builder, timber, v3(x + 0.3f, -0.35f, z + 0.2f), v3(0.9f, 0.62f, 0.34f));
    } else if (coach->style == BODY_BUS) {
        add_box(builder, chrome, v3(-1.6f, -0.35f, size_m.z + 0.05f), v3(2.2f, 0.7f, 0.2f));
        add_box(builder, plastic, v3(-size_m.x / 2, -0.35f, 1.18f), v3(0.03f, 0.7f, 0.24f));
    } else if (coach->style == BODY_VAN) {
        add_box(builder, seam, v3(-size_m.x / 2, 0, 0.87f), v3(0.01f, 0.015f, 0.7f));
        for (int bar = 0; bar < 3; bar++) {
            add_box(builder, plastic, v3(x_of(coach, 0.12f + 0.24f * bar), -0.38f, size_m.z + 0.02f),
                    v3(0.06f, 0.76f, 0.07f));
        }
    }
}

vec3s traffic_hub(const Coachwork *coach, int wheel) {
    return v3((wheel < 2 ? 1 : -1) * coach->wheelbase_m / 2,
              (wheel % 2 ? -1 : 1) * (coach->size_m.y / 2 - tyre_width_m / 2 + 0.005f),
              coach->wheel_radius_m);
}

// About the z axis, with a radius of 1, and from -1 to 1 across.
static void add_wheel(Builder *builder, const Coachwork *coach, Lod lod) {
    static const vec2s tyre[] = {{{0, -1}}, {{1, -1}}, {{1, 0.6f}}, {{0.9f, 1}}, {{0.64f, 1}}};
    static const vec2s rim[] = {{{0.64f, 1}}, {{0.56f, 0.8f}}, {{0, 1.05f}}};
    const int sides = lod == LOD_NEAR ? 14 : 8, holes = 5;
    builder->brush = rubber;
    builder_lathe(builder, tyre, COUNT_OF(tyre), sides, SHADING_SMOOTH);
    builder->brush = (Brush){.colour = colour_from_hex(design_of(coach)->rim), .gloss = 170};
    builder_lathe(builder, rim, COUNT_OF(rim), sides, SHADING_SMOOTH);
    builder->brush = plastic;
    Transform whole = builder->transform;
    for (int hole = 0; hole < holes && lod == LOD_NEAR; hole++) {
        builder->transform = transform_turn(whole, v3(0, 0, 1), TAU * hole / holes);
        builder_triangle(builder, v3(0.2f, 0, 1), v3(0.5f, -0.17f, 0.88f), v3(0.5f, 0.17f, 0.88f));
    }
    builder->transform = whole;
}

static Transform wheel_space(Transform hub, const Coachwork *coach, float side) {
    return transform_scale(transform_turn(hub, v3(1, 0, 0), -side * PI / 2),
                           v3(coach->wheel_radius_m, coach->wheel_radius_m, tyre_width_m / 2));
}

Mesh traffic_wheel_mesh(const Coachwork *coach, Arena *arena) {
    Builder builder = builder_start(arena);
    builder.transform = wheel_space(builder.transform, coach, 1);
    add_wheel(&builder, coach, LOD_NEAR);
    return builder.mesh;
}

Mesh traffic_body_mesh(const Coachwork *coach, Lod lod, Arena *arena) {
    Builder builder = builder_start(arena);
    for (int side = -1; side <= 1; side += 2) {
        Transform half = builder.transform = transform_scale(transform_identity(), v3(1, side, 1));
        add_lower_body(&builder, coach, lod);
        add_cabin(&builder, coach, lod);
        add_load(&builder, coach);
        for (TrafficLamp lamp = 0; lamp < (lod < LOD_FAR ? LAMP_KIND_COUNT : LAMP_FRONT_INDICATOR); lamp++) {
            add_lamp(&builder, coach, lamp, -1, false);
        }
        if (lod < LOD_FAR) {
            add_bumpers(&builder, coach);
        }
        if (lod == LOD_NEAR) {
            add_fittings(&builder, coach);
        }
        for (int wheel = 1; wheel < 4 && lod != LOD_NEAR; wheel += 2) {
            vec3s hub = traffic_hub(coach, wheel);
            if (lod == LOD_MIDDLE) {
                builder.transform = wheel_space(transform_move(half, hub), coach, -1);
                add_wheel(&builder, coach, lod);
            } else {
                add_box(&builder, rubber, hub, v3(1.7f * hub.z, tyre_width_m, 2 * hub.z));
            }
        }
    }
    return builder.mesh;
}

Mesh traffic_signal_mesh(const Coachwork *coach, Signal signal, Arena *arena) {
    Builder builder = builder_start(arena);
    for (int i = 0; i < 2; i++) {
        if (signal == SIGNAL_BRAKE) {
            add_lamp(&builder, coach, LAMP_TAIL, i ? 1 : -1, true);
        } else {
            add_lamp(&builder, coach, LAMP_FRONT_INDICATOR + i, signal == SIGNAL_LEFT ? 1 : -1, true);
        }
    }
    return builder.mesh;
}
