// A hidden window with a renderer, and ways to measure what was drawn in it.
#pragma once

#include "platform/window.h"
#include "render/renderer.h"

typedef struct {
    Arena arena;
    Window *window;
    Renderer *renderer;
    Scene scene;
    int width, height;
    uint8_t *rgb; // the last capture, top row first
} Canvas;

// One at a time. Fails the test if GL cannot be had.
Canvas *canvas_open(int width, int height);
void canvas_close(Canvas *canvas);

// Starts a frame, for tests that draw by themselves.
void canvas_begin(Canvas *canvas);
// Reads the frame into `rgb`. Fails the test if GL has recorded an error.
void canvas_capture(Canvas *canvas);
// Begins, draws the canvas's scene over all of it, and captures.
void canvas_draw(Canvas *canvas, Quality quality);

Colour canvas_pixel(const Canvas *canvas, int x, int y);
// Means over an area, from 0 to 255.
vec3s canvas_colour(const Canvas *canvas, Viewport area);
float canvas_brightness(const Canvas *canvas, Viewport area);
// The few pixels round where the scene's camera shows a point.
Viewport canvas_spot(const Canvas *canvas, vec3s point);
uint64_t canvas_hash(const Canvas *canvas);
