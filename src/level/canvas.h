// Just enough anti-aliased painting in main memory for a map. Coordinates are pixels, from the top left.
#pragma once

#include "core/arena.h"
#include "core/error.h"
#include "core/mesh.h"

typedef struct {
    Colour *pixels;
    int width, height;
} Canvas;

Canvas canvas_create(int width, int height, Arena *arena);
// Each lays the colour over what is there, as far as its alpha says.
void canvas_blend(Canvas *canvas, int x, int y, Colour colour, float coverage);
// With round ends.
void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Colour colour);
void canvas_text(Canvas *canvas, vec2s baseline, float size, Colour colour, const char *text);
bool canvas_save_png(const Canvas *canvas, const char *path, Error *error);
