// The embedded fonts, rasterised on demand at the exact size at which they are shown.
#pragma once

#include "core/arena.h"
#include "render/overlay.h"

typedef enum { FONT_BODY, FONT_BOLD, FONT_DISPLAY, FONT_COUNT } Font;

// Small text is placed to a quarter of a pixel, which keeps its spacing even.
enum { GLYPH_PHASES = 4 };

typedef struct {
    int atlas_x, atlas_y, width, height;
    int left, top; // of the bitmap, from the pen on the baseline
} Glyph;

typedef struct Glyphs Glyphs;

// Borrows the overlay, whose atlas it fills.
Glyphs *glyphs_create(Arena *arena, Overlay *overlay);

// In ems.
float glyphs_advance(const Glyphs *glyphs, Font font, uint32_t code_point);
float glyphs_kerning(const Glyphs *glyphs, Font font, uint32_t first, uint32_t second);

// Valid until the next call: a full atlas is flushed and started again.
Glyph glyphs_get(Glyphs *glyphs, Font font, uint32_t code_point, int em_px, int phase);
