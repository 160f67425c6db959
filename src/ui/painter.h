// Anti-aliased shapes in units that scale with the window: x right and y down from its top left corner.
// At a zoom of 1 the window is at least 1280 units wide and 720 high, and exactly one of the two.
#pragma once

#include "render/taste.h"
#include "ui/glyphs.h"

#define PAINTER_MIN_WIDTH 1280.0f
#define PAINTER_MIN_HEIGHT 720.0f

enum { PAINTER_MAX_POINTS = 512 };

typedef struct {
    float x, y, width, height;
} Rect;

// How all that is drawn next fades and slides.
typedef struct {
    float opacity;
    vec2s offset;
} Layer;

#define LAYER_PLAIN ((Layer){.opacity = 1})

typedef struct {
    Arena arena;
    Overlay *overlay;
    Glyphs *glyphs;
    vec2s size;
    float px_per_unit;
    float zoom;      // for the next painter_resize
    float text_zoom; // small text is this much larger again, where its `max_width` allows
    Layer layer;
    Taste taste; // for whatever draws with it to heed
    bool drawing;
} Painter;

Painter *painter_create(void);
void painter_free(Painter *painter);
void painter_resize(Painter *painter, int width_px, int height_px);

// Outside a begin and an end nothing is drawn, so the same code can lay a screen out to handle input.
void painter_begin(Painter *painter);
void painter_end(Painter *painter);

// A copy that draws everything `scale` times as large.
Painter painter_scaled(const Painter *painter, float scale);

// The middle of the window, at most `max_width` wide, less a margin all round.
Rect painter_area(const Painter *painter, float max_width, float margin);

// For code that makes its own quads: whether a colour would show, and a vertex under the current layer.
bool painter_shows(const Painter *painter, Colour colour);
OverlayVertex painter_vertex(const Painter *painter, vec2s point, Colour colour);

void painter_fill(Painter *painter, Colour colour);
// The corners' colours run clockwise from the top left. Its edges are hard.
void painter_gradient(Painter *painter, Rect rect, const Colour corners[4]);
// The same from `top` down to `bottom`, and in one colour.
void painter_fade(Painter *painter, Rect rect, Colour top, Colour bottom);
void painter_rect(Painter *painter, Rect rect, Colour colour);
void painter_panel(Painter *painter, Rect rect, float radius, Colour colour);
void painter_outline(Painter *painter, Rect rect, float radius, float width, Colour colour);
void painter_disc(Painter *painter, vec2s centre, float radius, Colour colour);
// Convex, and clockwise on the screen.
void painter_polygon(Painter *painter, const vec2s *points, int count, Colour colour);
void painter_line(Painter *painter, const vec2s *points, int count, bool closed, float width, Colour colour);
// Angles grow clockwise from the right.
void painter_arc(Painter *painter, vec2s centre, float radius, float from_rad, float to_rad, float width,
                 Colour colour);

static inline vec2s rect_centre(Rect rect) {
    return v2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline float rect_right(Rect rect) {
    return rect.x + rect.width;
}

static inline float rect_bottom(Rect rect) {
    return rect.y + rect.height;
}

static inline Rect rect_around(vec2s centre, float width, float height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Rect rect_inset(Rect rect, float by) {
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline bool rect_holds(Rect rect, vec2s point) {
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y &&
           point.y < rect_bottom(rect);
}

// Returns `row`, and moves it down to where the next one goes.
static inline Rect rect_next_row(Rect *row, float gap) {
    Rect taken = *row;
    row->y += row->height + gap;
    return taken;
}

// One of `count` equal columns, from the left.
static inline Rect rect_column(Rect rect, int index, int count, float gap) {
    float width = (rect.width - gap * (count - 1)) / count;
    return (Rect){rect.x + index * (width + gap), rect.y, width, rect.height};
}

// The left half for side 0, and the right for side 1.
static inline Rect rect_half(Rect rect, int side, float gap) {
    return rect_column(rect, side, 2, gap);
}

static inline Colour colour_faded(Colour colour, float opacity) {
    colour.a = (uint8_t)lrintf(colour.a * clamp(opacity, 0, 1));
    return colour;
}

Colour colour_mix(Colour from, Colour to, float t);
