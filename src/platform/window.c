#include "platform/window.h"

#include "core/maths.h"
#include "core/text.h"

#include <SDL.h>

#define TITLE "Nightshift"
#define APP_ID "nightshift" // by which a desktop finds the window's entry and icon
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
    SDL_SetHint(SDL_HINT_APP_NAME, TITLE);
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", APP_ID, false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", APP_ID, false);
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
static WindowSize size_for_display(int display) {
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(display, &desktop) != 0 ||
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

    WindowSize size = desc.width > 0 ? (WindowSize){desc.width, desc.height} : size_for_display(0);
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

void window_set_icon(Window *window, const uint8_t *rgba, WindowSize size) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom((void *)rgba, size.width, size.height, 32,
                                                           4 * size.width, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

static bool is_same_size(WindowSize a, WindowSize b) {
    return a.width == b.width && a.height == b.height;
}

static bool has_resolution(const WindowDisplay *display, WindowSize size) {
    for (int i = 0; i < display->resolution_count; i++) {
        if (is_same_size(display->resolutions[i], size)) {
            return true;
        }
    }
    return false;
}

static void name_display(int display, char name[DISPLAY_NAME_SIZE]) {
    const char *given = SDL_GetDisplayName(display);
    text_copy(name, DISPLAY_NAME_SIZE, given ? given : "");
}

int window_displays(WindowDisplay displays[MAX_DISPLAYS]) {
    int count = clamp_int(SDL_GetNumVideoDisplays(), 0, MAX_DISPLAYS);
    for (int index = 0; index < count; index++) {
        WindowDisplay *display = &displays[index];
        SDL_DisplayMode mode = {0};
        SDL_GetDesktopDisplayMode(index, &mode);
        *display = (WindowDisplay){.desktop = {mode.w, mode.h}};
        name_display(index, display->name);
        for (int i = 0;
             display->resolution_count < MAX_RESOLUTIONS && SDL_GetDisplayMode(index, i, &mode) == 0; i++) {
            WindowSize size = {mode.w, mode.h};
            if (size.width >= MIN_WIDTH && size.height >= MIN_HEIGHT && !has_resolution(display, size)) {
                display->resolutions[display->resolution_count++] = size;
            }
        }
    }
    return count;
}

WindowMode window_mode(const Window *window) {
    Uint32 flags = SDL_GetWindowFlags(window->handle);
    WindowMode mode = {.fullscreen = flags & SDL_WINDOW_FULLSCREEN,
                       .no_vsync = SDL_GL_GetSwapInterval() == 0,
                       .display = max_int(SDL_GetWindowDisplayIndex(window->handle), 0)};
    name_display(mode.display, mode.display_name);
    SDL_GetWindowSize(window->handle, &mode.size.width, &mode.size.height);
    return mode;
}

WindowMode window_mode_within(WindowMode mode, const WindowDisplay *displays, int count) {
    assert(count > 0);
    int found = -1;
    for (int i = 0; i < count; i++) {
        bool is_named = mode.display_name[0] && SDL_strcmp(displays[i].name, mode.display_name) == 0;
        if (i == mode.display ? is_named || !mode.display_name[0] : is_named && found < 0) {
            found = i;
        }
    }
    mode.display = max_int(found, 0);
    const WindowDisplay *display = &displays[mode.display];
    SDL_strlcpy(mode.display_name, display->name, sizeof mode.display_name);
    if (mode.fullscreen) {
        mode.size = has_resolution(display, mode.size) ? mode.size : display->desktop;
    } else if (mode.size.width > 0) {
        mode.size = (WindowSize){min_int(max_int(mode.size.width, MIN_WIDTH), display->desktop.width),
                                 min_int(max_int(mode.size.height, MIN_HEIGHT), display->desktop.height)};
    }
    return mode;
}

// A full screen cannot move to another display, so every change goes by way of a window.
static bool reshape(Window *window, WindowMode mode, WindowSize desktop) {
    if (SDL_SetWindowFullscreen(window->handle, 0) != 0) {
        return false;
    }
    if (!mode.fullscreen) {
        WindowSize size = mode.size.width > 0 ? mode.size : size_for_display(mode.display);
        SDL_RestoreWindow(window->handle);
        SDL_SetWindowSize(window->handle, size.width, size.height);
    }
    int centre = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(mode.display);
    SDL_SetWindowPosition(window->handle, centre, centre);
    if (!mode.fullscreen) {
        return true;
    }
    if (is_same_size(mode.size, desktop)) {
        return SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN_DESKTOP) == 0;
    }
    SDL_DisplayMode wanted = {.w = mode.size.width, .h = mode.size.height};
    return SDL_SetWindowDisplayMode(window->handle, &wanted) == 0 &&
           SDL_SetWindowFullscreen(window->handle, SDL_WINDOW_FULLSCREEN) == 0;
}

bool window_apply(Window *window, WindowMode mode, Error *error) {
    WindowDisplay displays[MAX_DISPLAYS];
    int count = window_displays(displays);
    if (count == 0) {
        return error_set(error, "cannot change the display: none is connected");
    }
    mode = window_mode_within(mode, displays, count);
    WindowMode now = window_mode(window);
    bool moves = mode.fullscreen != now.fullscreen || mode.display != now.display ||
                 !is_same_size(mode.size, now.size);
    if (moves && !reshape(window, mode, displays[mode.display].desktop)) {
        return error_set(error, "cannot change the display: %s", SDL_GetError());
    }
    window_set_vsync(window, !mode.no_vsync);
    return true;
}

void window_set_vsync(Window *window, bool on) {
    SDL_GL_MakeCurrent(window->handle, window->context);
    SDL_GL_SetSwapInterval(on);
}

int window_refresh_hz(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(max_int(SDL_GetWindowDisplayIndex(window->handle), 0), &mode);
    return mode.refresh_rate;
}
