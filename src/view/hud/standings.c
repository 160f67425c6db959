#include "view/hud/standings.h"

#include "sim/pod.h"
#include "view/teams.h"
#include "view/vehicles/wrecks.h"

#define HEAD_HEIGHT 56.0f
#define ROW_HEIGHT 42.0f
#define POINTS_WIDTH 124.0f
#define NARROW_POINTS_WIDTH 70.0f
#define PADDING 12.0f
// A longer field goes in two columns, without the cars and the details.
enum { MAX_SINGLE_COLUMN = 16 };

// Where each column lies, as a share of a row's width.
#define CAR_AT 0.4f
#define DEATHS_AT 0.52f
#define DETAIL_AT 0.77f

typedef struct {
    const World *world;
    const Standing *rows;
    Seats own;
    const SeatPoints *points;
    bool wide;
} Table;

static float points_width(const Table *table) {
    float width = table->wide ? POINTS_WIDTH : NARROW_POINTS_WIDTH;
    return table->points ? width : 0;
}

static void draw_points(Painter *painter, Rect rect, const Table *table, const Standing *row, Colour ink) {
    float right = rect_right(rect) - PADDING, y = rect_centre(rect).y, size = table->wide ? 18 : 14;
    int gained = table->points[row->seat].gained, total = table->points[row->seat].total;
    if (gained > 0) {
        label_draw(painter, v2(right - points_width(table) / 2, y),
                   style_value(size - 2, COLOUR_MUTED, ALIGN_RIGHT), phrase("+%d", gained).text);
    }
    if (total >= 0) {
        label_draw(painter, v2(right, y), style_value(size, ink, ALIGN_RIGHT), phrase("%d", total).text);
    }
}

// 0 if the seat has no such time yet.
static int32_t time_of(const Standing *row, Figure figure) {
    if (figure == FIGURE_BEST_LAP) {
        return row->best_lap_ms;
    }
    return row->finished ? row->time_ms : 0;
}

static bool is_count(Figure figure) {
    return figure != FIGURE_TIME && figure != FIGURE_BEST_LAP;
}

Phrase phrase_measure(Measure measure, int32_t value) {
    const char *sign = measure == MEASURE_MONEY ? "$" : "";
    return value < 1000 ? phrase("%s%d", sign, value) : phrase("%s%d,%03d", sign, value / 1000, value % 1000);
}

static Phrase figure_text(const Mode *mode, const Standing *row, Figure figure) {
    if (figure == FIGURE_SCORE) {
        return phrase_measure(mode->score_measure, row->score);
    }
    if (figure == FIGURE_TALLY) {
        return phrase_measure(mode->tallies[0].measure, row->tallies[0]);
    }
    if (is_count(figure)) {
        return phrase("%d", figure == FIGURE_LAPS ? row->laps : row->resets);
    }
    return time_of(row, figure) > 0 ? phrase_time(time_of(row, figure)) : phrase("–");
}

static bool has_result(const Table *table, const Standing *row) {
    Figure figure = table->world->setup.mode->result.figure;
    return is_count(figure) || time_of(row, figure) > 0;
}

static Phrase outcome(const Table *table, int rank) {
    const World *world = table->world;
    const Standing *row = &table->rows[rank];
    Figure figure = world->setup.mode->result.figure;
    if (!has_result(table, row) && seat_is_wrecked(world, row->seat)) {
        return phrase("Wrecked");
    }
    if (!has_result(table, row) && world->setup.laps == 1) {
        return phrase(world->state.over ? "DNF" : "Running");
    }
    if (!has_result(table, row)) {
        return phrase(world->state.over ? "DNF, lap %d" : "On lap %d",
                      min_int(row->laps + 1, world->setup.laps));
    }
    return rank == 0 || is_count(figure) ? figure_text(world->setup.mode, row, figure)
                                         : phrase_gap(time_of(row, figure) - time_of(table->rows, figure));
}

// Pods are all alike, so their column tells of something else.
static Phrase vehicle_text(const World *world, int seat) {
    return seat_has_pod(world, seat) ? phrase("%d", world->setup.mode->hud(world, seat).tag.deaths)
                                     : phrase("%s", world_car_spec(world, seat)->title);
}

static float vehicle_at(const World *world) {
    return seat_has_pod(world, 0) ? DEATHS_AT : CAR_AT;
}

static void draw_row(Painter *painter, Rect rect, const Table *table, int rank) {
    const Standing *row = &table->rows[rank];
    const SeatSetup *driver = &table->world->setup.seats[row->seat];
    bool own = table->own & seats_only(row->seat);
    Colour ink = own ? COLOUR_ACCENT : COLOUR_TEXT, soft = own ? COLOUR_ACCENT : COLOUR_MUTED;
    style_table_row(painter, rect, rank, own);
    if (own) {
        painter_outline(painter, rect, 7, 1, colour_faded(COLOUR_ACCENT, 0.8f));
    }
    if (table->points) {
        draw_points(painter, rect, table, row, ink);
    }
    rect.width -= points_width(table);
    float y = rect_centre(rect).y, size = table->wide ? 18 : 16;
    label_draw(painter, v2(rect.x + 22, y), style_display(size + 3, ink, ALIGN_CENTRE),
               phrase("%d", rank + 1).text);
    int team = team_of_seat(&table->world->state, row->seat);
    if (team != 0) {
        team_draw_mark(painter, team, v2(rect.x + 54, y), 8);
        ink = own ? ink : team_colour(team);
    } else {
        style_paint_dot(painter, v2(rect.x + 54, y), 6, driver->paint);
    }
    LabelStyle name = style_body(size, ink, ALIGN_LEFT);
    name.max_width = rect.width * (table->wide ? CAR_AT : 0.7f) - 84;
    label_draw(painter, v2(rect.x + 72, y), name, driver->name);
    label_draw(painter, v2(rect_right(rect) - PADDING, y),
               has_result(table, row) ? style_value(size, ink, ALIGN_RIGHT)
                                      : style_body(size - 2, soft, ALIGN_RIGHT),
               outcome(table, rank).text);
    if (table->wide) {
        label_draw(painter, v2(rect.x + rect.width * vehicle_at(table->world), y),
                   style_body(16, soft, ALIGN_LEFT), vehicle_text(table->world, row->seat).text);
        label_draw(painter, v2(rect.x + rect.width * DETAIL_AT, y), style_value(16, soft, ALIGN_RIGHT),
                   figure_text(table->world->setup.mode, row, table->world->setup.mode->detail.figure).text);
    }
}

static void draw_head(Painter *painter, Rect rect, const char *title, const Table *table) {
    float y = rect_centre(rect).y;
    if (table->points) {
        label_draw(painter, v2(rect_right(rect) - PADDING, y), style_caption(COLOUR_MUTED, ALIGN_RIGHT),
                   "POINTS");
    }
    rect.width -= points_width(table);
    LabelStyle style = style_display(21, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = rect.width * vehicle_at(table->world) - 2 * PADDING;
    label_draw(painter, v2(rect.x + PADDING, y), style,
               seat_has_pod(table->world, 0) ? teams_verdict(table->world).text : title);
    label_draw(painter, v2(rect_right(rect) - PADDING, y), style_caption(COLOUR_MUTED, ALIGN_RIGHT),
               table->world->setup.mode->result.heading);
    if (table->wide) {
        label_draw(painter, v2(rect.x + rect.width * vehicle_at(table->world), y),
                   style_caption(COLOUR_MUTED, ALIGN_LEFT), seat_has_pod(table->world, 0) ? "DEATHS" : "CAR");
        label_draw(painter, v2(rect.x + rect.width * DETAIL_AT, y), style_caption(COLOUR_MUTED, ALIGN_RIGHT),
                   table->world->setup.mode->detail.heading);
    }
}

void standings_draw(Painter *painter, Rect room, const World *world, const Standing rows[MAX_SEATS],
                    Seats own, const char *title, const SeatPoints *points) {
    int count = world->setup.seat_count;
    Table table = {world, rows, own, points, .wide = count <= MAX_SINGLE_COLUMN};
    int columns = table.wide ? 1 : 2, per_column = (count + columns - 1) / columns;
    float row_height = floorf(fminf(ROW_HEIGHT, (room.height - HEAD_HEIGHT - PADDING) / per_column));
    float pitch = (room.width - PADDING) / columns;

    style_glass(painter, (Rect){room.x, room.y, room.width, HEAD_HEIGHT + per_column * row_height + PADDING});
    draw_head(painter, (Rect){room.x + PADDING, room.y + 2, room.width - 2 * PADDING, HEAD_HEIGHT}, title,
              &table);
    for (int rank = 0; rank < count; rank++) {
        int column = rank / per_column;
        Rect rect = {room.x + PADDING + column * pitch, room.y + HEAD_HEIGHT + rank % per_column * row_height,
                     pitch - PADDING, row_height};
        draw_row(painter, rect, &table, rank);
    }
}
