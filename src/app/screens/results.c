// The players' results and what they are worth, beside the standings, which fill in as the field finishes.
#include "app/screens/cups.h"
#include "app/screens/outcome.h"
#include "app/screens/parts.h"
#include "app/screens/record_parts.h"
#include "app/screens/round.h"
#include "app/screens/wording.h"
#include "session/cup.h"
#include "sim/pod.h"
#include "view/hud/standings.h"
#include "view/teams.h"

#define TABLE_WIDTH 680.0f
#define BUTTON_HEIGHT 40.0f
#define BUTTON_GAP 6.0f
#define MEDALS_HEIGHT 92.0f
#define BOARD_HEAD_HEIGHT 56.0f
#define BOARD_ROW_HEIGHT 38.0f
enum { LESSER_BUTTON_ROWS = 3 };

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

static int32_t best_time_ms(const App *app) {
    int32_t best_ms = 0;
    for (int i = 0; i < app->race.pane_count; i++) {
        int32_t time_ms = timekeeper_verdict(app->timekeepers[i])->time_ms;
        best_ms = time_ms > 0 && (best_ms == 0 || time_ms < best_ms) ? time_ms : best_ms;
    }
    return best_ms;
}

// Somebody who drove alone has only their own past to be ranked against.
static void draw_tables(App *app, const World *world, const Standing *standings) {
    Painter *painter = app->display.painter;
    Rect area = parts_area(app),
         room = {rect_right(area) - TABLE_WIDTH, area.y, TABLE_WIDTH, area.height - 44};
    const Verdict *verdict = timekeeper_verdict(app->timekeepers[0]);
    const Medals *medals = timekeeper_medals(app->timekeepers[0]);
    if (medals->ms[MEDAL_GOLD] > 0) {
        draw_medals(painter, (Rect){room.x, room.y, room.width, MEDALS_HEIGHT}, medals, best_time_ms(app));
        room.y += MEDALS_HEIGHT + WIDGET_GAP;
        room.height -= MEDALS_HEIGHT + WIDGET_GAP;
    }
    Phrase title = parts_course_name(round_course(app));
    if (world->setup.seat_count == 1 && verdict->filed) {
        draw_scoreboard(painter, room, title.text, &verdict->placing);
    } else {
        standings_draw(painter, room, world, standings, outcome_own_seats(app), title.text, NULL);
    }
}

static Rect first_button(Rect area, int lesser_rows) {
    float height = WIDGET_HEIGHT + lesser_rows * (BUTTON_HEIGHT + BUTTON_GAP);
    return (Rect){area.x, rect_bottom(area) - 40 - height, COLUMN_WIDTH, WIDGET_HEIGHT};
}

static void buttons(App *app, Rect row, const Mode *mode) {
    Ui *ui = &app->ui;
    const Wording *words = wording_of(mode);
    if (widget_button(ui, rect_next_row(&row, BUTTON_GAP), words->again, BUTTON_PRIMARY)) {
        round_restart(app);
    }
    row.height = BUTTON_HEIGHT;
    Rect pair = rect_next_row(&row, BUTTON_GAP);
    if (widget_button(ui, rect_half(pair, 0, BUTTON_GAP), phrase("New %s", words->place).text,
                      BUTTON_PLAIN)) {
        course_roll(&app->course);
        app_go(app, &loading_screen);
    }
    if (widget_button(ui, rect_half(pair, 1, BUTTON_GAP), "Change setup", BUTTON_PLAIN)) {
        app_go(app, &chooser_screen);
    }
    round_replay_buttons(app, rect_next_row(&row, BUTTON_GAP));
    if (widget_way_out(ui, row, "Main menu")) {
        app_go(app, &menu_screen);
    }
}

static void draw_outcome(App *app, const World *world, const Standing *standings) {
    Outcome outcome = {world->setup.mode->title, .lists_laps = true};
    Phrase caption, points;
    if (cup_is_driven(app)) {
        caption = cup_caption(app);
        points = phrase("+%d cup points", cup_points(cup_place_of(world, game_seat(app->race.game))));
        outcome.caption = caption.text;
        outcome.remark = points.text;
    } else if (seat_has_pod(world, 0)) {
        points = teams_verdict(world);
        outcome.remark = points.text;
    }
    outcome_draw(app, COLUMN_WIDTH, standings, outcome);
}

static void interface(App *app) {
    Ui *ui = &app->ui;
    const World *world = game_world(app->race.game);
    Standing standings[MAX_SEATS];
    world->setup.mode->standings(world, standings);

    ui->painter->layer.opacity = ease_out(ui->age_s, 0.3f);
    parts_shade(app);
    ui_slide_in(ui, 0);
    draw_outcome(app, world, standings);
    ui_slide_in(ui, 0.1f);
    draw_tables(app, world, standings);
    if (cup_is_driven(app)) {
        cup_results_buttons(app, first_button(parts_area(app), LESSER_BUTTON_ROWS - 1));
    } else {
        buttons(app, first_button(parts_area(app), LESSER_BUTTON_ROWS), world->setup.mode);
    }
    ui_move_by_rows(ui);
    round_heed_restart(app);
    const Hint hints[] = {{CONTROL_UP | CONTROL_DOWN, "Move"},
                          {CONTROL_ACCEPT, "Select"},
                          {CONTROL_BACK, cup_is_driven(app) ? "Standings" : "Main menu"}};
    parts_footer(app, hints, COUNT_OF(hints));
}

static void enter(App *app) {
    if (cup_is_driven(app)) {
        cup_note_results(app);
    }
}

static void advance(App *app, double elapsed_s) {
    (cup_is_driven(app) ? cup_advance_results : round_run_on)(app, elapsed_s);
}

const Screen results_screen = {.subtitle = "Results",
                               .enter = enter,
                               .advance = advance,
                               .draw_scene = round_draw_scene,
                               .interface = interface};
