#include "ui/style.h"

#define SHADE_OPACITY 0.86f
#define MENU_GLASS_OPACITY 0.88f // the HUD's is clearer, because the road matters more
#define CARET_PERIOD_S 1.0f
#define KEY_HEIGHT 24.0f
#define KEY_PADDING 8.0f
#define KEY_GAP 9.0f
#define PROMPT_GAP 24.0f
#define NOTICE_PADDING 20.0f
#define STAR_WAIST 0.42f
enum { SHADE_BANDS = 12, STAR_TIPS = 5 };

void style_glass(Painter *painter, Rect rect) {
    painter_panel(painter, rect, STYLE_RADIUS, colour_faded(COLOUR_NIGHT, MENU_GLASS_OPACITY));
    painter_outline(painter, rect, STYLE_RADIUS, 1, colour_faded(COLOUR_FAINT, 0.7f));
}

static void shade_band(Painter *painter, float left, float right, float left_share, float right_share) {
    Colour from = colour_faded(COLOUR_NIGHT, SHADE_OPACITY * left_share);
    Colour to = colour_faded(COLOUR_NIGHT, SHADE_OPACITY * right_share);
    painter_gradient(painter, (Rect){left, 0, right - left, painter->size.y}, (Colour[]){from, to, to, from});
}

void style_side_shade(Painter *painter, float solid_to, float clear_at) {
    shade_band(painter, 0, solid_to, 1, 1);
    // The eye finds an edge where a straight ramp ends, so this one is curved.
    for (int band = 0; band < SHADE_BANDS; band++) {
        float from = (float)band / SHADE_BANDS, to = (float)(band + 1) / SHADE_BANDS;
        shade_band(painter, lerp(solid_to, clear_at, from), lerp(solid_to, clear_at, to),
                   smoothstep(1, 0, from), smoothstep(1, 0, to));
    }
}

void style_top_shade(Painter *painter, Rect rect, float opacity) {
    painter_fade(painter, rect, colour_faded(COLOUR_NIGHT, opacity), colour_faded(COLOUR_NIGHT, 0));
}

void style_table_row(Painter *painter, Rect row, int index, bool own) {
    if (own || index % 2 == 0) {
        painter_panel(painter, row, 7,
                      own ? colour_faded(COLOUR_ACCENT, 0.14f) : colour_faded(COLOUR_FAINT, 0.35f));
    }
}

void style_notice(Painter *painter, vec2s at, LabelStyle style, const char *text) {
    float width = label_width(painter, style, text) + 2 * NOTICE_PADDING;
    vec2s centre = v2(at.x + width / 2 * (ALIGN_CENTRE - (int)style.align), at.y);
    style.align = ALIGN_CENTRE;
    style_glass(painter, rect_around(centre, width, 2 * NOTICE_PADDING));
    label_draw(painter, centre, style, text);
}

void style_night_sky(Painter *painter) {
    const Colour corners[4] = {COLOUR_NIGHT, colour_from_hex(0x140e30), colour_from_hex(0x2c1a58),
                               colour_from_hex(0x120d2b)};
    painter_gradient(painter, (Rect){0, 0, painter->size.x, painter->size.y}, corners);
}

void style_bar(Painter *painter, Rect rect, float share) {
    painter_panel(painter, rect, rect.height / 2, COLOUR_FAINT);
    rect.width = fmaxf(rect.width * clamp(share, 0, 1), rect.height);
    painter_panel(painter, rect, rect.height / 2, COLOUR_ACCENT);
}

void style_paint_dot(Painter *painter, vec2s centre, float radius, uint32_t paint) {
    painter_disc(painter, centre, radius, colour_from_hex(palette_paint(painter->taste, paint)));
    painter_arc(painter, centre, radius - 0.5f, 0, TAU, 1, colour_faded(COLOUR_TEXT, 0.35f));
}

void style_chevron(Painter *painter, vec2s centre, int direction, Colour colour) {
    float reach = 3.0f * direction;
    const vec2s points[] = {v2(centre.x - reach, centre.y - 6), v2(centre.x + reach, centre.y),
                            v2(centre.x - reach, centre.y + 6)};
    painter_line(painter, points, COUNT_OF(points), false, 2.2f, colour);
}

// Five overlapping triangles, because a polygon must be convex.
void style_star(Painter *painter, vec2s centre, float radius, Colour colour) {
    for (int tip = 0; tip < STAR_TIPS; tip++) {
        vec2s corners[3];
        for (int i = 0; i < COUNT_OF(corners); i++) {
            float angle = TAU * (tip + (i - 1) * 1.5f) / STAR_TIPS,
                  reach = i == 1 ? radius : radius * STAR_WAIST;
            corners[i] = v2(centre.x + sinf(angle) * reach, centre.y - cosf(angle) * reach);
        }
        painter_polygon(painter, corners, COUNT_OF(corners), colour);
    }
}

void style_caret(Painter *painter, vec2s centre, float age_s) {
    if (fmodf(age_s, CARET_PERIOD_S) < CARET_PERIOD_S * 0.6f) {
        painter_panel(painter, rect_around(centre, 2, 22), 1, COLOUR_ACCENT);
    }
}

static LabelStyle key_style(void) {
    return style_value(12, COLOUR_TEXT, ALIGN_CENTRE);
}

static LabelStyle action_style(void) {
    return style_body(15, COLOUR_MUTED, ALIGN_LEFT);
}

static float key_width(const Painter *painter, const char *key) {
    return fmaxf(label_width(painter, key_style(), key) + 2 * KEY_PADDING, KEY_HEIGHT);
}

float style_prompts_width(const Painter *painter, const Prompt *prompts, int count) {
    float width = PROMPT_GAP * (count - 1);
    for (int i = 0; i < count; i++) {
        width += key_width(painter, prompts[i].key) + KEY_GAP +
                 label_width(painter, action_style(), prompts[i].action);
    }
    return width;
}

void style_prompts(Painter *painter, vec2s at, Align align, const Prompt *prompts, int count) {
    float x = at.x - style_prompts_width(painter, prompts, count) * align / ALIGN_RIGHT;
    for (int i = 0; i < count; i++) {
        Rect key = {x, at.y - KEY_HEIGHT / 2, key_width(painter, prompts[i].key), KEY_HEIGHT};
        painter_panel(painter, key, 6, COLOUR_FAINT);
        painter_outline(painter, key, 6, 1, COLOUR_FAINT);
        label_draw(painter, rect_centre(key), key_style(), prompts[i].key);
        x = rect_right(key) + KEY_GAP;
        x += label_draw(painter, v2(x, at.y), action_style(), prompts[i].action) + PROMPT_GAP;
    }
}
