#include "ui/dialog.h"

#define WIDTH 620.0f
#define PADDING 32.0f
#define TITLE_HEIGHT 56.0f
#define VEIL_OPACITY 0.7f
#define FADE_S 0.15f

int dialog_ask(Ui *ui, Dialog dialog) {
    Painter *painter = ui->painter;
    LabelStyle title = style_display(30, COLOUR_TEXT, ALIGN_LEFT),
               body = style_body(18, COLOUR_MUTED, ALIGN_LEFT);
    title.max_width = body.max_width = WIDTH - 2 * PADDING;
    float height = TITLE_HEIGHT + label_paragraph_height(painter, body, dialog.text) + WIDGET_HEIGHT;
    Rect card = rect_around(glms_vec2_scale(painter->size, 0.5f), WIDTH, height + 3 * PADDING);
    Rect inside = rect_inset(card, PADDING);

    painter->layer = (Layer){.opacity = ease_out(ui->age_s, FADE_S)};
    painter_fill(painter, colour_faded(COLOUR_NIGHT, VEIL_OPACITY));
    painter_panel(painter, card, STYLE_RADIUS, colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.1f));
    painter_outline(painter, card, STYLE_RADIUS, 1, COLOUR_FAINT);
    label_draw(painter, v2(inside.x, inside.y + 14), title, dialog.title);
    label_paragraph(painter, v2(inside.x, inside.y + TITLE_HEIGHT + 6), body, dialog.text);

    int count = 0, answer = DIALOG_UNANSWERED;
    while (count < DIALOG_MAX_ANSWERS && dialog.answers[count]) {
        count++;
    }
    Rect row = {inside.x, rect_bottom(inside) - WIDGET_HEIGHT, inside.width, WIDGET_HEIGHT};
    if (!ui->laid_out) {
        ui_focus(ui, ui->item_count + dialog.usual);
    }
    for (int i = 0; i < count; i++) {
        answer = widget_button(ui, rect_column(row, i, count, WIDGET_GAP), dialog.answers[i], BUTTON_PLAIN)
                     ? i
                     : answer;
    }
    return ui_take(ui, UI_BACK) ? count - 1 : answer;
}
