#include "app/screens/editor/compact.h"

#define TEXT_SIZE 14.0f
#define PADDING 10.0f
#define VALUE_WIDTH 170.0f

static UiItem backing(Ui *ui, Rect rect, const char *label, Colour colour) {
    UiItem item = ui_item(ui, rect, false);
    ui_name(ui, label);
    painter_panel(ui->painter, rect, COMPACT_RADIUS, colour_mix(colour, COLOUR_TEXT, 0.08f * item.glow));
    painter_outline(ui->painter, rect, COMPACT_RADIUS, 1.5f, colour_faded(COLOUR_ACCENT, item.glow));
    return item;
}

static Colour plain_colour(void) {
    return colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.15f);
}

bool compact_button(Ui *ui, Rect rect, const char *label, CompactLook look) {
    const Colour fills[] = {plain_colour(), colour_mix(COLOUR_NIGHT, COLOUR_ACCENT, 0.28f), COLOUR_ACCENT,
                            colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.08f)};
    const Colour inks[] = {COLOUR_TEXT, COLOUR_ACCENT, COLOUR_NIGHT, colour_faded(COLOUR_MUTED, 0.45f)};
    UiItem item = backing(ui, rect, label, fills[look]);
    label_draw(ui->painter, rect_centre(rect), style_value(TEXT_SIZE, inks[look], ALIGN_CENTRE), label);
    return ui_pressed(ui, item) && look != LOOK_DISABLED;
}

static Rect value_area(Rect row) {
    return (Rect){rect_right(row) - VALUE_WIDTH, row.y, VALUE_WIDTH, row.height};
}

static UiItem value_row(Ui *ui, Rect rect, const char *label, const char *shown, float margin) {
    UiItem item = backing(ui, rect, label, plain_colour());
    label_draw(ui->painter, v2(rect.x + PADDING, rect_centre(rect).y),
               style_body(TEXT_SIZE, colour_mix(COLOUR_MUTED, COLOUR_TEXT, item.glow), ALIGN_LEFT), label);
    LabelStyle style = style_value(TEXT_SIZE, COLOUR_TEXT, ALIGN_CENTRE);
    style.max_width = VALUE_WIDTH - 2 * margin;
    label_draw(ui->painter, rect_centre(value_area(rect)), style, shown);
    return item;
}

bool compact_link(Ui *ui, Rect rect, const char *label, const char *shown) {
    return ui_pressed(ui, value_row(ui, rect, label, shown, PADDING / 2));
}

int compact_stepper(Ui *ui, Rect rect, const char *label, const char *shown) {
    UiItem item = value_row(ui, rect, label, shown, 2 * PADDING);
    Rect area = value_area(rect);
    vec2s middle = rect_centre(area);
    Colour arrow = colour_mix(COLOUR_MUTED, COLOUR_ACCENT, item.glow);
    style_chevron(ui->painter, v2(area.x + PADDING + 4, middle.y), -1, arrow);
    style_chevron(ui->painter, v2(rect_right(area) - PADDING - 4, middle.y), 1, arrow);
    if (item.clicked && ui->event.at.x > area.x - PADDING) {
        return ui->event.at.x < middle.x ? -1 : 1;
    }
    if (rect_holds(rect, ui->event.at) && ui_take(ui, UI_SCROLL)) {
        return (int)lrintf(ui->event.notches);
    }
    return item.focused ? ui_take_sideways(ui) : 0;
}
