// The editor's row of commands, its tools, and the prompts along the bottom.
#include "app/screens/editor/compact.h"
#include "app/screens/editor/workshop.h"

#define MARGIN 8.0f
#define GROUP_GAP 14.0f
#define TOOL_WIDTH 96.0f
#define LEAVE_WIDTH 80.0f

static void draw_title(Workshop *workshop, Painter *painter, float left, float right) {
    vec2s at = v2(left, rect_centre(workshop->layout.bar).y);
    LabelStyle style = style_display(22, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = right - left - 90;
    at.x += label_draw(painter, at, style, workshop_track(workshop)->name) + GROUP_GAP;
    if (project_is_dirty(&workshop->project)) {
        label_draw(painter, at, style_caption(COLOUR_ACCENT, ALIGN_LEFT), "UNSAVED");
    }
}

void bars_run_top(App *app) {
    Workshop *workshop = app->workshop;
    const History *history = &workshop->project.history;
    const struct {
        const char *label;
        Action action;
        float width, gap;
        bool enabled;
    } buttons[] = {
        {"New", ACTION_NEW, 62, COMPACT_GAP, true},
        {"Open", ACTION_OPEN, 66, COMPACT_GAP, true},
        {"Save", ACTION_SAVE, 64, COMPACT_GAP, true},
        {"Save as", ACTION_SAVE_AS, 82, GROUP_GAP, true},
        {"Undo", ACTION_UNDO, 66, COMPACT_GAP, history_can_undo(history)},
        {"Redo", ACTION_REDO, 66, GROUP_GAP, history_can_redo(history)},
        {"Show all", ACTION_FIT, 84, 2 * GROUP_GAP, true},
    };
    Rect bar = workshop->layout.bar, rect = rect_inset(bar, MARGIN);
    painter_rect(app->ui.painter, bar, COLOUR_PANEL);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        rect.width = buttons[i].width;
        if (compact_button(&app->ui, rect, buttons[i].label, compact_enabled(buttons[i].enabled))) {
            actions_run(app, buttons[i].action);
        }
        rect.x += rect.width + buttons[i].gap;
    }
    draw_title(workshop, app->ui.painter, rect.x, workshop->layout.side.x);
    rect.x = workshop->layout.side.x + MARGIN;
    rect.width = workshop->layout.side.width - 2 * MARGIN - LEAVE_WIDTH - COMPACT_GAP;
    if (compact_button(&app->ui, rect, "Test drive",
                       workshop->readings.faults.count ? LOOK_PLAIN : LOOK_PRIMARY)) {
        actions_run(app, ACTION_DRIVE);
    }
    if (compact_button(&app->ui, (Rect){rect_right(rect) + COMPACT_GAP, rect.y, LEAVE_WIDTH, rect.height},
                       "Leave", LOOK_PLAIN)) {
        actions_run(app, ACTION_LEAVE);
    }
}

void bars_run_tools(App *app) {
    static const char *const labels[TOOL_COUNT] = {"Road", "Cone", "Barrel", "Tyres"};
    Workshop *workshop = app->workshop;
    Painter *painter = app->ui.painter;
    Rect row = {MARGIN, workshop->chart.rect.y + MARGIN, TOOL_WIDTH + 2 * MARGIN, COMPACT_HEIGHT + 4};
    for (int tool = 0; tool < TOOL_COUNT; tool++) {
        Rect rect = rect_next_row(&row, COMPACT_GAP);
        if (compact_button(&app->ui, rect, labels[tool], tool == workshop->tool ? LOOK_CHOSEN : LOOK_PLAIN)) {
            workshop->tool = tool;
            ui_focus(&app->ui, workshop->steered ? FOCUS_MAP : app->ui.focus);
        }
        vec2s at = v2(rect.x + 18, rect_centre(rect).y);
        if (tool == TOOL_ROAD) {
            painter_arc(painter, v2(at.x + 6, at.y + 6), 11, PI, 1.5f * PI, 4, COLOUR_TEXT);
        } else {
            markers_draw_obstacle(painter, at, tool - TOOL_OBSTACLES, 6);
        }
        if (!input_uses_pad(app->input)) {
            label_draw(painter, v2(rect_right(rect) - 13, at.y), style_value(11, COLOUR_MUTED, ALIGN_CENTRE),
                       phrase("%d", tool + 1).text);
        }
    }
}

static const char *press_hint(const Workshop *workshop) {
    static const char *const hints[] = {
        [AIM_NOTHING] = "Deselect",      [AIM_PART] = "Select or move", [AIM_CLOSE] = "Close the loop",
        [AIM_INSERT] = "Insert a point", [AIM_EXTEND] = "Add a point",  [AIM_PLACE] = "Place"};
    return workshop->drag.kind == DRAG_PART && workshop->steered ? "Put down"
                                                                 : hints[gestures_aim(workshop).kind];
}

static void draw_prompts(App *app, const Prompt *prompts, int count) {
    Rect footer = app->workshop->layout.footer;
    style_prompts(app->ui.painter, v2(footer.x + GROUP_GAP, rect_centre(footer).y), ALIGN_LEFT, prompts,
                  count);
}

static void draw_cursor_prompts(App *app) {
    const Input *input = app->input;
    bool pad = input_uses_pad(input), on_map = app->ui.focus == FOCUS_MAP;
    ControlName accept = input_name(input, CONTROL_ACCEPT), swap = input_name(input, CONTROL_ROLL);
    ControlName erase = input_name(input, pad ? CONTROL_ERASE : CONTROL_DELETE),
                drive = input_name(input, CONTROL_PAUSE);
    Phrase zoom =
        phrase("%s %s", input_name(input, CONTROL_ZOOM_OUT).text, input_name(input, CONTROL_ZOOM_IN).text);
    const Prompt prompts[] = {{accept.text, on_map ? press_hint(app->workshop) : "Choose"},
                              {pad ? swap.text : "Tab", on_map ? "Panels" : "Map"},
                              {zoom.text, "Zoom"},
                              {erase.text, "Delete"},
                              {pad ? drive.text : "T", "Test drive"}};
    draw_prompts(app, prompts, COUNT_OF(prompts));
}

void bars_draw_footer(App *app) {
    const Workshop *workshop = app->workshop;
    if (!app->ui.painter->drawing) {
        return;
    }
    painter_rect(app->ui.painter, workshop->layout.footer, COLOUR_PANEL);
    if (workshop->enlarged) {
        ControlName back = input_name(app->input, CONTROL_BACK);
        const Prompt prompts[] = {{workshop->steered ? "← →" : "Drag", "Look round"},
                                  {back.text, "Back to the map"}};
        draw_prompts(app, prompts, COUNT_OF(prompts));
    } else if (workshop->steered || input_uses_pad(app->input)) {
        draw_cursor_prompts(app);
    } else {
        const Prompt prompts[] = {{"Click", press_hint(workshop)},
                                  {"Right drag", "Pan"},
                                  {"Wheel", "Zoom"},
                                  {"Ctrl Z", "Undo"},
                                  {"Tab", "Panels"},
                                  {"T", "Test drive"}};
        draw_prompts(app, prompts, COUNT_OF(prompts));
    }
}
