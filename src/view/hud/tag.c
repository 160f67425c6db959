#include "view/hud/tag.h"

#include "sim/pod.h"
#include "view/frequency_look.h"
#include "view/hud/cards.h"
#include "view/hud/standings.h"
#include "view/teams.h"

#define GAUGES_WIDTH 256.0f
#define GAUGES_HEIGHT 92.0f
#define PADDING 16.0f
#define RING_RADIUS 74.0f
#define ORBIT 50.0f
#define TABLE_WIDTH 640.0f
enum { HEALTH_CELLS = 5, LOW_HEALTH = 2 * POD_HEALTH / HEALTH_CELLS };

static const Pod *pod_of(const TagHud *hud) {
    return &hud->shown->entities[hud->seat].car.pod;
}

static void draw_share(Painter *painter, Rect bar, float share, Colour colour) {
    bar.width *= clamp(share, 0, 1);
    if (bar.width >= 1) {
        painter_panel(painter, bar, fminf(3, bar.width / 2), colour);
    }
}

static void draw_gauges(const TagHud *hud, Painter *painter) {
    const Pod *pod = pod_of(hud);
    Rect panel = {hud->area.x, rect_bottom(hud->area) - GAUGES_HEIGHT, GAUGES_WIDTH, GAUGES_HEIGHT};
    Colour ink = pod->health <= LOW_HEALTH ? COLOUR_ALERT : COLOUR_TEXT;
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    label_draw(painter, v2(panel.x + 48, panel.y + 32), style_display(38, ink, ALIGN_CENTRE),
               phrase("%d", pod->health).text);
    Rect bar = {panel.x + 94, panel.y + 32, panel.width - 94 - PADDING, 14};
    bool shielded = pod->protected_ticks > 0;
    label_draw(painter, v2(bar.x, bar.y - 12),
               style_caption(shielded ? COLOUR_ACCENT : COLOUR_MUTED, ALIGN_LEFT),
               shielded ? "SHIELDED" : "HEALTH");
    for (int i = 0; i < HEALTH_CELLS; i++) {
        Rect cell = rect_column(bar, i, HEALTH_CELLS, 3);
        draw_share(painter, cell, 1, COLOUR_FAINT);
        draw_share(painter, cell, hud->visor->drained * HEALTH_CELLS / POD_HEALTH - i,
                   colour_faded(COLOUR_ALERT, 0.6f));
        draw_share(painter, cell, (float)pod->health * HEALTH_CELLS / POD_HEALTH - i, ink);
    }
    bar = (Rect){bar.x, panel.y + 66, bar.width, 7};
    label_draw(painter, v2(panel.x + 48, rect_centre(bar).y), style_caption(COLOUR_MUTED, ALIGN_CENTRE),
               "HEAT");
    draw_share(painter, bar, 1, COLOUR_FAINT);
    draw_share(painter, bar, pod->heat, pod->overheated ? COLOUR_ALERT : COLOUR_ACCENT);
}

// The frequencies clockwise from the top, round the pod's own and its cooldown.
static void draw_ring(const TagHud *hud, Painter *painter) {
    const Pod *pod = pod_of(hud);
    int ring = world_ring(hud->world);
    vec2s centre = v2(rect_right(hud->area) - RING_RADIUS, rect_bottom(hud->area) - RING_RADIUS);
    Colour own = frequency_colour(painter->taste, pod->frequency);
    painter_disc(painter, centre, RING_RADIUS, COLOUR_GLASS);
    for (int i = 0; i < ring; i++) {
        Frequency frequency = frequency_shifted(FREQUENCY_RED, i, ring);
        Colour colour = frequency_colour(painter->taste, frequency);
        float angle_rad = TAU * i / ring - PI / 2, gap_rad = 0.4f;
        vec2s at = v2(centre.x + ORBIT * cosf(angle_rad), centre.y + ORBIT * sinf(angle_rad));
        bool current = (int)frequency == pod->frequency;
        painter_arc(painter, centre, ORBIT, angle_rad + gap_rad, angle_rad + TAU / ring - gap_rad, 2,
                    COLOUR_FAINT);
        if (current) {
            painter_disc(painter, at, 17, colour);
        } else if (frequency == hud->visor->wish) {
            painter_arc(painter, at, 16, 0, TAU, 2, colour);
        }
        frequency_draw_symbol(painter, frequency, at, 10, current ? COLOUR_NIGHT : colour);
    }
    float ready = ramp(POD_SHIFT_TICKS, 0, pod->cooldown_ticks);
    painter_arc(painter, centre, 25, 0, TAU, 3, COLOUR_FAINT);
    if (ready > 0) {
        painter_arc(painter, centre, 25, -PI / 2, -PI / 2 + TAU * ready, 3, ready < 1 ? COLOUR_TEXT : own);
    }
    frequency_draw_symbol(painter, pod->frequency, centre, 15, colour_faded(own, ready < 1 ? 0.5f : 1));
}

static void draw_card(Painter *painter, vec2s centre, const char *title, const char *detail) {
    LabelStyle big = style_display(40, COLOUR_TEXT, ALIGN_CENTRE);
    big.max_width = TABLE_WIDTH;
    painter_panel(painter, rect_around(centre, fmaxf(label_width(painter, big, title) + 64, 260), 108),
                  STYLE_RADIUS, COLOUR_GLASS);
    label_draw(painter, v2(centre.x, centre.y - 16), big, title);
    label_draw(painter, v2(centre.x, centre.y + 28), style_value(20, COLOUR_ACCENT, ALIGN_CENTRE), detail);
}

static void draw_death(const TagHud *hud, Painter *painter, vec2s centre) {
    int killer = hud->values.tag.attacker - 1, ticks = pod_of(hud)->dead_ticks;
    Phrase title =
        killer >= 0 ? phrase("Tagged by %s", hud->world->setup.seats[killer].name) : phrase("Out of bounds");
    if (ticks > POD_MOVED_TICKS) {
        draw_card(painter, centre, title.text, phrase("Back in %d", (ticks + TICK_HZ - 1) / TICK_HZ).text);
    }
}

static void draw_scoreboard(const TagHud *hud, Painter *painter) {
    Standing rows[MAX_SEATS];
    hud->world->setup.mode->standings(hud->world, rows);
    Rect room = {rect_centre(hud->area).x - TABLE_WIDTH / 2, hud->area.y + 68, TABLE_WIDTH,
                 hud->area.height - 168};
    standings_draw(painter, room, hud->world, rows, seats_only(hud->seat), "", NULL);
}

void hud_tag_draw(const TagHud *hud, Painter *painter, float race_s) {
    const Pod *pod = pod_of(hud);
    vec2s above = v2(rect_centre(hud->area).x, hud->area.y + hud->area.height * 0.3f);
    draw_gauges(hud, painter);
    if (world_ring(hud->world) > 0) {
        draw_ring(hud, painter);
    }
    hud_tag_draw_news(hud, painter);
    if (hud->visor->shows_scores) {
        draw_scoreboard(hud, painter);
    } else if (hud->values.finished) {
        draw_card(painter, above, teams_verdict(hud->world).text,
                  phrase("%s of %d", phrase_ordinal(hud->values.place).text, hud->values.places).text);
    } else if (!pod_is_alive(pod)) {
        draw_death(hud, painter, above);
    } else if (!hud->sight.detached) {
        hud_tag_draw_sight(hud, painter);
    }
    if (race_s < CARD_GO_S) {
        card_countdown(painter, v2(above.x, hud->area.y + 68), race_s);
    }
}
