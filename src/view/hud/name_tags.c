#include "view/hud/name_tags.h"

#include "render/lens.h"
#include "view/teams.h"

#include <stdlib.h>

#define ABOVE_CAR_M 1.25f
#define NEAREST_M 3.0f
#define FADE_FROM_M 90.0f
#define FURTHEST_M 140.0f
#define TAG_HEIGHT 24.0f
#define NAME_WIDTH 150.0f

typedef struct {
    const SeatSetup *driver;
    vec2s at;
    float depth_m;
    int team;
} Tag;

static int furthest_first(const void *a, const void *b) {
    float first_m = ((const Tag *)a)->depth_m, second_m = ((const Tag *)b)->depth_m;
    return (first_m < second_m) - (first_m > second_m);
}

static void draw_tag(Painter *painter, Rect pane, const Tag *tag) {
    LabelStyle style = {.font = FONT_BOLD, .size = 14, .colour = COLOUR_TEXT, .max_width = NAME_WIDTH};
    vec2s tip = tag->at;
    Rect pill = rect_around(v2(tip.x, tip.y - 6 - TAG_HEIGHT / 2),
                            label_width(painter, style, tag->driver->name) + 34, TAG_HEIGHT);
    if (!rect_holds(pane, v2(pill.x, pill.y)) || !rect_holds(pane, v2(rect_right(pill), tip.y))) {
        return;
    }
    painter->layer.opacity =
        ramp(FURTHEST_M, FADE_FROM_M, tag->depth_m) * ramp(NEAREST_M, 2 * NEAREST_M, tag->depth_m);
    painter_panel(painter, pill, TAG_HEIGHT / 2, COLOUR_GLASS);
    painter_polygon(painter, (vec2s[]){v2(tip.x - 5, tip.y - 6), v2(tip.x + 5, tip.y - 6), tip}, 3,
                    COLOUR_GLASS);
    vec2s badge = v2(pill.x + 13, rect_centre(pill).y);
    if (tag->team != 0) {
        team_draw_mark(painter, tag->team, badge, 6);
        style.colour = team_colour(tag->team);
    } else {
        style_paint_dot(painter, badge, 4.5f, tag->driver->paint);
    }
    label_draw(painter, v2(pill.x + 24, rect_centre(pill).y), style, tag->driver->name);
}

void name_tags_draw(Painter *painter, Rect pane, Camera camera, const Setup *setup, const WorldState *shown,
                    uint32_t seats) {
    Lens lens = lens_of(camera, pane.width / pane.height);
    Tag tags[MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        vec3s above = shown->entities[seat].body.position;
        above.z += ABOVE_CAR_M;
        vec3s seen = lens_to_local(&lens, above);
        if (seats >> seat & 1 && seen.z > NEAREST_M && seen.z < FURTHEST_M) {
            vec2s at = v2(pane.x + (1 + seen.x / (seen.z * lens.spread.x)) * pane.width / 2,
                          pane.y + (1 - seen.y / (seen.z * lens.spread.y)) * pane.height / 2);
            tags[count++] = (Tag){&setup->seats[seat], at, seen.z, team_of_seat(shown, seat)};
        }
    }
    qsort(tags, count, sizeof *tags, furthest_first);
    for (int i = 0; i < count; i++) {
        draw_tag(painter, pane, &tags[i]);
    }
    painter->layer = LAYER_PLAIN;
}
