#include "support/render/canvas.h"

#include "core/hash.h"
#include "render/lens.h"
#include "support/check.h"
#include "support/keep_driver.h"

#include <glad/gl.h>

Canvas *canvas_open(int width, int height) {
    Arena arena = {0};
    Canvas *canvas = ARENA_NEW(&arena, Canvas);
    *canvas = (Canvas){.arena = arena, .width = width, .height = height};
    Error error;
    canvas->window = window_open((WindowDesc){.width = width, .height = height, .hidden = true}, &error);
    canvas->renderer = canvas->window ? renderer_create(window_gl_function, &error) : NULL;
    if (!canvas->renderer) {
        fail_msg("%s", error.message);
    }
    canvas->rgb = ARENA_ARRAY(&canvas->arena, uint8_t, width * height * 3);
    scene_init(&canvas->scene, &canvas->arena);
    return canvas;
}

void canvas_close(Canvas *canvas) {
    renderer_free(canvas->renderer);
    window_close(canvas->window);
    arena_free(&canvas->arena);
}

void canvas_begin(Canvas *canvas) {
    renderer_begin_frame(canvas->renderer, canvas->width, canvas->height);
}

void canvas_capture(Canvas *canvas) {
    renderer_read_pixels(canvas->renderer, canvas->rgb);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

void canvas_draw(Canvas *canvas, Quality quality) {
    canvas_begin(canvas);
    renderer_draw_scene(canvas->renderer, &canvas->scene, quality,
                        (Viewport){0, 0, canvas->width, canvas->height});
    canvas_capture(canvas);
}

Colour canvas_pixel(const Canvas *canvas, int x, int y) {
    assert_in_range(x, 0, canvas->width - 1);
    assert_in_range(y, 0, canvas->height - 1);
    const uint8_t *pixel = &canvas->rgb[(size_t)(y * canvas->width + x) * 3];
    return (Colour){pixel[0], pixel[1], pixel[2], 255};
}

vec3s canvas_colour(const Canvas *canvas, Viewport area) {
    vec3s sum = {0};
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Colour pixel = canvas_pixel(canvas, x, y);
            sum = glms_vec3_add(sum, v3(pixel.r, pixel.g, pixel.b));
        }
    }
    return glms_vec3_divs(sum, (float)(area.width * area.height));
}

float canvas_brightness(const Canvas *canvas, Viewport area) {
    vec3s colour = canvas_colour(canvas, area);
    return (colour.r + colour.g + colour.b) / 3;
}

Viewport canvas_spot(const Canvas *canvas, vec3s point) {
    Lens lens = lens_of(canvas->scene.camera, (float)canvas->width / canvas->height);
    vec3s local = lens_to_local(&lens, point);
    float x = (1 + local.x / (local.z * lens.spread.x)) / 2 * canvas->width;
    float y = (1 - local.y / (local.z * lens.spread.y)) / 2 * canvas->height;
    return (Viewport){(int)x - 1, (int)y - 1, 3, 3};
}

uint64_t canvas_hash(const Canvas *canvas) {
    return hash_bytes(HASH_START, canvas->rgb, (size_t)canvas->width * canvas->height * 3);
}
