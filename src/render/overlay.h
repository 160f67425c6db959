// Flat, blended quads over the picture, in one batch. It needs a renderer to have been created.
#pragma once

#include "core/mesh.h"

// The atlas holds coverage. The square at its origin is solid, so a zero `texel` draws plain colour.
enum { OVERLAY_ATLAS_SIZE = 2048, OVERLAY_SOLID_SIZE = 2 };

typedef struct {
    vec2s position; // pixels from the window's top left corner
    vec2s texel;
    Colour colour;
} OverlayVertex;

typedef struct Overlay Overlay;

Overlay *overlay_create(void);
void overlay_free(Overlay *overlay);

void overlay_resize(Overlay *overlay, int width, int height);
// The corners go round the quad, either way.
void overlay_quad(Overlay *overlay, const OverlayVertex corners[4]);
// Draws the quads so far.
void overlay_flush(Overlay *overlay);

// Flush first if a waiting quad uses these texels.
void overlay_write_atlas(Overlay *overlay, int x, int y, int width, int height, const uint8_t *coverage);
