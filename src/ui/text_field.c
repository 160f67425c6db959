#include "ui/text_field.h"

#include "core/text.h"
#include "ui/caret.h"
#include "ui/keyboard.h"

#include <stdio.h>
#include <string.h>

#define PADDING 20.0f
#define TEXT_SIZE 18.0f
#define ELLIPSIS_ROOM 24.0f
#define ICON_ROOM 52.0f
#define DOT "•"
static_assert(TEXT_FIELD_MAX_SIZE * (sizeof DOT - 1) <= UI_LINE_SIZE, "the longest password can be shown");

static void erase(char *text, int from, int to) {
    memmove(text + from, text + to, strlen(text + to) + 1);
}

// Returns the place after what fitted.
static int insert(TextField field, int place, const char *typed) {
    char clean[TEXT_FIELD_MAX_SIZE];
    text_copy(clean, field.size - strlen(field.text), typed);
    int length = (int)strlen(clean);
    memmove(field.text + place + length, field.text + place, strlen(field.text + place) + 1);
    memmove(field.text + place, clean, length);
    return place + length;
}

static void edit(Ui *ui, TextField field) {
    char *text = field.text;
    int cursor = ui->cursor;
    if (ui_take(ui, UI_TEXT)) {
        ui->cursor = insert(field, cursor, ui->event.text);
    } else if (ui_take(ui, UI_ERASE)) {
        ui->cursor = caret_before(text, cursor);
        erase(text, ui->cursor, cursor);
    } else if (ui_take(ui, UI_DELETE)) {
        erase(text, cursor, caret_after(text, cursor));
    } else if (ui_take(ui, UI_LEFT)) {
        ui->cursor = caret_before(text, cursor);
    } else if (ui_take(ui, UI_RIGHT)) {
        ui->cursor = caret_after(text, cursor);
    } else if (ui_take(ui, UI_HOME)) {
        ui->cursor = 0;
    } else if (ui_take(ui, UI_END)) {
        ui->cursor = (int)strlen(text);
    } else {
        return;
    }
    ui->editing = true;
}

static LabelStyle text_style(Colour colour) {
    return style_body(TEXT_SIZE, colour, ALIGN_LEFT);
}

static float width_between(const Painter *painter, const char *text, int from, int to) {
    char part[UI_LINE_SIZE];
    snprintf(part, sizeof part, "%.*s", to - from, text + from);
    return label_width(painter, text_style(COLOUR_TEXT), part);
}

// Long text scrolls, to keep the cursor in sight.
static int first_shown(const Painter *painter, const char *text, int cursor, float width) {
    int first = 0;
    while (first < cursor && width_between(painter, text, first, cursor) > width - ELLIPSIS_ROOM) {
        first = caret_after(text, first);
    }
    return first;
}

static int place_at(const Painter *painter, const char *text, int first, float x) {
    int place = first;
    while (text[place] && width_between(painter, text, first, place) + TEXT_SIZE / 4 < x) {
        place = caret_after(text, place);
    }
    return place;
}

// What is drawn of a field's text, which for a password is a dot for each character.
typedef struct {
    char text[UI_LINE_SIZE];
    int cursor;
} Shown;

static Shown show(const char *text, int cursor, bool secret) {
    Shown shown = {0};
    size_t length = 0;
    for (int place = 0; text[place]; place = caret_after(text, place)) {
        size_t size = secret ? strlen(DOT) : (size_t)(caret_after(text, place) - place);
        memcpy(shown.text + length, secret ? DOT : text + place, size);
        length += size;
        shown.cursor = place < cursor ? (int)length : shown.cursor;
    }
    return shown;
}

// The place in `text` that is as many characters in as `shown_place` is in `shown`.
static int place_behind(const char *text, const char *shown, int shown_place) {
    int place = 0;
    for (int at = 0; at < shown_place; at = caret_after(shown, at)) {
        place = caret_after(text, place);
    }
    return place;
}

static bool run_field(Ui *ui, Rect rect, TextField field, bool secret) {
    assert(field.size <= TEXT_FIELD_MAX_SIZE);
    Painter *painter = ui->painter;
    UiItem item = widget_row(ui, rect, field.label, field.rank);
    ui->takes_text[item.index] = true;
    float indent = field.label[0] ? label_width(painter, text_style(COLOUR_TEXT), field.label) + PADDING : 0;
    vec2s at = v2(rect.x + PADDING + indent, rect_centre(rect).y);
    Rect icon = {rect_right(rect) - ICON_ROOM, rect.y, ICON_ROOM, rect.height};
    float width = icon.x - at.x;
    keyboard_draw_icon(painter, rect_centre(icon), colour_mix(COLOUR_MUTED, COLOUR_ACCENT, item.glow));

    if (item.focused) {
        int length = (int)strlen(field.text);
        ui->cursor = ui->editing ? min_int(ui->cursor, length) : length;
        edit(ui, field);
    }
    Shown shown = show(field.text, item.focused ? ui->cursor : 0, secret);
    int first = first_shown(painter, shown.text, shown.cursor, width);
    if (item.clicked ? rect_holds(icon, ui->event.at)
                     : item.focused && ui->event.from_pad && ui_take(ui, UI_ACCEPT)) {
        keyboard_open(&ui->keyboard, field.text[0]);
    } else if (item.clicked) {
        ui->cursor =
            place_behind(field.text, shown.text, place_at(painter, shown.text, first, ui->event.at.x - at.x));
        ui->editing = true;
    }
    if (item.focused) {
        keyboard_show(&ui->keyboard, shown.text, shown.cursor);
        style_caret(painter, v2(at.x + width_between(painter, shown.text, first, shown.cursor), at.y),
                    ui->age_s);
    }
    LabelStyle style = text_style(field.text[0] ? COLOUR_TEXT : colour_faded(COLOUR_MUTED, 0.6f));
    style.max_width = width;
    label_draw(painter, v2(at.x + (field.text[0] ? 0 : 4), at.y), style,
               field.text[0] ? shown.text + first : field.hint);
    return item.focused && ui_take(ui, UI_ACCEPT);
}

bool text_field(Ui *ui, Rect rect, TextField field) {
    return run_field(ui, rect, field, false);
}

bool password_field(Ui *ui, Rect rect, TextField field) {
    return run_field(ui, rect, field, true);
}
