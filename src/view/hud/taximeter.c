#include "view/hud/taximeter.h"

#include "level/city/names.h"
#include "ui/palette.h"
#include "ui/units.h"
#include "view/hud/standings.h"
#include "view/marker_look.h"

#include <string.h>

#define PADDING 14.0f
#define GAP 8.0f
#define CLOCK_HEIGHT 74.0f
#define SCORE_HEIGHT 58.0f
#define FARE_HEIGHT 84.0f
#define TIP_HEIGHT 30.0f
#define ERRAND_HEIGHT 42.0f
#define FLASH_S 2.4f
#define COUNT_UP_S 0.3f
#define SLOW_DOWN_M 32.0f
enum { HURRY_MS = 10000, HIGH_COMBO = 4 };

static const char *const stunt_names[EVENT_TYPE_COUNT] = {[EVENT_DRIFT] = "DRIFT",
                                                          [EVENT_JUMP] = "JUMP",
                                                          [EVENT_NEAR_MISS] = "NEAR MISS",
                                                          [EVENT_TIPS_LOST] = "CRASH"};

static const char *const fare_names[MARKER_KIND_COUNT] = {[MARKER_SHORT_FARE] = "Short fare",
                                                          [MARKER_MIDDLE_FARE] = "Medium fare",
                                                          [MARKER_LONG_FARE] = "Long fare"};

static Phrase dollars(int32_t amount) {
    return phrase_measure(MEASURE_MONEY, amount);
}

// Rounded up, so that it reads zero only when the time has gone.
static int whole_seconds(int32_t ms) {
    return (ms + 999) / 1000;
}

static bool counts_down(const World *world) {
    return world->setup.mode->usual_seconds > 0 || world->setup.limit_ticks > 0;
}

Cue taximeter_hear(Taximeter *meter, const Event *event) {
    Flash flash = {*event, FLASH_S};
    if (stunt_names[event->type]) {
        memmove(meter->tips + 1, meter->tips, sizeof meter->tips - sizeof flash);
        meter->tips[0] = flash;
        return event->type == EVENT_TIPS_LOST ? CUE_TIPS_LOST
                                              : (event->combo < HIGH_COMBO ? CUE_TIP : CUE_COMBO);
    }
    switch (event->type) {
    case EVENT_PICK_UP:
        return CUE_PICK_UP;
    case EVENT_DELIVERY:
        meter->news = flash;
        return CUE_DELIVERY;
    case EVENT_FARE_LOST:
        meter->news = flash;
        return CUE_FARE_LOST;
    default:
        return CUE_COUNT;
    }
}

Cue taximeter_advance(Taximeter *meter, const World *world, HudValues values, float dt_s) {
    meter->news.left_s = fmaxf(meter->news.left_s - dt_s, 0);
    for (Flash *tip = meter->tips; tip < meter->tips + TAXIMETER_MAX_TIPS; tip++) {
        tip->left_s = fmaxf(tip->left_s - dt_s, 0);
    }
    meter->shown_score =
        lerp(meter->shown_score, (float)values.score, meter->running ? 1 - expf(-dt_s / COUNT_UP_S) : 1);
    meter->running = true;

    int32_t left_ms = counts_down(world) ? values.left_ms : HURRY_MS;
    left_ms = values.fare.allowed_ms > 0 ? min_int(left_ms, values.fare.left_ms) : left_ms;
    int before_s = meter->hurry_s;
    meter->hurry_s = whole_seconds(left_ms);
    return meter->hurry_s == before_s - 1 && meter->hurry_s > 0 && meter->hurry_s < HURRY_MS / 1000
               ? CUE_HURRY
               : CUE_COUNT;
}

// From 0 to 1: how far a flash has come in, and how much is left of it.
static float arrival(const Flash *flash) {
    return ease_out(FLASH_S - flash->left_s, 0.25f);
}

static float presence(const Flash *flash) {
    return arrival(flash) * ramp(0, 0.4f, flash->left_s);
}

static Colour clock_colour(const Painter *painter, int32_t left_ms) {
    return left_ms < HURRY_MS ? palette_colour(painter->taste, TONE_WARNING) : COLOUR_TEXT;
}

static void draw_extension(const Flash *news, Painter *painter, vec2s right) {
    if (news->event.type == EVENT_DELIVERY && news->event.time_ms > 0) {
        Layer outer = painter->layer;
        painter->layer = (Layer){presence(news), v2(20 * (1 - arrival(news)), 0)};
        Rect pill = {right.x - 92, right.y - 20, 92, 40};
        painter_panel(painter, pill, pill.height / 2, palette_colour(painter->taste, TONE_GAIN));
        label_draw(painter, rect_centre(pill), style_display(25, COLOUR_NIGHT, ALIGN_CENTRE),
                   phrase("+%d s", news->event.time_ms / 1000).text);
        painter->layer = outer;
    }
}

static void draw_clock(const Taximeter *meter, Painter *painter, Rect rect, HudValues values) {
    float y = rect_centre(rect).y + 2;
    bool beats = values.left_ms < HURRY_MS && !painter->taste.steady;
    LabelStyle digits = style_display(50, clock_colour(painter, values.left_ms), ALIGN_RIGHT);
    digits.tabular = true;
    digits.colour =
        colour_mix(digits.colour, COLOUR_TEXT, beats ? ramp(750, 1000, (float)(values.left_ms % 1000)) : 0);
    label_draw(painter, v2(rect.x, y - 14), style_caption(COLOUR_ACCENT, ALIGN_LEFT), "SHIFT");
    label_draw(painter, v2(rect_right(rect), y), digits, phrase_minutes(whole_seconds(values.left_ms)).text);
    draw_extension(&meter->news, painter, v2(rect.x - PADDING - GAP, y));
}

static void draw_score(const Taximeter *meter, Painter *painter, Rect rect, const Mode *mode,
                       HudValues values) {
    float y = rect_centre(rect).y;
    label_draw(painter, v2(rect.x, y - 9), style_caption(COLOUR_MUTED, ALIGN_LEFT), mode->detail.heading);
    label_draw(painter, v2(rect.x, y + 10), style_value(17, COLOUR_TEXT, ALIGN_LEFT),
               phrase("%d", values.tally).text);
    LabelStyle style = style_display(34, COLOUR_ACCENT, ALIGN_RIGHT);
    style.tabular = true;
    label_draw(painter, v2(rect_right(rect), y), style,
               phrase_measure(mode->score_measure, (int32_t)lrintf(meter->shown_score)).text);
}

static void draw_fare(Painter *painter, Rect panel, FareValues fare) {
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    Rect rect = rect_inset(panel, PADDING);
    Colour gain = palette_colour(painter->taste, TONE_GAIN);
    label_draw(painter, v2(rect.x, rect.y + 12), style_caption(COLOUR_MUTED, ALIGN_LEFT), "METER");
    label_draw(painter, v2(rect_right(rect), rect.y + 12), style_value(26, COLOUR_TEXT, ALIGN_RIGHT),
               dollars(fare.pay).text);
    float y = rect_bottom(rect) - 10;
    float width = label_draw(painter, v2(rect.x, y), style_caption(COLOUR_MUTED, ALIGN_LEFT), "TIPS");
    label_draw(painter, v2(rect_right(rect), y),
               style_value(19, fare.tips > 0 ? gain : COLOUR_MUTED, ALIGN_RIGHT),
               phrase("+%s", dollars(fare.tips).text).text);
    if (fare.combo > 1) {
        Rect pill = {rect.x + width + 14, y - 11, 42, 22};
        painter_panel(painter, pill, pill.height / 2, gain);
        label_draw(painter, rect_centre(pill), style_display(17, COLOUR_NIGHT, ALIGN_CENTRE),
                   phrase("×%d", fare.combo).text);
    }
}

static void draw_tip(const Flash *tip, Painter *painter, Rect rect) {
    const Event *event = &tip->event;
    bool lost = event->type == EVENT_TIPS_LOST;
    Colour colour = palette_colour(painter->taste, lost ? TONE_LOSS : TONE_GAIN);
    float y = rect_centre(rect).y;
    painter->layer = (Layer){presence(tip), v2(-40 * (1 - arrival(tip)), 0)};
    painter_panel(painter, rect, rect.height / 2, colour_mix(colour, COLOUR_GLASS, arrival(tip)));
    vec2s at = v2(rect.x + PADDING, y);
    at.x += label_draw(painter, at, style_display(18, COLOUR_TEXT, ALIGN_LEFT), stunt_names[event->type]) + 7;
    if (event->combo > 1) {
        label_draw(painter, at, style_display(18, COLOUR_ACCENT, ALIGN_LEFT),
                   phrase("×%d", event->combo).text);
    }
    label_draw(painter, v2(rect_right(rect) - PADDING, y), style_value(17, colour, ALIGN_RIGHT),
               phrase("%s%s", lost ? "−" : "+", dollars(event->value).text).text);
}

static void draw_tips(const Taximeter *meter, Painter *painter, Rect row, float bottom) {
    Layer outer = painter->layer;
    for (const Flash *tip = meter->tips;
         tip < meter->tips + TAXIMETER_MAX_TIPS && tip->left_s > 0 && rect_bottom(row) <= bottom; tip++) {
        draw_tip(tip, painter, row);
        row.y += (TIP_HEIGHT + 4) * arrival(tip);
    }
    painter->layer = outer;
}

void taximeter_draw(const Taximeter *meter, Painter *painter, Rect room, const World *world,
                    HudValues values) {
    float clock_height = counts_down(world) ? CLOCK_HEIGHT : 0;
    Rect panel = {room.x, room.y, TAXIMETER_WIDTH, clock_height + SCORE_HEIGHT};
    Rect row = {room.x + PADDING, room.y, TAXIMETER_WIDTH - 2 * PADDING, clock_height};
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    if (counts_down(world)) {
        draw_clock(meter, painter, row, values);
        painter_panel(painter, (Rect){row.x, rect_bottom(row) - 1, row.width, 1}, 0, COLOUR_FAINT);
    }
    draw_score(meter, painter, (Rect){row.x, rect_bottom(row), row.width, SCORE_HEIGHT}, world->setup.mode,
               values);
    panel = (Rect){room.x, rect_bottom(panel) + GAP, TAXIMETER_WIDTH, FARE_HEIGHT};
    if (values.fare.allowed_ms > 0) {
        draw_fare(painter, panel, values.fare);
        draw_tips(meter, painter, (Rect){room.x, rect_bottom(panel) + GAP, TAXIMETER_WIDTH, TIP_HEIGHT},
                  rect_bottom(room));
    }
}

static Phrase errand_name(const City *city, HudValues values) {
    if (values.goal.kind != MARKER_DESTINATION) {
        return phrase("%s", fare_names[values.goal.kind]);
    }
    char name[CITY_NAME_SIZE];
    names_of_address(city, &city->addresses[values.fare.address % city->address_count], name);
    return phrase("%s", name);
}

static void draw_timer(Painter *painter, Rect panel, FareValues fare) {
    float share = clamp((float)fare.left_ms / fare.allowed_ms, 0, 1);
    PaletteTone tone = fare.left_ms < HURRY_MS ? TONE_WARNING : (share < 0.4f ? TONE_CAUTION : TONE_GAIN);
    Rect bar = {panel.x + PADDING, rect_bottom(panel) - 11, panel.width - 2 * PADDING, 4};
    painter_panel(painter, bar, 2, COLOUR_FAINT);
    bar.width = fmaxf(bar.width * share, bar.height);
    painter_panel(painter, bar, 2, palette_colour(painter->taste, tone));
    label_draw(painter, v2(rect_right(panel) - PADDING, panel.y + ERRAND_HEIGHT / 2),
               style_value(22, clock_colour(painter, fare.left_ms), ALIGN_RIGHT),
               phrase_minutes(whole_seconds(fare.left_ms)).text);
}

void taximeter_draw_errand(Painter *painter, vec2s top, const City *city, HudValues values,
                           const Guide *guide) {
    if (values.goal.kind == MARKER_NONE) {
        return;
    }
    const float symbol_room = 26, way_room = 72 * painter->text_zoom, timer_room = 62 * painter->text_zoom;
    bool timed = values.fare.allowed_ms > 0;
    Phrase name = errand_name(city, values);
    LabelStyle style = style_display(21, COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = 290;
    float name_width = fminf(label_width(painter, style, name.text), style.max_width);
    float width = 2 * PADDING + symbol_room + name_width + way_room + (timed ? timer_room : 0);
    Rect panel = {top.x - width / 2, top.y, width, ERRAND_HEIGHT + (timed ? 8 : 0)};
    vec2s at = v2(panel.x + PADDING, top.y + ERRAND_HEIGHT / 2);
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    marker_draw(painter, v2(at.x + 8, at.y), 8, values.goal.kind);
    label_draw(painter, v2(at.x + symbol_room, at.y), style, name.text);
    at.x += symbol_room + name_width + way_room;
    if (guide->left_m < SLOW_DOWN_M) {
        label_draw(painter, at,
                   style_display(21, marker_colour(painter->taste, values.goal.kind), ALIGN_RIGHT), "STOP");
    } else {
        label_draw(painter, at, style_value(16, COLOUR_MUTED, ALIGN_RIGHT),
                   phrase_way(painter->taste, guide->left_m).text);
    }
    if (timed) {
        draw_timer(painter, panel, values.fare);
    }
}

void taximeter_draw_news(const Taximeter *meter, Painter *painter, vec2s centre) {
    const Event *event = &meter->news.event;
    bool paid = event->type == EVENT_DELIVERY;
    Colour colour = palette_colour(painter->taste, paid ? TONE_GAIN : TONE_WARNING);
    painter->layer = (Layer){presence(&meter->news), v2(0, 20 * (1 - arrival(&meter->news)))};
    Rect card = rect_around(centre, 264 * painter->text_zoom, 88);
    painter_panel(painter, card, STYLE_RADIUS, COLOUR_GLASS);
    painter_outline(painter, card, STYLE_RADIUS, 2, colour);
    label_draw(painter, v2(centre.x, centre.y - 12), style_display(paid ? 48 : 38, colour, ALIGN_CENTRE),
               paid ? phrase("+%s", dollars(event->value).text).text : "TOO SLOW");
    label_draw(painter, v2(centre.x, centre.y + 25), style_body(15, COLOUR_TEXT, ALIGN_CENTRE),
               paid ? phrase("Delivered with %d s to spare", event->gap_ms / 1000).text
                    : "Your fare left without paying");
}

void taximeter_draw_finish(Painter *painter, vec2s centre, const Mode *mode, HudValues values, float age_s) {
    painter->layer = layer_rising(age_s);
    style_glass(painter, rect_around(centre, 300, 160));
    label_draw(painter, v2(centre.x, centre.y - 54), style_caption(COLOUR_MUTED, ALIGN_CENTRE), "SHIFT OVER");
    label_draw(painter, v2(centre.x, centre.y - 4), style_display(68, COLOUR_ACCENT, ALIGN_CENTRE),
               phrase_measure(mode->score_measure, values.score).text);
    label_draw(painter, v2(centre.x, centre.y + 50), style_caption(COLOUR_TEXT, ALIGN_CENTRE),
               phrase("%s  %d", mode->detail.heading, values.tally).text);
}
