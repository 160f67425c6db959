#include "app/screens/controls.h"

#include "app/screens/controls_dialogs.h"
#include "app/screens/controls_monitor.h"
#include "app/screens/parts.h"

#define TOP 104.0f
#define FOOTER_ROOM 32.0f
#define GUTTER 24.0f
#define WIDEST_PAGE 860.0f
#define PADDING 20.0f
#define CELL_WIDTH 180.0f
#define BINDING_HEIGHT 42.0f
#define MONITOR_HEIGHT 190.0f
#define AXES_HEIGHT 52.0f
#define SAMPLE_RUMBLE 0.7f

// The first are groups of actions.
enum { TAB_FEEL = ACTIONS_MENUS + 1, TAB_AIDS, TAB_TAG, TAB_AIM, TAB_COUNT };
static const char *const tab_names[TAB_COUNT] = {"Driving", "Game", "Menus", "Feel", "Aids", "Tag", "Aim"};

static const char *const tune_notes[TUNE_COUNT] = {
    [TUNE_STEER_DEAD_ZONE] = "Raise it if the car steers when you do not.",
    [TUNE_PEDAL_DEAD_ZONE] = "Raise it if the throttle or the brake never quite lets go.",
    [TUNE_SENSITIVITY] = "Lower is finer near the middle. At 100 the car follows in proportion.",
    [TUNE_RANGE] = "How much of the whole travel gives full lock.",
    [TUNE_RUMBLE] = "Impacts, kerbs, loose ground and sliding tyres.",
    [TUNE_GYRO] = "Turn the pad like a wheel. Higher needs less turning, and 0 is off.",
    [TUNE_FORCE] = "The pull of the front tyres. It goes light as they lose grip.",
    [TUNE_FORCE_REVERSED] = "Switch it if the wheel pulls into a bend instead of back to the centre.",
    [TUNE_AIM_SPEED] =
        "How fast the mouse, the stick or the keys turn your pod. Twenty more is twice as fast.",
    [TUNE_AIM_INVERTED] = "Push forward to look down, as in an aircraft.",
    [TUNE_GYRO_AIM] =
        "Point the pad to aim, as well as the stick. At 25 the view turns as far as the pad, and 0 is off.",
};

static const struct {
    const char *label, *note;
} aid_texts[AID_COUNT] = {
    [AID_MANUAL_GEARS] = {"Manual gears", "You change gear yourself. Reverse is the gear below first."},
    [AID_TRACTION_CONTROL] = {"Traction control", "Eases the throttle when the driven wheels spin."},
    [AID_ABS] = {"ABS", "Keeps the wheels turning under hard braking, so that you can steer."},
    [AID_DRIFT_ASSIST] = {"Drift assist", "Steers into a slide for you."},
};

static Device *chosen_device(App *app) {
    return &input_devices(app->input)->slots[app->controls.device];
}

static void draw_note(Painter *painter, Rect row, const char *note) {
    LabelStyle style = style_body(17, COLOUR_MUTED, ALIGN_LEFT);
    style.max_width = row.width - 2 * PADDING;
    label_paragraph(painter, v2(row.x + PADDING, row.y + 18), style, note);
}

static void pick_device(App *app, Rect rect) {
    Ui *ui = &app->ui;
    ControlsPanel *panel = &app->controls;
    UiItem item = widget_row(ui, rect, "", BUTTON_PLAIN);
    ui_name(ui, "Device");
    int step = item.focused ? ui_take(ui, UI_RIGHT) + ui_take(ui, UI_ACCEPT) - ui_take(ui, UI_LEFT) : 0;
    if (item.clicked) {
        step = ui->event.at.x < rect.x + rect.width / 4 ? -1 : 1;
    }
    panel->device = wrap_int(panel->device + step, MAX_DEVICES);
    while (!chosen_device(app)->connected) {
        panel->device = wrap_int(panel->device + (step < 0 ? -1 : 1), MAX_DEVICES);
    }
    int place = 0, count = 0;
    for (int i = 0; i < MAX_DEVICES; i++) {
        count += input_devices(app->input)->slots[i].connected;
        place = i == panel->device ? count : place;
    }
    vec2s centre = rect_centre(rect);
    Colour arrow = colour_mix(COLOUR_MUTED, COLOUR_ACCENT, item.glow);
    style_chevron(ui->painter, v2(rect.x + PADDING + 4, centre.y), -1, arrow);
    style_chevron(ui->painter, v2(rect_right(rect) - PADDING - 4, centre.y), 1, arrow);
    LabelStyle name = style_display(18, COLOUR_TEXT, ALIGN_CENTRE);
    name.max_width = rect.width - 4 * PADDING;
    label_draw(ui->painter, centre, name, chosen_device(app)->profile->name);
    label_draw(ui->painter, v2(rect_right(rect) - 2, rect.y - 14), style_caption(COLOUR_MUTED, ALIGN_RIGHT),
               phrase("DEVICE %d OF %d", place, count).text);
}

typedef struct {
    const Device *device;
    int actions[MAX_ACTIONS];
    int count, selected, slot;
    Rect page;
} BindingRows;

static Rect cell_of(Rect page, float middle, int slot) {
    float right = rect_right(page) - 32 - (BINDINGS_PER_ACTION - 1 - slot) * (CELL_WIDTH + WIDGET_GAP);
    return (Rect){right - CELL_WIDTH, middle - 15, CELL_WIDTH, 30};
}

static void draw_binding_row(const void *context, Painter *painter, Rect row, int index) {
    const BindingRows *rows = context;
    const ControlAction *action = &action_table[rows->actions[index]];
    float middle = rect_centre(row).y;
    label_draw(painter, v2(row.x + 12, middle), style_body(18, COLOUR_TEXT, ALIGN_LEFT), action->label);
    for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++) {
        InputSource source = rows->device->profile->bindings[rows->actions[index]][slot];
        bool chosen = index == rows->selected && slot == rows->slot, bound = source.type != SOURCE_NONE;
        float level = device_source_level(rows->device, source, action->control);
        Rect cell = cell_of(rows->page, middle, slot);
        Colour plain = colour_faded(COLOUR_FAINT, bound ? 1 : 0.35f);
        painter_panel(painter, cell, 6, chosen ? COLOUR_ACCENT : plain);
        painter_outline(painter, cell, 6, 2, colour_faded(COLOUR_TEXT, level));
        LabelStyle style =
            style_value(16, chosen ? COLOUR_NIGHT : (bound ? COLOUR_TEXT : COLOUR_MUTED), ALIGN_CENTRE);
        style.max_width = cell.width - 12;
        label_draw(painter, rect_centre(cell), style, bound ? device_label(rows->device, source).text : "–");
    }
}

// Returns whether the pointer was on a cell, and chooses its column.
static bool point_at_cell(ControlsPanel *panel, Rect page, vec2s at) {
    for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++) {
        if (rect_holds(page, at) && rect_holds(cell_of(page, at.y, slot), at)) {
            panel->slot = slot;
            return true;
        }
    }
    return false;
}

static Asking run_bindings(App *app, Rect page) {
    Ui *ui = &app->ui;
    ControlsPanel *panel = &app->controls;
    bool other_click = app->event.type == INPUT_OTHER_CLICK;
    bool on_cell = (ui->event.type == UI_CLICK || other_click) && point_at_cell(panel, page, ui->event.at);
    if (on_cell) {
        ui->event.type = UI_CLICK; // either button selects the row
    }
    bool focused = ui->focus == ui->item_count;
    if (focused) {
        panel->slot = wrap_int(panel->slot + ui_take_sideways(ui), BINDINGS_PER_ACTION);
    }
    BindingRows rows = {.device = chosen_device(app),
                        .page = page,
                        .selected = focused ? panel->list.selected : -1,
                        .slot = panel->slot};
    for (int i = 0; i < action_table_size; i++) {
        if ((int)action_table[i].group == (panel->tab == TAB_TAG ? ACTIONS_TAG : panel->tab) &&
            profile_has_action(rows.device->profile, i)) {
            rows.actions[rows.count++] = i;
        }
    }
    int before = panel->list.selected;
    bool opened = list_run(ui, page, &panel->list,
                           (List){.count = rows.count,
                                  .row_height = BINDING_HEIGHT,
                                  .draw_row = draw_binding_row,
                                  .context = &rows,
                                  .empty = "Both halves use the whole keyboard's keys for these."});
    ui_name(ui, "Bindings");
    opened |= on_cell && panel->list.selected != before;
    if (rows.count == 0) {
        return ASKING_NOTHING;
    }
    panel->binding = (Binding){panel->device, rows.actions[panel->list.selected], panel->slot};
    if ((opened && other_click) || (focused && (ui_take(ui, UI_ERASE) || ui_take(ui, UI_DELETE)))) {
        controls_bind(app, panel->binding, (InputSource){0});
        return ASKING_NOTHING;
    }
    return opened ? ASKING_SOURCE : ASKING_NOTHING;
}

static bool can_tune(const Device *device, Tune tune) {
    switch (tune) {
    case TUNE_RUMBLE:
        return device->has_rumble;
    case TUNE_AIM_SPEED:
    case TUNE_AIM_INVERTED:
        return true;
    case TUNE_GYRO:
    case TUNE_GYRO_AIM:
        return device->has_gyro;
    case TUNE_FORCE:
    case TUNE_FORCE_REVERSED:
        return device->motors.haptic != NULL;
    default:
        return device->joystick != NULL;
    }
}

static bool tune_row(Ui *ui, Rect row, const TuneSpec *spec, int *value) {
    bool on = *value, changed = spec->high == 1
                                    ? widget_toggle(ui, row, spec->label, &on)
                                    : widget_slider(ui, row, spec->label, value, spec->high, spec->step);
    *value = spec->high == 1 ? on : max_int(*value, spec->low);
    return changed;
}

static void run_feel(App *app, Rect page) {
    Device *device = chosen_device(app);
    Rect row = {page.x, page.y, page.width, WIDGET_HEIGHT - 4};
    bool aims = app->controls.tab == TAB_AIM;
    const char *note =
        device->joystick || aims
            ? ""
            : "Keys are either down or up. Choose a pad or a wheel to set its dead zones, sensitivity, rumble and force.";
    for (int tune = 0; tune < TUNE_COUNT; tune++) {
        if (!can_tune(device, tune) || (tune >= TUNE_AIM_SPEED) != aims) {
            continue;
        }
        bool changed = tune_row(&app->ui, rect_next_row(&row, WIDGET_GAP), &tune_specs[tune],
                                &device->profile->tuning[tune]);
        note = ui_last_has_focus(&app->ui) ? tune_notes[tune] : note;
        if (changed && tune == TUNE_RUMBLE) {
            motors_run(&device->motors, device->joystick,
                       motors_mix(&device->motors, device->profile, (Feedback){.heavy = SAMPLE_RUMBLE}, 1));
        }
    }
    draw_note(app->ui.painter, row, note);
}

static void run_aids(App *app, Rect page) {
    ControlsPanel *panel = &app->controls;
    Devices *devices = input_devices(app->input);
    Rect row = {page.x, page.y, page.width, WIDGET_HEIGHT};
    int number = min_int(panel->player + 1, devices_player_count(devices));
    if (devices_player_count(devices) > 1) {
        widget_stepper(&app->ui, rect_next_row(&row, WIDGET_GAP), "Player", &number, 1,
                       devices_player_count(devices));
    }
    panel->player = number - 1;
    const char *note = "Aids go with the player, whatever the device.";
    for (int aid = 0; aid < AID_COUNT; aid++) {
        widget_toggle(&app->ui, rect_next_row(&row, WIDGET_GAP), aid_texts[aid].label,
                      &devices->aids[panel->player][aid]);
        note = ui_last_has_focus(&app->ui) ? aid_texts[aid].note : note;
    }
    draw_note(app->ui.painter, row, note);
}

static Asking run_page(App *app, Rect page) {
    ControlsPanel *panel = &app->controls;
    Rect tabs = {page.x, page.y, page.width, WIDGET_HEIGHT};
    int tabs_index = app->ui.item_count;
    if (widget_tabs(&app->ui, tabs, &panel->tab, tab_names, TAB_COUNT)) {
        panel->list = (ListState){0};
        ui_focus(&app->ui, min_int(app->ui.focus, tabs_index + 1));
    }
    page.y += WIDGET_HEIGHT + WIDGET_GAP;
    page.height -= WIDGET_HEIGHT + WIDGET_GAP;
    if (panel->tab == TAB_FEEL || panel->tab == TAB_AIM) {
        run_feel(app, page);
    } else if (panel->tab == TAB_AIDS) {
        run_aids(app, page);
    } else {
        return run_bindings(app, page);
    }
    return ASKING_NOTHING;
}

static Asking run_buttons(App *app, Rect column) {
    Ui *ui = &app->ui;
    Asking asking = ASKING_NOTHING;
    bool is_joystick = chosen_device(app)->profile->kind == DEVICE_JOYSTICK;
    Rect monitor = {column.x, column.y + WIDGET_HEIGHT + WIDGET_GAP, column.width,
                    MONITOR_HEIGHT + is_joystick * AXES_HEIGHT};
    controls_draw_monitor(ui->painter, monitor, input_devices(app->input), app->controls.device);
    Rect row = {column.x, rect_bottom(monitor) + WIDGET_GAP, column.width, WIDGET_HEIGHT};
    if (is_joystick && widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Calibrate", BUTTON_PLAIN)) {
        app->controls.step = 0;
        asking = ASKING_STROKE;
    }
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Restore defaults", BUTTON_PLAIN)) {
        asking = ASKING_TO_RESTORE;
    }
    if (widget_way_out(ui, row, "Back") || app->pressed & CONTROL_PAUSE) {
        app->next_panel = app->controls.returns_to;
        return ASKING_NOTHING;
    }
    return asking;
}

static void draw_footer(App *app, Rect page) {
    bool on_binding = app->ui.focus == ui_find(&app->ui, "Bindings") &&
                      (app->controls.tab < TAB_FEEL || app->controls.tab == TAB_TAG);
    int first_button = ui_find(&app->ui, "Restore defaults") - (ui_find(&app->ui, "Calibrate") >= 0);
    bool on_value = !on_binding && app->ui.focus < first_button;
    const Hint hints[] = {{CONTROL_BACK, "Back"},
                          {CONTROL_TAB_LEFT | CONTROL_TAB_RIGHT, "Page"},
                          {CONTROL_UP | CONTROL_DOWN, "Move"},
                          on_value ? (Hint){CONTROL_LEFT | CONTROL_RIGHT, "Change"}
                                   : (Hint){CONTROL_ACCEPT, on_binding ? "Rebind" : "Select"},
                          {CONTROL_ERASE, "Clear"}};
    parts_footer(app, hints, COUNT_OF(hints) - !on_binding);
    if (on_binding && !input_uses_pad(app->input)) {
        label_draw(app->ui.painter, v2(rect_right(page), rect_bottom(parts_area(app))),
                   style_body(15, COLOUR_MUTED, ALIGN_RIGHT), "A right click also clears");
    }
}

static void controls_panel(App *app) {
    parts_veil(app);
    if (app->controls.asking != ASKING_NOTHING) {
        controls_run_dialog(app);
        return;
    }
    Rect area = parts_area(app);
    ui_slide_in(&app->ui, 0);
    parts_heading(app, "Settings", "Controls");
    Rect column = {area.x, area.y + TOP, COLUMN_WIDTH, area.height - TOP - FOOTER_ROOM};
    Rect page = {rect_right(column) + GUTTER, column.y,
                 fminf(area.width - COLUMN_WIDTH - GUTTER, WIDEST_PAGE), column.height};

    pick_device(app, (Rect){column.x, column.y, column.width, WIDGET_HEIGHT});
    device_follow_profile(chosen_device(app));
    Asking of_page = run_page(app, page);
    Asking of_buttons = run_buttons(app, column);
    draw_footer(app, page);
    if (app->next_panel == controls_panel && (of_page != ASKING_NOTHING || of_buttons != ASKING_NOTHING)) {
        controls_ask(app, of_page != ASKING_NOTHING ? of_page : of_buttons);
    }
}

void controls_open(App *app) {
    ControlsPanel *panel = &app->controls;
    panel->returns_to = app->panel;
    panel->device = input_devices(app->input)->last_used;
    panel->tab = panel->slot = 0;
    panel->list = (ListState){0};
    app->next_panel = controls_panel;
}

void controls_settle(App *app) {
    Devices *devices = input_devices(app->input);
    if (app->panel != controls_panel) { // a network round may move on behind it
        app->controls.asking = ASKING_NOTHING;
        input_stop_listening(app->input);
    }
    for (int i = 0; i < MAX_DEVICES; i++) {
        device_follow_profile(&devices->slots[i]);
    }
    Error error;
    if (!controls_file_save(&app->controls.file, devices, &error)) {
        app_complain(app, &error);
    }
}
