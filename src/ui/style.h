// The interface's look: one accent colour on dark glass.
#pragma once

#include "ui/palette.h"
#include "ui/units.h"

#define COLOUR_ACCENT ((Colour){255, 196, 46, 255})
#define COLOUR_TEXT ((Colour){246, 244, 252, 255})
#define COLOUR_MUTED ((Colour){174, 170, 200, 255})
#define COLOUR_NIGHT ((Colour){10, 8, 24, 255})
#define COLOUR_GLASS ((Colour){10, 8, 24, 190})
#define COLOUR_FAINT ((Colour){226, 220, 255, 36})
// Only for what is wrong, and always beside words that say so.
#define COLOUR_ALERT ((Colour){255, 84, 96, 255})

#define STYLE_RADIUS 10.0f

// Sentences.
static inline LabelStyle style_body(float size, Colour colour, Align align) {
    return (LabelStyle){.font = FONT_BODY, .size = size, .colour = colour, .align = align};
}

// Values and times.
static inline LabelStyle style_value(float size, Colour colour, Align align) {
    return (LabelStyle){.font = FONT_BOLD, .size = size, .colour = colour, .align = align, .tabular = true};
}

// Small, spaced capitals that name a value.
static inline LabelStyle style_caption(Colour colour, Align align) {
    return (LabelStyle){.font = FONT_BOLD, .size = 12, .colour = colour, .align = align, .tracking = 0.12f};
}

// Headings and the largest numbers.
static inline LabelStyle style_display(float size, Colour colour, Align align) {
    return (LabelStyle){.font = FONT_DISPLAY, .size = size, .colour = colour, .align = align};
}

// From 0 to 1 as `time_s` goes from 0 to `duration_s`, quickly at first.
static inline float ease_out(float time_s, float duration_s) {
    float left = 1 - ramp(0, duration_s, time_s);
    return 1 - left * left * left;
}

// How a card arrives in the middle of the picture.
static inline Layer layer_rising(float age_s) {
    float arrived = ease_out(age_s, 0.4f);
    return (Layer){arrived, v2(0, 24 * (1 - arrived))};
}

// A key or button, and what it does.
typedef struct {
    const char *key, *action;
} Prompt;

void style_glass(Painter *painter, Rect rect);
// Darkens the picture from the left edge to `solid_to`, and fades out from there to `clear_at`.
void style_side_shade(Painter *painter, float solid_to, float clear_at);
// Darkens `rect` by `opacity` at its top, and not at all at its foot.
void style_top_shade(Painter *painter, Rect rect, float opacity);
// The opaque background of a screen with no scene behind it.
void style_night_sky(Painter *painter);
// The ground of a table's row: every other one is striped, and the player's `own` stands out.
void style_table_row(Painter *painter, Rect row, int index, bool own);
// A line of text on glass of its own. The style aligns the glass to `at`.
void style_notice(Painter *painter, vec2s at, LabelStyle style, const char *text);
void style_bar(Painter *painter, Rect rect, float share);
// A dot of a car's paint (0xRRGGBB), with a rim that shows a dark one on dark glass.
void style_paint_dot(Painter *painter, vec2s centre, float radius, uint32_t paint);
// An arrowhead that points right if `direction` is 1 and left if it is -1.
void style_chevron(Painter *painter, vec2s centre, int direction, Colour colour);
void style_star(Painter *painter, vec2s centre, float radius, Colour colour);
// It blinks as `age_s` grows.
void style_caret(Painter *painter, vec2s centre, float age_s);
void style_prompts(Painter *painter, vec2s at, Align align, const Prompt *prompts, int count);
float style_prompts_width(const Painter *painter, const Prompt *prompts, int count);
