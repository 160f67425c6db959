#include "ui/ui.h"

enum { NO_FOCUS = -1 };
#define GLOW_S 0.1f
#define SLIDE_S 0.3f
#define SLIDE_DISTANCE 28.0f

void ui_reset(Ui *ui, Painter *painter) {
    *ui = (Ui){.painter = painter, .focus = NO_FOCUS};
}

void ui_begin(Ui *ui, UiEvent event, float dt_s) {
    ui->event = event;
    ui->dt_s = dt_s;
    ui->age_s += dt_s;
    ui->item_count = 0;
}

void ui_end(Ui *ui) {
    if (ui->item_count == 0) {
        return;
    }
    int focus = clamp_int(ui->focus, 0, ui->item_count - 1);
    int down = ui_take(ui, UI_DOWN) - ui_take(ui, UI_UP);
    int beside = clamp_int(focus + ui_take(ui, UI_RIGHT) - ui_take(ui, UI_LEFT), 0, ui->item_count - 1);
    focus = ui->tops[beside] == ui->tops[focus] ? beside : focus;
    ui_focus(ui, wrap_int(focus + down, ui->item_count));
}

bool ui_take(Ui *ui, UiEventType type) {
    bool taken = ui->event.type == type;
    if (taken) {
        ui->event.type = UI_NOTHING;
    }
    return taken;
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
    ui->tops[item.index] = rect.y;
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

bool ui_last_has_focus(const Ui *ui) {
    return ui->focus == ui->item_count - 1;
}

bool ui_is_typing(const Ui *ui) {
    return ui->focus != NO_FOCUS && ui->takes_text[ui->focus];
}
