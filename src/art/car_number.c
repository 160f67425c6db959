#include "art/car_number.h"

#include "art/car_stencil.h"

// A digit is one or two lines on a grid 4 wide and 8 high.
#define GRID_HEIGHT 8.0f
#define STROKE_WIDTH 1.6f
#define DIGIT_PITCH 6.6f
#define SLANT 0.14f
#define NUMBER_LAYER 3
// Two digits reach no further from their centre than this many times their height.
#define PLATE_REACH 0.85f

// Each point is a column and a row, then a space.
static const char *const digit_lines[10][2] = {
    {"20 30 41 47 38 18 07 01 10 20 "},
    {"08 28 20 ", "00 40 "},
    {"06 07 18 38 47 45 02 00 50 "},
    {"07 18 38 47 45 34 14 ", "34 43 41 30 10 01 "},
    {"18 03 02 52 ", "46 40 "},
    {"48 08 05 35 44 41 30 10 01 "},
    {"47 38 18 07 01 10 30 41 44 35 05 "},
    {"08 48 47 10 "},
    {"24 14 05 07 18 38 47 45 34 24 ", "24 14 03 01 10 30 41 43 34 24 "},
    {"01 10 30 41 47 38 18 07 04 13 43 "},
};

// From the reader's right and up to the view's own coordinates. The roof reads from behind.
static vec2s place_offset(View view, bool mirrored, vec2s offset) {
    float right = mirrored ? -offset.x : offset.x;
    if (view == VIEW_TOP) {
        return v2(offset.y, -right);
    }
    return v2(view == VIEW_FRONT ? right : -right, offset.y);
}

// Draws on the left half only. For the right half, the digit is drawn mirrored and the builder mirrors it
// back.
static void add_digit(Builder *builder, const Mesh *skin, const NumberPlace *place, bool mirrored, int digit,
                      float shift) {
    float scale = place->height_m / (GRID_HEIGHT + STROKE_WIDTH);
    for (int i = 0; i < 2 && digit_lines[digit][i]; i++) {
        Patch line = {.view = place->view, .line_width_m = STROKE_WIDTH * scale, .layer = NUMBER_LAYER};
        for (const char *point = digit_lines[digit][i]; *point; point += 3) {
            float up = point[1] - '0' - GRID_HEIGHT / 2;
            vec2s offset = glms_vec2_scale(v2(point[0] - '0' - 2 + shift + SLANT * up, up), scale);
            line.points[line.point_count++] =
                glms_vec2_add(place->centre, place_offset(place->view, mirrored, offset));
        }
        stencil_paint(builder, skin, &line);
    }
}

static void add_number(Builder *builder, const Mesh *skin, const NumberPlace *place, int number) {
    for (int mirrored = 0; mirrored <= 1; mirrored++) {
        builder->transform = transform_scale(transform_identity(), v3(1, mirrored ? -1 : 1, 1));
        if (number >= 10) {
            add_digit(builder, skin, place, mirrored, number / 10, -DIGIT_PITCH / 2);
        }
        add_digit(builder, skin, place, mirrored, number % 10, number >= 10 ? DIGIT_PITCH / 2 : 0);
    }
}

Mesh car_number_build(const CarDesign *design, const CarBody *body, int number, Arena *arena) {
    assert(number >= 0 && number <= 99);
    Builder builder = builder_start(arena);
    builder.brush = (Brush){colour_from_hex(0x101116), .gloss = 60};
    for (int shell = 0; shell < SHELL_COUNT; shell++) {
        for (int i = 0; i < design->shells[shell].number_count; i++) {
            const NumberPlace *place = &design->shells[shell].numbers[i];
            Mesh plate = stencil_near(&body->skins[shell], place->view, place->centre,
                                      PLATE_REACH * place->height_m, arena);
            add_number(&builder, &plate, place, number);
        }
    }
    return builder.mesh;
}
