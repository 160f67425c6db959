#include "app/screens/outcome.h"

#include "app/screens/parts.h"
#include "app/screens/record_parts.h"
#include "app/screens/round.h"
#include "sim/chaser.h"
#include "sim/pod.h"
#include "view/hud/standings.h"

#define LAP_ROW_HEIGHT 28.0f
#define TALLY_ROW_HEIGHT 56.0f
#define LINE_HEIGHT 34.0f
#define PLAYER_HEIGHT 66.0f
#define PADDING 20.0f
enum { SHOWN_LAPS = 6, TALLIES_IN_A_ROW = 3 };

// One of the people, and how they did.
typedef struct {
    const World *world;
    const Standing *own;
    int rank;
    Verdict verdict;
} Finisher;

Seats outcome_own_seats(const App *app) {
    Seats seats = 0;
    for (int i = 0; i < app->race.pane_count && !round_is_watched(app); i++) {
        seats |= seats_only(app->party.guest && i == 0 ? app->party.view.seat : app->race.panes[i].rig.seat);
    }
    return seats;
}

static Verdict verdict_of(const App *app, int seat) {
    int pane = app->race.pane_count - 1;
    while (pane > 0 && app->race.panes[pane].rig.seat != seat) {
        pane--;
    }
    return app->timekeepers[pane] ? *timekeeper_verdict(app->timekeepers[pane]) : (Verdict){0};
}

// What the mode ranks them by.
static Phrase result_of(const Finisher *finisher) {
    const Mode *mode = finisher->world->setup.mode;
    if (seat_has_pod(finisher->world, finisher->own->seat)) {
        return phrase("%d %s", finisher->own->score, finisher->own->score == 1 ? "tag" : "tags");
    }
    if (mode_by_score(mode)) {
        return phrase_measure(mode->score_measure, finisher->own->score);
    }
    if (mode->against_the_clock) {
        return finisher->own->record_ms > 0 ? phrase_time(finisher->own->record_ms) : phrase("No time");
    }
    return finisher->own->finished ? phrase_time(finisher->own->time_ms) : phrase("DNF");
}

// How a pursuit ended; nothing for any other round.
static Phrase fate_of(const Finisher *finisher) {
    const World *world = finisher->world;
    if (!pursuit_is_on(&world->setup)) {
        return (Phrase){0};
    }
    int32_t wreck_ms = world->setup.mode->hud(world, finisher->own->seat).wreck_ms;
    return wreck_ms > 0 ? phrase("Wrecked after %s", phrase_time(wreck_ms).text)
                        : phrase("%s", finisher->own->finished ? "Escaped" : "");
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
    } else if (own->best_lap_ms > 0) {
        label_draw(painter, v2(rect_right(row), y), style_value(16, COLOUR_MUTED, ALIGN_RIGHT),
                   phrase_gap(own->lap_ms[lap] - own->best_lap_ms).text);
    }
}

// The last laps, with the best in place of the first of them if it came earlier.
static float draw_laps(Painter *painter, Rect column, const Standing *own) {
    int count = min_int(own->laps, SHOWN_LAPS), first = own->laps - count;
    if (count <= 1) {
        return column.y;
    }
    int best = 0;
    while (best < first && own->lap_ms[best] != own->best_lap_ms) {
        best++;
    }
    style_glass(painter, (Rect){column.x, column.y, column.width, count * LAP_ROW_HEIGHT + 20});
    Rect row = {column.x + 20, column.y + 10, column.width - 40, LAP_ROW_HEIGHT};
    for (int i = 0; i < count; i++) {
        draw_lap(painter, rect_next_row(&row, 0), own, i == 0 ? best : first + i);
    }
    return row.y + 10;
}

// Tag's last tallies are of the team, which the table shows.
static float draw_tallies(Painter *painter, Rect column, const World *world, const Standing *own) {
    const Mode *mode = world->setup.mode;
    int count = min_int(mode->tally_count, seat_has_pod(world, own->seat) ? TALLIES_IN_A_ROW : MAX_TALLIES);
    int rows = (count + TALLIES_IN_A_ROW - 1) / TALLIES_IN_A_ROW;
    column.height = rows * TALLY_ROW_HEIGHT + PADDING / 2;
    style_glass(painter, column);
    for (int i = 0; i < count; i++) {
        int row = i / TALLIES_IN_A_ROW;
        Rect cell = rect_column(rect_inset(column, PADDING), i % TALLIES_IN_A_ROW, TALLIES_IN_A_ROW, 0);
        parts_figure(painter, v2(cell.x, cell.y + row * TALLY_ROW_HEIGHT), mode->tallies[i].caption,
                     phrase_measure(mode->tallies[i].measure, own->tallies[i]).text);
    }
    return rect_bottom(column);
}

// A place means nothing to somebody who drove alone.
static void draw_headline(Painter *painter, Rect column, const Finisher *finisher) {
    float right = rect_right(column);
    if (finisher->world->setup.seat_count == 1) {
        LabelStyle style = style_display(72, COLOUR_TEXT, ALIGN_LEFT);
        style.size *= fminf(1, column.width / label_width(painter, style, result_of(finisher).text));
        label_draw(painter, v2(column.x, column.y + 72), style, result_of(finisher).text);
        record_draw_medal(painter, v2(right - 28, column.y + 72), 34, finisher->verdict.medal);
        return;
    }
    label_draw(painter, v2(column.x, column.y + 70), style_display(104, COLOUR_TEXT, ALIGN_LEFT),
               phrase_ordinal(finisher->rank + 1).text);
    label_draw(painter, v2(right, column.y + 99), style_value(24, COLOUR_TEXT, ALIGN_RIGHT),
               result_of(finisher).text);
    record_draw_medal(painter, v2(right - 24, column.y + 50), 26, finisher->verdict.medal);
}

static float draw_alone(Painter *painter, Rect column, const Finisher *finisher, Outcome outcome) {
    const Mode *mode = finisher->world->setup.mode;
    draw_headline(painter, column, finisher);
    column.y += 140;
    Phrase remark = outcome.remark ? phrase("%s", outcome.remark) : fate_of(finisher);
    if (remark.text[0]) {
        label_draw(painter, v2(column.x + 2, column.y), style_value(21, COLOUR_ACCENT, ALIGN_LEFT),
                   remark.text);
        column.y += LINE_HEIGHT;
    }
    record_draw_verdict(painter, v2(column.x + 2, column.y), 23, &finisher->verdict);
    column.y += finisher->verdict.filed ? LINE_HEIGHT : 0;
    if (mode->tally_count > 0) {
        return draw_tallies(painter, column, finisher->world, finisher->own);
    }
    return outcome.lists_laps ? draw_laps(painter, column, finisher->own) : column.y;
}

static Phrase tallies_in_brief(const Mode *mode, const Standing *own) {
    Phrase line = {0};
    for (int i = 0; i < min_int(mode->tally_count, 2); i++) {
        line = phrase("%s%s %s    ", line.text, mode->tallies[i].caption,
                      phrase_measure(mode->tallies[i].measure, own->tallies[i]).text);
    }
    return line;
}

static void draw_in_company(Painter *painter, Rect card, const Finisher *finisher) {
    const Setup *setup = &finisher->world->setup;
    const SeatSetup *driver = &setup->seats[finisher->own->seat];
    Phrase tallies = pursuit_is_on(setup) ? phrase_capitals(fate_of(finisher).text)
                                          : tallies_in_brief(setup->mode, finisher->own);
    float left = card.x + 92, right = rect_right(card) - 16, middle = rect_centre(card).y;
    float y = finisher->verdict.filed || tallies.text[0] ? middle - 11 : middle;
    style_glass(painter, card);
    label_draw(painter, v2(card.x + 44, middle), style_display(28, COLOUR_TEXT, ALIGN_CENTRE),
               phrase_ordinal(finisher->rank + 1).text);
    right -= label_draw(painter, v2(right, y), style_value(18, COLOUR_TEXT, ALIGN_RIGHT),
                        result_of(finisher).text);
    record_draw_medal(painter, v2(right - 16, y), 12, finisher->verdict.medal);
    style_paint_dot(painter, v2(left + 6, y), 6, driver->paint);
    LabelStyle name = style_body(18, COLOUR_TEXT, ALIGN_LEFT);
    name.max_width = right - left - 52;
    label_draw(painter, v2(left + 20, y), name, driver->name);
    if (finisher->verdict.filed && (finisher->verdict.placing.rank == 1 || !tallies.text[0])) {
        record_draw_verdict(painter, v2(left, middle + 15), 15, &finisher->verdict);
        label_draw(painter, v2(rect_right(card) - 16, middle + 15), style_caption(COLOUR_MUTED, ALIGN_RIGHT),
                   phrase_capitals(fate_of(finisher).text).text);
    } else {
        label_draw(painter, v2(left, middle + 15), style_caption(COLOUR_MUTED, ALIGN_LEFT), tallies.text);
    }
}

float outcome_draw(App *app, float width, const Standing standings[MAX_SEATS], Outcome outcome) {
    Painter *painter = app->display.painter;
    const World *world = game_world(app->race.game);
    Rect area = parts_area(app), card = {area.x, area.y + 28, width, PLAYER_HEIGHT};
    Seats seats = outcome_own_seats(app);
    if (!seats) {
        parts_heading(app, outcome.caption, "Results");
        return card.y + card.height;
    }
    label_draw(painter, v2(area.x + 2, area.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT),
               phrase_capitals(outcome.caption).text);
    for (int rank = 0; rank < world->setup.seat_count; rank++) {
        int seat = standings[rank].seat;
        if (!(seats & seats_only(seat))) {
            continue;
        }
        Finisher finisher = {world, &standings[rank], rank, verdict_of(app, seat)};
        if (seats == seats_only(seat)) {
            return draw_alone(painter, (Rect){area.x, area.y, width, 0}, &finisher, outcome);
        }
        draw_in_company(painter, rect_next_row(&card, WIDGET_GAP), &finisher);
    }
    return card.y - WIDGET_GAP;
}
