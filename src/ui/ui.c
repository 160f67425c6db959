#include "ui/ui.h"

#include "core/hash.h"
#include "ui/keyboard.h"

#include <string.h>

enum { NO_FOCUS = -1 };
#define GLOW_S 0.1f
#define SLIDE_S 0.3f
#define SLIDE_DISTANCE 28.0f

void ui_reset(Ui *ui, Painter *painter) {
    *ui = (Ui){.painter = painter, .focus = NO_FOCUS};
}

void ui_begin(Ui *ui, UiEvent event, float dt_s) {
    ui->event = ui->keyboard.open ? keyboard_translate(&ui->keyboard, ui->painter, event) : event;
    ui->keyboard.has_field = false;
    ui->dt_s = dt_s;
    ui->age_s += dt_s;
    ui->item_count = 0;
}

void ui_end(Ui *ui) {
    ui->keyboard.open &= ui->keyboard.has_field;
    if (ui->keyboard.open && ui->painter->drawing) {
        keyboard_draw(&ui->keyboard, ui->painter, ui->age_s);
    }
    if (ui->item_count == 0) {
        return;
    }
    ui->laid_out = true;
    int focus = clamp_int(ui->focus, 0, ui->item_count - 1);
    int down = ui_take(ui, UI_DOWN) - ui_take(ui, UI_UP);
    int beside = clamp_int(focus + ui_take_sideways(ui), 0, ui->item_count - 1);
    focus = ui->rects[beside].y == ui->rects[focus].y ? beside : focus;
    ui_focus(ui, wrap_int(focus + down, ui->item_count));
}

void ui_move_by_rows(Ui *ui) {
    int step = ui_take(ui, UI_DOWN) - ui_take(ui, UI_UP), from = clamp_int(ui->focus, 0, ui->item_count - 1);
    if (step == 0) {
        return;
    }
    int to = from;
    do {
        to = wrap_int(to + step, ui->item_count);
    } while (to != from && ui->rects[to].y == ui->rects[from].y);
    for (int i = 0; i < ui->item_count; i++) {
        float x = ui->rects[from].x;
        if (ui->rects[i].y == ui->rects[to].y && fabsf(ui->rects[i].x - x) < fabsf(ui->rects[to].x - x)) {
            to = i;
        }
    }
    ui_focus(ui, to);
}

bool ui_take(Ui *ui, UiEventType type) {
    bool taken = ui->event.type == type;
    if (taken) {
        ui->event.type = UI_NOTHING;
    }
    return taken;
}

int ui_take_sideways(Ui *ui) {
    return ui_take(ui, UI_RIGHT) - ui_take(ui, UI_LEFT);
}

void ui_slide_in(Ui *ui, float delay_s) {
    float arrived = ease_out(ui->age_s - delay_s, SLIDE_S);
    ui->painter->layer = (Layer){arrived, v2((arrived - 1) * SLIDE_DISTANCE, 0)};
}

void ui_focus(Ui *ui, int index) {
    if (index != ui->focus) {
        ui->focus = index;
        ui->editing = false;
    }
}

UiItem ui_item(Ui *ui, Rect rect, bool primary) {
    assert(ui->item_count < UI_MAX_ITEMS);
    UiItem item = {.index = ui->item_count++};
    ui->rects[item.index] = rect;
    ui->names[item.index] = 0;
    bool writing = ui->editing && ui_is_typing(ui); // a nudged mouse must not cut a sentence short
    ui->takes_text[item.index] &= ui->focus == item.index;
    bool under_pointer = rect_holds(rect, ui->event.at);
    item.clicked = under_pointer && ui_take(ui, UI_CLICK);
    if (item.clicked || (under_pointer && !writing && ui_take(ui, UI_POINT)) ||
        (primary && ui->focus == NO_FOCUS)) {
        ui_focus(ui, item.index);
    }
    item.focused = ui->focus == item.index;
    item.glow = ui->glows[item.index] = approach(ui->glows[item.index], item.focused, ui->dt_s / GLOW_S);
    return item;
}

bool ui_pressed(Ui *ui, UiItem item) {
    return item.clicked || (item.focused && ui_take(ui, UI_ACCEPT));
}

static uint64_t hash_name(const char *name) {
    return hash_bytes(HASH_START, name, strlen(name));
}

void ui_name(Ui *ui, const char *name) {
    ui->names[ui->item_count - 1] = hash_name(name);
}

int ui_find(const Ui *ui, const char *name) {
    for (int i = 0; i < ui->item_count; i++) {
        if (ui->names[i] == hash_name(name)) {
            return i;
        }
    }
    return -1;
}

bool ui_last_has_focus(const Ui *ui) {
    return ui->focus == ui->item_count - 1;
}

bool ui_is_typing(const Ui *ui) {
    return ui->focus != NO_FOCUS && ui->focus < UI_MAX_ITEMS && ui->takes_text[ui->focus];
}
