#include "app/app.h"

#include "app/screens/backdrop.h"
#include "app/screens/cinema.h"
#include "app/screens/drop.h"
#include "app/screens/editor/editor.h"
#include "app/screens/picker.h"
#include "app/screens/records.h"
#include "app/screens/round.h"
#include "app/screens/visit.h"

#include <stdarg.h>
#include <stdio.h>

#define CURTAIN_S 0.35f

static const struct {
    Control control;
    UiEventType type;
} menu_controls[] = {
    {CONTROL_UP, UI_UP},
    {CONTROL_DOWN, UI_DOWN},
    {CONTROL_LEFT, UI_LEFT},
    {CONTROL_RIGHT, UI_RIGHT},
    {CONTROL_ACCEPT, UI_ACCEPT},
    {CONTROL_BACK, UI_BACK},
    {CONTROL_ERASE, UI_ERASE},
    {CONTROL_DELETE, UI_DELETE},
    {CONTROL_HOME, UI_HOME},
    {CONTROL_END, UI_END},
    {CONTROL_TAB_LEFT, UI_PREVIOUS_TAB},
    {CONTROL_TAB_RIGHT, UI_NEXT_TAB},
};

static void tell(App *app, const Error *error) {
    log_line("%s", error->message);
    app->message = *error;
}

void app_notify(App *app, const char *format, ...) {
    app->toast = (Toast){0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->toast.words.message, sizeof app->toast.words.message, format, arguments);
    va_end(arguments);
}

void app_complain(App *app, const Error *error) {
    log_line("%s", error->message);
    app->toast = (Toast){.words = *error, .alert = true};
}

static void save_preferences(App *app) {
    controls_settle(app);
    Error error;
    if (!preferences_save(&app->preferences, &error)) {
        tell(app, &error);
    }
}

static void run_interface(App *app, UiEvent event, float dt_s) {
    ui_begin(&app->ui, event, dt_s);
    (app->panel ? app->panel : app->screen->interface)(app);
    ui_end(&app->ui);
}

static void enter_next_screen(App *app) {
    const Screen *screen = app->next_screen;
    if (screen->draw_scene != app->screen->draw_scene) {
        app->curtain = 1;
    }
    if (app->screen->leave) {
        app->screen->leave(app);
    }
    // A round that goes on behind a panel does not close it.
    if (!app->panel || screen->draw_scene != round_draw_scene ||
        app->screen->draw_scene != round_draw_scene) {
        app->panel = app->next_panel = NULL;
        app->sound.auditioning = false;
        ui_reset(&app->ui, app->display.painter);
    }
    ui_reset(&app->covered_ui, app->display.painter);
    if (screen == app->tested_by) {
        round_clear(app);
        app->tested_by = NULL;
    }
    if (app->set_round.returns_to &&
        (screen == app->set_round.returns_to || screen == &menu_screen || screen == &chooser_screen)) {
        round_clear(app);
        app->set_round.returns_to = NULL;
    }
    if (screen == &menu_screen) {
        devices_leave_all(input_devices(app->input));
    }
    bool drives_on = screen->driving && app->screen->driving;
    ledger_close(&app->ledger);
    if (!app->toast.alert && app->toast.age_s > 0) { // it spoke of the screen that is being left
        app->toast = (Toast){0};
    }
    app->screen = app->next_screen;
    app->skips_repeats = true;
    window_set_subtitle(app->display.window, screen->subtitle);
    input_set_driving(app->input, screen->driving && !app->panel);
    input_forget_taps(app->input);
    if (!drives_on) { // the disk must not hold up the green light
        save_preferences(app);
    }
    if (screen->enter) {
        screen->enter(app);
    }
}

static void enter_next_panel(App *app) {
    app->covered_ui = app->panel ? app->covered_ui : app->ui;
    app->panel = app->next_panel;
    app->skips_repeats = true;
    if (app->panel) {
        ui_reset(&app->ui, app->display.painter);
        ui_focus(&app->ui, 0);
    } else {
        app->ui = app->covered_ui;
    }
    input_set_driving(app->input, app->screen->driving && !app->panel);
    input_forget_taps(app->input);
    save_preferences(app);
}

static void settle_screen(App *app) {
    if (app->next_panel != app->panel) {
        enter_next_panel(app);
    }
    while (app->next_screen != app->screen) {
        enter_next_screen(app);
    }
}

void app_go(App *app, const Screen *screen) {
    app->next_screen = screen;
}

static bool open_parts(App *app, Error *error) {
    const Options *options = app->options;
    WindowDesc window = {.width = max_int(options->width, 0), .height = max_int(options->height, 0)};
    if (!drop_check_argument(options, error) || !course_open(&app->course, options, error)) {
        return false;
    }
    if (options->verb == VERB_PLAY || options->verb == VERB_MENU) {
        app->head_start = venue_start(&app->course.track);
    }
    if (!display_open(&app->display, window, error)) {
        return false;
    }
    if (!telemetry_open(&app->telemetry, options->telemetry_path, error)) {
        display_close(&app->display);
        return false;
    }
    return true;
}

static void go_to_first_screen(App *app) {
    const Options *options = app->options;
    app_go(app, options->verb == VERB_PLAY ? &loading_screen : &menu_screen);
    if (options->verb == VERB_JOIN) {
        visit_join(app, options->address, options->password);
        app->lan.from_command_line = true;
    } else if (options->verb == VERB_EDIT) {
        editor_open(app, options->file);
    } else if (options->verb == VERB_REPLAY &&
               !cinema_open_file(app, options->file, &menu_screen, &app->message)) {
        app->quitting = app->failed = true;
    }
    enter_next_screen(app);
}

App *app_open(const Options *options, Error *error) {
    Arena arena = {0};
    App *app = ARENA_NEW(&arena, App);
    app->arena = arena;
    app->options = options;
    app->screen = &menu_screen;
    app->viewing.hud_hidden = options->no_hud;
    if (!open_parts(app, error)) {
        venue_free(app->head_start);
        arena_free(&app->arena);
        return NULL;
    }
    app->input = input_create(app->display.window);
    sound_open(&app->sound, app->course.seed);
    for (int model = 0; model < CAR_MODEL_COUNT; model++) {
        car_spec_load(&app->car_specs[model], model);
    }
    Error warning;
    if (!preferences_load(&app->preferences, options,
                          quality_preset_for(renderer_name(app->display.renderer)), &warning)) {
        tell(app, &warning);
    }
    settings_start(app);
    if (!controls_file_load(&app->controls.file, input_devices(app->input), &warning)) {
        tell(app, &warning);
    }
    app->weather = options->weather == OPTION_UNSET ? WEATHER_DRY : options->weather;
    app->twists = options->twists;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        app->pod_cameras[player] = options->camera == OPTION_UNSET ? CAMERA_COCKPIT : options->camera;
    }
    sofa_init(app);
    go_to_first_screen(app);
    return app;
}

bool app_close(App *app, Error *error) {
    save_preferences(app);
    if (app->screen->leave) {
        app->screen->leave(app);
    }
    visit_end(app); // its thread writes the telemetry
    cJSON_Delete(app->lan.report);
    bool complete = telemetry_close(&app->telemetry, error) && !app->failed;
    if (app->failed) {
        *error = app->message;
    }
    snapshot_wait(&app->snapshot);
    venue_free(app->head_start);
    editor_close(app);
    records_close(app);
    picker_close(app);
    ledger_close(&app->ledger);
    ghost_free(app->rival);
    stage_clear(&app->backdrop);
    sound_close(&app->sound);
    input_free(app->input);
    display_close(&app->display);
    arena_free(&app->arena);
    return complete;
}

static UiEvent ui_event_from(const App *app, const InputEvent *event) {
    UiEvent result = {
        .from_pad = input_uses_pad(app->input),
        .at = glms_vec2_divs(event->pointer_px, app->display.painter->px_per_unit),
        .notches = event->notches,
        .text = event->text,
    };
    switch (event->type) {
    case INPUT_TEXT:
        result.type = UI_TEXT;
        break;
    case INPUT_POINT:
        result.type = UI_POINT;
        break;
    case INPUT_CLICK:
        result.type = UI_CLICK;
        break;
    case INPUT_OTHER_CLICK: // the editor has its own use for it
        result.type = app->screen->guards_work ? UI_NOTHING : UI_BACK;
        break;
    case INPUT_SCROLL:
        result.type = UI_SCROLL;
        break;
    default:
        for (int i = 0; i < COUNT_OF(menu_controls); i++) {
            result.type = event->controls & menu_controls[i].control ? menu_controls[i].type : result.type;
        }
    }
    return result;
}

// A key that both writes and means something does only one of the two.
static bool is_for_the_screen(App *app, const InputEvent *event) {
    bool skipped = event->type == INPUT_TEXT ? app->skips_text : event->types && ui_is_typing(&app->ui);
    app->skips_text = false;
    app->skips_repeats &= event->type != INPUT_PRESS || event->repeated;
    return !skipped && !(event->repeated && app->skips_repeats);
}

static void handle_event(App *app, const InputEvent *event) {
    app->lan.shows_link ^= (event->controls & CONTROL_LINK_STATS) != 0;
    if (event->type == INPUT_QUIT && !app->screen->guards_work) {
        app->quitting |= !app->workshop || editor_may_quit(app);
    } else if (event->type == INPUT_DROP && !app->screen->guards_work) {
        drop_open(app, event->path);
        settle_screen(app);
    }
    if (event->controls & CONTROL_FULLSCREEN) {
        window_toggle_fullscreen(app->display.window);
    }
    app->snapshot.wanted |= (event->controls & CONTROL_SNAPSHOT) != 0;
    // In a menu, a letter is typed.
    Controls typed = app->screen->driving ? 0 : CONTROL_MOTION_BLUR;
    viewing_handle(&app->viewing, event->controls & ~typed, &app->preferences);
    app->event = *event;
    app->pressed = event->controls;
    app->interrupted = event->type == INPUT_INTERRUPTION;
    UiEvent ui_event = ui_event_from(app, event);
    int old_focus = app->ui.focus;
    run_interface(app, ui_event, 0);
    sound_answer(&app->sound, &app->ui, ui_event.type, old_focus);
    app->event = (InputEvent){0};
    app->pressed = 0;
    app->interrupted = false;
    bool was_driving = app->screen->driving && !app->panel; // when keys write nothing
    settle_screen(app);
    if (app->ui.item_count == 0 && app->panel) { // the next key must find the panel's fields
        run_interface(app, (UiEvent){0}, 0);
    }
    app->skips_text = event->types && !was_driving && ui_is_typing(&app->ui);
}

static void update_sound(App *app) {
    bool hears_race =
        app->race.started && app->screen->draw_scene != backdrop_draw_scene && app->screen != &lobby_screen;
    Stage *film = cinema_stage(app), *live = hears_race ? &app->race : &app->backdrop;
    sound_update(&app->sound, film ? film : live, film || app->screen->driving,
                 &app->preferences.values[PREFER_VOLUMES]);
}

void app_update(App *app, double elapsed_s) {
    app->fresh_start = false;
    for (InputEvent event; !app->quitting && input_next(app->input, &event);) {
        if (is_for_the_screen(app, &event)) {
            handle_event(app, &event);
        }
    }
    app->skips_text = false;
    if (app->party.guest && !app->quitting) {
        visit_follow(app);
        settle_screen(app);
    }
    if (app->screen->advance && !app->quitting) {
        app->screen->advance(app, app->fresh_start ? 0 : elapsed_s);
        settle_screen(app);
    }
    input_set_aiming(app->input, app->screen->driving && !app->panel && round_is_aimed(app));
    settings_follow(app, (float)elapsed_s);
    update_sound(app);
}

void app_draw(App *app, float elapsed_s) {
    Display *display = &app->display;
    bool hud_alone = app->screen->driving && !app->panel && !stage_is_split(&app->race);
    viewing_apply(&app->viewing, &app->preferences, hud_alone, display);
    display_begin_frame(display);
    bool has_scene = app->screen->draw_scene && app->screen->draw_scene(app);

    painter_begin(display->painter);
    app->curtain = has_scene ? approach(app->curtain, 0, elapsed_s / CURTAIN_S) : 1;
    display->painter->layer.opacity = smoothstep(0, 1, app->curtain);
    style_night_sky(display->painter);
    display->painter->layer = LAYER_PLAIN;
    run_interface(app, (UiEvent){0}, elapsed_s);
    toast_draw(&app->toast, display->painter, elapsed_s);
    viewing_finish_frame(&app->viewing, display, elapsed_s);
    painter_end(display->painter);
    snapshot_finish_frame(&app->snapshot, display, elapsed_s);
}
