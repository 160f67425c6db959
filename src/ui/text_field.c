#include "ui/text_field.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

#define PADDING 20.0f
#define TEXT_SIZE 18.0f
#define ELLIPSIS_ROOM 24.0f

// Places in the text are offsets in bytes, and always fall between two characters.
static bool is_inside_character(const char *text, int place) {
    return ((unsigned char)text[place] & 0xc0) == 0x80;
}

static int place_before(const char *text, int place) {
    place -= place > 0;
    while (place > 0 && is_inside_character(text, place)) {
        place--;
    }
    return place;
}

static int place_after(const char *text, int place) {
    place += text[place] != '\0';
    while (is_inside_character(text, place)) {
        place++;
    }
    return place;
}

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
        ui->cursor = place_before(text, cursor);
        erase(text, ui->cursor, cursor);
    } else if (ui_take(ui, UI_DELETE)) {
        erase(text, cursor, place_after(text, cursor));
    } else if (ui_take(ui, UI_LEFT)) {
        ui->cursor = place_before(text, cursor);
    } else if (ui_take(ui, UI_RIGHT)) {
        ui->cursor = place_after(text, cursor);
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
    char part[TEXT_FIELD_MAX_SIZE];
    snprintf(part, sizeof part, "%.*s", to - from, text + from);
    return label_width(painter, text_style(COLOUR_TEXT), part);
}

// Long text scrolls, to keep the cursor in sight.
static int first_shown(const Painter *painter, const char *text, int cursor, float width) {
    int first = 0;
    while (first < cursor && width_between(painter, text, first, cursor) > width - ELLIPSIS_ROOM) {
        first = place_after(text, first);
    }
    return first;
}

static int place_at(const Painter *painter, const char *text, int first, float x) {
    int place = first;
    while (text[place] && width_between(painter, text, first, place) + TEXT_SIZE / 4 < x) {
        place = place_after(text, place);
    }
    return place;
}

bool text_field(Ui *ui, Rect rect, TextField field) {
    assert(field.size <= TEXT_FIELD_MAX_SIZE);
    Painter *painter = ui->painter;
    UiItem item = widget_row(ui, rect, field.label, field.rank);
    ui->takes_text[item.index] = true;
    float indent = field.label[0] ? label_width(painter, text_style(COLOUR_TEXT), field.label) + PADDING : 0;
    vec2s at = v2(rect.x + PADDING + indent, rect_centre(rect).y);
    float width = rect_right(rect) - PADDING - at.x;

    int first = 0;
    if (item.focused) {
        int length = (int)strlen(field.text);
        ui->cursor = ui->editing ? min_int(ui->cursor, length) : length;
        edit(ui, field);
        first = first_shown(painter, field.text, ui->cursor, width);
        if (item.clicked) {
            ui->cursor = place_at(painter, field.text, first, ui->event.at.x - at.x);
            ui->editing = true;
        }
        style_caret(painter, v2(at.x + width_between(painter, field.text, first, ui->cursor), at.y),
                    ui->age_s);
    }
    LabelStyle style = text_style(field.text[0] ? COLOUR_TEXT : colour_faded(COLOUR_MUTED, 0.6f));
    style.max_width = width;
    label_draw(painter, v2(at.x + (field.text[0] ? 0 : 4), at.y), style,
               field.text[0] ? field.text + first : field.hint);
    return item.focused && ui_take(ui, UI_ACCEPT);
}
