// The one window of the process, with a current OpenGL 3.3 core context.
#pragma once

#include "core/error.h"

typedef struct Window Window;

typedef struct {
    int width, height; // zero picks a size that suits the display
    bool hidden;       // draws into memory at exactly that size, and needs no display
} WindowDesc;

typedef struct {
    int width, height;
} WindowSize;

// Returns null, with a line for the player, where there is no display or no OpenGL 3.3.
Window *window_open(WindowDesc desc, Error *error);
void window_close(Window *window);

// The address of a GL function. This is the GlLoader that the renderer asks for.
typedef void (*WindowGlFunction)(void);
WindowGlFunction window_gl_function(const char *name);

// In the pixels that GL draws, which on a scaled display are more than the desktop's units.
WindowSize window_drawable_size(const Window *window);
// Drawn pixels to one of the desktop's units, in which the mouse moves.
float window_pixel_scale(const Window *window);

// Shows what has been drawn, in step with the display.
void window_present(Window *window);
void window_toggle_fullscreen(Window *window);
// Adds what is going on to the game's name in the title bar; null for the name alone.
void window_set_subtitle(Window *window, const char *subtitle);
