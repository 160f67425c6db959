#include "level/canvas.h"

#include "core/embedded.h"
#include "core/text.h"
#include "os/png.h"

#include <stb_truetype.h>

Canvas canvas_create(int width, int height, Arena *arena) {
    return (Canvas){ARENA_ARRAY(arena, Colour, width * height), width, height};
}

void canvas_blend(Canvas *canvas, int x, int y, Colour colour, float coverage) {
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height) {
        return;
    }
    Colour *pixel = &canvas->pixels[y * canvas->width + x];
    float share = clamp(coverage, 0, 1) * colour.a / 255;
    *pixel = (Colour){(uint8_t)(lerp(pixel->r, colour.r, share) + 0.5f),
                      (uint8_t)(lerp(pixel->g, colour.g, share) + 0.5f),
                      (uint8_t)(lerp(pixel->b, colour.b, share) + 0.5f), 255};
}

void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Colour colour) {
    float reach = width / 2 + 0.5f;
    vec2s low = glms_vec2_subs(glms_vec2_minv(from, to), reach);
    vec2s high = glms_vec2_adds(glms_vec2_maxv(from, to), reach);
    vec2s run = glms_vec2_sub(to, from);
    for (int y = (int)low.y; y <= (int)high.y; y++) {
        for (int x = (int)low.x; x <= (int)high.x; x++) {
            vec2s at = glms_vec2_sub(v2(x + 0.5f, y + 0.5f), from);
            float t = clamp(glms_vec2_dot(at, run) / (glms_vec2_norm2(run) + 1e-6f), 0, 1);
            canvas_blend(canvas, x, y, colour, reach - glms_vec2_distance(at, glms_vec2_scale(run, t)));
        }
    }
}

void canvas_text(Canvas *canvas, vec2s baseline, float size, Colour colour, const char *text) {
    stbtt_fontinfo font;
    stbtt_InitFont(&font, (const unsigned char *)embedded_file("fonts/Inter-Bold.otf")->data, 0);
    float scale = stbtt_ScaleForPixelHeight(&font, size);
    uint32_t code_points[128];
    int count = text_decode(text, code_points, COUNT_OF(code_points));
    for (int i = 0; i < count; i++) {
        int width;
        int height;
        int left;
        int top;
        unsigned char *glyph =
            stbtt_GetCodepointBitmap(&font, scale, scale, (int)code_points[i], &width, &height, &left, &top);
        for (int j = 0; glyph && j < width * height; j++) {
            canvas_blend(canvas, (int)(baseline.x + 0.5f) + left + j % width,
                         (int)baseline.y + top + j / width, colour, glyph[j] / 255.0f);
        }
        stbtt_FreeBitmap(glyph, NULL);
        int advance;
        stbtt_GetCodepointHMetrics(&font, (int)code_points[i], &advance, NULL);
        baseline.x += advance * scale;
    }
}

bool canvas_save_png(const Canvas *canvas, const char *path, Error *error) {
    return png_save(path, canvas->pixels, canvas->width, canvas->height, sizeof(Colour), error);
}
