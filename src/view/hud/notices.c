#include "view/hud/notices.h"

#include "view/hud/stopwatch.h"

#include <string.h>

#define HEIGHT 34.0f
#define PADDING 16.0f
#define GAP 12.0f
#define FADE_S 0.25f

static void post(Notices *notices, const Event *event, Phrase caption, Phrase value) {
    Notice notice = {.about = event->type, .caption = caption, .value = value};
    if (event->type != EVENT_OVERTAKE && event->gap_ms != EVENT_NO_GAP) {
        notice.gap = phrase_gap(event->gap_ms);
        notice.gained = event->gap_ms < 0;
    }
    int replaced = 0;
    while (replaced < notices->count && replaced < MAX_NOTICES - 1 &&
           notices->items[replaced].about != event->type) {
        replaced++;
    }
    memmove(&notices->items[1], &notices->items[0], replaced * sizeof(Notice));
    notices->items[0] = notice;
    notices->count = max_int(notices->count, replaced + 1);
}

void notices_hear(Notices *notices, const World *world, const Event *event) {
    switch (event->type) {
    case EVENT_CHECKPOINT:
        if (event->value > 0) { // the start line has the lap's own notice
            post(notices, event, phrase("CHECKPOINT %d", event->value), phrase_time(event->time_ms));
        }
        break;
    case EVENT_LAP: {
        if (world->setup.laps == 1) {
            break; // the finish says it all
        }
        bool last_is_next = event->value + 1 == world->setup.laps;
        post(notices, event, last_is_next ? phrase("ONE LAP TO GO") : phrase("LAP %d", event->value),
             phrase_time(event->time_ms));
        break;
    }
    case EVENT_OVERTAKE:
        post(notices, event, phrase("UP TO P%d", event->value),
             phrase("Passed %s", world->setup.seats[event->other].name));
        break;
    default:
        break;
    }
}

void notices_advance(Notices *notices, float dt_s) {
    for (int i = 0; i < notices->count; i++) {
        notices->items[i].age_s += dt_s;
    }
    while (notices->count > 0 && notices->items[notices->count - 1].age_s >= NOTICE_S) {
        notices->count--;
    }
}

static void draw_notice(const Notice *notice, Painter *painter, vec2s anchor, Align align) {
    LabelStyle caption = style_caption(COLOUR_ACCENT, ALIGN_LEFT);
    LabelStyle value = style_value(16, COLOUR_TEXT, ALIGN_LEFT);
    LabelStyle gap =
        style_value(16, palette_colour(painter->taste, notice->gained ? TONE_GAIN : TONE_LOSS), ALIGN_LEFT);
    float width = label_width(painter, caption, notice->caption.text) + GAP +
                  label_width(painter, value, notice->value.text);
    if (notice->gap.text[0]) {
        width += GAP + label_width(painter, gap, notice->gap.text);
    }
    vec2s centre = v2(anchor.x + (width / 2 + PADDING) * (ALIGN_CENTRE - (int)align), anchor.y);
    painter_panel(painter, rect_around(centre, width + 2 * PADDING, HEIGHT), HEIGHT / 2, COLOUR_GLASS);
    vec2s at = v2(centre.x - width / 2, centre.y);
    at.x += label_draw(painter, at, caption, notice->caption.text) + GAP;
    at.x += label_draw(painter, at, value, notice->value.text) + GAP;
    label_draw(painter, at, gap, notice->gap.text);
}

void notices_draw(const Notices *notices, Painter *painter, vec2s top, Align align) {
    Layer outer = painter->layer;
    float y = top.y - HEIGHT / 2 - 6;
    for (int i = 0; i < notices->count; i++) {
        const Notice *notice = &notices->items[i];
        float arrived = ease_out(notice->age_s, FADE_S);
        y += (HEIGHT + 6) * arrived;
        painter->layer.opacity = outer.opacity * arrived * ramp(NOTICE_S, NOTICE_S - FADE_S, notice->age_s);
        draw_notice(notice, painter, v2(top.x, y), align);
    }
    painter->layer = outer;
}
