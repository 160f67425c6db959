#include "app/screens/cup_parts.h"

#include "app/screens/parts.h"
#include "app/screens/place_parts.h"
#include "app/screens/record_parts.h"
#include "app/screens/trophy.h"
#include "modes/modes.h"
#include "ui/units.h"

#define PADDING 14.0f
#define EVENT_TEXT_HEIGHT 74.0f
#define SMALLEST_FULL_MAP 90.0f
#define WIDE_CARD 300.0f
#define SKILL_NAME_HEIGHT 22.0f

const char *cup_listed_title(App *app, int cup) {
    return cup == CUP_OF_SEED ? "Cup from a seed" : tour_programme(app, cup, 0)->cup.title;
}

Phrase cup_event_kind(const CupEvent *event) {
    int laps = modes[event->mode]->one_run ? 0 : event->laps;
    return record_contest_name(&(Contest){.mode = event->mode, .laps = laps, .seconds = event->seconds});
}

static void draw_map(Painter *painter, Rect rect, const Minimap *map, bool lit) {
    if (rect.height < SMALLEST_FULL_MAP) {
        place_draw_thumbnail(painter, rect, map, lit ? COLOUR_ACCENT : COLOUR_TEXT);
    } else {
        minimap_draw(map, painter, rect, 0);
    }
}

void cup_draw_event(Painter *painter, Rect card, const Programme *programme, int event, const char *badge,
                    bool lit) {
    const CupEvent *rules = &programme->cup.events[event];
    Rect inside = rect_inset(card, PADDING);
    style_glass(painter, card);
    if (lit) {
        painter_outline(painter, card, STYLE_RADIUS, 1.5f, COLOUR_ACCENT);
    }
    label_draw(painter, v2(inside.x, inside.y + 6),
               style_caption(lit ? COLOUR_ACCENT : COLOUR_MUTED, ALIGN_LEFT), badge);
    float text_top = rect_bottom(card) - EVENT_TEXT_HEIGHT;
    if (event < programme->mapped) {
        Rect map = {inside.x, inside.y + 16, inside.width, text_top - inside.y - 32};
        draw_map(painter, rect_inset(map, 8), &programme->maps[event], lit);
    }
    if (event < programme->mapped && !modes[rules->mode]->roams) {
        label_draw(painter, v2(rect_right(inside), inside.y + 6), style_body(13, COLOUR_MUTED, ALIGN_RIGHT),
                   phrase_distance(painter->taste, programme->maps[event].length_m, 1).text);
    }
    LabelStyle title = style_display(card.width < WIDE_CARD ? 16 : 22, COLOUR_TEXT, ALIGN_LEFT),
               small = style_body(14, COLOUR_MUTED, ALIGN_LEFT);
    title.max_width = small.max_width = inside.width + PADDING / 2;
    label_draw(painter, v2(inside.x, text_top + 8), title, rules->title);
    label_draw(painter, v2(inside.x, text_top + 33), small, cup_event_kind(rules).text);
    label_draw(
        painter, v2(inside.x, text_top + 53), small,
        phrase("%s, %s", phrase_sentence(theme_names[rules->theme]).text, weather_names[rules->weather])
            .text);
}

void cup_draw_events(App *app, Rect room, const Programme *programme, int columns, int next) {
    Painter *painter = app->display.painter;
    if (!painter->drawing) {
        return;
    }
    tour_survey(app, programme);
    int rows = CUP_EVENTS / columns;
    room.height = (room.height - (rows - 1) * WIDGET_GAP) / rows;
    for (int event = 0; event < CUP_EVENTS; event++) {
        int row = event / columns;
        Rect card = rect_column(room, event % columns, columns, WIDGET_GAP);
        card.y += row * (room.height + WIDGET_GAP);
        Phrase badge = phrase("%s %d", event == next ? "NEXT:" : "EVENT", event + 1);
        cup_draw_event(painter, card, programme, event, event < next ? "DONE" : badge.text, event == next);
    }
}

void cup_draw_shelf(App *app, Rect shelf, int cup, bool named) {
    Painter *painter = app->display.painter;
    float height = shelf.height - (named ? SKILL_NAME_HEIGHT : 0);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        float x = rect_centre(rect_column(shelf, (int)skill, SKILL_COUNT, 0)).x;
        Medal medal = tour_trophy(app, cup, skill);
        trophy_draw(painter, v2(x, shelf.y + height), height, medal);
        if (named) {
            label_draw(painter, v2(x, rect_bottom(shelf) - 5),
                       style_caption(medal ? COLOUR_TEXT : COLOUR_MUTED, ALIGN_CENTRE),
                       phrase_capitals(skill_names[skill]).text);
        }
    }
}
