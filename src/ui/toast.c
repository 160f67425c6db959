#include "ui/toast.h"

#include <string.h>

#define MAX_WIDTH 680.0f
#define PADDING 16.0f
#define TOP 20.0f
#define FADE_S 0.25f
#define SHORTEST_S 2.5f
#define LETTERS_PER_S 18.0f
// A long frame, as when something loads, was no time to read in.
#define LONGEST_FRAME_S 0.25f

void toast_draw(Toast *toast, Painter *painter, float elapsed_s) {
    const char *text = toast->words.message;
    float life_s = SHORTEST_S + (float)strlen(text) / LETTERS_PER_S;
    toast->age_s += fminf(elapsed_s, LONGEST_FRAME_S);
    if (!text[0] || toast->age_s > life_s) {
        *toast = (Toast){0};
        return;
    }
    LabelStyle style = style_body(17, COLOUR_TEXT, ALIGN_LEFT);
    float width = fminf(label_width(painter, style, text) + 1, MAX_WIDTH);
    style.max_width = width;
    Rect card = {(painter->size.x - width) / 2 - PADDING, TOP, width + 2 * PADDING,
                 label_paragraph_height(painter, style, text) + 2 * PADDING};
    float shown = ease_out(fminf(toast->age_s, life_s - toast->age_s), FADE_S);
    painter->layer = (Layer){shown, v2(0, (shown - 1) * TOP)};
    painter_panel(painter, card, STYLE_RADIUS, COLOUR_NIGHT);
    painter_outline(painter, card, STYLE_RADIUS, 2, toast->alert ? COLOUR_ALERT : COLOUR_ACCENT);
    label_paragraph(painter, v2(card.x + PADDING, card.y + PADDING + style.size / 2), style, text);
    painter->layer = LAYER_PLAIN;
}
