#include "view/hud.h"

#include "sim/mode.h"
#include "view/hud_dial.h"

#define MARGIN 28.0f
#define MAX_WIDTH 1720.0f // on a wider screen the corners are too far from the road to read
#define PANEL_WIDTH 196.0f
#define HEAD_HEIGHT 72.0f
#define ROW_HEIGHT 26.0f
#define PADDING 14.0f
#define MAP_SIZE 176.0f
#define COUNT_RADIUS 54.0f
#define GO_S 0.9f
enum { NEARBY_ROWS = 5, COUNT_FROM = 3 };

static const char *const warning_texts[] = {
    [WARNING_WRONG_WAY] = "WRONG WAY",
    [WARNING_MISSED_GATE] = "MISSED CHECKPOINT",
};

void hud_start(Hud *hud, const World *world, int seat) {
    *hud = (Hud){.seat = seat, .cue = CUE_COUNT};
    minimap_build(&hud->map, &world->level->road);
}

void hud_set_record(Hud *hud, const LapTrace *record) {
    split_offer(&hud->split, record);
}

Cue hud_take_cue(Hud *hud) {
    Cue cue = hud->cue;
    hud->cue = CUE_COUNT;
    return cue;
}

void hud_hear(Hud *hud, const World *world, const Event *event) {
    if (event->seat == hud->seat) {
        notices_hear(&hud->notices, world, event);
    }
}

void hud_advance(Hud *hud, const World *world, float dt_s) {
    HudValues values = world->setup.mode->hud(world, hud->seat);
    hud->warning_s = values.warning == WARNING_NONE ? 0 : hud->warning_s + dt_s;
    hud->finished_s = values.finished ? hud->finished_s + dt_s : 0;
    notices_advance(&hud->notices, dt_s);
}

// A panel headed by a large "3 / 8", with room for `rows` under it. Returns the first row.
static Rect draw_counter(Painter *painter, vec2s corner, int rows, const char *caption, int value,
                         int out_of) {
    painter_panel(painter, (Rect){corner.x, corner.y, PANEL_WIDTH, HEAD_HEIGHT + rows * ROW_HEIGHT + 8},
                  STYLE_RADIUS, COLOUR_GLASS);
    vec2s at = v2(corner.x + PADDING, corner.y + HEAD_HEIGHT / 2);
    at.x += label_draw(painter, at, style_display(56, COLOUR_TEXT, ALIGN_LEFT), phrase("%d", value).text);
    label_draw(painter, v2(at.x + 5, at.y + 12), style_display(23, COLOUR_MUTED, ALIGN_LEFT),
               phrase("/%d", out_of).text);
    label_draw(painter, v2(corner.x + PANEL_WIDTH - PADDING, at.y - 16),
               style_caption(COLOUR_ACCENT, ALIGN_RIGHT), caption);
    return (Rect){corner.x + PADDING, corner.y + HEAD_HEIGHT, PANEL_WIDTH - 2 * PADDING, ROW_HEIGHT};
}

static void draw_rival(Painter *painter, Rect row, int place, const SeatSetup *driver, bool own) {
    float middle = rect_centre(row).y;
    if (own) {
        painter_panel(painter, (Rect){row.x - 6, row.y + 1, row.width + 12, row.height - 2}, 6,
                      COLOUR_ACCENT);
        painter_disc(painter, v2(row.x + 31, middle), 6, COLOUR_NIGHT);
    }
    label_draw(painter, v2(row.x + 9, middle),
               style_value(14, own ? COLOUR_NIGHT : COLOUR_MUTED, ALIGN_CENTRE), phrase("%d", place).text);
    style_paint_dot(painter, v2(row.x + 31, middle), 4.5f, driver->paint);
    LabelStyle name = style_body(15, own ? COLOUR_NIGHT : COLOUR_TEXT, ALIGN_LEFT);
    name.font = own ? FONT_BOLD : FONT_BODY;
    name.max_width = row.width - 45;
    label_draw(painter, v2(row.x + 45, middle), name, driver->name);
}

static void draw_places(Painter *painter, vec2s corner, const World *world, HudValues values, int seat) {
    Standing standings[MAX_SEATS];
    world->setup.mode->standings(world, standings);
    int count = min_int(NEARBY_ROWS, world->setup.seat_count);
    int first = clamp_int(values.place - 1 - count / 2, 0, world->setup.seat_count - count);
    Rect row = draw_counter(painter, corner, count, "PLACE", values.place, values.places);
    for (int i = first; i < first + count; i++) {
        draw_rival(painter, rect_next_row(&row, 0), i + 1, &world->setup.seats[standings[i].seat],
                   standings[i].seat == seat);
    }
}

static void draw_time(Painter *painter, Rect row, const char *caption, int32_t ms, Colour colour) {
    float middle = rect_centre(row).y;
    label_draw(painter, v2(row.x, middle), style_caption(COLOUR_MUTED, ALIGN_LEFT), caption);
    label_draw(painter, v2(rect_right(row), middle), style_value(17, colour, ALIGN_RIGHT),
               phrase_time(ms).text);
}

static void draw_laps(Painter *painter, vec2s corner, HudValues values) {
    bool has_laps = values.best_lap_ms > 0;
    Rect row = draw_counter(painter, corner, has_laps ? 4 : 1, "LAP", clamp_int(values.lap, 1, values.laps),
                            values.laps);
    draw_time(painter, rect_next_row(&row, 0), "RACE", values.race_ms, COLOUR_TEXT);
    if (has_laps) {
        draw_time(painter, rect_next_row(&row, 0), "LAP", values.lap_ms, COLOUR_TEXT);
        draw_time(painter, rect_next_row(&row, 0), "LAST", values.last_lap_ms, COLOUR_MUTED);
        draw_time(painter, rect_next_row(&row, 0), "BEST", values.best_lap_ms, COLOUR_ACCENT);
    }
}

static void draw_countdown(Painter *painter, vec2s centre, float race_s) {
    if (race_s < -COUNT_FROM || race_s > GO_S) {
        return;
    }
    bool go = race_s >= 0;
    float beat_s = race_s - floorf(race_s);
    float radius = COUNT_RADIUS + 8 * (1 - ease_out(beat_s, 0.25f));
    painter->layer.opacity = ramp(GO_S, GO_S - 0.3f, race_s);
    painter_disc(painter, centre, radius, go ? COLOUR_ACCENT : COLOUR_GLASS);
    if (go) {
        float spread = ease_out(race_s, GO_S);
        painter_arc(painter, centre, radius + 28 * spread, 0, TAU, 4,
                    colour_faded(COLOUR_ACCENT, 1 - spread));
        label_draw(painter, v2(centre.x - 2, centre.y), style_display(50, COLOUR_NIGHT, ALIGN_CENTRE), "GO");
    } else {
        painter_arc(painter, centre, radius - 7, lerp(-PI / 2, 1.5f * PI, beat_s), 1.5f * PI, 5,
                    COLOUR_ACCENT);
        label_draw(painter, v2(centre.x - 2, centre.y), style_display(74, COLOUR_TEXT, ALIGN_CENTRE),
                   phrase("%d", (int)ceilf(-race_s)).text);
    }
}

static void draw_warning(Painter *painter, vec2s centre, Warning warning, float age_s,
                         const char *reset_key) {
    LabelStyle style = style_display(32, COLOUR_ALERT, ALIGN_CENTRE);
    Prompt prompt = {reset_key, "Reset the car"};
    float width =
        fmaxf(label_width(painter, style, warning_texts[warning]), style_prompts_width(painter, &prompt, 1));
    Rect panel = rect_around(centre, width + 64, 100);
    painter->layer.opacity = ease_out(age_s, 0.2f);
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    painter_outline(painter, panel, STYLE_RADIUS, 2,
                    colour_faded(COLOUR_ALERT, 0.7f + 0.3f * cosf(age_s * TAU)));
    label_draw(painter, v2(centre.x, centre.y - 17), style, warning_texts[warning]);
    style_prompts(painter, v2(centre.x, centre.y + 23), ALIGN_CENTRE, &prompt, 1);
}

static void draw_finish(Painter *painter, vec2s centre, HudValues values, float age_s) {
    float arrived = ease_out(age_s, 0.4f);
    painter->layer = (Layer){arrived, v2(0, 24 * (1 - arrived))};
    style_glass(painter, rect_around(centre, 280, 168));
    label_draw(painter, v2(centre.x, centre.y - 58), style_caption(COLOUR_MUTED, ALIGN_CENTRE), "FINISHED");
    label_draw(painter, v2(centre.x, centre.y - 4), style_display(88, COLOUR_ACCENT, ALIGN_CENTRE),
               phrase_ordinal(values.place).text);
    label_draw(painter, v2(centre.x, centre.y + 55), style_value(20, COLOUR_TEXT, ALIGN_CENTRE),
               phrase_time(values.race_ms).text);
}

Rect hud_area(const Painter *painter) {
    return painter_area(painter, MAX_WIDTH, MARGIN);
}

void hud_draw(const Hud *hud, Painter *painter, const World *world, const WorldState *shown, float race_s,
              const char *reset_key) {
    HudValues values = world->setup.mode->hud(world, hud->seat);
    Rect area = hud_area(painter);
    painter->layer = LAYER_PLAIN;
    draw_places(painter, v2(area.x, area.y), world, values, hud->seat);
    draw_laps(painter, v2(rect_right(area) - PANEL_WIDTH, area.y), values);
    dial_draw(painter, v2(rect_right(area) - DIAL_RADIUS, rect_bottom(area) - DIAL_RADIUS),
              &shown->entities[hud->seat], world_car_spec(world, hud->seat), hud->look.unit);

    Rect map = rect_inset((Rect){area.x, rect_bottom(area) - MAP_SIZE, PANEL_WIDTH, MAP_SIZE}, 8);
    minimap_draw(&hud->map, painter, map, 0);
    minimap_draw_cars(&hud->map, painter, map, &world->setup, shown, hud->seat);
    notices_draw(&hud->notices, painter, v2(rect_centre(area).x, area.y));

    vec2s above_road = v2(rect_centre(area).x, painter->size.y * 0.29f);
    if (values.finished) {
        draw_finish(painter, above_road, values, hud->finished_s);
    } else if (values.warning != WARNING_NONE) {
        draw_warning(painter, above_road, values.warning, hud->warning_s, reset_key);
    } else {
        // High up, clear of the gantry's lights and the cars ahead.
        draw_countdown(painter, v2(above_road.x, area.y + COUNT_RADIUS), race_s);
    }
    painter->layer = LAYER_PLAIN;
}
