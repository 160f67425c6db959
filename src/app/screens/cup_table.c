// A cup's standings: the last event's points count up, and then the rows change places.
#include "app/screens/cup_parts.h"
#include "app/screens/parts.h"
#include "app/screens/trophy.h"

#define TABLE_WIDTH 720.0f
#define HEAD_HEIGHT 52.0f
#define ROW_HEIGHT 56.0f
#define PADDING 12.0f
#define PLACE_PITCH 52.0f
#define POINTS_WIDTH 130.0f
#define COUNTS_FROM_S 0.6f
#define MOVES_FROM_S 1.5f
// A longer field goes in columns, without the places in each event.
enum { ROWS_IN_A_COLUMN = 16 };

typedef struct {
    const CupScene *scene;
    Rect first_row;
    int columns, per_column;
    float counted, moved; // from 0 to 1
} Sheet;

static Rect slot(const Sheet *sheet, int rank) {
    int column = rank / sheet->per_column;
    Rect rect = rect_column(sheet->first_row, column, sheet->columns, PADDING);
    rect.y += rank % sheet->per_column * rect.height;
    return rect;
}

static float place_x(Rect row, int event) {
    return rect_right(row) - POINTS_WIDTH - (CUP_EVENTS - event - 0.5f) * PLACE_PITCH;
}

static bool is_own(const CupScene *scene, const CupRow *row) {
    return row->index < MAX_PLAYERS && (scene->own >> row->index & 1);
}

static void draw_move(Painter *painter, vec2s at, int places_gained, Colour colour) {
    float up = places_gained > 0 ? 4 : -4;
    painter_line(painter,
                 (vec2s[]){v2(at.x - 5, at.y + up / 2), v2(at.x, at.y - up), v2(at.x + 5, at.y + up / 2)}, 3,
                 false, 2, colour);
    label_draw(painter, v2(at.x + 9, at.y), style_value(13, colour, ALIGN_LEFT),
               phrase("%d", max_int(places_gained, -places_gained)).text);
}

static void draw_details(Painter *painter, Rect rect, const Sheet *sheet, int rank, Colour soft) {
    const CupTable *table = &sheet->scene->table;
    const CupRow *row = &table->rows[rank];
    float y = rect_centre(rect).y;
    if (table->events > 1 && row->old_rank != rank) {
        draw_move(painter, v2(place_x(rect, 0) - 66, y), row->old_rank - rank,
                  colour_faded(row->old_rank > rank ? COLOUR_TEXT : COLOUR_MUTED, sheet->moved));
    }
    for (int event = 0; event < table->events; event++) {
        int place = row->entrant.places.in[event];
        label_draw(painter, v2(place_x(rect, event), y),
                   style_value(15, place == 1 ? COLOUR_TEXT : soft, ALIGN_CENTRE),
                   place > 0 ? phrase_ordinal(place).text : "–");
    }
    if (row->gained > 0) {
        label_draw(painter, v2(rect_right(rect) - POINTS_WIDTH / 2, y), style_value(16, soft, ALIGN_RIGHT),
                   phrase("+%d", row->gained).text);
    }
}

static void draw_row(Painter *painter, const Sheet *sheet, int rank) {
    const CupRow *row = &sheet->scene->table.rows[rank];
    Rect from = slot(sheet, row->old_rank), rect = slot(sheet, rank);
    rect.x = lerp(from.x, rect.x, sheet->moved);
    rect.y = lerp(from.y, rect.y, sheet->moved);
    bool own = is_own(sheet->scene, row), wide = sheet->columns == 1;
    Colour ink = own ? COLOUR_ACCENT : COLOUR_TEXT;
    Rect plate = rect_inset(rect, 1.5f);
    painter_panel(painter, plate, 7,
                  colour_mix(COLOUR_NIGHT, own ? COLOUR_ACCENT : COLOUR_MUTED, own ? 0.17f : 0.09f));
    if (own) {
        painter_outline(painter, plate, 7, 1, COLOUR_ACCENT);
    }
    float y = rect_centre(rect).y, size = wide ? 19 : 15;
    label_draw(painter, v2(rect.x + 24, y), style_display(size + 3, ink, ALIGN_CENTRE),
               phrase("%d", (sheet->moved < 0.5f ? row->old_rank : rank) + 1).text);
    style_paint_dot(painter, v2(rect.x + 56, y), 6, row->entrant.driver.paint);
    LabelStyle name = style_body(size, ink, ALIGN_LEFT);
    name.max_width = (wide ? place_x(rect, 0) - 80 : rect_right(rect) - 48) - rect.x - 74;
    label_draw(painter, v2(rect.x + 74, y), name, row->entrant.driver.name);
    label_draw(painter, v2(rect_right(rect) - PADDING, y), style_value(size + 2, ink, ALIGN_RIGHT),
               phrase("%d", row->points - (int)lroundf(row->gained * (1 - sheet->counted))).text);
    if (wide) {
        draw_details(painter, rect, sheet, rank, own ? COLOUR_ACCENT : COLOUR_MUTED);
    }
}

static void draw_head(Painter *painter, Rect rect, const Sheet *sheet) {
    const CupTable *table = &sheet->scene->table;
    float y = rect_centre(rect).y;
    label_draw(painter, v2(rect.x + PADDING, y), style_display(21, COLOUR_TEXT, ALIGN_LEFT),
               table->events == 0            ? "The field"
               : table->events == CUP_EVENTS ? "Final standings"
                                             : "Standings");
    for (int event = 0; event < CUP_EVENTS && sheet->columns == 1; event++) {
        label_draw(painter, v2(place_x(rect, event), y),
                   style_caption(event == table->events - 1 ? COLOUR_ACCENT : COLOUR_MUTED, ALIGN_CENTRE),
                   phrase("E%d", event + 1).text);
    }
    label_draw(painter, v2(rect_right(rect) - PADDING, y), style_caption(COLOUR_MUTED, ALIGN_RIGHT),
               "POINTS");
}

static void draw_table(Painter *painter, Rect room, const CupScene *scene, float age_s) {
    int count = scene->table.count;
    Sheet sheet = {scene, .columns = (count + ROWS_IN_A_COLUMN - 1) / ROWS_IN_A_COLUMN,
                   .counted = ramp(COUNTS_FROM_S, MOVES_FROM_S, age_s),
                   .moved = smoothstep(MOVES_FROM_S, CUP_TABLE_SETTLES_S, age_s)};
    sheet.per_column = (count + sheet.columns - 1) / sheet.columns;
    float row_height = floorf(fminf(ROW_HEIGHT, (room.height - HEAD_HEIGHT - PADDING) / sheet.per_column));
    sheet.first_row = (Rect){room.x + PADDING, room.y + HEAD_HEIGHT, room.width - 2 * PADDING, row_height};
    style_glass(painter,
                (Rect){room.x, room.y, room.width, HEAD_HEIGHT + sheet.per_column * row_height + PADDING});
    draw_head(painter, (Rect){sheet.first_row.x, room.y + 2, sheet.first_row.width, HEAD_HEIGHT}, &sheet);
    for (int rank = count - 1; rank >= 0; rank--) { // whoever passes does so in front
        draw_row(painter, &sheet, rank);
    }
}

static void draw_prize(Painter *painter, Rect card, const CupScene *scene) {
    int rank = 0;
    while (rank < scene->table.count && !is_own(scene, &scene->table.rows[rank])) {
        rank++;
    }
    rank = rank < scene->table.count ? rank : 0;
    const CupRow *row = &scene->table.rows[rank];
    style_glass(painter, card);
    trophy_draw(painter, v2(rect_centre(card).x, rect_bottom(card) - 56), card.height - 84, cup_trophy(rank));
    LabelStyle style = style_display(20, COLOUR_TEXT, ALIGN_CENTRE);
    style.max_width = card.width - 2 * PADDING;
    label_draw(painter, v2(rect_centre(card).x, rect_bottom(card) - 28), style,
               phrase("%s overall: %s", phrase_ordinal(rank + 1).text, row->entrant.driver.name).text);
}

void cup_draw_standings(App *app, const CupScene *scene, Rect side) {
    Ui *ui = &app->ui;
    Rect area = parts_area(app);
    int events = scene->table.events;
    parts_veil(app);
    if (!ui->painter->drawing || scene->table.count == 0) {
        return;
    }
    tour_survey(app, scene->programme);
    ui_slide_in(ui, 0.08f);
    draw_table(ui->painter, (Rect){rect_right(area) - TABLE_WIDTH, area.y, TABLE_WIDTH, area.height - 36},
               scene, ui->age_s);
    ui_slide_in(ui, 0);
    LabelStyle title = style_display(46, COLOUR_TEXT, ALIGN_LEFT);
    title.max_width = side.width + 20;
    label_draw(
        ui->painter, v2(area.x + 2, area.y + 6), style_caption(COLOUR_ACCENT, ALIGN_LEFT),
        phrase_capitals(
            phrase("%s  ·  %d of %d events driven", skill_names[scene->skill], events, CUP_EVENTS).text)
            .text);
    label_draw(ui->painter, v2(area.x, area.y + 44), title, scene->programme->cup.title);
    if (events < CUP_EVENTS) {
        cup_draw_event(ui->painter, side, scene->programme, events, phrase("NEXT: EVENT %d", events + 1).text,
                       false);
    } else {
        draw_prize(ui->painter, side, scene);
    }
}
