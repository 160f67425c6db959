// How the game stands: the clock between two scores, and who has tagged whom.
#include "view/frequency_look.h"
#include "view/hud/tag.h"
#include "view/teams.h"

#define STRIP_WIDTH 330.0f
#define STRIP_HEIGHT 56.0f
#define SIDE_OFFSET 112.0f
#define LINE_HEIGHT 28.0f
#define NAME_WIDTH 130.0f
#define SYMBOL_WIDTH 30.0f
#define PADDING 10.0f
#define FEED_FADE_S 0.5f
enum { HURRY_S = 10 };

static void draw_side(Painter *painter, vec2s at, const char *caption, Colour colour, int score) {
    LabelStyle style = style_caption(colour, ALIGN_CENTRE);
    style.max_width = 96;
    label_draw(painter, v2(at.x, at.y - 15), style, phrase_capitals(caption).text);
    label_draw(painter, v2(at.x, at.y + 8), style_display(27, COLOUR_TEXT, ALIGN_CENTRE),
               phrase("%d", score).text);
}

// The pilot's side is on the left, and their best rival's on the right.
static void draw_sides(const TagHud *hud, Painter *painter, vec2s centre) {
    const Setup *setup = &hud->world->setup;
    const vec2s sides[] = {v2(centre.x - SIDE_OFFSET, centre.y), v2(centre.x + SIDE_OFFSET, centre.y)};
    int own = team_of_seat(hud->shown, hud->seat);
    for (int i = 0; i < TEAM_COUNT && own != 0; i++) {
        int team = 1 + (own - 1 + i) % TEAM_COUNT;
        draw_side(painter, sides[i], team_name(team), team_colour(team),
                  hud->values.tag.team_scores[team - 1]);
        team_draw_mark(painter, team, v2(sides[i].x - 32, centre.y + 8), 7);
    }
    if (own == 0) {
        Standing rows[MAX_SEATS];
        setup->mode->standings(hud->world, rows);
        const Standing *rival = &rows[rows[0].seat == hud->seat && setup->seat_count > 1];
        draw_side(painter, sides[0], phrase_ordinal(hud->values.place).text, COLOUR_ACCENT,
                  hud->values.score);
        draw_side(painter, sides[1], setup->seats[rival->seat].name, COLOUR_MUTED, rival->score);
    }
}

static void draw_clock(const TagHud *hud, Painter *painter) {
    vec2s centre = v2(rect_centre(hud->area).x, hud->area.y + STRIP_HEIGHT / 2);
    int left_s = (hud->values.left_ms + 999) / 1000,
        limit = twist_value(&hud->world->setup.twists, TWIST_SCORE_LIMIT);
    painter_panel(painter, rect_around(centre, STRIP_WIDTH, STRIP_HEIGHT), STYLE_RADIUS, COLOUR_GLASS);
    label_draw(painter, v2(centre.x, centre.y - (limit > 0 ? 8 : 0)),
               style_value(28, left_s <= HURRY_S ? COLOUR_ACCENT : COLOUR_TEXT, ALIGN_CENTRE),
               phrase_minutes(left_s).text);
    if (limit > 0) {
        label_draw(painter, v2(centre.x, centre.y + 16), style_caption(COLOUR_MUTED, ALIGN_CENTRE),
                   phrase("FIRST TO %d", limit).text);
    }
    draw_sides(hud, painter, centre);
}

static LabelStyle name_style(const TagHud *hud, int seat) {
    int team = team_of_seat(hud->shown, seat);
    LabelStyle style = style_value(15, team != 0 ? team_colour(team) : COLOUR_TEXT, ALIGN_LEFT);
    style.max_width = NAME_WIDTH;
    return style;
}

static void draw_line(const TagHud *hud, Painter *painter, const FeedLine *line, float top) {
    const SeatSetup *seats = hud->world->setup.seats;
    bool alone = line->killer == line->victim;
    const char *first = seats[line->killer].name, *second = alone ? "fell out" : seats[line->victim].name;
    LabelStyle killer = name_style(hud, line->killer), victim = name_style(hud, line->victim);
    float width = fminf(label_width(painter, killer, first), NAME_WIDTH) +
                  fminf(label_width(painter, victim, second), NAME_WIDTH) + SYMBOL_WIDTH + 2 * PADDING;
    Rect row = {rect_right(hud->area) - width, top, width, LINE_HEIGHT};
    painter_panel(painter, row, 6, COLOUR_GLASS);
    if (line->killer == hud->seat || line->victim == hud->seat) {
        painter_outline(painter, row, 6, 1.5f, line->victim == hud->seat ? COLOUR_ALERT : COLOUR_ACCENT);
    }
    vec2s at = v2(row.x + PADDING, rect_centre(row).y);
    at.x += label_draw(painter, at, killer, first) + SYMBOL_WIDTH;
    vec2s between = v2(at.x - SYMBOL_WIDTH / 2, at.y);
    if (line->fell) {
        style_chevron(painter, between, 1, COLOUR_MUTED);
    } else {
        frequency_draw_symbol(painter, line->frequency, between, 7,
                              frequency_colour(painter->taste, line->frequency));
    }
    label_draw(painter, at, victim, second);
}

void hud_tag_draw_news(const TagHud *hud, Painter *painter) {
    draw_clock(hud, painter);
    for (int i = 0; i < VISOR_FEED_LINES && hud->visor->feed[i].left_s > 0; i++) {
        painter->layer.opacity = ramp(0, FEED_FADE_S, hud->visor->feed[i].left_s);
        draw_line(hud, painter, &hud->visor->feed[i], hud->area.y + i * (LINE_HEIGHT + 4));
    }
    painter->layer = LAYER_PLAIN;
}
