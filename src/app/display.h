// The window, and all that draws in it.
#pragma once

#include "platform/window.h"
#include "ui/painter.h"
#include "view/view.h"

typedef struct {
    Window *window;
    Renderer *renderer;
    View *view;
    Painter *painter;
    Viewport viewport; // the whole window, as of the last display_fit
    Quality quality;
    Inspection inspection;
    int trial_lamps; // see view/place/trial_lamps.h
} Display;

// After a failure there is nothing to close.
bool display_open(Display *display, WindowDesc desc, Error *error);
void display_close(Display *display);

// For all that is drawn from now on.
void display_set_taste(Display *display, Taste taste);
// Follows the window's size.
void display_fit(Display *display);
void display_begin_frame(Display *display);
// Saves the frame so far.
bool display_save_png(Display *display, const char *path, Error *error);

// The same in two steps, of which the second is slow and may be left to another thread.
typedef struct {
    uint8_t *rgb;
    int width, height;
} Picture;

Picture display_capture(Display *display, Arena *arena);
bool picture_save_png(Picture picture, const char *path, Error *error);
