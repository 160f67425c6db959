#include "ui/glyphs.h"

#include "core/embedded.h"
#include "core/error.h"
#include "core/hash.h"

#include <stb_truetype.h>
#include <string.h>

enum { SLOT_COUNT = 8192, MAX_CACHED = SLOT_COUNT / 2 };

// The display font's q slants the wrong way in some releases of Inter, so it is taken from the text cut.
enum { FACE_DISPLAY_Q = FONT_COUNT, FACE_COUNT };

static const char *const font_files[FACE_COUNT] = {
    [FONT_BODY] = "fonts/Inter-Medium.otf",
    [FONT_BOLD] = "fonts/Inter-Bold.otf",
    [FONT_DISPLAY] = "fonts/InterDisplay-ExtraBoldItalic.otf",
    [FACE_DISPLAY_Q] = "fonts/Inter-ExtraBoldItalic.otf",
};

typedef struct {
    uint64_t key; // 0 if the slot is free
    Glyph glyph;
} Slot;

struct Glyphs {
    Overlay *overlay;
    stbtt_fontinfo fonts[FACE_COUNT];
    Slot slots[SLOT_COUNT];
    int cached;
    int shelf_x, shelf_y, shelf_height; // the atlas is filled in rows
};

static void forget_all(Glyphs *glyphs) {
    overlay_flush(glyphs->overlay);
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->cached = 0;
    glyphs->shelf_x = glyphs->shelf_height = OVERLAY_SOLID_SIZE;
    glyphs->shelf_y = 0;
}

Glyphs *glyphs_create(Arena *arena, Overlay *overlay) {
    Glyphs *glyphs = ARENA_NEW(arena, Glyphs);
    glyphs->overlay = overlay;
    for (int font = 0; font < FACE_COUNT; font++) {
        const unsigned char *data = (const unsigned char *)embedded_file(font_files[font])->data;
        if (!stbtt_InitFont(&glyphs->fonts[font], data, 0)) {
            fatal("%s is not a font", font_files[font]);
        }
    }
    forget_all(glyphs);
    return glyphs;
}

static const stbtt_fontinfo *face_of(const Glyphs *glyphs, Font font, uint32_t code_point) {
    return &glyphs->fonts[font == FONT_DISPLAY && code_point == 'q' ? FACE_DISPLAY_Q : (int)font];
}

float glyphs_advance(const Glyphs *glyphs, Font font, uint32_t code_point) {
    const stbtt_fontinfo *info = face_of(glyphs, font, code_point);
    int advance;
    stbtt_GetCodepointHMetrics(info, (int)code_point, &advance, NULL);
    return advance * stbtt_ScaleForMappingEmToPixels(info, 1);
}

float glyphs_kerning(const Glyphs *glyphs, Font font, uint32_t first, uint32_t second) {
    const stbtt_fontinfo *info = &glyphs->fonts[font];
    return stbtt_GetCodepointKernAdvance(info, (int)first, (int)second) *
           stbtt_ScaleForMappingEmToPixels(info, 1);
}

static void place_in_atlas(Glyphs *glyphs, Glyph *glyph) {
    if (glyphs->shelf_x + glyph->width > OVERLAY_ATLAS_SIZE) {
        glyphs->shelf_y += glyphs->shelf_height;
        glyphs->shelf_x = glyphs->shelf_height = 0;
    }
    if (glyphs->shelf_y + glyph->height > OVERLAY_ATLAS_SIZE || glyphs->cached == MAX_CACHED) {
        forget_all(glyphs);
    }
    glyph->atlas_x = glyphs->shelf_x;
    glyph->atlas_y = glyphs->shelf_y;
    glyphs->shelf_x += glyph->width;
    glyphs->shelf_height = max_int(glyphs->shelf_height, glyph->height);
    glyphs->cached++;
}

static Glyph rasterise(Glyphs *glyphs, Font font, uint32_t code_point, int em_px, int phase) {
    const stbtt_fontinfo *info = face_of(glyphs, font, code_point);
    float scale = stbtt_ScaleForMappingEmToPixels(info, em_px);
    Glyph glyph = {0};
    uint8_t *coverage =
        stbtt_GetCodepointBitmapSubpixel(info, scale, scale, (float)phase / GLYPH_PHASES, 0, (int)code_point,
                                         &glyph.width, &glyph.height, &glyph.left, &glyph.top);
    if (!coverage || max_int(glyph.width, glyph.height) > OVERLAY_ATLAS_SIZE - OVERLAY_SOLID_SIZE) {
        glyph = (Glyph){0};
    }
    place_in_atlas(glyphs, &glyph);
    if (glyph.width > 0) {
        overlay_write_atlas(glyphs->overlay, glyph.atlas_x, glyph.atlas_y, glyph.width, glyph.height,
                            coverage);
    }
    stbtt_FreeBitmap(coverage, NULL);
    return glyph;
}

static Slot *find_slot(Glyphs *glyphs, uint64_t key) {
    uint64_t index = hash_bytes(HASH_START, &key, sizeof key) % SLOT_COUNT;
    while (glyphs->slots[index].key != 0 && glyphs->slots[index].key != key) {
        index = (index + 1) % SLOT_COUNT;
    }
    return &glyphs->slots[index];
}

Glyph glyphs_get(Glyphs *glyphs, Font font, uint32_t code_point, int em_px, int phase) {
    assert(em_px > 0 && phase >= 0 && phase < GLYPH_PHASES);
    uint64_t key = (((uint64_t)em_px * FONT_COUNT + font) * GLYPH_PHASES + phase) << 32 | code_point;
    const Slot *slot = find_slot(glyphs, key);
    if (slot->key == key) {
        return slot->glyph;
    }
    Glyph glyph = rasterise(glyphs, font, code_point, em_px, phase);
    *find_slot(glyphs, key) = (Slot){key, glyph}; // rasterising may have emptied the table
    return glyph;
}
