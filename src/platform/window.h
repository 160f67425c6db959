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

// Shows what has been drawn, in step with the display unless vsync is off.
void window_present(Window *window);
// Adds what is going on to the game's name in the title bar; null for the name alone.
void window_set_subtitle(Window *window, const char *subtitle);
// Rows from the top, four bytes a pixel. Copied.
void window_set_icon(Window *window, const uint8_t *rgba, WindowSize size);

enum { MAX_DISPLAYS = 8, MAX_RESOLUTIONS = 48, DISPLAY_NAME_SIZE = 64 };

typedef struct {
    char name[DISPLAY_NAME_SIZE];
    WindowSize desktop;
    WindowSize resolutions[MAX_RESOLUTIONS]; // largest first, each once
    int resolution_count;
} WindowDisplay;

// Those that are connected now. Returns how many.
int window_displays(WindowDisplay displays[MAX_DISPLAYS]);

typedef struct {
    bool fullscreen, no_vsync;
    // Numbers change as displays come and go, and twins share a name, so it takes both to find one again.
    int display;
    char display_name[DISPLAY_NAME_SIZE];
    WindowSize size; // in the desktop's units. Zero is the whole desktop, or a window that suits it
} WindowMode;

// What is in force, which after window_apply may be less than was asked for.
WindowMode window_mode(const Window *window);
// Applies the nearest thing that is possible: see window_mode_within. False if the system refuses even that.
bool window_apply(Window *window, WindowMode mode, Error *error);
// A display that is gone becomes the first. A window shrinks to fit its desktop, and a full screen in a
// resolution that the display lacks gets the desktop's.
WindowMode window_mode_within(WindowMode mode, const WindowDisplay *displays, int count);
// Some drivers insist on one or the other, as window_mode will show.
void window_set_vsync(Window *window, bool on);
// Of the display that it is on; 0 if that is unknown.
int window_refresh_hz(const Window *window);
// Between a window and the whole desktop.
void window_toggle_fullscreen(Window *window);
