#include "app/display.h"

#include "core/embedded.h"
#include "os/png.h"

#include <stb_image.h>

enum { RGB_BYTES = 3, RGBA_BYTES = 4 };

static void set_icon(Window *window) {
    const EmbeddedFile *file = embedded_file("assets/textures/icon.png");
    WindowSize size;
    stbi_uc *rgba = stbi_load_from_memory((const stbi_uc *)file->data, (int)embedded_size(file), &size.width,
                                          &size.height, NULL, RGBA_BYTES);
    if (!rgba) {
        fatal("cannot read %s: %s", file->name, stbi_failure_reason());
    }
    window_set_icon(window, rgba, size);
    stbi_image_free(rgba);
}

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
    if (!desc.hidden) {
        set_icon(display->window);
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

void display_set_taste(Display *display, Taste taste) {
    display->painter->taste = taste;
    view_set_taste(display->view, taste);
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
