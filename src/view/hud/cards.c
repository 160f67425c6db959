#include "view/hud/cards.h"

#include "view/hud/stopwatch.h"

#define COUNT_RADIUS 54.0f
#define LAP_WIDTH 330.0f
#define LAP_HEIGHT 112.0f
#define MEDAL_ROOM 84.0f
#define CAPTION_ROOM 206.0f
enum { COUNT_FROM = 3 };

static const char *const warning_texts[] = {
    [WARNING_WRONG_WAY] = "WRONG WAY",
    [WARNING_MISSED_GATE] = "MISSED CHECKPOINT",
};

void card_countdown(Painter *painter, vec2s top, float race_s) {
    if (race_s < -COUNT_FROM || race_s > CARD_GO_S) {
        return;
    }
    vec2s centre = v2(top.x, top.y + COUNT_RADIUS);
    bool go = race_s >= 0;
    float beat_s = race_s - floorf(race_s);
    float radius = COUNT_RADIUS + 8 * (1 - ease_out(beat_s, 0.25f));
    painter->layer.opacity = ramp(CARD_GO_S, CARD_GO_S - 0.3f, race_s);
    painter_disc(painter, centre, radius, go ? COLOUR_ACCENT : COLOUR_GLASS);
    if (go) {
        float spread = ease_out(race_s, CARD_GO_S);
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

void card_warning(Painter *painter, vec2s centre, Warning warning, float age_s, const char *reset_key) {
    LabelStyle style = style_display(32, palette_colour(painter->taste, TONE_WARNING), ALIGN_CENTRE);
    Prompt prompt = {reset_key, "Reset the car"};
    float width =
        fmaxf(label_width(painter, style, warning_texts[warning]), style_prompts_width(painter, &prompt, 1));
    Rect panel = rect_around(centre, width + 64, 100);
    painter->layer.opacity = ease_out(age_s, 0.2f);
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    painter_outline(painter, panel, STYLE_RADIUS, 2,
                    colour_faded(style.colour, painter->taste.steady ? 1 : 0.7f + 0.3f * cosf(age_s * TAU)));
    label_draw(painter, v2(centre.x, centre.y - 17), style, warning_texts[warning]);
    style_prompts(painter, v2(centre.x, centre.y + 23), ALIGN_CENTRE, &prompt, 1);
}

void card_finish(Painter *painter, vec2s centre, HudValues values, float age_s) {
    painter->layer = layer_rising(age_s);
    style_glass(painter, rect_around(centre, 280, 168));
    label_draw(painter, v2(centre.x, centre.y - 58), style_caption(COLOUR_MUTED, ALIGN_CENTRE), "FINISHED");
    label_draw(painter, v2(centre.x, centre.y - 4), style_display(88, COLOUR_ACCENT, ALIGN_CENTRE),
               phrase_ordinal(values.place).text);
    label_draw(painter, v2(centre.x, centre.y + 55), style_value(20, COLOUR_TEXT, ALIGN_CENTRE),
               phrase_time(values.race_ms).text);
}

// The medal that a time has won, and what it lacks for the next.
static Phrase verdict(const Medals *medals, int32_t ms) {
    Medal medal = medal_earned(medals, ms);
    if (medal == MEDAL_GOLD) {
        return phrase("Gold medal");
    }
    return phrase("%.3f s short of %s", (ms - medals->ms[medal + 1]) / 1000.0, medal_names[medal + 1]);
}

static void draw_lap(Painter *painter, vec2s centre, const char *caption, int32_t ms, const Medals *medals) {
    Medal medal = medal_earned(medals, ms);
    bool has_medals = medals->ms[MEDAL_GOLD] > 0;
    Rect card = rect_around(centre, medal == MEDAL_NONE ? LAP_WIDTH - MEDAL_ROOM : LAP_WIDTH, LAP_HEIGHT);
    float caption_width = label_width(painter, style_caption(COLOUR_ACCENT, ALIGN_CENTRE), caption);
    card = rect_around(centre, card.width + fmaxf(caption_width - CAPTION_ROOM, 0), card.height);
    style_glass(painter, card);
    if (medal != MEDAL_NONE) {
        medal_draw(painter, v2(card.x + 56, centre.y - 9), 31, medal);
        centre.x += MEDAL_ROOM / 2;
    }
    centre.y += has_medals ? 0 : 12;
    label_draw(painter, v2(centre.x, centre.y - 35), style_caption(COLOUR_ACCENT, ALIGN_CENTRE), caption);
    label_draw(painter, v2(centre.x, centre.y - 2), style_display(46, COLOUR_TEXT, ALIGN_CENTRE),
               phrase_time(ms).text);
    if (has_medals) {
        label_draw(painter, v2(centre.x, centre.y + 34), style_body(16, COLOUR_MUTED, ALIGN_CENTRE),
                   verdict(medals, ms).text);
    }
}

static Phrase record_caption(const Award *award) {
    return award->gap_ms < 0 ? phrase("NEW RECORD  %s", phrase_gap(award->gap_ms).text)
                             : phrase("NEW RECORD");
}

void card_award(Painter *painter, vec2s top, const Award *award, const Medals *medals) {
    float arrived = ease_out(award->age_s, 0.3f);
    painter->layer =
        (Layer){arrived * ramp(CARD_AWARD_S, CARD_AWARD_S - 0.4f, award->age_s), v2(0, -16 * (1 - arrived))};
    draw_lap(painter, v2(top.x, top.y + LAP_HEIGHT / 2), record_caption(award).text, award->lap_ms, medals);
}

void card_result(Painter *painter, vec2s centre, const char *outcome, HudValues values, const Award *award,
                 const Medals *medals, float age_s) {
    painter->layer = layer_rising(age_s);
    Phrase caption = phrase(values.laps > 1 ? "%s  ·  BEST LAP" : "%s", outcome);
    if (award->record) {
        caption = phrase("%s  ·  %s", outcome, record_caption(award).text);
    }
    draw_lap(painter, centre, caption.text, values.best_lap_ms, medals);
}
