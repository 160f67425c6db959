#include "app/screens/record_parts.h"

#include "modes/modes.h"
#include "view/hud/standings.h"
#include "view/hud/stopwatch.h"

#define PADDING 12.0f
#define RIBBON_SHARE 0.2f

const Board *record_board(App *app, const Course *course, Contest contest) {
    Error error;
    if (!ledger_open(&app->ledger, course->fingerprint, &error)) {
        app_complain(app, &error);
    }
    BoardKey key = contest_key(contest, &course->track);
    return records_find(&app->ledger.records, &key);
}

static Phrase plain_name(const Contest *contest) {
    const Mode *mode = modes[contest->mode];
    if (mode->usual_seconds > 0 && contest->seconds % 60 != 0) {
        return phrase("%s, %d s", mode->title, contest->seconds);
    }
    if (mode->usual_seconds > 0) {
        return contest->seconds > 0 ? phrase("%s, %d min", mode->title, contest->seconds / 60)
                                    : phrase("%s, arcade", mode->title);
    }
    return contest->laps > 0
               ? phrase("%s, %d %s", mode->title, contest->laps, contest->laps == 1 ? "lap" : "laps")
               : phrase("%s", mode->title);
}

Phrase record_contest_name(const Contest *contest) {
    Phrase name = plain_name(contest);
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        const TwistPlan *plan = &twist_plans[twist];
        int choice = contest->twists.choices[twist];
        if (choice != 0) {
            name = plan->choice_count == 2
                       ? phrase("%s, %s", name.text, plan->name)
                       : phrase("%s, %s %s", name.text, plan->name, plan->choices[choice]);
        }
    }
    return name;
}

Phrase record_value(const Board *board, int index) {
    int32_t value = board->records[index].value;
    if (!board->key.by_score) {
        return phrase_time(value);
    }
    Contest contest;
    bool known = contest_from_key(&board->key, &contest);
    return phrase_measure(known ? modes[contest.mode]->score_measure : MEASURE_COUNT, value);
}

void record_draw_medal(Painter *painter, vec2s centre, float radius, Medal medal) {
    if (medal != MEDAL_NONE) {
        medal_draw(painter, v2(centre.x, centre.y - RIBBON_SHARE * radius), (1 - RIBBON_SHARE) * radius,
                   medal);
    }
}

void record_draw_best(Painter *painter, vec2s right, float size, Colour colour, const Board *board) {
    float width =
        label_draw(painter, right, style_value(size, colour, ALIGN_RIGHT), record_value(board, 0).text);
    record_draw_medal(painter, v2(right.x - width - size, right.y), size * 0.65f,
                      record_medal(&board->records[0]));
}

static void draw_place(Painter *painter, Rect row, const Board *board, int index, bool own) {
    float y = rect_centre(row).y, right = rect_right(row) - PADDING;
    Colour ink = own ? COLOUR_ACCENT : COLOUR_TEXT, soft = own ? COLOUR_ACCENT : COLOUR_MUTED;
    style_table_row(painter, row, index, own);
    bool taken = index < board->count;
    label_draw(painter, v2(row.x + 22, y),
               style_display(18, taken ? ink : colour_faded(COLOUR_MUTED, 0.4f), ALIGN_CENTRE),
               phrase("%d", index + 1).text);
    if (!taken) {
        return;
    }
    const Record *record = &board->records[index];
    LabelStyle name = style_body(17, ink, ALIGN_LEFT);
    name.max_width = row.width - 420;
    label_draw(painter, v2(row.x + 52, y), name, record->player);
    label_draw(painter, v2(right - 250, y), style_body(14, soft, ALIGN_RIGHT), record->date.text);
    if (index > 0 && !board->key.by_score) {
        label_draw(painter, v2(right - 140, y), style_value(14, soft, ALIGN_RIGHT),
                   phrase_gap(record->value - board->records[0].value).text);
    }
    record_draw_medal(painter, v2(right - 112, y), 11, record_medal(record));
    label_draw(painter, v2(right, y), style_value(17, ink, ALIGN_RIGHT), record_value(board, index).text);
}

void record_draw_board(Painter *painter, Rect rect, const Board *board, int own_rank) {
    Rect row = {rect.x, rect.y, rect.width, floorf(rect.height / BOARD_SIZE)};
    for (int index = 0; index < BOARD_SIZE; index++) {
        draw_place(painter, rect_next_row(&row, 0), board, index, index + 1 == own_rank);
    }
}

static Phrase describe_score(const Placing *placing) {
    if (placing->rank == 1) {
        return phrase(placing->had_best ? "New high score!" : "Your first high score here");
    }
    Phrase best = record_value(&placing->board, 0);
    return placing->rank > 0
               ? phrase("%s best here  ·  top %s", phrase_ordinal(placing->rank).text, best.text)
               : phrase("Outside the best ten  ·  top %s", best.text);
}

static Phrase describe(const Verdict *verdict) {
    const Placing *placing = &verdict->placing;
    if (placing->board.key.by_score) {
        return describe_score(placing);
    }
    if (placing->rank == 1) {
        return placing->had_best
                   ? phrase("New record!  %s", phrase_gap(verdict->time_ms - placing->old_best).text)
                   : phrase("Your first record here");
    }
    Phrase gap = phrase_gap(verdict->time_ms - placing->board.records[0].value);
    return placing->rank > 0 ? phrase("%s best here  ·  %s", phrase_ordinal(placing->rank).text, gap.text)
                             : phrase("Outside the best ten  ·  %s", gap.text);
}

void record_draw_verdict(Painter *painter, vec2s at, float size, const Verdict *verdict) {
    if (verdict->filed) {
        label_draw(painter, at,
                   style_display(size, verdict->placing.rank == 1 ? COLOUR_ACCENT : COLOUR_TEXT, ALIGN_LEFT),
                   describe(verdict).text);
    }
}
