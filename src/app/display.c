#include "app/display.h"

#include "os/png.h"

enum { RGB_BYTES = 3 };

bool display_open(Display *display, WindowDesc desc, Error *error) {
    *display = (Display){.window = window_open(desc, error)};
    if (!display->window) {
        return false;
    }
    display->renderer = renderer_create(window_gl_function, error);
    if (!display->renderer) {
        window_close(display->window);
        return false;
    }
    display->view = view_create(display->renderer);
    display->painter = painter_create();
    display_fit(display);
    return true;
}

void display_close(Display *display) {
    painter_free(display->painter);
    view_free(display->view);
    renderer_free(display->renderer);
    window_close(display->window);
}

void display_fit(Display *display) {
    WindowSize size = window_drawable_size(display->window);
    display->viewport = (Viewport){.width = size.width, .height = size.height};
    painter_resize(display->painter, size.width, size.height);
}

void display_begin_frame(Display *display) {
    display_fit(display);
    renderer_begin_frame(display->renderer, display->viewport.width, display->viewport.height);
}

Picture display_capture(Display *display, Arena *arena) {
    Picture picture = {.width = display->viewport.width, .height = display->viewport.height};
    picture.rgb = arena_alloc(arena, (size_t)picture.width * picture.height, RGB_BYTES);
    renderer_read_pixels(display->renderer, picture.rgb);
    return picture;
}

bool picture_save_png(Picture picture, const char *path, Error *error) {
    return png_save(path, picture.rgb, picture.width, picture.height, RGB_BYTES, error);
}

bool display_save_png(Display *display, const char *path, Error *error) {
    Arena arena = {0};
    bool saved = picture_save_png(display_capture(display, &arena), path, error);
    arena_free(&arena);
    return saved;
}
