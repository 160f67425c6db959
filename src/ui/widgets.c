#include "ui/widgets.h"

#include <ctype.h>

#define PADDING 20.0f
#define VALUE_WIDTH 196.0f // arrows included
#define SWATCH_PITCH 24.0f
#define SWITCH_HEIGHT 22.0f
#define SLIDER_NUMBER_WIDTH 68.0f
#define SLIDER_OVERHANG 24.0f
#define DIGIT_PITCH 16.0f
enum { NUMBER_DIGITS = 10, NO_CURSOR = -1 };

bool widget_button(Ui *ui, Rect rect, const char *label, ButtonRank rank) {
    UiItem item = ui_item(ui, rect, rank == BUTTON_PRIMARY);
    ui_name(ui, label);
    Painter *painter = ui->painter;
    style_glass(painter, rect);
    painter_panel(painter, rect, STYLE_RADIUS, colour_faded(COLOUR_ACCENT, item.glow));

    Colour ink = colour_mix(rank == BUTTON_PRIMARY ? COLOUR_ACCENT : COLOUR_TEXT, COLOUR_NIGHT, item.glow);
    float middle = rect_centre(rect).y;
    LabelStyle style = style_display(rect.height * 0.44f, ink, ALIGN_LEFT);
    float width = label_width(painter, style, label), room = rect.width - PADDING - WIDGET_GAP;
    if (width > room) {
        style.size *= room / width;
    }
    label_draw(painter, v2(rect.x + PADDING + 4 * item.glow, middle), style, label);
    style_chevron(painter, v2(rect_right(rect) - PADDING - 8 + 4 * item.glow, middle), 1,
                  colour_faded(ink, item.glow));
    return ui_pressed(ui, item);
}

bool widget_way_out(Ui *ui, Rect rect, const char *label) {
    return widget_button(ui, rect, label, BUTTON_PLAIN) || ui_take(ui, UI_BACK);
}

UiItem widget_row(Ui *ui, Rect rect, const char *label, ButtonRank rank) {
    UiItem item = ui_item(ui, rect, rank == BUTTON_PRIMARY);
    ui_name(ui, label);
    style_glass(ui->painter, rect);
    painter_panel(ui->painter, rect, STYLE_RADIUS, colour_faded(COLOUR_FAINT, item.glow * 0.6f));
    painter_outline(ui->painter, rect, STYLE_RADIUS, 2, colour_faded(COLOUR_ACCENT, item.glow));
    label_draw(ui->painter, v2(rect.x + PADDING, rect_centre(rect).y),
               style_body(18, colour_mix(COLOUR_MUTED, COLOUR_TEXT, item.glow), ALIGN_LEFT), label);
    return item;
}

static LabelStyle value_style(Colour colour) {
    return (LabelStyle){.font = FONT_BOLD, .size = 19, .colour = colour, .align = ALIGN_CENTRE};
}

static Rect value_area(Rect row) {
    return (Rect){rect_right(row) - PADDING - VALUE_WIDTH, row.y, VALUE_WIDTH, row.height};
}

// -1, 0 or 1.
static int take_arrow(Ui *ui, UiItem item) {
    return item.focused ? ui_take_sideways(ui) : 0;
}

int widget_steps(Ui *ui, Rect rect, const char *label, const char *shown, bool can_lower, bool can_raise) {
    UiItem item = widget_row(ui, rect, label, BUTTON_PLAIN);
    Rect area = value_area(rect);
    vec2s centre = rect_centre(area);
    Colour arrow = colour_mix(COLOUR_MUTED, COLOUR_ACCENT, item.glow);
    style_chevron(ui->painter, v2(area.x + 4, centre.y), -1, can_lower ? arrow : COLOUR_FAINT);
    style_chevron(ui->painter, v2(rect_right(area) - 4, centre.y), 1, can_raise ? arrow : COLOUR_FAINT);
    LabelStyle style = value_style(COLOUR_TEXT);
    style.max_width = area.width - 2 * PADDING;
    label_draw(ui->painter, centre, style, shown);

    if (item.clicked && ui->event.at.x > area.x - PADDING) {
        return ui->event.at.x < lerp(area.x, centre.x, 0.5f) ? -1 : 1;
    }
    return take_arrow(ui, item);
}

static bool change(int *value, int to) {
    bool changed = *value != to;
    *value = to;
    return changed;
}

bool widget_stepper(Ui *ui, Rect rect, const char *label, int *value, int low, int high) {
    int step = widget_steps(ui, rect, label, phrase("%d", *value).text, low < *value, *value < high);
    return change(value, clamp_int(*value + step, low, high));
}

bool widget_range(Ui *ui, Rect rect, const char *label, int *value, Range range) {
    UiItem item = widget_row(ui, rect, label, BUTTON_PLAIN);
    Rect area = value_area(rect);
    float middle = rect_centre(area).y;
    Rect track = {area.x - SLIDER_OVERHANG, middle - 3, area.width + SLIDER_OVERHANG - SLIDER_NUMBER_WIDTH,
                  6};
    Rect filled = {track.x, track.y, track.width * ramp(range.low, range.high, *value), track.height};
    Colour colour = colour_mix(COLOUR_TEXT, COLOUR_ACCENT, item.glow);
    painter_panel(ui->painter, track, 3, COLOUR_FAINT);
    painter_panel(ui->painter, filled, 3, colour);
    painter_panel(ui->painter, rect_around(v2(rect_right(filled), middle), 16, 16), 8, colour);
    LabelStyle style = value_style(COLOUR_TEXT);
    style.align = ALIGN_RIGHT;
    label_draw(ui->painter, v2(rect_right(area), middle), style, range.format(*value).text);

    float x = ui->event.at.x;
    if (item.clicked && x > track.x - PADDING && x < rect_right(track) + PADDING) {
        float steps = ramp(track.x, rect_right(track), x) * (range.high - range.low) / range.step;
        return change(value, range.low + range.step * (int)lrintf(steps));
    }
    return change(value, clamp_int(*value + range.step * take_arrow(ui, item), range.low, range.high));
}

static Phrase plain_number(int value) {
    return phrase("%d", value);
}

bool widget_slider(Ui *ui, Rect rect, const char *label, int *value, int full, int step) {
    return widget_range(ui, rect, label, value, (Range){0, full, step, plain_number});
}

bool widget_choice(Ui *ui, Rect rect, const char *label, int *value, const char *const *names, int count) {
    Phrase shown = phrase_sentence(names[*value]);
    return change(value, wrap_int(*value + widget_steps(ui, rect, label, shown.text, true, true), count));
}

bool widget_link(Ui *ui, Rect rect, const char *label, const char *value) {
    UiItem item = widget_row(ui, rect, label, BUTTON_PLAIN);
    Rect area = value_area(rect);
    LabelStyle style = value_style(COLOUR_TEXT);
    style.align = ALIGN_RIGHT;
    style.max_width = rect.width * 0.6f;
    label_draw(ui->painter, v2(rect_right(area) - PADDING - 6, rect_centre(area).y), style, value);
    for (int i = 0; i < 3; i++) {
        painter_disc(ui->painter, v2(rect_right(area) - 2 - 5.5f * i, rect_centre(area).y), 1.7f,
                     colour_mix(COLOUR_MUTED, COLOUR_ACCENT, item.glow));
    }
    return ui_pressed(ui, item);
}

bool widget_toggle(Ui *ui, Rect rect, const char *label, bool *value) {
    UiItem item = widget_row(ui, rect, label, BUTTON_PLAIN);
    bool flipped = item.clicked || take_arrow(ui, item) != 0 || (item.focused && ui_take(ui, UI_ACCEPT));
    *value ^= flipped;
    vec2s centre = v2(rect_right(rect) - PADDING - SWITCH_HEIGHT, rect_centre(rect).y);
    painter_panel(ui->painter, rect_around(centre, 2 * SWITCH_HEIGHT, SWITCH_HEIGHT), SWITCH_HEIGHT / 2,
                  *value ? COLOUR_ACCENT : COLOUR_FAINT);
    painter_disc(ui->painter, v2(centre.x + (*value ? 0.5f : -0.5f) * SWITCH_HEIGHT, centre.y),
                 SWITCH_HEIGHT / 2 - 3, *value ? COLOUR_NIGHT : COLOUR_MUTED);
    LabelStyle style = value_style(COLOUR_TEXT);
    style.align = ALIGN_RIGHT;
    label_draw(ui->painter, v2(centre.x - SWITCH_HEIGHT - 12, centre.y), style, *value ? "On" : "Off");
    return flipped;
}

bool widget_tabs(Ui *ui, Rect rect, int *value, const char *const *names, int count) {
    UiItem item = widget_row(ui, rect, "", BUTTON_PLAIN);
    int step = take_arrow(ui, item) + ui_take(ui, UI_NEXT_TAB) - ui_take(ui, UI_PREVIOUS_TAB);
    int chosen = wrap_int(*value + step, count);
    for (int i = 0; i < count; i++) {
        Rect tab = rect_column(rect, i, count, 0);
        if (i == *value) {
            painter_panel(ui->painter, rect_inset(tab, 5), STYLE_RADIUS - 4, COLOUR_FAINT);
        }
        LabelStyle style = style_display(18, i == *value ? COLOUR_ACCENT : COLOUR_MUTED, ALIGN_CENTRE);
        style.max_width = tab.width - 12;
        label_draw(ui->painter, rect_centre(tab), style, names[i]);
        chosen = item.clicked && rect_holds(tab, ui->event.at) ? i : chosen;
    }
    return change(value, chosen);
}

bool widget_swatches(Ui *ui, Rect rect, const char *label, int *value, const uint32_t *colours, int count) {
    UiItem item = widget_row(ui, rect, label, BUTTON_PLAIN);
    int chosen = wrap_int(*value + take_arrow(ui, item), count);
    for (int i = 0; i < count; i++) {
        vec2s centre =
            v2(rect_right(rect) - PADDING + 4 - (count - i - 0.5f) * SWATCH_PITCH, rect_centre(rect).y);
        style_paint_dot(ui->painter, centre, 8, colours[i]);
        if (i == *value) {
            painter_arc(ui->painter, centre, 12, 0, TAU, 2, COLOUR_TEXT);
        }
        if (item.clicked && rect_holds(rect_around(centre, SWATCH_PITCH, rect.height), ui->event.at)) {
            chosen = i;
        }
    }
    return change(value, chosen);
}

// The first digit replaces the number; the rest are appended while they fit.
static void type_digits(Ui *ui, uint32_t *value) {
    for (const char *letter = ui->event.text; isdigit((unsigned char)*letter); letter++) {
        uint64_t longer = (ui->editing ? *value * UINT64_C(10) : 0) + (*letter - '0');
        *value = longer <= UINT32_MAX ? (uint32_t)longer : *value;
        ui->editing = true;
        ui->cursor = NO_CURSOR;
    }
}

// Turns one digit like a wheel, past the positions at which the number would be too large.
static uint32_t turn_digit(uint32_t value, int cursor, int step) {
    int64_t unit = 1;
    for (int i = cursor + 1; i < NUMBER_DIGITS; i++) {
        unit *= 10;
    }
    int digit = (int)(value / unit % 10);
    int64_t rest = value - digit * unit;
    do {
        digit = wrap_int(digit + step, 10);
    } while (rest + digit * unit > UINT32_MAX);
    return (uint32_t)(rest + digit * unit);
}

static void turn_wheels(Ui *ui, UiItem item, uint32_t *value) {
    ui->cursor = wrap_int(ui->cursor + take_arrow(ui, item), NUMBER_DIGITS);
    if (ui_take(ui, UI_UP)) {
        *value = turn_digit(*value, ui->cursor, 1);
    } else if (ui_take(ui, UI_DOWN)) {
        *value = turn_digit(*value, ui->cursor, -1);
    } else if (ui_take(ui, UI_ACCEPT) || ui_take(ui, UI_BACK)) {
        ui->editing = false;
    }
}

static void draw_wheels(Ui *ui, Rect area, uint32_t value) {
    Phrase digits = phrase("%0*u", NUMBER_DIGITS, value);
    for (int i = 0; i < NUMBER_DIGITS; i++) {
        vec2s at =
            v2(rect_centre(area).x + (i + 0.5f - NUMBER_DIGITS / 2.0f) * DIGIT_PITCH, rect_centre(area).y);
        if (i == ui->cursor) {
            painter_panel(ui->painter, rect_around(at, DIGIT_PITCH + 1, 30), 4, COLOUR_ACCENT);
        }
        label_draw(ui->painter, at, value_style(i == ui->cursor ? COLOUR_NIGHT : COLOUR_TEXT),
                   phrase("%c", digits.text[i]).text);
    }
}

static void draw_caret(Ui *ui, Rect area, const char *shown) {
    vec2s at = rect_centre(area);
    at.x += label_width(ui->painter, value_style(COLOUR_TEXT), shown) / 2 + 4;
    style_caret(ui->painter, at, ui->age_s);
}

bool widget_number(Ui *ui, Rect rect, const char *label, uint32_t *value) {
    uint32_t before = *value;
    int index = ui->item_count;
    if (ui->event.type == UI_TEXT && !ui_is_typing(ui) && isdigit((unsigned char)ui->event.text[0])) {
        ui_focus(ui, index);
        type_digits(ui, value);
    }
    if (ui->focus == index && ui->editing && ui->cursor != NO_CURSOR) {
        turn_wheels(ui, widget_row(ui, rect, label, BUTTON_PLAIN), value);
        draw_wheels(ui, value_area(rect), *value);
        return *value != before;
    }

    Phrase shown = phrase("%u", *value);
    *value += (uint32_t)widget_steps(ui, rect, label, shown.text, true, true);
    if (ui->focus == index) {
        draw_caret(ui, value_area(rect), shown.text);
        if (ui_take(ui, UI_ERASE)) {
            *value /= 10;
            ui->editing = true;
            ui->cursor = NO_CURSOR;
        } else if (ui->event.from_pad && ui_take(ui, UI_ACCEPT)) {
            ui->editing = true;
            ui->cursor = NUMBER_DIGITS - 1;
        }
    }
    return *value != before;
}
