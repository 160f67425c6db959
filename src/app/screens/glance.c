#include "app/screens/glance.h"

#include "app/screens/cup_parts.h"
#include "app/screens/record_parts.h"

#include <string.h>

#define HEAD_HEIGHT 48.0f
#define PADDING 12.0f
#define SHELF_WIDTH 222.0f

static const Record *record_of(const Feat *feat) {
    return &feat->board->records[feat->index];
}

static bool outshines(const Feat *feat, const Feat *other) {
    return feat->board->key.by_score ? record_of(feat)->value > record_of(other)->value
                                     : strcmp(record_of(feat)->date.text, record_of(other)->date.text) > 0;
}

static void offer(Feats *list, Feat feat) {
    int rank = list->count;
    for (; rank > 0 && outshines(&feat, &list->feats[rank - 1]); rank--) {
        if (rank < GLANCE_ROWS) {
            list->feats[rank] = list->feats[rank - 1];
        }
    }
    if (rank < GLANCE_ROWS) {
        list->feats[rank] = feat;
        list->count = min_int(list->count + 1, GLANCE_ROWS);
    }
}

Glance glance_gather(App *app, const TrackRecords *tracks, int count) {
    tour_read_saved(app);
    Glance glance = {0};
    for (const TrackRecords *track = tracks; track < tracks + count; track++) {
        for (const Board *board = track->boards; board < track->boards + track->board_count; board++) {
            Feat feat = {.track = track, .board = board};
            bool known = contest_from_key(&board->key, &feat.contest), by_score = board->key.by_score;
            for (; known && feat.index < min_int(board->count, by_score ? GLANCE_ROWS : 1); feat.index++) {
                offer(by_score ? &glance.scores : &glance.times, feat);
            }
        }
    }
    return glance;
}

// Returns the first of `rows` rows.
static Rect draw_card(Painter *painter, Rect card, const char *title, int rows) {
    style_glass(painter, card);
    label_draw(painter, v2(card.x + 2 * PADDING, card.y + 27), style_display(21, COLOUR_TEXT, ALIGN_LEFT),
               title);
    return (Rect){card.x + PADDING, card.y + HEAD_HEIGHT, card.width - 2 * PADDING,
                  floorf((card.height - HEAD_HEIGHT - PADDING) / rows)};
}

static void draw_cabinet(App *app, Rect card) {
    Painter *painter = app->display.painter;
    Rect next = draw_card(painter, card, "Trophies", CUP_COUNT - CUP_FIRST);
    Rect shelf = {rect_right(next) - SHELF_WIDTH, 0, SHELF_WIDTH, next.height - PADDING};
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        label_draw(painter, v2(rect_centre(rect_column(shelf, skill, SKILL_COUNT, 0)).x, card.y + 28),
                   style_caption(COLOUR_MUTED, ALIGN_CENTRE), phrase_capitals(skill_names[skill]).text);
    }
    for (int cup = CUP_FIRST; cup < CUP_COUNT; cup++) {
        Rect row = rect_next_row(&next, 0);
        style_table_row(painter, row, cup - CUP_FIRST, false);
        label_draw(painter, v2(row.x + PADDING, rect_centre(row).y), style_body(18, COLOUR_TEXT, ALIGN_LEFT),
                   cup_listed_title(app, cup));
        shelf.y = row.y + PADDING / 2;
        cup_draw_shelf(app, shelf, cup, false);
    }
}

static void draw_feat(Painter *painter, Rect row, const Feat *feat) {
    float y = rect_centre(row).y;
    Phrase contest = record_contest_name(&feat->contest);
    const char *texts[] = {record_of(feat)->player, feat->track->name, contest.text};
    Rect words = {row.x + PADDING, row.y, row.width - 150, row.height};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Rect cell = rect_column(words, i, COUNT_OF(texts), PADDING);
        LabelStyle style =
            i == 0 ? style_body(17, COLOUR_TEXT, ALIGN_LEFT) : style_body(15, COLOUR_MUTED, ALIGN_LEFT);
        style.max_width = cell.width;
        label_draw(painter, v2(cell.x, y), style, texts[i]);
    }
    record_draw_medal(painter, v2(rect_right(row) - 118, y), 11, record_medal(record_of(feat)));
    label_draw(painter, v2(rect_right(row) - PADDING, y), style_value(17, COLOUR_ACCENT, ALIGN_RIGHT),
               record_value(feat->board, feat->index).text);
}

static void draw_feats(Painter *painter, Rect card, const char *title, const Feats *list, const char *empty) {
    Rect next = draw_card(painter, card, title, GLANCE_ROWS);
    if (list->count == 0) {
        label_draw(painter, rect_centre(card), style_body(17, COLOUR_MUTED, ALIGN_CENTRE), empty);
    }
    for (int i = 0; i < list->count; i++) {
        Rect row = rect_next_row(&next, 0);
        style_table_row(painter, row, i, false);
        draw_feat(painter, row, &list->feats[i]);
    }
}

void glance_draw(App *app, const Glance *glance, Rect cabinet, Rect tables) {
    Painter *painter = app->display.painter;
    draw_cabinet(app, cabinet);
    tables.height = (tables.height - WIDGET_GAP) / 2;
    draw_feats(painter, rect_next_row(&tables, WIDGET_GAP), "Highest scores", &glance->scores,
               "Finish a shift, and its earnings are listed here.");
    draw_feats(painter, tables, "Latest best times", &glance->times,
               "Finish a race or a timed lap, and it is listed here.");
}
