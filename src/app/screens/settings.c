#include "app/screens/settings.h"

#include "app/screens/backdrop.h"
#include "app/screens/settings_tabs.h"
#include "ui/dialog.h"

#define WIDTH 920.0f
#define TOP 100.0f
#define FOOTER_ROOM 44.0f
#define BUTTON_HEIGHT 48.0f

static void close_settings(App *app) {
    app->sound.auditioning = false;
    if (app->panel) {
        app->next_panel = app->settings.returns_to;
    } else {
        app_go(app, &menu_screen);
    }
}

// The heading, and what is left under it.
static Rect begin_page(App *app, const char *caption, const char *title) {
    Rect area = parts_area(app);
    app->ui.painter->layer = LAYER_PLAIN;
    parts_shade(app);
    ui_slide_in(&app->ui, 0);
    parts_heading(app, caption, title);
    return (Rect){area.x, area.y + TOP, WIDTH, area.height - TOP - FOOTER_ROOM};
}

static Rect last_row(Rect room) {
    return (Rect){room.x, rect_bottom(room) - BUTTON_HEIGHT, room.width, BUTTON_HEIGHT};
}

static void run_tabs(App *app) {
    Ui *ui = &app->ui;
    Rect room = begin_page(app, "Saved as you go", "Options");
    settings_run_tabs(app, room);
    int first_button = ui->item_count;
    Rect row = last_row(room);
    if (widget_button(ui, rect_column(row, 0, 4, WIDGET_GAP), "Controls", BUTTON_PLAIN)) {
        controls_open(app);
    }
    if (widget_button(ui, rect_column(row, 1, 4, WIDGET_GAP), "Credits", BUTTON_PLAIN)) {
        app->settings.credits = (Credits){0};
        app->settings.next_page = SETTINGS_CREDITS;
    }
    if (widget_button(ui, rect_column(row, 2, 4, WIDGET_GAP), "Defaults", BUTTON_PLAIN)) {
        app->settings.next_page = SETTINGS_RESTORE;
    }
    if (widget_way_out(ui, rect_column(row, 3, 4, WIDGET_GAP), "Back")) {
        close_settings(app);
    }
    bool presses = ui->focus >= first_button || ui->focus == ui_find(ui, "Resolution") || ui_is_typing(ui);
    const Hint hints[] = {{CONTROL_TAB_LEFT | CONTROL_TAB_RIGHT, "Page"},
                          presses ? (Hint){CONTROL_ACCEPT, "Select"}
                                  : (Hint){CONTROL_LEFT | CONTROL_RIGHT, "Change"},
                          {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

static void draw_size(const void *sizes, Painter *painter, Rect row, int index) {
    label_draw(painter, v2(row.x + 16, rect_centre(row).y), style_value(18, COLOUR_TEXT, ALIGN_LEFT),
               settings_name_size(((const WindowSize *)sizes)[index]).text);
}

static void run_sizes(App *app) {
    Ui *ui = &app->ui;
    SettingsPanel *panel = &app->settings;
    WindowMode mode = window_mode(app->display.window);
    WindowSize sizes[SETTINGS_MOST_SIZES];
    int count = settings_list_sizes(app->display.window, sizes);
    for (int i = 0; i < count && !ui->laid_out; i++) {
        if (i == 0 || (sizes[i].width >= mode.size.width && sizes[i].height >= mode.size.height)) {
            panel->size = (ListState){.selected = i};
        }
    }
    Rect room = begin_page(app, mode.fullscreen ? "Full screen" : "Window", "Resolution");
    room.width = COLUMN_WIDTH;
    Rect row = last_row(room);
    room.height -= BUTTON_HEIGHT + WIDGET_GAP;
    List list = {
        .count = count, .draw_row = draw_size, .context = sizes, .empty = "This display offers no others."};
    bool chosen = list_run(ui, room, &panel->size, list);
    chosen |= widget_button(ui, rect_half(row, 0, WIDGET_GAP), "Try it", BUTTON_PLAIN);
    if (chosen && count > 0) {
        mode.size = sizes[panel->size.selected];
        settings_try(app, mode);
    }
    if (widget_way_out(ui, rect_half(row, 1, WIDGET_GAP), "Back")) {
        panel->next_page = SETTINGS_TABS;
    }
    const Hint hints[] = {
        {CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Try"}, {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

// A player who can see nothing, and presses anything, gets the old picture back.
static void run_trial(App *app) {
    Monitor *monitor = &app->settings.monitor;
    Phrase text = phrase("It goes back to how it was in %d s.", (int)ceilf(monitor->trial_left_s));
    int answer =
        dialog_ask(&app->ui, (Dialog){"Keep this display?", text.text, {"Keep", "Go back"}, .usual = 1});
    Error error;
    if (answer == 0) {
        monitor_keep(monitor, &app->preferences);
    } else if (answer == 1 && !monitor_revert(monitor, &error)) {
        app_complain(app, &error);
    }
    if (monitor->trial_left_s <= 0) {
        app->settings.next_page = SETTINGS_TABS;
    }
}

static void run_restore(App *app) {
    int answer = dialog_ask(&app->ui, (Dialog){"Restore the defaults?",
                                               "Graphics, comfort, sound and units go back to how they came. "
                                               "Your window, name, controls and records stay as they are.",
                                               {"Restore", "Cancel"},
                                               .usual = 1});
    if (answer == 0) {
        preferences_restore(&app->preferences);
        window_set_vsync(app->display.window, app->preferences.values[PREFER_VSYNC]);
    }
    if (answer != DIALOG_UNANSWERED) {
        app->settings.next_page = SETTINGS_TABS;
    }
}

static void run_credits(App *app) {
    if (credits_run(app, &app->settings.credits)) {
        app->settings.next_page = SETTINGS_TABS;
    }
}

static void turn_page(App *app) {
    SettingsPanel *panel = &app->settings;
    panel->covered_ui = panel->page == SETTINGS_TABS ? app->ui : panel->covered_ui;
    panel->page = panel->next_page;
    if (panel->page == SETTINGS_TABS) {
        app->ui = panel->covered_ui;
    } else {
        ui_reset(&app->ui, app->display.painter);
    }
    app->skips_repeats = true;
    ui_begin(&app->ui, (UiEvent){0}, 0);
}

static void settings_panel(App *app) {
    static void (*const pages[])(App * app) = {
        [SETTINGS_TABS] = run_tabs,       [SETTINGS_SIZES] = run_sizes,     [SETTINGS_TRIAL] = run_trial,
        [SETTINGS_RESTORE] = run_restore, [SETTINGS_CREDITS] = run_credits,
    };
    SettingsPanel *panel = &app->settings;
    app->sound.auditioning = false;
    pages[panel->page](app);
    if (panel->next_page != panel->page) {
        turn_page(app);
        pages[panel->page](app); // the next event must find its widgets
    }
}

static void enter(App *app) {
    app->settings.page = app->settings.next_page = SETTINGS_TABS;
}

void settings_open(App *app) {
    enter(app);
    app->settings.returns_to = app->panel;
    app->next_panel = settings_panel;
}

void settings_start(App *app) {
    Error error;
    if (!monitor_start(&app->settings.monitor, app->display.window, &app->preferences,
                       app->options->width > 0, &error)) {
        app_complain(app, &error);
    }
    display_fit(&app->display);
    settings_follow(app, 0);
}

void settings_follow(App *app, float elapsed_s) {
    Error error;
    if (!monitor_follow(&app->settings.monitor, &app->preferences, elapsed_s, &error)) {
        app_complain(app, &error);
    }
    bool shows_scene = app->curtain == 0 && renderer_stats(app->display.renderer).draw_calls > 0;
    viewing_pace(&app->viewing, &app->preferences, &app->display, shows_scene ? elapsed_s : 0,
                 app->screen->driving);
    Taste taste = viewing_taste(&app->viewing, &app->preferences);
    bool widens = taste.widening_rad != app->race.taste.widening_rad;
    app->race.taste = taste;
    if (widens && app->race.started && !app->screen->advance) { // a paused camera must show it too
        stage_follow(&app->race, 0);
    }
}

const Screen settings_screen = {.subtitle = "Options",
                                .enter = enter,
                                .advance = backdrop_advance,
                                .draw_scene = backdrop_draw_scene,
                                .interface = settings_panel};
