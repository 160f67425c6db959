// A painter over a black canvas.
#pragma once

#include "support/check.h"
#include "support/render/canvas.h"
#include "ui/painter.h"

#define WHITE ((Colour){255, 255, 255, 255})

typedef struct {
    Canvas *canvas;
    Painter *painter;
} Easel;

// cmocka's group set-up and tear-down. One unit is one pixel.
static inline int easel_open(void **state) {
    static Easel easel;
    easel.canvas = canvas_open((int)PAINTER_MIN_WIDTH, (int)PAINTER_MIN_HEIGHT);
    easel.painter = painter_create();
    *state = &easel;
    return 0;
}

static inline int easel_close(void **state) {
    Easel *easel = *state;
    painter_free(easel->painter);
    canvas_close(easel->canvas);
    return 0;
}

static inline Painter *easel_begin(void **state) {
    Easel *easel = *state;
    canvas_begin(easel->canvas);
    painter_begin(easel->painter);
    painter_fill(easel->painter, (Colour){0, 0, 0, 255});
    return easel->painter;
}

static inline const Canvas *easel_end(void **state) {
    Easel *easel = *state;
    painter_end(easel->painter);
    canvas_capture(easel->canvas);
    return easel->canvas;
}

// How many pixels' worth of white an area holds.
static inline float easel_ink(const Canvas *canvas, Viewport area) {
    return canvas_colour(canvas, area).y / 255 * area.width * area.height;
}
