// The car, the track and the rules of the next race.
#include "app/screens/parts.h"

#define TURN_RADPS 0.35f
#define FIRST_TURN_RAD 3.7f // nose towards the player
#define ROW_HEIGHT 40.0f
#define ROW_GAP 5.0f
#define CARD_WIDTH 308.0f
#define CARD_HEIGHT 148.0f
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

static void enter(App *app) {
    app->turntable_rad = FIRST_TURN_RAD;
    if (app->course.from_file) {
        course_roll(&app->course);
    }
}

static void advance(App *app, double elapsed_s) {
    app->turntable_rad = wrap_around(app->turntable_rad + TURN_RADPS * (float)elapsed_s, TAU);
    course_update(&app->course);
}

static bool draw_scene(App *app) {
    const int *chosen = app->preferences.values;
    view_draw_turntable(app->display.view, chosen[PREFER_CAR], game_paints().colours[chosen[PREFER_PAINT]],
                        app->turntable_rad, app->display.quality, app->display.viewport);
    return true;
}

// The bars' ends are set so that any car worth racing falls between them.
static void draw_stats(Painter *painter, Rect panel, const CarSpec *spec) {
    float speed_kmh = car_spec_top_speed_mps(spec) * 3.6f, power_kw = car_spec_power_w(spec) / 1000;
    float grip = (spec->front_grip + spec->rear_grip) / 2;
    const Stat stats[] = {
        {"SPEED", phrase("%.0f km/h", speed_kmh), ramp(120, 320, speed_kmh)},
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

static void draw_car(Painter *painter, vec2s at, float width, const CarSpec *spec) {
    label_draw(painter, v2(at.x + 2, at.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT), "YOUR CAR");
    label_draw(painter, v2(at.x, at.y + 48), style_display(56, COLOUR_TEXT, ALIGN_LEFT), spec->title);
    LabelStyle blurb = style_body(17, COLOUR_TEXT, ALIGN_LEFT);
    blurb.max_width = width;
    label_paragraph(painter, v2(at.x + 2, at.y + 98), blurb, spec->blurb);
}

static void draw_course(Painter *painter, Rect card, const Course *course) {
    style_glass(painter, card);
    Rect map = rect_inset(card, PADDING + 2);
    map.width -= FIGURES_WIDTH;
    minimap_draw(&course->map, painter, map, 0);
    float x = rect_right(map) + PADDING, middle = rect_centre(card).y;
    parts_figure(painter, v2(x, middle - 40), phrase_capitals(theme_names[course->track.theme]).text,
                 phrase("%.2f km", course->length_m / 1000).text);
    parts_figure(painter, v2(x, middle + 16), "CLIMB", phrase("%.0f m", course->climb_m).text);
}

// Returns whether the seed has the focus.
static bool choices(App *app, Rect *row) {
    Ui *ui = &app->ui;
    Paints paints = game_paints();
    parts_preference(app, rect_next_row(row, ROW_GAP), "Car", PREFER_CAR);
    widget_swatches(ui, rect_next_row(row, 3 * ROW_GAP), "Paint", &app->preferences.values[PREFER_PAINT],
                    paints.colours, paints.count);
    widget_number(ui, rect_next_row(row, ROW_GAP), "Track seed", &app->course.seed);
    bool on_seed = ui_last_has_focus(ui);
    parts_theme(app, rect_next_row(row, ROW_GAP), &app->course.theme, false);
    widget_choice(ui, rect_next_row(row, ROW_GAP), "Weather", &app->weather, weather_names, WEATHER_COUNT);
    parts_preference(app, rect_next_row(row, ROW_GAP), "Laps", PREFER_LAPS);
    parts_preference(app, rect_next_row(row, ROW_GAP), "Bots", PREFER_BOTS);
    parts_preference(app, rect_next_row(row, 3 * ROW_GAP), "Bot skill", PREFER_SKILL);
    return on_seed;
}

// Returns whether one of the lesser buttons has the focus.
static bool buttons(App *app, Rect row) {
    Ui *ui = &app->ui;
    row.height = WIDGET_HEIGHT + 4;
    bool start = widget_button(ui, rect_next_row(&row, ROW_GAP), "Start race", BUTTON_PRIMARY);
    if (ui_last_has_focus(ui)) { // the screen opens here, and the car is what the player is looking at
        int *car = &app->preferences.values[PREFER_CAR];
        *car = wrap_int(*car + ui_take(ui, UI_RIGHT) - ui_take(ui, UI_LEFT), CAR_MODEL_COUNT);
    }
    row.height = ROW_HEIGHT;
    row.width = (row.width - ROW_GAP) / 2;
    if (widget_button(ui, row, "Roll a track", BUTTON_PLAIN) || app->pressed & CONTROL_ROLL) {
        course_roll(&app->course);
        ui->editing = false;
    }
    bool on_roll = ui_last_has_focus(ui);
    row.x += row.width + ROW_GAP;
    if (widget_button(ui, row, "Back", BUTTON_PLAIN) || ui_take(ui, UI_BACK)) {
        app_go(app, &menu_screen);
    }
    // Accepting on a row of choices starts too, so nobody has to walk down to the button.
    if (start || ui_take(ui, UI_ACCEPT)) {
        app_go(app, &loading_screen);
    }
    return on_roll || ui_last_has_focus(ui);
}

static void footer(App *app, bool on_seed, bool on_lesser_button) {
    bool on_wheels = on_seed && input_uses_pad(app->input);
    if (on_wheels && app->ui.editing) {
        const Hint hints[] = {{CONTROL_LEFT | CONTROL_RIGHT, "Digit"},
                              {CONTROL_UP | CONTROL_DOWN, "Turn"},
                              {CONTROL_ACCEPT, "Done"}};
        parts_footer(app, hints, COUNT_OF(hints));
        return;
    }
    const Hint hints[] = {{CONTROL_LEFT | CONTROL_RIGHT, "Change"},
                          {CONTROL_ROLL, "Roll"},
                          {CONTROL_ACCEPT, on_wheels || on_lesser_button ? "Select" : "Start"},
                          {CONTROL_BACK, "Back"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    Colour dark = colour_faded(COLOUR_NIGHT, 0.8f), clear = colour_faded(COLOUR_NIGHT, 0);
    painter_gradient(ui->painter, (Rect){0, 0, ui->painter->size.x, TOP_SHADE_HEIGHT},
                     (Colour[]){dark, dark, clear, clear});

    ui_slide_in(ui, 0);
    parts_heading(app, "Solo", "New race");
    Rect row = {area.x, area.y + 96, COLUMN_WIDTH, ROW_HEIGHT};
    bool on_seed = choices(app, &row);
    footer(app, on_seed, buttons(app, row));

    ui_slide_in(ui, 0.08f);
    const CarSpec *spec = &app->car_specs[app->preferences.values[PREFER_CAR]];
    float left = fmaxf(area.x + COLUMN_WIDTH + 80, rect_right(area) - CAR_SIDE_WIDTH),
          width = rect_right(area) - left;
    draw_car(ui->painter, v2(left, area.y), width - CARD_WIDTH - 32, spec);
    draw_stats(ui->painter, (Rect){left, rect_bottom(area) + 12 - STATS_HEIGHT, width, STATS_HEIGHT}, spec);
    draw_course(ui->painter, (Rect){rect_right(area) - CARD_WIDTH, area.y, CARD_WIDTH, CARD_HEIGHT},
                &app->course);
}

const Screen chooser_screen = {
    .subtitle = "New race",
    .enter = enter,
    .advance = advance,
    .draw_scene = draw_scene,
    .interface = interface,
};
