// A copy of part of the window, to show again in later frames for far less than drawing it would cost.
#pragma once

#include "render/renderer.h"

// Zero is empty.
typedef struct {
    unsigned framebuffer, pixels;
    Viewport viewport;
} Still;

// Of what has been drawn so far. Flush the overlay before either of these.
void still_take(Still *still, Viewport viewport, int window_height);
void still_show(const Still *still, int window_height);
// Whether it was taken of this very place.
bool still_covers(const Still *still, Viewport viewport);
void still_free(Still *still);
