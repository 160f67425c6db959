// Immediate-mode menus. A screen is one function that lays out its widgets. It is run once for each input
// event with nothing drawn, and then once more to draw, so no press is lost or reordered in a slow frame.
#pragma once

#include "ui/style.h"

typedef enum {
    UI_NOTHING,
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_ACCEPT,
    UI_BACK,
    UI_ERASE,
    UI_DELETE,
    UI_HOME,
    UI_END,
    UI_PREVIOUS_TAB,
    UI_NEXT_TAB,
    UI_SCROLL,
    UI_TEXT,
    UI_POINT,
    UI_CLICK
} UiEventType;

typedef struct {
    UiEventType type;
    bool from_pad;
    vec2s at;         // of the pointer
    float notches;    // of a scroll; positive is up
    const char *text; // what was typed; borrowed
} UiEvent;

enum { UI_MAX_ITEMS = 64, UI_LINE_SIZE = 768 };

// See ui/keyboard.h.
typedef struct {
    bool open, shifted;
    bool has_field; // in this run of the screen
    int page, row, column;
    char line[UI_LINE_SIZE];
    int cursor;
    Phrase typed;
} Keyboard;

typedef struct {
    Painter *painter;
    UiEvent event; // until something takes it
    float dt_s, age_s;
    int focus, item_count; // items are numbered in the order in which they are laid out
    bool laid_out;         // at least once since the reset
    float glows[UI_MAX_ITEMS];
    Rect rects[UI_MAX_ITEMS];
    uint64_t names[UI_MAX_ITEMS]; // hashed
    bool takes_text[UI_MAX_ITEMS];
    bool editing; // the focused field is in the middle of an entry
    int cursor;
    Keyboard keyboard;
} Ui;

// For a new screen.
void ui_reset(Ui *ui, Painter *painter);
void ui_begin(Ui *ui, UiEvent event, float dt_s);
// An arrow that nothing took moves the focus: up and down through every item, left and right within a row.
void ui_end(Ui *ui);

// For a screen that is a grid, after its last item: up and down go to the nearest item of the next row.
void ui_move_by_rows(Ui *ui);

// Whether the event is of this type. If so, nothing after the caller sees it.
bool ui_take(Ui *ui, UiEventType type);
// Takes a right or a left arrow, as 1 or -1. Any other event gives 0.
int ui_take_sideways(Ui *ui);
// Makes what is drawn next slide in from the side, `delay_s` after the screen opened.
void ui_slide_in(Ui *ui, float delay_s);

// What every widget is built on: a place that can hold the focus.
typedef struct {
    int index;
    bool focused, clicked;
    float glow; // follows `focused` smoothly, from 0 to 1
} UiItem;

// A screen opens with the focus on its first `primary` item.
UiItem ui_item(Ui *ui, Rect rect, bool primary);
void ui_focus(Ui *ui, int index);
// Whether it was clicked, or accepted while it had the focus.
bool ui_pressed(Ui *ui, UiItem item);
// Gives the item that was laid out last a name, by which ui_find gives its index, or else -1. A widget's name
// is its label.
void ui_name(Ui *ui, const char *name);
int ui_find(const Ui *ui, const char *name);
// Whether the item that was laid out last has the focus.
bool ui_last_has_focus(const Ui *ui);
// Whether a text field has it. Keys that write should then do nothing else.
bool ui_is_typing(const Ui *ui);
