#include "ui/keyboard.h"

#include "ui/caret.h"

#include <stdio.h>
#include <string.h>

#define KEY_WIDTH 56.0f
#define KEY_HEIGHT 46.0f
#define KEY_GAP 2.5f
#define PADDING 14.0f
#define LINE_HEIGHT 52.0f
#define FOOT_MARGIN 16.0f
#define VEIL_OPACITY 0.55f

// Rows of letters, and under them a row of commands that are each two keys wide.
enum { COLUMNS = 14, LETTER_ROWS = 4, ROWS = LETTER_ROWS + 1, LETTER_KEYS = LETTER_ROWS * COLUMNS };
enum { KEY_SHIFT = LETTER_KEYS, KEY_PAGE, KEY_SPACE, KEY_LEFT, KEY_RIGHT, KEY_ERASE, KEY_DONE, KEY_COUNT };
enum { COMMAND_COLUMNS = COLUMNS / (KEY_COUNT - LETTER_KEYS) };

static const struct {
    const char *name, *small, *capital;
} pages[] = {
    {"Latin", "1234567890-.:/qwertyuiop[]()asdfghjkl_@'\"+zxcvbnm,?!&#*=",
     "!@#$%^&*()_~;\\QWERTYUIOP{}<>ASDFGHJKL|`€£°ZXCVBNM,?¡¿«»§"},
    {"Accents", "àáâãäåąăæçćčďđèéêëęěğìíîïıłñńňòóôõöőøœřśšşșßťțùúûüůűýźżž",
     "ÀÁÂÃÄÅĄĂÆÇĆČĎĐÈÉÊËĘĚĞÌÍÎÏİŁÑŃŇÒÓÔÕÖŐØŒŘŚŠŞȘẞŤȚÙÚÛÜŮŰÝŹŻŽ"},
    {"Tiếng Việt", "ảạăằắẳẵặâầấẩẫậđẻẽẹêềếểễệỉĩịỏọôồốổỗộơờớởỡợủũụưừứửữựỳỷỹỵ",
     "ẢẠĂẰẮẲẴẶÂẦẤẨẪẬĐẺẼẸÊỀẾỂỄỆỈĨỊỎỌÔỒỐỔỖỘƠỜỚỞỠỢỦŨỤƯỪỨỬỮỰỲỶỸỴ"},
    {"Ελληνικά", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫΪΫ"},
    {"Кириллица", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџѓќѕ",
     "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯҐЄІЇЎЂЈЉЊЋЏЃЌЅ"},
};

static const struct {
    const char *label;
    UiEventType type;
} commands[KEY_COUNT] = {
    [KEY_SHIFT] = {"Shift", UI_NOTHING}, [KEY_SPACE] = {"Space", UI_TEXT},  [KEY_LEFT] = {"←", UI_LEFT},
    [KEY_RIGHT] = {"→", UI_RIGHT},       [KEY_ERASE] = {"Erase", UI_ERASE}, [KEY_DONE] = {"Done", UI_ACCEPT},
};

// Empty where the page has no letter.
static Phrase key_label(const Keyboard *keyboard, int key) {
    if (key == KEY_PAGE) {
        return phrase("%s", pages[(keyboard->page + 1) % COUNT_OF(pages)].name);
    }
    if (key >= LETTER_KEYS) {
        return phrase("%s", commands[key].label);
    }
    const char *letters = keyboard->shifted ? pages[keyboard->page].capital : pages[keyboard->page].small;
    int place = 0;
    for (int i = 0; i < key; i++) {
        place = caret_after(letters, place);
    }
    return phrase("%.*s", caret_after(letters, place) - place, letters + place);
}

static int key_at(int row, int column) {
    return row < LETTER_ROWS ? row * COLUMNS + column : LETTER_KEYS + column / COMMAND_COLUMNS;
}

static int chosen_key(const Keyboard *keyboard) {
    return key_at(keyboard->row, keyboard->column);
}

static Rect board_rect(const Painter *painter) {
    float width = COLUMNS * KEY_WIDTH + 2 * PADDING, height = LINE_HEIGHT + ROWS * KEY_HEIGHT + 2 * PADDING;
    return (Rect){(painter->size.x - width) / 2, painter->size.y - FOOT_MARGIN - height, width, height};
}

static Rect key_rect(const Painter *painter, int key) {
    Rect inside = rect_inset(board_rect(painter), PADDING);
    float width = key < LETTER_KEYS ? KEY_WIDTH : COMMAND_COLUMNS * KEY_WIDTH;
    int row = key / COLUMNS;
    return (Rect){inside.x + key % COLUMNS * width, inside.y + LINE_HEIGHT + row * KEY_HEIGHT, width,
                  KEY_HEIGHT};
}

void keyboard_open(Keyboard *keyboard, bool has_text) {
    *keyboard =
        (Keyboard){.open = true, .row = has_text ? LETTER_ROWS : 1, .column = has_text * (COLUMNS - 1)};
}

void keyboard_show(Keyboard *keyboard, const char *text, int cursor) {
    snprintf(keyboard->line, sizeof keyboard->line, "%s", text);
    keyboard->cursor = cursor;
    keyboard->has_field = true;
}

static void move(Keyboard *keyboard, int down, int right) {
    int stride = keyboard->row < LETTER_ROWS ? 1 : COMMAND_COLUMNS;
    do {
        keyboard->row = wrap_int(keyboard->row + down, ROWS);
        keyboard->column = wrap_int(keyboard->column + right * stride, COLUMNS);
    } while (!key_label(keyboard, chosen_key(keyboard)).text[0]);
}

// Returns whether there is a key there.
static bool point(Keyboard *keyboard, const Painter *painter, vec2s at) {
    for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
        int key = key_at(cell / COLUMNS, cell % COLUMNS);
        if (rect_holds(key_rect(painter, key), at) && key_label(keyboard, key).text[0]) {
            keyboard->row = cell / COLUMNS;
            keyboard->column = cell % COLUMNS;
            return true;
        }
    }
    return false;
}

static UiEvent press(Keyboard *keyboard, int key) {
    keyboard->typed = key == KEY_SPACE ? phrase(" ") : key_label(keyboard, key);
    keyboard->shifted = key == KEY_SHIFT ? !keyboard->shifted : keyboard->shifted && key >= LETTER_KEYS;
    keyboard->page = (keyboard->page + (key == KEY_PAGE)) % COUNT_OF(pages);
    keyboard->open = key != KEY_DONE;
    return (UiEvent){.type = key < LETTER_KEYS ? UI_TEXT : commands[key].type, .text = keyboard->typed.text};
}

UiEvent keyboard_translate(Keyboard *keyboard, const Painter *painter, UiEvent event) {
    switch (event.type) {
    case UI_UP:
    case UI_DOWN:
        move(keyboard, event.type == UI_DOWN ? 1 : -1, 0);
        break;
    case UI_LEFT:
    case UI_RIGHT:
        move(keyboard, 0, event.type == UI_RIGHT ? 1 : -1);
        break;
    case UI_PREVIOUS_TAB:
    case UI_NEXT_TAB:
        return press(keyboard, event.type == UI_NEXT_TAB ? KEY_PAGE : KEY_SHIFT);
    case UI_ACCEPT:
        return press(keyboard, event.from_pad ? chosen_key(keyboard) : KEY_DONE);
    case UI_BACK:
        keyboard->open = false;
        break;
    case UI_POINT:
        point(keyboard, painter, event.at);
        break;
    case UI_CLICK:
        keyboard->open = rect_holds(board_rect(painter), event.at);
        return point(keyboard, painter, event.at) ? press(keyboard, chosen_key(keyboard)) : (UiEvent){0};
    case UI_SCROLL:
        break;
    default:
        return event;
    }
    return (UiEvent){0};
}

// Long text loses its start, to keep the cursor in sight.
static void draw_line(const Keyboard *keyboard, Painter *painter, Rect rect, float age_s) {
    LabelStyle style = style_body(22, COLOUR_TEXT, ALIGN_LEFT);
    char before[sizeof keyboard->line];
    snprintf(before, sizeof before, "%.*s", keyboard->cursor, keyboard->line);
    int first = 0;
    while (label_width(painter, style, before + first) > rect.width - 2 * KEY_WIDTH) {
        first = caret_after(before, first);
    }
    vec2s at = v2(rect.x + PADDING, rect_centre(rect).y - 4);
    style_caret(painter, v2(at.x + label_width(painter, style, before + first), at.y), age_s);
    style.max_width = rect.width - 2 * PADDING;
    label_draw(painter, at, style, keyboard->line + first);
}

static void draw_key(const Keyboard *keyboard, Painter *painter, int key) {
    Phrase label = key_label(keyboard, key);
    if (!label.text[0]) {
        return;
    }
    Rect rect = rect_inset(key_rect(painter, key), KEY_GAP);
    bool chosen = key == chosen_key(keyboard),
         lit = key == KEY_DONE || (key == KEY_SHIFT && keyboard->shifted);
    painter_panel(painter, rect, STYLE_RADIUS - 3, chosen ? COLOUR_ACCENT : COLOUR_FAINT);
    Colour ink = lit ? COLOUR_ACCENT : COLOUR_TEXT;
    label_draw(painter, rect_centre(rect),
               style_body(key < LETTER_KEYS ? 21 : 16, chosen ? COLOUR_NIGHT : ink, ALIGN_CENTRE),
               label.text);
}

void keyboard_draw(const Keyboard *keyboard, Painter *painter, float age_s) {
    Rect board = board_rect(painter), inside = rect_inset(board, PADDING);
    painter->layer = LAYER_PLAIN;
    painter_fill(painter, colour_faded(COLOUR_NIGHT, VEIL_OPACITY));
    painter_panel(painter, board, STYLE_RADIUS, colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.1f));
    painter_outline(painter, board, STYLE_RADIUS, 1, COLOUR_FAINT);
    draw_line(keyboard, painter, (Rect){inside.x, inside.y, inside.width, LINE_HEIGHT}, age_s);
    for (int key = 0; key < KEY_COUNT; key++) {
        draw_key(keyboard, painter, key);
    }
}

void keyboard_draw_icon(Painter *painter, vec2s centre, Colour colour) {
    painter_outline(painter, rect_around(centre, 26, 17), 3, 1.4f, colour);
    for (int i = 0; i < 4; i++) {
        painter_disc(painter, v2(centre.x + (i - 1.5f) * 5, centre.y - 2.5f), 1.2f, colour);
    }
    painter_panel(painter, rect_around(v2(centre.x, centre.y + 3), 13, 2), 1, colour);
}

Rect keyboard_find(const Keyboard *keyboard, const Painter *painter, const char *label) {
    for (int key = 0; key < KEY_COUNT; key++) {
        if (strcmp(key_label(keyboard, key).text, label) == 0) {
            return key_rect(painter, key);
        }
    }
    return (Rect){0};
}
