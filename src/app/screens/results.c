// The player's result and what it is worth, beside the standings, which fill in as the field finishes.
#include "app/screens/parts.h"
#include "app/screens/record_parts.h"
#include "app/screens/round.h"
#include "view/standings.h"

#define TABLE_WIDTH 680.0f
#define LAP_ROW_HEIGHT 28.0f
#define BUTTON_HEIGHT 40.0f
#define BUTTON_GAP 6.0f
#define MEDALS_HEIGHT 92.0f
#define BOARD_HEAD_HEIGHT 56.0f
#define BOARD_ROW_HEIGHT 38.0f
enum { SHOWN_LAPS = 6, LESSER_BUTTON_ROWS = 3 };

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
    } else if (own->best_lap_ms > 0) {
        label_draw(painter, v2(rect_right(row), y), style_value(16, COLOUR_MUTED, ALIGN_RIGHT),
                   phrase_gap(own->lap_ms[lap] - own->best_lap_ms).text);
    }
}

// The last laps, with the best in place of the first of them if it came earlier.
static void draw_laps(Painter *painter, vec2s corner, const Standing *own) {
    int count = min_int(own->laps, SHOWN_LAPS), first = own->laps - count;
    if (count <= 1) {
        return;
    }
    int best = 0;
    while (best < first && own->lap_ms[best] != own->best_lap_ms) {
        best++;
    }
    style_glass(painter, (Rect){corner.x, corner.y, COLUMN_WIDTH, count * LAP_ROW_HEIGHT + 20});
    Rect row = {corner.x + 20, corner.y + 10, COLUMN_WIDTH - 40, LAP_ROW_HEIGHT};
    for (int i = 0; i < count; i++) {
        draw_lap(painter, rect_next_row(&row, 0), own, i == 0 ? best : first + i);
    }
}

static void draw_place(Painter *painter, Rect area, const Standing *own, int rank) {
    label_draw(painter, v2(area.x, area.y + 70), style_display(104, COLOUR_TEXT, ALIGN_LEFT),
               phrase_ordinal(rank + 1).text);
    if (own->finished) {
        label_draw(painter, v2(area.x + COLUMN_WIDTH, area.y + 99), style_value(24, COLOUR_TEXT, ALIGN_RIGHT),
                   phrase_time(own->time_ms).text);
    }
}

static void draw_time(Painter *painter, Rect area, const Verdict *verdict) {
    label_draw(painter, v2(area.x, area.y + 72), style_display(72, COLOUR_TEXT, ALIGN_LEFT),
               verdict->time_ms > 0 ? phrase_time(verdict->time_ms).text : "No time");
    record_draw_medal(painter, v2(area.x + COLUMN_WIDTH - 28, area.y + 72), 34, verdict->medal);
}

static void draw_outcome(App *app, const World *world, const Standing *standings, int seat) {
    Painter *painter = app->display.painter;
    Rect area = parts_area(app);
    const Verdict *verdict = timekeeper_verdict(app->timekeepers[0]);
    int rank = 0;
    while (standings[rank].seat != seat) {
        rank++;
    }
    const Standing *own = &standings[rank];
    label_draw(painter, v2(area.x + 2, area.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT),
               own->finished ? phrase_capitals(world->setup.mode->title).text : "TIME IS UP");
    if (world->setup.mode->against_the_clock) {
        draw_time(painter, area, verdict);
    } else {
        draw_place(painter, area, own, rank);
    }
    record_draw_verdict(painter, v2(area.x + 2, area.y + 140), verdict);
    draw_laps(painter, v2(area.x, area.y + 172), own);
}

static void draw_medals(Painter *painter, Rect card, const Medals *medals, int32_t time_ms) {
    style_glass(painter, card);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        Rect cell = rect_column(rect_inset(card, 20), (int)(MEDAL_GOLD - medal), MEDAL_GOLD, 0);
        bool earned = medal_earned(medals, time_ms) >= medal;
        Phrase name = phrase_capitals(medal_names[medal]);
        Phrase gap = time_ms > 0 ? phrase_gap(time_ms - medals->ms[medal]) : (Phrase){0};
        Layer layer = painter->layer;
        painter->layer.opacity *= earned ? 1 : 0.35f;
        record_draw_medal(painter, v2(cell.x + 22, rect_centre(cell).y), 25, medal);
        painter->layer = layer;
        parts_figure(painter, v2(cell.x + 56, cell.y + 13),
                     phrase("%s  %s", name.text, earned ? "" : gap.text).text,
                     phrase_time(medals->ms[medal]).text);
    }
}

static void draw_scoreboard(Painter *painter, Rect room, const char *title, const Placing *placing) {
    Rect rows = {room.x + 12, room.y + BOARD_HEAD_HEIGHT, room.width - 24, BOARD_SIZE * BOARD_ROW_HEIGHT};
    style_glass(painter, (Rect){room.x, room.y, room.width, BOARD_HEAD_HEIGHT + rows.height + 12});
    LabelStyle style = style_display(21, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = rows.width * 0.6f;
    label_draw(painter, v2(rows.x + 12, room.y + 30), style, title);
    const BoardKey *key = &placing->board.key;
    label_draw(painter, v2(rect_right(rows) - 12, room.y + 30), style_caption(COLOUR_MUTED, ALIGN_RIGHT),
               phrase_capitals(phrase("Best ten  ·  %s  ·  %s", key->car, key->weather).text).text);
    record_draw_board(painter, rows, &placing->board, placing->rank);
}

// Somebody who drove alone has only their own past to be ranked against.
static void draw_tables(App *app, const World *world, const Standing *standings, int seat) {
    Painter *painter = app->display.painter;
    Rect area = parts_area(app),
         room = {rect_right(area) - TABLE_WIDTH, area.y, TABLE_WIDTH, area.height - 44};
    const Verdict *verdict = timekeeper_verdict(app->timekeepers[0]);
    const Medals *medals = timekeeper_medals(app->timekeepers[0]);
    if (medals->ms[MEDAL_GOLD] > 0) {
        draw_medals(painter, (Rect){room.x, room.y, room.width, MEDALS_HEIGHT}, medals, verdict->time_ms);
        room.y += MEDALS_HEIGHT + WIDGET_GAP;
        room.height -= MEDALS_HEIGHT + WIDGET_GAP;
    }
    Phrase title = parts_course_name(&app->course);
    if (world->setup.seat_count == 1 && verdict->filed) {
        draw_scoreboard(painter, room, title.text, &verdict->placing);
    } else {
        standings_draw(painter, room, world, standings, seat, title.text, NULL);
    }
}

static void buttons(App *app, Rect area) {
    Ui *ui = &app->ui;
    float height = WIDGET_HEIGHT + LESSER_BUTTON_ROWS * (BUTTON_HEIGHT + BUTTON_GAP);
    Rect row = {area.x, rect_bottom(area) - 40 - height, COLUMN_WIDTH, WIDGET_HEIGHT};
    if (widget_button(ui, rect_next_row(&row, BUTTON_GAP), "Race again", BUTTON_PRIMARY)) {
        round_restart(app);
    }
    row.height = BUTTON_HEIGHT;
    Rect pair = rect_next_row(&row, BUTTON_GAP);
    if (widget_button(ui, rect_half(pair, 0, BUTTON_GAP), "New track", BUTTON_PLAIN)) {
        course_roll(&app->course);
        app_go(app, &loading_screen);
    }
    if (widget_button(ui, rect_half(pair, 1, BUTTON_GAP), "Change setup", BUTTON_PLAIN)) {
        app_go(app, &chooser_screen);
    }
    round_replay_buttons(app, rect_next_row(&row, BUTTON_GAP));
    if (widget_button(ui, row, "Main menu", BUTTON_PLAIN) || ui_take(ui, UI_BACK)) {
        app_go(app, &menu_screen);
    }
    ui_move_by_rows(ui);
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    const World *world = game_world(app->race.game);
    Standing standings[MAX_SEATS];
    world->setup.mode->standings(world, standings);

    ui->painter->layer.opacity = ease_out(ui->age_s, 0.3f);
    parts_shade(app);
    ui_slide_in(ui, 0);
    draw_outcome(app, world, standings, game_seat(app->race.game));
    ui_slide_in(ui, 0.1f);
    draw_tables(app, world, standings, game_seat(app->race.game));
    buttons(app, parts_area(app));
    round_heed_restart(app);
    const Hint hints[] = {
        {CONTROL_UP | CONTROL_DOWN, "Move"}, {CONTROL_ACCEPT, "Select"}, {CONTROL_BACK, "Main menu"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

const Screen results_screen = {
    .subtitle = "Results", .advance = round_run_on, .draw_scene = round_draw_scene, .interface = interface};
