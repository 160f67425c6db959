#include "app/screens/place_parts.h"

#include "app/screens/parts.h"
#include "os/clock.h"

#define PADDING 24.0f
#define THUMBNAIL_WIDTH 60.0f
#define FIGURE_PITCH 120.0f
enum { THUMBNAIL_STRIDE = 2, THUMBNAIL_POINTS = MINIMAP_POINTS / THUMBNAIL_STRIDE };

void place_draw_thumbnail(Painter *painter, Rect rect, const Minimap *map, Colour colour) {
    if (map->setting == SETTING_COURT) {
        minimap_draw(map, painter, rect, 0);
        return;
    }
    minimap_draw_city(map, painter, rect, 0);
    if (map->setting == SETTING_CITY) {
        return;
    }
    vec2s points[THUMBNAIL_POINTS];
    for (int i = 0; i < MINIMAP_POINTS; i += THUMBNAIL_STRIDE) {
        points[i / THUMBNAIL_STRIDE] = minimap_place(map, rect, map->points_m[i]);
    }
    painter_line(painter, points, THUMBNAIL_POINTS, map->closed, 1.6f, colour);
}

void place_draw_row(Painter *painter, Rect row, const Place *place, const char *detail, float spare) {
    Rect thumbnail = {row.x + 12, row.y + 8, THUMBNAIL_WIDTH, row.height - 16};
    if (place->usable) {
        place_draw_thumbnail(painter, thumbnail, &place->map, COLOUR_TEXT);
    } else if (place->surveyed) {
        label_draw(painter, rect_centre(thumbnail), style_display(30, COLOUR_ALERT, ALIGN_CENTRE), "!");
    }
    vec2s at = v2(rect_right(thumbnail) + 16, rect_centre(row).y);
    LabelStyle name = style_display(19, COLOUR_TEXT, ALIGN_LEFT),
               small = style_body(14, COLOUR_MUTED, ALIGN_LEFT);
    small.max_width = rect_right(row) - at.x - 12;
    name.max_width = small.max_width - spare;
    label_draw(painter, v2(at.x, at.y - 10), name, place->name);
    label_draw(painter, v2(at.x, at.y + 13), small, detail);
}

void place_draw_map(Painter *painter, Rect rect, const Place *place) {
    if (place->usable) {
        minimap_draw(&place->map, painter, rect, 0);
    } else if (place->surveyed) {
        LabelStyle style = style_body(15, COLOUR_MUTED, ALIGN_LEFT);
        style.max_width = rect.width;
        label_paragraph(painter, v2(rect.x, rect.y + style.size), style, place->error.message);
    }
}

static const char *kind_of(const Minimap *map) {
    if (map->setting == SETTING_COURT) {
        return "ARENA";
    }
    return map->setting == SETTING_CITY ? "STREETS" : (map->closed ? "CIRCUIT" : "STAGE");
}

void place_draw_card(Painter *painter, Rect card, const Place *place) {
    style_glass(painter, card);
    Rect inside = rect_inset(card, PADDING);
    LabelStyle title = style_display(30, COLOUR_TEXT, ALIGN_LEFT);
    title.max_width = inside.width;
    label_draw(painter, v2(inside.x, inside.y + 14), title, place->name);
    place_draw_map(painter, rect_inset((Rect){inside.x, inside.y + 40, inside.width, inside.height - 92}, 16),
                   place);
    if (place->usable) {
        float y = rect_bottom(inside) - 30;
        parts_figure(painter, v2(inside.x, y), "THEME", phrase_sentence(theme_names[place->theme]).text);
        parts_figure(painter, v2(inside.x + FIGURE_PITCH, y), kind_of(&place->map),
                     parts_extent(painter->taste, &place->map).text);
        parts_figure(painter, v2(inside.x + 2 * FIGURE_PITCH, y), parts_rise(&place->map),
                     phrase_height(painter->taste, place->map.climb_m).text);
    }
}

static Phrase describe(Taste taste, const Place *place) {
    if (!place->usable) {
        return phrase("%s", place->surveyed ? "Cannot be driven" : "");
    }
    bool own = place->entry && !place->entry->bundled;
    return phrase("%s  ·  %s%s%s", phrase_sentence(theme_names[place->theme]).text,
                  parts_extent(taste, &place->map).text, own ? "  ·  " : "",
                  own ? file_name_of(place->entry->path) : "");
}

static void draw_listed(const void *context, Painter *painter, Rect row, int index) {
    const Place *places = context;
    place_draw_row(painter, row, &places[index], describe(painter->taste, &places[index]).text, 0);
}

bool place_list(Ui *ui, Rect rect, ListState *state, Place *places, int count, const char *empty) {
    bool opened = list_run(ui, rect, state,
                           (List){count, PLACE_ROW_HEIGHT, draw_listed, places, empty, BUTTON_PRIMARY});
    if (ui->painter->drawing && count > 0) {
        double until_s = clock_now_s() + PLACE_SURVEY_S;
        place_survey(&places[state->selected], until_s);
        for (int i = state->first; i < min_int(state->first + PLACE_ROWS_IN_SIGHT, count); i++) {
            place_survey(&places[i], until_s);
        }
    }
    return opened;
}
