// The replay viewer's panel, and the keys that work wherever its focus is.
#include "app/screens/cinema_state.h"

#include "app/recording.h"
#include "app/screens/parts.h"
#include "app/screens/round.h"
#include "sim/pod.h"

#define PANEL_WIDTH 780.0f
#define PANEL_HEIGHT 110.0f
#define PADDING 8.0f
#define ROW_HEIGHT 30.0f
#define GAP 5.0f
#define CLOCK_WIDTH 86.0f
#define SCRUB_S 2.0f
// While it plays, the panel goes when it has been left alone for this long.
#define LINGER_S 4.0f
#define HINTS_S 7.0f
#define FADE_S 0.4f

typedef enum { ICON_SLOWER, ICON_STEP_BACK, ICON_PLAY, ICON_PAUSE, ICON_STEP, ICON_FASTER } Icon;

// Takes a place of this width from the left of the row.
static Rect next_place(Rect *row, float width) {
    Rect place = {row->x, row->y, width, row->height};
    row->x += width + GAP;
    row->width -= width + GAP;
    return place;
}

static Rect last_place(Rect *row, float width) {
    row->width -= width + GAP;
    return (Rect){rect_right(*row) + GAP, row->y, width, row->height};
}

// Draws an empty button, and gives the colour for what goes on it.
static bool key_cap(Ui *ui, Rect rect, const char *name, Colour *ink) {
    UiItem item = ui_item(ui, rect, false);
    ui_name(ui, name);
    painter_panel(ui->painter, rect, 7, colour_mix(COLOUR_FAINT, COLOUR_ACCENT, item.glow));
    *ink = colour_mix(COLOUR_TEXT, COLOUR_NIGHT, item.glow);
    return ui_pressed(ui, item);
}

static bool text_button(Ui *ui, Rect rect, const char *label) {
    Colour ink;
    bool pressed = key_cap(ui, rect, label, &ink);
    label_draw(ui->painter, rect_centre(rect), style_value(14, ink, ALIGN_CENTRE), label);
    return pressed;
}

static bool value_button(Ui *ui, Rect rect, const char *label, const char *value) {
    Colour ink;
    bool pressed = key_cap(ui, rect, label, &ink);
    vec2s at = v2(rect.x + 12, rect_centre(rect).y);
    at.x += label_draw(ui->painter, at, style_caption(colour_faded(ink, 0.65f), ALIGN_LEFT),
                       phrase_capitals(label).text) +
            10;
    LabelStyle style = style_value(15, ink, ALIGN_LEFT);
    style.max_width = rect_right(rect) - at.x - 8;
    label_draw(ui->painter, at, style, value);
    return pressed;
}

static void draw_triangle(Painter *painter, vec2s at, float direction, float size, Colour ink) {
    float reach = direction * size;
    vec2s points[] = {v2(at.x - 0.8f * reach, at.y - reach), v2(at.x + 0.9f * reach, at.y),
                      v2(at.x - 0.8f * reach, at.y + reach)};
    painter_polygon(painter, points, COUNT_OF(points), ink);
}

static bool icon_button(Ui *ui, Rect rect, const char *name, Icon icon) {
    Colour ink;
    bool pressed = key_cap(ui, rect, name, &ink);
    Painter *painter = ui->painter;
    vec2s at = rect_centre(rect);
    float direction = icon < ICON_PLAY ? -1 : 1;
    switch (icon) {
    case ICON_PLAY:
        draw_triangle(painter, v2(at.x + 1, at.y), 1, 8, ink);
        break;
    case ICON_PAUSE:
        painter_panel(painter, rect_around(v2(at.x - 4, at.y), 4, 15), 1, ink);
        painter_panel(painter, rect_around(v2(at.x + 4, at.y), 4, 15), 1, ink);
        break;
    case ICON_STEP_BACK:
    case ICON_STEP:
        painter_panel(painter, rect_around(v2(at.x - 6 * direction, at.y), 3, 12), 1, ink);
        draw_triangle(painter, v2(at.x + 3 * direction, at.y), direction, 6, ink);
        break;
    case ICON_SLOWER:
    case ICON_FASTER:
        draw_triangle(painter, v2(at.x - 5, at.y), direction, 6, ink);
        draw_triangle(painter, v2(at.x + 5, at.y), direction, 6, ink);
        break;
    }
    return pressed;
}

static float share_of(const ReplayLabel *label, float time_s) {
    return ramp(label->first_tick, max_int(label->last_tick, label->first_tick + 1), time_s * TICK_HZ);
}

// A lap's mark is where it ends. The laps of a flying start are counted from where the record lap began.
static void draw_lap_marks(Painter *painter, Rect bar, const Replay *replay, int seat) {
    const Standing *standing = replay_standing(replay, seat);
    float start_s = standing->record_start_ms / 1000.0f;
    for (int lap = 0; lap < standing->record_lap; lap++) {
        start_s -= standing->lap_ms[lap] / 1000.0f;
    }
    for (int lap = 0; lap <= standing->laps; lap++) {
        float x = bar.x + bar.width * share_of(&replay->label, start_s);
        painter_panel(painter, rect_around(v2(x, rect_centre(bar).y), 2, 16), 1, COLOUR_TEXT);
        start_s += lap < standing->laps ? standing->lap_ms[lap] / 1000.0f : 0;
    }
}

static void run_timeline(App *app, Rect row) {
    Ui *ui = &app->ui;
    Cinema *cinema = app->cinema;
    const ReplayLabel *label = &cinema->replay->label;
    Rect now = next_place(&row, CLOCK_WIDTH), length = last_place(&row, CLOCK_WIDTH);
    Rect bar = rect_around(rect_centre(row), row.width - 20, 6);
    vec2s pointer = ui->event.at;
    if (cinema->dragging) { // wherever the pointer strays, it stays the timeline's
        ui_take(ui, UI_POINT);
    }
    UiItem item = ui_item(ui, row, true);
    ui_name(ui, "Timeline");
    if (item.clicked || (cinema->dragging && app->event.type == INPUT_POINT)) {
        cinema_seek(cinema,
                    lerp(label->first_tick, label->last_tick, ramp(bar.x, rect_right(bar), pointer.x)) /
                        TICK_HZ);
    }
    cinema->dragging =
        item.clicked || (cinema->dragging && app->event.type != INPUT_RELEASE && !app->interrupted);
    int scrub = item.focused ? ui_take_sideways(ui) : 0;
    if (scrub != 0) {
        cinema_seek(cinema, game_time_s(cinema->stage.game) + scrub * SCRUB_S);
    }
    if (item.focused && ui_take(ui, UI_ACCEPT)) {
        cinema_toggle_pause(cinema);
    }

    Painter *painter = ui->painter;
    float time_s = game_time_s(cinema->stage.game), share = share_of(label, time_s);
    float tick_s = (float)game_shown(cinema->stage.game)->tick / TICK_HZ; // as the HUD has it
    float origin_s = (float)max_int(label->is_ghost ? label->first_tick : 0, 0) / TICK_HZ;
    style_bar(painter, bar, share);
    draw_lap_marks(painter, bar, cinema->replay, cinema->stage.panes[0].rig.seat);
    vec2s knob = v2(bar.x + share * bar.width, rect_centre(bar).y);
    painter_disc(painter, knob, 14, colour_faded(COLOUR_ACCENT, 0.3f * item.glow));
    painter_disc(painter, knob, 7 + item.glow, colour_mix(COLOUR_TEXT, COLOUR_ACCENT, item.glow));
    label_draw(painter, v2(now.x + 4, knob.y), style_value(16, COLOUR_TEXT, ALIGN_LEFT),
               phrase_time((int32_t)lrintf(1000 * fmaxf(tick_s - origin_s, 0))).text);
    label_draw(painter, v2(rect_right(length) - 4, knob.y), style_value(16, COLOUR_MUTED, ALIGN_RIGHT),
               phrase_time(cinema->replay->clock_ms).text);
}

// From the world, since a replay may be of a mode that this version lacks.
static const char *vehicle_of(const Cinema *cinema) {
    return seat_has_pod(game_world(cinema->stage.game), 0) ? "Pod" : "Car";
}

static Phrase camera_title(int camera) {
    if (camera < CAMERA_KIND_COUNT) {
        return phrase_sentence(camera_names[camera]);
    }
    return phrase_sentence(camera == CINEMA_ORBIT ? "free orbit" : "TV director");
}

static void run_transport(Ui *ui, Cinema *cinema, Rect row) {
    const float icon_width = 44;
    if (icon_button(ui, next_place(&row, icon_width), "Slower", ICON_SLOWER)) {
        cinema_change_speed(cinema, -1);
    }
    if (icon_button(ui, next_place(&row, icon_width), "Step back", ICON_STEP_BACK)) {
        cinema_step(cinema, -1);
    }
    if (icon_button(ui, next_place(&row, 60), "Play", cinema->paused ? ICON_PLAY : ICON_PAUSE)) {
        cinema_toggle_pause(cinema);
    }
    if (icon_button(ui, next_place(&row, icon_width), "Step", ICON_STEP)) {
        cinema_step(cinema, 1);
    }
    if (icon_button(ui, next_place(&row, icon_width), "Faster", ICON_FASTER)) {
        cinema_change_speed(cinema, 1);
    }
    float speed = cinema_speed(cinema);
    label_draw(ui->painter, rect_centre(next_place(&row, 76)),
               style_value(16, speed == 1 ? COLOUR_MUTED : COLOUR_ACCENT, ALIGN_CENTRE),
               phrase("%s%g×", speed < 0 ? "−" : "", fabsf(speed)).text);
    if (value_button(ui, rect_half(row, 0, GAP), vehicle_of(cinema),
                     cinema->replay->setup.seats[cinema->stage.panes[0].rig.seat].name)) {
        cinema_change_car(cinema, 1);
    }
    if (value_button(ui, rect_half(row, 1, GAP), "Camera", camera_title(cinema->camera).text)) {
        cinema_change_camera(cinema, 1);
    }
}

static void race_ghost(App *app) {
    const Cinema *cinema = app->cinema;
    int seat = cinema->stage.panes[0].rig.seat;
    Ghost *ghost = ghost_of_best_lap(cinema->replay, seat);
    if (ghost) {
        round_race_ghost(app, ghost);
    } else {
        app_notify(app, "%s has no whole lap in this replay.", cinema->replay->setup.seats[seat].name);
    }
}

static void run_actions(App *app, Rect row) {
    Ui *ui = &app->ui;
    Cinema *cinema = app->cinema;
    const ReplayLabel *label = &cinema->replay->label;
    bool can_race = !app->party.guest && recording_mode(cinema->replay);
    Rect back = last_place(&row, 68), hide = last_place(&row, 68);
    Rect race = can_race ? last_place(&row, 136) : row;
    if (cinema->is_new && text_button(ui, last_place(&row, 72), cinema->saved ? "Saved" : "Save")) {
        cinema->saved = cinema_save(app, cinema->replay);
    }
    if (can_race && text_button(ui, race, "Race this ghost")) {
        race_ghost(app);
    }
    cinema->hidden |= text_button(ui, hide, "Hide");
    if (text_button(ui, back, "Back")) {
        app_go(app, cinema->back);
    }
    vec2s at = v2(row.x + 4, rect_centre(row).y);
    at.x += label_draw(ui->painter, at, style_caption(COLOUR_ACCENT, ALIGN_LEFT),
                       label->is_ghost ? "GHOST" : "REPLAY") +
            12;
    LabelStyle style = style_body(15, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = rect_right(row) - at.x;
    label_draw(ui->painter, at, style, phrase("%s  ·  %s", label->track_name, label->mode_title).text);
}

static void run_panel(App *app) {
    const Hint hints[] = {{CONTROL_LEFT | CONTROL_RIGHT, "Scrub"},
                          {CONTROL_ACCEPT, "Pause"},
                          {CONTROL_ZOOM_OUT | CONTROL_ZOOM_IN, "Speed"},
                          {CONTROL_ROLL, vehicle_of(app->cinema)},
                          {CONTROL_CAMERA, "Camera"},
                          {CONTROL_BACK, "Back"}};
    Cinema *cinema = app->cinema;
    Painter *painter = app->display.painter;
    painter->layer.opacity = cinema->paused ? 1 : ramp(LINGER_S + FADE_S, LINGER_S, cinema->idle_s);
    Rect panel = {(painter->size.x - PANEL_WIDTH) / 2, painter->size.y - PANEL_HEIGHT - PADDING, PANEL_WIDTH,
                  PANEL_HEIGHT};
    painter_panel(painter, panel, STYLE_RADIUS, colour_faded(COLOUR_NIGHT, 0.85f)); // the HUD may be under it
    style_glass(painter, panel);
    Rect row = {panel.x + PADDING, panel.y + PADDING, panel.width - 2 * PADDING, ROW_HEIGHT};
    Rect actions = rect_next_row(&row, 2);
    run_timeline(app,
                 rect_next_row(&row, 2)); // first, so that it keeps its number whatever buttons there are
    run_transport(&app->ui, cinema, rect_next_row(&row, 2));
    run_actions(app, actions);
    ui_move_by_rows(&app->ui);
    painter->layer.opacity *= ramp(HINTS_S + FADE_S, HINTS_S, cinema->age_s);
    parts_hints_on_glass(app, v2(rect_centre(panel).x, panel.y - ROW_HEIGHT), hints, COUNT_OF(hints));
    painter->layer = LAYER_PLAIN;
}

static void run_shortcuts(App *app) {
    Cinema *cinema = app->cinema;
    const InputEvent *event = &app->event;
    int way = event->shift ? -1 : 1;
    int faster = ((app->pressed & CONTROL_ZOOM_IN) != 0) - ((app->pressed & CONTROL_ZOOM_OUT) != 0);
    if (faster != 0 && !(cinema->hidden && cinema->camera == CINEMA_ORBIT)) {
        cinema_change_speed(cinema, faster);
    } else if (app->pressed & CONTROL_CAMERA) {
        cinema_change_camera(cinema, way);
    } else if (app->pressed & CONTROL_ROLL) {
        cinema_change_car(cinema, way);
    } else if (app->pressed & (CONTROL_HOME | CONTROL_END)) {
        cinema_seek(cinema, app->pressed & CONTROL_HOME ? -INFINITY : INFINITY);
    } else if (event->key == ',' || event->key == '.') {
        cinema_step(cinema, event->key == ',' ? -1 : 1);
    } else if (event->key == 'h') {
        cinema->hidden = !cinema->hidden;
    } else if ((event->key == ' ' || (app->pressed & CONTROL_PAUSE) || cinema->hidden) &&
               ui_take(&app->ui, UI_ACCEPT)) {
        cinema_toggle_pause(cinema);
    }
}

// With the free orbit, the arrows and the left button move the camera.
static void run_hidden(App *app) {
    Ui *ui = &app->ui;
    Cinema *cinema = app->cinema;
    bool orbits = cinema->camera == CINEMA_ORBIT;
    int scrub = orbits ? 0 : ui_take_sideways(ui);
    if (scrub != 0) {
        cinema_seek(cinema, game_time_s(cinema->stage.game) + scrub * SCRUB_S);
    }
    cinema->dragging = false;
    cinema->hidden =
        !ui_take(ui, UI_BACK) && app->event.type != INPUT_OTHER_CLICK && (orbits || !ui_take(ui, UI_CLICK));
}

void cinema_run_controls(App *app) {
    Cinema *cinema = app->cinema;
    Painter *painter = app->display.painter;
    if (!painter->drawing) {
        cinema->idle_s = 0;
    }
    run_shortcuts(app);
    if (cinema->hidden) {
        run_hidden(app);
        return;
    }
    if (ui_take(&app->ui, UI_BACK)) {
        app_go(app, cinema->back);
    }
    if (painter->drawing && !app->viewing.hud_hidden) {
        stage_draw_hud(&cinema->stage, painter, input_name(app->input, CONTROL_RESET).text);
    }
    run_panel(app);
}
