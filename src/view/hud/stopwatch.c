#include "view/hud/stopwatch.h"

#define WIDTH 212.0f
#define HEAD_HEIGHT 74.0f
#define ROW_HEIGHT 26.0f
#define PADDING 14.0f
#define SPLIT_WIDTH 168.0f
// Gaining or losing this many seconds a second fills the split's bar.
#define FULL_TREND 0.15f
#define COLOUR_LOOSE ((Colour){226, 168, 104, 255})
#define COLOUR_RIBBON ((Colour){122, 96, 255, 255})
enum { PROGRESS_STEPS = 96, TEN_MINUTES_MS = 600000 };

Colour medal_colour(Taste taste, Medal medal) {
    static const PaletteTone metals[MEDAL_COUNT] = {
        [MEDAL_BRONZE] = TONE_BRONZE, [MEDAL_SILVER] = TONE_SILVER, [MEDAL_GOLD] = TONE_GOLD};
    return medal == MEDAL_NONE ? COLOUR_MUTED : palette_colour(taste, metals[medal]);
}

void medal_draw(Painter *painter, vec2s centre, float radius, Medal medal) {
    Colour metal = medal_colour(painter->taste, medal), shade = colour_mix(metal, COLOUR_NIGHT, 0.4f);
    for (int side = -1; side <= 1; side += 2) {
        const vec2s tail[] = {v2(centre.x + 0.2f * side * radius, centre.y),
                              v2(centre.x + 0.62f * side * radius, centre.y + 1.5f * radius)};
        painter_line(painter, tail, COUNT_OF(tail), false, 0.6f * radius, COLOUR_RIBBON);
    }
    painter_disc(painter, centre, radius, metal);
    painter_arc(painter, centre, 0.8f * radius, 0, TAU, 0.05f * radius, shade);
    label_draw(painter, centre, style_value(1.25f * radius, COLOUR_NIGHT, ALIGN_CENTRE),
               phrase("%d", MEDAL_COUNT - medal).text);
}

void stopwatch_draw_time(Painter *painter, Rect row, const char *caption, int32_t ms, Colour colour) {
    float middle = rect_centre(row).y;
    label_draw(painter, v2(row.x, middle), style_caption(COLOUR_MUTED, ALIGN_LEFT), caption);
    label_draw(painter, v2(rect_right(row), middle), style_value(17, colour, ALIGN_RIGHT),
               phrase_time(ms).text);
}

static void draw_tick(Painter *painter, vec2s at) {
    const vec2s points[] = {v2(at.x - 5, at.y), v2(at.x - 1.5f, at.y + 4), v2(at.x + 5, at.y - 4.5f)};
    painter_line(painter, points, COUNT_OF(points), false, 2.2f, palette_colour(painter->taste, TONE_GAIN));
}

// Those that are won are ticked, and the next is framed.
static void draw_targets(Painter *painter, Rect row, const Medals *medals, Medal earned) {
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        Rect rect = rect_next_row(&row, 0);
        bool next = medal == earned + 1;
        float middle = rect_centre(rect).y;
        if (next) {
            Rect frame = {rect.x - 6, rect.y, rect.width + 12, rect.height};
            painter_panel(painter, frame, 6, colour_faded(medal_colour(painter->taste, medal), 0.16f));
            painter_outline(painter, frame, 6, 1, medal_colour(painter->taste, medal));
        }
        medal_draw(painter, v2(rect.x + 8, middle - 1.5f), 8, medal);
        float x = rect.x + 23;
        x +=
            label_draw(painter, v2(x, middle), style_caption(medal_colour(painter->taste, medal), ALIGN_LEFT),
                       phrase_capitals(medal_names[medal]).text);
        label_draw(painter, v2(rect_right(rect), middle),
                   style_value(16, next ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_RIGHT),
                   phrase_time(medals->ms[medal]).text);
        if (medal <= earned) {
            draw_tick(painter, v2(x + 11, middle));
        }
    }
}

float stopwatch_draw(Painter *painter, vec2s corner, const char *title, HudValues values, int32_t best_ms,
                     const Medals *medals) {
    bool has_last = values.last_lap_ms > 0 && values.laps > 1, has_medals = medals->ms[MEDAL_GOLD] > 0;
    int rows = has_last + (best_ms > 0) + has_medals * MEDAL_GOLD;
    float width = WIDTH * painter->text_zoom;
    Rect panel = {corner.x - width, corner.y, width, HEAD_HEIGHT + rows * ROW_HEIGHT + 8};
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    Rect row = {panel.x + PADDING, corner.y + HEAD_HEIGHT, width - 2 * PADDING, ROW_HEIGHT};
    label_draw(painter, v2(row.x, corner.y + 20), style_caption(COLOUR_ACCENT, ALIGN_LEFT), title);
    LabelStyle clock = style_display(values.lap_ms < TEN_MINUTES_MS ? 40 : 35,
                                     values.in_run_up ? COLOUR_MUTED : COLOUR_TEXT, ALIGN_LEFT);
    clock.tabular = true;
    label_draw(painter, v2(row.x - 1, corner.y + 51), clock, phrase_time(values.lap_ms).text);
    if (has_last) {
        stopwatch_draw_time(painter, rect_next_row(&row, 0), "LAST", values.last_lap_ms, COLOUR_MUTED);
    }
    if (best_ms > 0) {
        stopwatch_draw_time(painter, rect_next_row(&row, 0), "BEST", best_ms, COLOUR_ACCENT);
    }
    if (has_medals) {
        draw_targets(painter, row, medals, medal_earned(medals, best_ms));
    }
    return rect_bottom(panel);
}

void stopwatch_draw_split(Painter *painter, vec2s top, const Split *split) {
    painter_panel(painter, (Rect){top.x - SPLIT_WIDTH / 2, top.y, SPLIT_WIDTH, SPLIT_HEIGHT}, STYLE_RADIUS,
                  COLOUR_GLASS);
    // Thousandths would only flicker.
    float gap_s = roundf(split->gap_ms / 10) / 100;
    LabelStyle style =
        style_display(32, palette_colour(painter->taste, gap_s > 0 ? TONE_LOSS : TONE_GAIN), ALIGN_CENTRE);
    style.tabular = true;
    label_draw(painter, v2(top.x, top.y + 20), style,
               phrase("%s%.2f", gap_s > 0 ? "+" : "−", fabsf(gap_s)).text);

    // It grows to the right while time is being gained.
    Rect bar = rect_around(v2(top.x, top.y + SPLIT_HEIGHT - 9), SPLIT_WIDTH - 2 * PADDING, 4);
    float gain = clamp(-split->trend / FULL_TREND, -1, 1) * bar.width / 2;
    painter_panel(painter, bar, 2, COLOUR_FAINT);
    painter_panel(painter, (Rect){top.x + fminf(gain, 0), bar.y, fabsf(gain), bar.height}, 2,
                  palette_colour(painter->taste, gain < 0 ? TONE_LOSS : TONE_GAIN));
    painter_panel(painter, rect_around(rect_centre(bar), 2, 8), 1, COLOUR_TEXT);
}

// Tarmac is a solid line, and loose ground a dotted one.
static void draw_route(Painter *painter, Rect line, const Level *level, float done) {
    float step = line.width / PROGRESS_STEPS;
    for (int i = 0; i < PROGRESS_STEPS; i++) {
        float share = (i + 0.5f) / PROGRESS_STEPS;
        bool loose =
            road_at(&level->road, level->gates[0].distance_m + share * lap_length_m(level)).surface !=
            SURFACE_TARMAC;
        Colour ink = colour_faded(loose ? COLOUR_LOOSE : COLOUR_TEXT, share < done ? 0.35f : 1);
        painter_rect(painter, (Rect){line.x + i * step, line.y, loose ? step / 2 : step, line.height}, ink);
    }
    for (int i = 0; i <= level->gate_count - !level->road.closed; i++) {
        float into_m = level->gates[i % level->gate_count].distance_m - level->gates[0].distance_m;
        float share = i == level->gate_count ? 1 : into_m / lap_length_m(level);
        painter_panel(painter, rect_around(v2(line.x + share * line.width, line.y - 5), 1.5f, 4), 0.5f,
                      COLOUR_MUTED);
    }
}

static float share_done(const World *world, int seat) {
    HudValues values = world->setup.mode->hud(world, seat);
    return values.finished ? 1 : ramp(0, lap_length_m(world->level), values.into_lap_m);
}

void stopwatch_draw_progress(Painter *painter, Rect rect, const World *world, int seat) {
    const float figure_width = 72 * painter->text_zoom;
    float middle = rect_centre(rect).y, done = share_done(world, seat);
    Rect line = {rect.x + PADDING + 4, middle - 2, rect.width - 2 * PADDING - figure_width, 4};
    painter_panel(painter, rect, rect.height / 2, COLOUR_GLASS);
    draw_route(painter, line, world->level, done);
    for (int other = 0; other < world->setup.seat_count; other++) {
        style_paint_dot(painter, v2(line.x + share_done(world, other) * line.width, middle), 4.5f,
                        world->setup.seats[other].paint);
    }
    painter_disc(painter, v2(line.x + done * line.width, middle), 8.5f, COLOUR_NIGHT);
    painter_disc(painter, v2(line.x + done * line.width, middle), 6.5f, COLOUR_ACCENT);
    float left_m = (1 - done) * lap_length_m(world->level);
    label_draw(painter, v2(rect_right(rect) - PADDING, middle), style_value(15, COLOUR_TEXT, ALIGN_RIGHT),
               phrase_distance(painter->taste, left_m, 1).text);
}
