#include "app/pane_frames.h"

#include "sim/mode.h"
#include "view/hud/standings.h"

#define DIVIDER_WIDTH 4.0f
#define NAME_HEIGHT 20.0f
#define NAME_WIDTH 180.0f
#define OVERVIEW_MAX_WIDTH 760.0f
#define OVERVIEW_MARGIN 28.0f
#define LIST_WIDTH 260.0f
#define FIGURE_WIDTH 76.0f
#define ROW_HEIGHT 32.0f
#define BLIP_RADIUS 6.0f

Rect frames_rect(const Painter *painter, Viewport cell) {
    float px = painter->px_per_unit;
    return (Rect){cell.x / px, cell.y / px, cell.width / px, cell.height / px};
}

// The light core shows between two night scenes, and the dark edges between two days.
static void draw_dividers(Painter *painter, const PaneGrid *grid, float width, Colour colour) {
    for (int i = 1; i < grid->count; i++) {
        Rect cell = frames_rect(painter, grid->cells[i]);
        if (i % grid->columns > 0) {
            painter_rect(painter, (Rect){cell.x - width / 2, cell.y, width, cell.height}, colour);
        }
        if (i >= grid->columns) {
            painter_rect(painter, (Rect){cell.x, cell.y - width / 2, cell.width, width}, colour);
        }
    }
}

void frames_draw_dividers(Painter *painter, const PaneGrid *grid) {
    draw_dividers(painter, grid, DIVIDER_WIDTH, COLOUR_NIGHT);
    draw_dividers(painter, grid, fmaxf(1, 1 / painter->px_per_unit),
                  colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.45f));
}

void frames_draw_name(Painter *painter, Rect pane, const SeatSetup *driver) {
    LabelStyle style = {.font = FONT_BOLD, .size = 13, .colour = COLOUR_TEXT, .max_width = NAME_WIDTH};
    Rect plate = rect_around(v2(rect_centre(pane).x, rect_bottom(pane) - (NAME_HEIGHT + DIVIDER_WIDTH) / 2),
                             label_width(painter, style, driver->name) + 34, NAME_HEIGHT);
    painter_panel(painter, plate, NAME_HEIGHT / 2, COLOUR_GLASS);
    style_paint_dot(painter, v2(plate.x + 12, rect_centre(plate).y), 4.5f, driver->paint);
    label_draw(painter, v2(plate.x + 23, rect_centre(plate).y), style, driver->name);
}

static Phrase figure_of(const Mode *mode, const Standing *standing) {
    if (mode_by_score(mode)) {
        return phrase_measure(mode->score_measure, standing->score);
    }
    int32_t ms = standing->finished ? standing->time_ms : standing->best_lap_ms;
    return ms > 0 ? phrase_time(ms) : (Phrase){0};
}

static void draw_row(Painter *painter, Rect row, int place, const Setup *setup, const Standing *standing,
                     bool local) {
    const SeatSetup *driver = &setup->seats[standing->seat];
    float y = rect_centre(row).y;
    if (local) {
        painter_panel(painter, (Rect){row.x, row.y + 2, row.width, row.height - 4}, 6, COLOUR_FAINT);
    }
    label_draw(painter, v2(row.x + 20, y),
               style_value(16, local ? COLOUR_ACCENT : COLOUR_MUTED, ALIGN_CENTRE), phrase("%d", place).text);
    style_paint_dot(painter, v2(row.x + 48, y), BLIP_RADIUS, driver->paint);
    LabelStyle name = style_body(17, local ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_LEFT);
    name.font = local ? FONT_BOLD : FONT_BODY;
    name.max_width = row.width - 74 - FIGURE_WIDTH;
    label_draw(painter, v2(row.x + 66, y), name, driver->name);
    label_draw(painter, v2(rect_right(row) - 10, y),
               style_value(14, standing->finished ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_RIGHT),
               figure_of(setup->mode, standing).text);
}

// The leaders, less as many as must make way for `seats`.
static void draw_list(Painter *painter, Rect room, const World *world, uint32_t seats) {
    Standing standings[MAX_SEATS];
    world->setup.mode->standings(world, standings);
    int rows = min_int(world->setup.seat_count, (int)(room.height / ROW_HEIGHT));
    int others = rows - __builtin_popcount(seats);
    Rect row = {room.x, rect_centre(room).y - rows * ROW_HEIGHT / 2, room.width, ROW_HEIGHT};
    for (int rank = 0; rank < world->setup.seat_count; rank++) {
        int seat = standings[rank].seat;
        bool local = seats >> seat & 1;
        if (local || others-- > 0) {
            draw_row(painter, rect_next_row(&row, 0), rank + 1, &world->setup, &standings[rank], local);
        }
    }
}

static void draw_blips(Painter *painter, Rect rect, const Minimap *map, const Setup *setup,
                       const WorldState *shown, uint32_t seats, bool local) {
    for (int seat = 0; seat < setup->seat_count; seat++) {
        if ((seats >> seat & 1) != local) {
            continue;
        }
        vec3s position = shown->entities[seat].body.position;
        vec2s at = minimap_place(map, rect, v2(position.x, position.y));
        if (local) {
            painter_disc(painter, at, BLIP_RADIUS + 3, COLOUR_TEXT);
        }
        style_paint_dot(painter, at, local ? BLIP_RADIUS : BLIP_RADIUS - 2, setup->seats[seat].paint);
    }
}

void frames_draw_overview(Painter *painter, Rect cell, const Minimap *map, const World *world,
                          const WorldState *shown, uint32_t seats) {
    painter_fade(painter, cell, COLOUR_NIGHT, colour_mix(COLOUR_NIGHT, COLOUR_MUTED, 0.12f));
    Rect area = rect_inset(rect_around(rect_centre(cell), fminf(cell.width, OVERVIEW_MAX_WIDTH), cell.height),
                           OVERVIEW_MARGIN);
    Rect chart = {area.x, area.y, area.width - LIST_WIDTH - OVERVIEW_MARGIN, area.height};
    minimap_draw(map, painter, chart, 0);
    draw_blips(painter, chart, map, &world->setup, shown, seats, false);
    draw_blips(painter, chart, map, &world->setup, shown, seats, true);
    draw_list(painter, (Rect){rect_right(area) - LIST_WIDTH, area.y, LIST_WIDTH, area.height}, world, seats);
}
