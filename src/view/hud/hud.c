#include "view/hud/hud.h"

#include "sim/chaser.h"
#include "sim/items.h"
#include "view/hud/cards.h"
#include "view/hud/damage.h"
#include "view/hud/item.h"
#include "view/hud/standings.h"
#include "view/hud/stopwatch.h"

#define MARGIN 28.0f
#define MAX_WIDTH 1720.0f // on a wider screen the corners are too far from the road to read
// In a pane smaller than this everything shrinks, though small text shrinks less.
#define MIN_WIDTH 940.0f
#define MIN_HEIGHT 480.0f
#define PANE_MARGIN 12.0f
#define NAME_ROOM 26.0f
#define MOST_TEXT_ZOOM 1.25f
#define PANEL_WIDTH 196.0f
#define HEAD_HEIGHT 72.0f
#define ROW_HEIGHT 26.0f
#define PADDING 14.0f
#define MAP_SIZE 176.0f
#define STREET_MAP_SIZE 208.0f
#define PROGRESS_WIDTH 480.0f
#define STRIP_HEIGHT 34.0f
#define STACKED_PURSUIT_HEIGHT 540.0f
// A restart is suggested to a driver who has stopped for this long, or is this far behind.
#define STALLED_MPS 4.0f
#define STALLED_S 1.0f
#define HOPELESS_MS 3000.0f
enum { NEARBY_ROWS = 5, CAUTION_SEVERITY = 2 };

static bool has_part(const World *world, unsigned part) {
    return (world->setup.mode->hud_parts & part) != 0;
}

static bool is_guided(const World *world) {
    return world->level->track.setting == SETTING_CITY;
}

static void sound(Hud *hud, Cue cue) {
    hud->cue = cue == CUE_COUNT ? hud->cue : cue;
}

static void follow_errand(Hud *hud, const World *world, HudValues values, float dt_s) {
    if (is_guided(world)) {
        guide_follow(&hud->guide, world->level->city, &world->state.entities[hud->seat].body, values.goal,
                     dt_s);
    }
    if (has_part(world, HUD_SCORE)) {
        sound(hud, taximeter_advance(&hud->meter, world, values, dt_s));
    }
}

void hud_start(Hud *hud, const World *world, int seat) {
    *hud = (Hud){.seat = seat, .cue = CUE_COUNT};
    minimap_of_level(&hud->map, world->level);
    follow_errand(hud, world, world->setup.mode->hud(world, seat), 0);
    if (has_part(world, HUD_PACE_NOTES)) {
        signs_start(&hud->signs, &world->level->road);
    }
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
    visor_hear(&hud->visor, hud->seat, event);
    if (event->seat != hud->seat) {
        return;
    }
    sound(hud, taximeter_hear(&hud->meter, event));
    if (!has_part(world, HUD_STOPWATCH)) {
        notices_hear(&hud->notices, world, event);
        return;
    }
    Event timed = split_hear(&hud->split, world->level, *event);
    notices_hear(&hud->notices, world, &timed);
    if (timed.type == EVENT_LAP) {
        hud->award =
            (Award){timed.time_ms, timed.gap_ms, .record = timed.gap_ms <= 0 || timed.gap_ms == EVENT_NO_GAP};
        hud->cue = hud->award.record ? CUE_RECORD : hud->cue;
    }
}

static void follow_co_driver(Hud *hud, const World *world, HudValues values, float speed_mps, float dt_s) {
    float distance_m = world->level->gates[0].distance_m + values.into_lap_m;
    const PaceNote *called = signs_follow(&hud->signs, distance_m, speed_mps, dt_s);
    if (called) {
        hud->cue =
            called->severity >= PACE_SLOWEST && called->severity <= CAUTION_SEVERITY ? CUE_CAUTION : CUE_CALL;
    }
}

void hud_advance(Hud *hud, const World *world, float dt_s) {
    HudValues values = world->setup.mode->hud(world, hud->seat);
    float speed_mps = glms_vec3_norm(world->state.entities[hud->seat].body.velocity);
    hud->warning_s = values.warning == WARNING_NONE ? 0 : hud->warning_s + dt_s;
    hud->finished_s = values.finished ? hud->finished_s + dt_s : 0;
    hud->stalled_s = speed_mps < STALLED_MPS ? hud->stalled_s + dt_s : 0;
    hud->award.age_s += dt_s;
    notices_advance(&hud->notices, dt_s);
    visor_advance(&hud->visor, &world->state.entities[hud->seat].car.pod, dt_s);
    follow_errand(hud, world, values, dt_s);
    if (has_part(world, HUD_STOPWATCH)) {
        split_follow(&hud->split, world, hud->seat, dt_s);
    }
    if (has_part(world, HUD_PACE_NOTES) && world->state.tick >= 0 && !values.finished &&
        values.warning == WARNING_NONE) {
        follow_co_driver(hud, world, values, speed_mps, dt_s);
    }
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

static void draw_rival(Painter *painter, Rect row, int place, const SeatSetup *driver, const char *figure,
                       bool own) {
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
    float figure_width = label_draw(painter, v2(rect_right(row), middle),
                                    style_value(14, own ? COLOUR_NIGHT : COLOUR_MUTED, ALIGN_RIGHT), figure);
    name.max_width = row.width - 45 - (figure[0] ? figure_width + 4 : 0);
    label_draw(painter, v2(row.x + 45, middle), name, driver->name);
}

static void draw_places(Painter *painter, vec2s corner, const World *world, HudValues values, int seat) {
    Standing standings[MAX_SEATS];
    world->setup.mode->standings(world, standings);
    int count = min_int(NEARBY_ROWS, world->setup.seat_count);
    int first = clamp_int(values.place - 1 - count / 2, 0, world->setup.seat_count - count);
    Rect row = draw_counter(painter, corner, count, "PLACE", values.place, values.places);
    for (int i = first; i < first + count; i++) {
        Phrase score = phrase_measure(world->setup.mode->score_measure, standings[i].score);
        draw_rival(painter, rect_next_row(&row, 0), i + 1, &world->setup.seats[standings[i].seat],
                   has_part(world, HUD_SCORE) ? score.text : "", standings[i].seat == seat);
    }
}

static void draw_laps(Painter *painter, vec2s corner, HudValues values) {
    bool has_laps = values.best_lap_ms > 0;
    Rect row = draw_counter(painter, corner, has_laps ? 4 : 1, "LAP", clamp_int(values.lap, 1, values.laps),
                            values.laps);
    stopwatch_draw_time(painter, rect_next_row(&row, 0), "RACE", values.race_ms, COLOUR_TEXT);
    if (has_laps) {
        stopwatch_draw_time(painter, rect_next_row(&row, 0), "LAP", values.lap_ms, COLOUR_TEXT);
        stopwatch_draw_time(painter, rect_next_row(&row, 0), "LAST", values.last_lap_ms, COLOUR_MUTED);
        stopwatch_draw_time(painter, rect_next_row(&row, 0), "BEST", values.best_lap_ms, COLOUR_ACCENT);
    }
}

static void draw_stopwatch(const Hud *hud, Painter *painter, Rect area, const World *world,
                           HudValues values) {
    Phrase title = values.laps > 1 ? phrase("LAP %d OF %d", values.lap, values.laps)
                                   : phrase("%s", world->setup.mode->result.heading);
    int32_t best_ms = hud->split.best.lap_ms;
    if (values.best_lap_ms > 0 && (best_ms == 0 || values.best_lap_ms < best_ms)) {
        best_ms = values.best_lap_ms;
    }
    float bottom =
        stopwatch_draw(painter, v2(rect_right(area), area.y),
                       values.in_run_up ? "TIMED FROM THE LINE" : title.text, values, best_ms, &hud->medals);
    notices_draw(&hud->notices, painter, v2(rect_right(area), bottom + 8), ALIGN_RIGHT);
    if (hud->split.live) {
        stopwatch_draw_split(painter, v2(rect_centre(area).x, area.y), &hud->split);
    }
}

static bool suggests_restart(const Hud *hud, HudValues values) {
    return values.finished || values.warning != WARNING_NONE || hud->stalled_s > STALLED_S ||
           (hud->split.live && hud->split.gap_ms > HOPELESS_MS);
}

// A pane has its player's name there.
static float foot_of_middle(const Hud *hud, Rect area) {
    return rect_bottom(area) - (hud->look.pane.width > 0 ? NAME_ROOM : 0);
}

// Along the lower edge: the map, the dial and what lies between.
static void draw_foot(const Hud *hud, Painter *painter, Rect area, const World *world,
                      const WorldState *shown, HudValues values) {
    dial_draw(painter, v2(rect_right(area) - DIAL_RADIUS, rect_bottom(area) - DIAL_RADIUS),
              &shown->entities[hud->seat], world_car_spec(world, hud->seat));
    if (is_guided(world)) {
        Rect map = {area.x, rect_bottom(area) - STREET_MAP_SIZE, STREET_MAP_SIZE, STREET_MAP_SIZE};
        guide_draw_map(&hud->guide, &hud->map.streets, painter, map, world, shown, hud->seat);
    } else {
        Rect map = rect_inset((Rect){area.x, rect_bottom(area) - MAP_SIZE, PANEL_WIDTH, MAP_SIZE}, 8);
        minimap_draw(&hud->map, painter, map, 0);
        minimap_draw_cars(&hud->map, painter, map, &world->setup, shown, hud->seat);
    }

    vec2s at = v2(rect_centre(area).x, foot_of_middle(hud, area) - STRIP_HEIGHT / 2);
    if (has_part(world, HUD_PROGRESS)) {
        stopwatch_draw_progress(painter, rect_around(at, PROGRESS_WIDTH, STRIP_HEIGHT), world, hud->seat);
        at.y -= STRIP_HEIGHT + 8;
    }
    if (hud->look.restart_key && world->setup.mode->against_the_clock && suggests_restart(hud, values)) {
        Prompt prompt = {hud->look.restart_key, "Restart"};
        painter_panel(painter,
                      rect_around(at, style_prompts_width(painter, &prompt, 1) + 24, STRIP_HEIGHT + 2),
                      STYLE_RADIUS, COLOUR_GLASS);
        style_prompts(painter, at, ALIGN_CENTRE, &prompt, 1);
    }
}

static void draw_errand(const Hud *hud, Painter *painter, vec2s top, const World *world, HudValues values) {
    const float plate_height = 54;
    taximeter_draw_errand(painter, top, world->level->city, values, &hud->guide);
    guide_draw_arrow(&hud->guide, painter, v2(top.x, top.y + plate_height + GUIDE_ARROW_HEIGHT / 2));
    taximeter_draw_news(&hud->meter, painter, v2(top.x, top.y + plate_height + GUIDE_ARROW_HEIGHT + 56));
}

// Over the dial. Where that would reach the stopwatch, the chasers go beside it.
static void draw_pursuit(const Hud *hud, Painter *painter, Rect area, const WorldState *shown,
                         HudValues values, float race_s) {
    Rect gauge = {rect_right(area) - 2 * DIAL_RADIUS,
                  rect_bottom(area) - 2 * DIAL_RADIUS - DAMAGE_GAUGE_HEIGHT - 10, 2 * DIAL_RADIUS,
                  DAMAGE_GAUGE_HEIGHT};
    damage_draw_gauge(painter, gauge, values.damage);
    if (!values.finished) {
        vec2s over = v2(rect_centre(gauge).x, gauge.y - 46),
              beside = v2(over.x - gauge.width - 10, rect_bottom(area) - 38);
        damage_draw_chasers(painter, area.height < STACKED_PURSUIT_HEIGHT ? beside : over, shown, hud->seat,
                            race_s);
    }
}

// Above the road ahead, one thing at a time.
static void draw_message(const Hud *hud, Painter *painter, Rect area, const World *world, HudValues values,
                         float race_s, const char *reset_key) {
    vec2s top = v2(rect_centre(area).x, area.y);
    vec2s above_road = v2(top.x, area.y + area.height * 0.27f);
    vec2s under_split = v2(top.x, top.y + SPLIT_HEIGHT + 10);
    bool timed = has_part(world, HUD_STOPWATCH) && hud->award.lap_ms > 0;
    if (values.wreck_ms > 0) {
        damage_draw_wrecked(painter, above_road, values, hud->finished_s);
    } else if (values.finished && timed) {
        card_result(painter, above_road, pursuit_is_on(&world->setup) ? "ESCAPED" : "FINISHED", values,
                    &hud->award, &hud->medals, hud->finished_s);
    } else if (values.finished && has_part(world, HUD_SCORE)) {
        taximeter_draw_finish(painter, above_road, world->setup.mode, values, hud->finished_s);
    } else if (values.finished) {
        card_finish(painter, above_road, values, hud->finished_s);
    } else if (values.warning != WARNING_NONE) {
        card_warning(painter, above_road, values.warning, hud->warning_s, reset_key);
    } else if (race_s < CARD_GO_S) {
        // High up, clear of the gantry's lights and the cars ahead.
        card_countdown(painter, top, race_s);
    } else if (has_part(world, HUD_FARE) && is_guided(world)) {
        draw_errand(hud, painter, top, world, values);
    } else if (timed && hud->award.record && hud->award.age_s < CARD_AWARD_S) {
        card_award(painter, under_split, &hud->award, &hud->medals);
    } else {
        signs_draw(&hud->signs, painter, hud->split.best.lap_ms > 0 ? under_split : top);
    }
}

Rect hud_area(const Painter *painter) {
    return painter_area(painter, MAX_WIDTH, MARGIN);
}

// Shrinks the painter's units until the pane is large enough, and returns the part of it to fill.
static Rect fit_to_pane(Painter *painter, Rect pane) {
    if (pane.width <= 0 || pane.height <= 0) {
        return hud_area(painter);
    }
    float scale = fminf(1, fmaxf(painter->zoom, 1) * fminf(pane.width / MIN_WIDTH, pane.height / MIN_HEIGHT));
    *painter = painter_scaled(painter, scale);
    painter->text_zoom = fminf(painter->text_zoom / scale, MOST_TEXT_ZOOM);
    vec2s centre = glms_vec2_divs(rect_centre(pane), scale);
    return rect_inset(rect_around(centre, fminf(pane.width / scale, MAX_WIDTH), pane.height / scale),
                      PANE_MARGIN);
}

// In the units of the fitted painter.
static Rect whole_pane(const Painter *fitted, const Painter *painter, Rect pane) {
    float scale = painter->px_per_unit / fitted->px_per_unit;
    return pane.width > 0 ? (Rect){pane.x * scale, pane.y * scale, pane.width * scale, pane.height * scale}
                          : (Rect){0, 0, fitted->size.x, fitted->size.y};
}

void hud_draw(const Hud *hud, Painter *painter, const World *world, const WorldState *shown, float race_s,
              const char *reset_key) {
    HudValues values = world->setup.mode->hud(world, hud->seat);
    Painter fitted = *painter;
    fitted.layer = LAYER_PLAIN;
    Rect area = fit_to_pane(&fitted, hud->look.pane);
    if (has_part(world, HUD_VISOR)) {
        TagHud tag = {&hud->visor,
                      world,
                      shown,
                      hud->seat,
                      values,
                      hud->look.sight,
                      whole_pane(&fitted, painter, hud->look.pane),
                      area};
        hud_tag_draw(&tag, &fitted, race_s);
        return;
    }
    if (has_part(world, HUD_PLACES) && values.places > 1) {
        draw_places(&fitted, v2(area.x, area.y), world, values, hud->seat);
    }
    if (has_part(world, HUD_SCORE)) {
        Rect room = {rect_right(area) - TAXIMETER_WIDTH, area.y, TAXIMETER_WIDTH,
                     area.height - 2 * DIAL_RADIUS};
        taximeter_draw(&hud->meter, &fitted, room, world, values);
    }
    if (has_part(world, HUD_LAPS)) {
        draw_laps(&fitted, v2(rect_right(area) - PANEL_WIDTH, area.y), values);
    }
    if (has_part(world, HUD_STOPWATCH)) {
        draw_stopwatch(hud, &fitted, area, world, values);
    } else {
        notices_draw(&hud->notices, &fitted, v2(rect_centre(area).x, area.y), ALIGN_CENTRE);
    }
    if (items_are_on(&world->setup) && !values.finished) {
        item_slot_draw(&fitted, v2(area.x + (values.places > 1 ? PANEL_WIDTH + 10 : 0), area.y),
                       &shown->entities[hud->seat].car.items, hud->look.item_key);
        item_warning_draw(&fitted, v2(rect_centre(area).x, foot_of_middle(hud, area) - STRIP_HEIGHT), shown,
                          hud->seat);
    }
    draw_foot(hud, &fitted, area, world, shown, values);
    if (pursuit_is_on(&world->setup)) {
        draw_pursuit(hud, &fitted, area, shown, values, race_s);
    }
    draw_message(hud, &fitted, area, world, values, race_s, reset_key);
}
