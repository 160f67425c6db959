#include "ui/list.h"

#define PADDING 8.0f
#define USUAL_ROW_HEIGHT 44.0f
#define BAR_ROOM 16.0f
#define BAR_WIDTH 4.0f
#define SHORTEST_THUMB 24.0f

typedef struct {
    Rect rows, bar;
    float row_height;
    int shown, hidden; // how many rows fit, and how many do not
} Layout;

static Layout lay_out(Rect rect, const List *list) {
    Layout layout = {.rows = rect_inset(rect, PADDING)};
    float wanted = list->row_height > 0 ? list->row_height : USUAL_ROW_HEIGHT;
    layout.shown = max_int((int)(layout.rows.height / wanted), 1);
    layout.row_height = layout.rows.height / layout.shown;
    layout.hidden = max_int(list->count - layout.shown, 0);
    layout.rows.width -= layout.hidden > 0 ? BAR_ROOM : 0;
    layout.bar = (Rect){rect_right(layout.rows), layout.rows.y, BAR_ROOM + PADDING, layout.rows.height};
    return layout;
}

static bool follow_keys(Ui *ui, UiItem item, ListState *state, int count) {
    state->selected -= state->selected > 0 && ui_take(ui, UI_UP);
    state->selected += state->selected < count - 1 && ui_take(ui, UI_DOWN);
    state->selected = ui_take(ui, UI_HOME) ? 0 : state->selected;
    state->selected = ui_take(ui, UI_END) ? count - 1 : state->selected;
    if (ui_take(ui, UI_RIGHT)) {
        ui_focus(ui, item.index + 1);
    } else if (item.index > 0 && ui_take(ui, UI_LEFT)) {
        ui_focus(ui, item.index - 1);
    }
    return count > 0 && ui_take(ui, UI_ACCEPT);
}

static bool follow_click(vec2s at, const Layout *layout, ListState *state, int count) {
    if (layout->hidden > 0 && rect_holds(layout->bar, at)) {
        state->first = (int)(ramp(layout->bar.y, rect_bottom(layout->bar), at.y) * count) - layout->shown / 2;
        return false;
    }
    int index = state->first + (int)((at.y - layout->rows.y) / layout->row_height);
    if (!rect_holds(layout->rows, at) || index >= count) {
        return false;
    }
    bool again = index == state->selected;
    state->selected = index;
    return again;
}

static void keep_in_range(ListState *state, const Layout *layout, int count) {
    state->selected = clamp_int(state->selected, 0, max_int(count - 1, 0));
    if (state->selected != state->revealed) {
        state->first = clamp_int(state->first, state->selected - layout->shown + 1, state->selected);
        state->revealed = state->selected;
    }
    state->first = clamp_int(state->first, 0, layout->hidden);
}

static void draw_bar(Painter *painter, const Layout *layout, int first) {
    Rect rail = rect_around(rect_centre(layout->bar), BAR_WIDTH, layout->bar.height - PADDING), thumb = rail;
    thumb.height = fmaxf(rail.height * layout->shown / (layout->shown + layout->hidden), SHORTEST_THUMB);
    thumb.y += (rail.height - thumb.height) * first / layout->hidden;
    painter_panel(painter, rail, BAR_WIDTH / 2, COLOUR_FAINT);
    painter_panel(painter, thumb, BAR_WIDTH / 2, COLOUR_MUTED);
}

static void draw_rows(Painter *painter, const Layout *layout, const ListState *state, const List *list,
                      float glow) {
    Rect next = {layout->rows.x, layout->rows.y, layout->rows.width, layout->row_height};
    for (int index = state->first; index < min_int(state->first + layout->shown, list->count); index++) {
        Rect row = rect_next_row(&next, 0);
        if (index == state->selected) {
            painter_panel(painter, row, STYLE_RADIUS - 3, COLOUR_FAINT);
            painter_outline(painter, row, STYLE_RADIUS - 3, 2, colour_faded(COLOUR_ACCENT, glow));
        }
        list->draw_row(list->context, painter, row, index);
    }
    if (layout->hidden > 0) {
        draw_bar(painter, layout, state->first);
    }
}

bool list_run(Ui *ui, Rect rect, ListState *state, List list) {
    Layout layout = lay_out(rect, &list);
    UiItem item = ui_item(ui, rect, list.rank == BUTTON_PRIMARY);
    keep_in_range(state, &layout, list.count);
    bool opened = item.clicked ? follow_click(ui->event.at, &layout, state, list.count)
                               : item.focused && follow_keys(ui, item, state, list.count);
    if ((item.focused || rect_holds(rect, ui->event.at)) && ui_take(ui, UI_SCROLL)) {
        state->first -= (int)copysignf(ceilf(fabsf(ui->event.notches)), ui->event.notches);
    }
    keep_in_range(state, &layout, list.count);

    style_glass(ui->painter, rect);
    if (list.count == 0) {
        LabelStyle style = style_body(17, colour_mix(COLOUR_MUTED, COLOUR_TEXT, item.glow), ALIGN_CENTRE);
        style.max_width = rect.width - 8 * PADDING;
        label_paragraph(ui->painter, rect_centre(rect), style, list.empty ? list.empty : "");
    } else if (ui->painter->drawing) {
        draw_rows(ui->painter, &layout, state, &list, item.glow);
    }
    return opened;
}
