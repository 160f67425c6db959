#include "app/screens/chooser.h"

#include "app/screens/parts.h"
#include "app/screens/picker.h"
#include "app/screens/record_parts.h"
#include "app/screens/round.h"
#include "app/screens/rule_rows.h"
#include "app/screens/sofa.h"
#include "app/screens/wording.h"
#include "modes/modes.h"
#include "sim/laser.h"

#define ROW_HEIGHT 36.0f
#define ROW_GAP 4.0f
// Past this many, the rows share the same height.
#define ROOMY_ROWS 10.2f
#define CARD_WIDTH 308.0f
#define CARD_HEIGHT 120.0f
#define BEST_HEIGHT 38.0f
#define START_HEIGHT 48.0f
#define STATS_HEIGHT 84.0f
#define TOP_SHADE_HEIGHT 300.0f
#define CAR_SIDE_WIDTH 800.0f
#define FIGURES_WIDTH 98.0f
#define PADDING 20.0f

typedef struct {
    const char *caption;
    Phrase figure;
    float share;
} Stat;

void chooser_set_mode(App *app, int mode) {
    app->limit_ticks = mode == app->course.mode ? app->limit_ticks : 0;
    app->course.mode = mode;
}

void chooser_set_contest(App *app, Contest contest) {
    app->course.mode = contest.mode;
    app->weather = contest.weather;
    app->twists = contest.twists;
    app->limit_ticks = contest.seconds * TICK_HZ;
}

int *chooser_laps(App *app) {
    return app->course.from_file ? &app->course.file_laps : &app->preferences.values[PREFER_LAPS];
}

int chooser_seconds(const App *app) {
    return modes[app->course.mode]->usual_seconds > 0 ? app->limit_ticks / TICK_HZ : 0;
}

static SeatSetup seat_of(App *app, int player) {
    return sofa_seat(app, player, modes[app->course.mode]);
}

static void step_car(App *app, int step) {
    if (step != 0) {
        sofa_step_car(app, 0, modes[app->course.mode], step);
    }
}

static void enter(App *app) {
    parts_reset_turntable(app);
    round_clear(app);
    parts_read_favourites(app);
    bodies_list(&app->bodies);
}

static void advance(App *app, double elapsed_s) {
    parts_turn_turntable(app, elapsed_s);
    course_update(&app->course);
}

static bool draw_scene(App *app) {
    SeatSetup seat = seat_of(app, 0);
    view_draw_turntable(app->display.view, &seat, app->turntable_rad, app->display.quality,
                        app->display.viewport);
    return true;
}

// The bars' ends are set so that any car worth racing falls between them.
static void draw_stats(Painter *painter, Rect panel, const CarSpec *spec) {
    float speed_kmh = car_spec_top_speed_mps(spec) * 3.6f, power_kw = car_spec_power_w(spec) / 1000;
    float grip = (spec->front_grip + spec->rear_grip) / 2;
    const Stat stats[] = {
        {"SPEED", phrase_speed(painter->taste, car_spec_top_speed_mps(spec)), ramp(120, 320, speed_kmh)},
        {"POWER", phrase("%.0f kW", power_kw), ramp(50, 450, power_kw)},
        {"GRIP", phrase("%.2f g", grip), ramp(0.9f, 1.8f, grip)},
        {"WEIGHT", phrase("%.0f kg", spec->mass_kg), ramp(600, 1900, spec->mass_kg)},
    };
    style_glass(painter, panel);
    float pitch = (panel.width - PADDING) / COUNT_OF(stats);
    for (int i = 0; i < COUNT_OF(stats); i++) {
        float x = panel.x + PADDING + i * pitch;
        parts_figure(painter, v2(x, panel.y + 20), stats[i].caption, stats[i].figure.text);
        style_bar(painter, (Rect){x, panel.y + 63, pitch - PADDING, 5}, stats[i].share);
    }
}

static void draw_pod_stats(Painter *painter, Rect panel) {
    const Stat stats[] = {{"SPEED", phrase_speed(painter->taste, POD_SPEED_MPS), 0},
                          {"LASER", phrase("%d shots a second", TICK_HZ / LASER_RELOAD_TICKS), 0},
                          {"SHIFT", phrase("%.2f s", POD_SHIFT_TICKS * TICK_S), 0}};
    style_glass(painter, panel);
    for (int i = 0; i < COUNT_OF(stats); i++) {
        Rect cell = rect_column(rect_inset(panel, PADDING), i, COUNT_OF(stats), 0);
        parts_figure(painter, v2(cell.x, cell.y + 8), stats[i].caption, stats[i].figure.text);
    }
}

static void draw_car(Painter *painter, vec2s at, float width, const CarSpec *spec) {
    label_draw(painter, v2(at.x + 2, at.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT),
               spec->car_class == CAR_CLASS_POD ? "YOUR POD" : "YOUR CAR");
    label_draw(painter, v2(at.x, at.y + 48), style_display(56, COLOUR_TEXT, ALIGN_LEFT), spec->title);
    LabelStyle blurb = style_body(17, COLOUR_TEXT, ALIGN_LEFT);
    blurb.max_width = width;
    label_paragraph(painter, v2(at.x + 2, at.y + 98), blurb, spec->blurb);
}

static void draw_company(App *app, Rect row) {
    Painter *painter = app->display.painter;
    LabelStyle name = style_value(16, COLOUR_TEXT, ALIGN_LEFT);
    style_glass(painter, row);
    for (int player = 0; player < sofa_count(app); player++) {
        Rect cell = rect_column(rect_inset(row, PADDING), player, MAX_LOCAL_PLAYERS, 0);
        SeatSetup seat = seat_of(app, player);
        float y = rect_centre(row).y;
        name.max_width = cell.width - 30;
        style_paint_dot(painter, v2(cell.x + 7, y), 7, seat.paint);
        label_draw(painter, v2(cell.x + 24, y - 11), name, seat.name);
        label_draw(painter, v2(cell.x + 24, y + 12), style_body(15, COLOUR_MUTED, ALIGN_LEFT),
                   app->car_specs[seat.car_model].title);
    }
}

static void draw_course(Painter *painter, Rect card, const Course *course, const Twists *twists) {
    style_glass(painter, card);
    Rect map = rect_inset(card, PADDING + 2);
    map.width -= FIGURES_WIDTH;
    if (course->track.setting == SETTING_COURT) {
        map.width -= PADDING; // its figures are longer
        minimap_draw_court(&course->map, painter, map, twist_value(twists, TWIST_FREQUENCIES));
    } else {
        minimap_draw(&course->map, painter, map, 0);
    }
    float x = rect_right(map) + PADDING, middle = rect_centre(card).y;
    parts_figure(painter, v2(x, middle - 38), phrase_capitals(theme_names[course->track.theme]).text,
                 parts_extent(painter->taste, &course->map).text);
    parts_figure(painter, v2(x, middle + 13), parts_rise(&course->map),
                 phrase_height(painter->taste, course->map.climb_m).text);
}

static void draw_best(App *app, Rect card) {
    Painter *painter = app->display.painter;
    Contest contest = {app->course.mode, app->weather, seat_of(app, 0).car_model, .laps = *chooser_laps(app)};
    contest.seconds = chooser_seconds(app);
    contest.twists = app->twists;
    const Board *board = record_board(app, &app->course, contest);
    vec2s right = v2(rect_right(card) - PADDING, rect_centre(card).y);
    style_glass(painter, card);
    label_draw(painter, v2(card.x + PADDING, right.y), style_caption(COLOUR_MUTED, ALIGN_LEFT), "YOUR BEST");
    if (board) {
        record_draw_best(painter, right, 19, COLOUR_ACCENT, board);
    } else {
        label_draw(painter, right, style_body(15, COLOUR_MUTED, ALIGN_RIGHT), "None yet");
    }
}

static void take_seed(App *app, Favourite favourite) {
    course_choose_seed(&app->course, favourite.seed, favourite.theme);
}

static void take_track(App *app, const Track *track) {
    app->course.track = *track;
    course_adopt(&app->course);
}

// Returns whether the focus is on a row that has a use of its own for accepting.
static bool place_rows(App *app, Rect *row) {
    Ui *ui = &app->ui;
    Course *course = &app->course;
    Phrase place = phrase_sentence(wording_of(modes[course->mode])->place);
    if (widget_link(ui, rect_next_row(row, ROW_GAP), place.text,
                    course->from_file ? course->track.name : "From the seed")) {
        picker_open(app, (PickerDesc){course->mode, NULL, take_seed, take_track});
    }
    bool selects = ui_last_has_focus(ui);
    if (widget_number(ui, rect_next_row(row, ROW_GAP),
                      course->from_file ? "Or a seed" : phrase("%s seed", place.text).text, &course->seed)) {
        course->from_file = course->built = false;
    }
    selects |= ui_last_has_focus(ui) && input_uses_pad(app->input);
    parts_theme(app, rect_next_row(row, ROW_GAP), &course->theme, course->from_file);
    widget_choice(ui, rect_next_row(row, 3 * ROW_GAP), "Weather", &app->weather, weather_names,
                  WEATHER_COUNT);
    return selects;
}

static void rule_rows(App *app, Rect *row) {
    const Mode *mode = modes[app->course.mode];
    if (!mode->one_run) {
        int only_lap = 1,
            most = mode_laps(mode, !app->course.from_file || app->course.track.closed, MAX_LAPS);
        widget_stepper(&app->ui, rect_next_row(row, ROW_GAP), "Laps",
                       most > 1 ? chooser_laps(app) : &only_lap, 1, most);
    }
    if (mode->usual_seconds > 0) {
        rule_rows_length(&app->ui, rect_next_row(row, ROW_GAP), mode, &app->limit_ticks);
    }
    rule_rows_twists(&app->ui, row, ROW_GAP, mode, &app->twists);
    if (mode->usual_seats > 1) {
        parts_preference(app, rect_next_row(row, ROW_GAP), "Bots", PREFER_BOTS);
        parts_preference(app, rect_next_row(row, ROW_GAP), "Bot skill", PREFER_SKILL);
    }
    row->y += mode->one_run ? 0 : 2 * ROW_GAP;
}

static float row_height(App *app) {
    const Mode *mode = modes[app->course.mode];
    const int constant_rows = 6;
    int car_rows = sofa_count(app) > 1 ? 1 : parts_offers_cars(mode) + parts_offers_bodies(app, mode);
    int rows = constant_rows + car_rows + !mode->one_run + (mode->usual_seconds > 0) +
               2 * (mode->usual_seats > 1) + rule_rows_twist_count(mode);
    return floorf((ROW_HEIGHT + ROW_GAP) * fminf(ROOMY_ROWS / rows, 1)) - ROW_GAP;
}

// Returns whether it has the focus.
static bool players_row(App *app, Rect rect) {
    if (widget_link(&app->ui, rect,
                    phrase("Players and %ss", wording_of(modes[app->course.mode])->vehicle).text,
                    phrase("%d players", sofa_count(app)).text)) {
        sofa_open(app, &chooser_screen, &chooser_screen);
    }
    return ui_last_has_focus(&app->ui);
}

// Returns what place_rows does.
static bool choices(App *app, Rect *row) {
    Paints paints = game_paints();
    int mode = app->course.mode;
    parts_mode(app, rect_next_row(row, ROW_GAP), &mode);
    chooser_set_mode(app, mode);
    bool selects = false;
    if (sofa_count(app) > 1) {
        selects = players_row(app, rect_next_row(row, 3 * ROW_GAP));
    } else {
        parts_car_rows(app, row, ROW_GAP, modes[app->course.mode]);
        widget_swatches(&app->ui, rect_next_row(row, 3 * ROW_GAP), "Paint",
                        &app->preferences.values[PREFER_PAINT], paints.colours, paints.count);
    }
    selects |= place_rows(app, row);
    rule_rows(app, row);
    return selects;
}

static void star_button(App *app, Rect rect) {
    Course *course = &app->course;
    Favourite favourite = {course->seed, course->theme == THEME_BY_SEED ? theme_of_seed(course->seed)
                                                                        : (Theme)course->theme};
    bool starred = !course->from_file && favourites_have(&app->favourites, favourite);
    if (!widget_button(&app->ui, rect, starred ? "Starred" : "Star", BUTTON_PLAIN)) {
        if (!ui_last_has_focus(&app->ui)) {
            style_star(app->display.painter, v2(rect_right(rect) - PADDING, rect_centre(rect).y), 9,
                       starred ? COLOUR_ACCENT : colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.4f));
        }
    } else if (course->from_file) {
        app_notify(app, "Only seeds can be starred. Tracks in your folder are always listed.");
    } else {
        parts_star(app, favourite, !starred);
    }
}

// Returns whether one of the lesser buttons has the focus.
static bool buttons(App *app, Rect row) {
    Ui *ui = &app->ui;
    row.height = START_HEIGHT;
    bool start = widget_button(ui, rect_next_row(&row, ROW_GAP), "Start", BUTTON_PRIMARY);
    if (ui_last_has_focus(ui)) { // the screen opens here, and the car is what the player is looking at
        step_car(app, ui_take_sideways(ui));
    }
    int first_lesser = ui->item_count;
    row.height = ROW_HEIGHT;
    if (widget_button(ui, rect_column(row, 0, 3, ROW_GAP), "Roll", BUTTON_PLAIN) ||
        app->pressed & CONTROL_ROLL) {
        course_roll(&app->course);
        ui->editing = false;
    }
    star_button(app, rect_column(row, 1, 3, ROW_GAP));
    if (widget_way_out(ui, rect_column(row, 2, 3, ROW_GAP), "Back")) {
        app_go(app, &menu_screen);
    }
    // Accepting on a row of choices starts too, so nobody has to walk down to the button.
    if (start || ui_take(ui, UI_ACCEPT)) {
        app_go(app, &loading_screen);
    }
    return ui->focus >= first_lesser;
}

static void footer(App *app, bool selects) {
    if (input_uses_pad(app->input) && app->ui.editing) {
        const Hint hints[] = {{CONTROL_LEFT | CONTROL_RIGHT, "Digit"},
                              {CONTROL_UP | CONTROL_DOWN, "Turn"},
                              {CONTROL_ACCEPT, "Done"}};
        parts_footer(app, hints, COUNT_OF(hints));
        return;
    }
    const Hint hints[] = {{CONTROL_LEFT | CONTROL_RIGHT, "Change"},
                          {CONTROL_ROLL, "Roll"},
                          {CONTROL_ACCEPT, selects ? "Select" : "Start"},
                          {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    style_top_shade(ui->painter, (Rect){0, 0, ui->painter->size.x, TOP_SHADE_HEIGHT}, 0.8f);

    ui_slide_in(ui, 0);
    parts_heading(app, sofa_count(app) > 1 ? "Split-screen" : "Solo", modes[app->course.mode]->title);
    Rect row = {area.x, area.y + 88, COLUMN_WIDTH, row_height(app)};
    bool selects = choices(app, &row);
    selects |= buttons(app, row);
    footer(app, selects);

    ui_slide_in(ui, 0.08f);
    const CarSpec *spec = &app->car_specs[seat_of(app, 0).car_model];
    float left = fmaxf(area.x + COLUMN_WIDTH + 80, rect_right(area) - CAR_SIDE_WIDTH),
          width = rect_right(area) - left;
    draw_car(ui->painter, v2(left, area.y), width - CARD_WIDTH - 32, spec);
    Rect foot = {left, rect_bottom(area) + 12 - STATS_HEIGHT, width, STATS_HEIGHT};
    if (sofa_count(app) > 1) {
        draw_company(app, foot);
    } else if (spec->car_class == CAR_CLASS_POD) {
        draw_pod_stats(ui->painter, foot);
    } else {
        draw_stats(ui->painter, foot, spec);
    }
    Rect card = {rect_right(area) - CARD_WIDTH, area.y, CARD_WIDTH, CARD_HEIGHT};
    draw_course(ui->painter, card, &app->course, &app->twists);
    if (ui->painter->drawing && !modes[app->course.mode]->endless) {
        draw_best(app, (Rect){card.x, rect_bottom(card) + ROW_GAP, CARD_WIDTH, BEST_HEIGHT});
    }
}

const Screen chooser_screen = {
    .subtitle = "New race",
    .enter = enter,
    .advance = advance,
    .draw_scene = draw_scene,
    .interface = interface,
};
