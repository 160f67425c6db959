// The standings, which fill in as the rest of the field finishes behind them.
#include "app/screens/parts.h"
#include "app/screens/round.h"
#include "view/standings.h"

#define TABLE_WIDTH 680.0f
#define LAP_ROW_HEIGHT 30.0f
enum { SHOWN_LAPS = 6 };

static void advance(App *app, double elapsed_s) {
    game_advance(app->race.game, elapsed_s, (Command){0});
    stage_follow(&app->race, (float)elapsed_s);
}

static void draw_lap(Painter *painter, Rect row, const Standing *own, int lap) {
    float y = rect_centre(row).y;
    bool best = own->lap_ms[lap] == own->best_lap_ms;
    label_draw(painter, v2(row.x, y), style_body(17, COLOUR_MUTED, ALIGN_LEFT),
               phrase("Lap %d", lap + 1).text);
    label_draw(painter, v2(row.x + row.width * 0.62f, y),
               style_value(18, best ? COLOUR_ACCENT : COLOUR_TEXT, ALIGN_RIGHT),
               phrase_time(own->lap_ms[lap]).text);
    if (best) {
        label_draw(painter, v2(rect_right(row), y), style_caption(COLOUR_ACCENT, ALIGN_RIGHT), "BEST LAP");
    } else {
        label_draw(painter, v2(rect_right(row), y), style_value(16, COLOUR_MUTED, ALIGN_RIGHT),
                   phrase_gap(own->lap_ms[lap] - own->best_lap_ms).text);
    }
}

// The last laps, with the best in place of the first of them if it came earlier.
static void draw_laps(Painter *painter, vec2s corner, const Standing *own) {
    int count = min_int(own->laps, SHOWN_LAPS), first = own->laps - count;
    if (count <= 0) {
        return;
    }
    int best = 0;
    while (best < first && own->lap_ms[best] != own->best_lap_ms) {
        best++;
    }
    style_glass(painter, (Rect){corner.x, corner.y, COLUMN_WIDTH, count * LAP_ROW_HEIGHT + 24});
    Rect row = {corner.x + 20, corner.y + 12, COLUMN_WIDTH - 40, LAP_ROW_HEIGHT};
    for (int i = 0; i < count; i++) {
        draw_lap(painter, rect_next_row(&row, 0), own, i == 0 ? best : first + i);
    }
}

static void draw_outcome(App *app, const Standing *standings, int seat) {
    Painter *painter = app->display.painter;
    Rect area = parts_area(app);
    int rank = 0;
    while (standings[rank].seat != seat) {
        rank++;
    }
    const Standing *own = &standings[rank];
    label_draw(painter, v2(area.x + 2, area.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT),
               own->finished ? "RESULT" : "TIME IS UP");
    label_draw(painter, v2(area.x, area.y + 70), style_display(104, COLOUR_TEXT, ALIGN_LEFT),
               phrase_ordinal(rank + 1).text);
    if (own->finished) {
        label_draw(painter, v2(area.x + COLUMN_WIDTH, area.y + 99),
                   style_value(24, COLOUR_ACCENT, ALIGN_RIGHT), phrase_time(own->time_ms).text);
    }
    draw_laps(painter, v2(area.x, area.y + 140), own);
}

static void buttons(App *app, Rect area) {
    Ui *ui = &app->ui;
    Rect row = {area.x, rect_bottom(area) - 36 - 3 * (WIDGET_HEIGHT + WIDGET_GAP), COLUMN_WIDTH,
                WIDGET_HEIGHT};
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Race again", BUTTON_PRIMARY)) {
        round_restart(app);
    }
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "New track", BUTTON_PLAIN)) {
        course_roll(&app->course);
        app_go(app, &loading_screen);
    }
    if (widget_button(ui, rect_next_row(&row, WIDGET_GAP), "Main menu", BUTTON_PLAIN) ||
        ui_take(ui, UI_BACK)) {
        app_go(app, &menu_screen);
    }
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    const World *world = game_world(app->race.game);
    Standing standings[MAX_SEATS];
    world->setup.mode->standings(world, standings);

    ui->painter->layer.opacity = ease_out(ui->age_s, 0.3f);
    parts_shade(app);
    ui_slide_in(ui, 0);
    draw_outcome(app, standings, game_seat(app->race.game));
    ui_slide_in(ui, 0.1f);
    standings_draw(ui->painter, (Rect){rect_right(area) - TABLE_WIDTH, area.y, TABLE_WIDTH, area.height - 44},
                   world, standings, game_seat(app->race.game), parts_course_name(&app->course).text, NULL);
    buttons(app, area);
    const Hint hints[] = {
        {CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Select"}, {CONTROL_BACK, "Main menu"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

const Screen results_screen = {
    .subtitle = "Results", .advance = advance, .draw_scene = round_draw_scene, .interface = interface};
