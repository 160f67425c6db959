#include "platform/window.h"

#include "core/maths.h"

#include <SDL.h>

#define TITLE "Nightshift"
enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, MIN_WIDTH = 640, MIN_HEIGHT = 360 };

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
};

// Without a display SDL silently falls back to a driver that shows nothing.
static bool is_invisible_by_accident(void) {
    const char *asked = SDL_getenv(SDL_HINT_VIDEODRIVER);
    const char *driver = SDL_GetCurrentVideoDriver();
    bool invisible =
        !SDL_strcmp(driver, "offscreen") || !SDL_strcmp(driver, "dummy") || !SDL_strcmp(driver, "evdev");
    return invisible && !(asked && *asked);
}

static bool start_video(bool hidden, Error *error) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (hidden) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    } else if (!SDL_getenv("XDG_RUNTIME_DIR")) {
        // Wayland cannot work without it, and trying would print a complaint of its own.
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,kmsdrm,offscreen", SDL_HINT_DEFAULT);
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot open a display: %s", SDL_GetError());
    }
    if (!hidden && is_invisible_by_accident()) {
        return error_set(error, "no display to open a window on; run it from a desktop, or set DISPLAY");
    }
    return true;
}

// Two thirds of the desktop's height, but no less than the usual size where that fits.
static WindowSize size_for_display(void) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0 ||
        !SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen")) {
        return (WindowSize){USUAL_WIDTH, USUAL_HEIGHT};
    }
    int height = max_int(desktop.h * 2 / 3, USUAL_HEIGHT);
    return (WindowSize){min_int(height * USUAL_WIDTH / USUAL_HEIGHT, desktop.w), min_int(height, desktop.h)};
}

static bool create_surface(Window *window, WindowDesc desc, Error *error) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // the renderer has its own

    WindowSize size = desc.width > 0 ? (WindowSize){desc.width, desc.height} : size_for_display();
    Uint32 flags = desc.hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle = SDL_CreateWindow(TITLE, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                      size.height, flags | SDL_WINDOW_OPENGL);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        return error_set(error, "OpenGL 3.3 is needed, and the graphics driver does not offer it (%s)",
                         SDL_GetError());
    }
    if (!desc.hidden) {
        SDL_SetWindowMinimumSize(window->handle, min_int(MIN_WIDTH, size.width),
                                 min_int(MIN_HEIGHT, size.height));
        SDL_GL_SetSwapInterval(1);
    }
    return true;
}

Window *window_open(WindowDesc desc, Error *error) {
    Window *window = SDL_calloc(1, sizeof *window);
    if (!window) {
        fatal("out of memory");
    }
    if (!start_video(desc.hidden, error) || !create_surface(window, desc, error)) {
        window_close(window);
        return NULL;
    }
    return window;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_free(window);
    SDL_Quit();
}

WindowGlFunction window_gl_function(const char *name) {
    // ISO C has no cast from an object pointer to a function pointer.
    union {
        void *object;
        WindowGlFunction function;
    } address = {SDL_GL_GetProcAddress(name)};
    return address.function;
}

WindowSize window_drawable_size(const Window *window) {
    WindowSize size;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return (WindowSize){max_int(size.width, 1), max_int(size.height, 1)};
}

float window_pixel_scale(const Window *window) {
    int width;
    SDL_GetWindowSize(window->handle, &width, NULL);
    return (float)window_drawable_size(window).width / max_int(width, 1);
}

void window_present(Window *window) {
    SDL_GL_SwapWindow(window->handle);
}

void window_toggle_fullscreen(Window *window) {
    bool is_full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->handle, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_set_subtitle(Window *window, const char *subtitle) {
    char title[128];
    SDL_snprintf(title, sizeof title, TITLE "%s%s", subtitle ? " - " : "", subtitle ? subtitle : "");
    SDL_SetWindowTitle(window->handle, title);
}
