#include "view/hud/damage.h"

#include "sim/chaser.h"
#include "sim/damage.h"
#include "view/vehicles/chasers.h"

#define PADDING 14.0f
#define SENSED_M 110.0f
#define CLOSE_M 18.0f
#define RADAR_RADIUS 34.0f
#define WARNING_WIDTH 176.0f
// The blast is seen first.
#define CARD_DELAY_S 0.9f
enum { CELLS = 10 };

void damage_draw_gauge(Painter *painter, Rect rect, int32_t damage) {
    bool burns = damage >= DAMAGE_BURNS;
    Colour colour = palette_colour(painter->taste,
                                   burns ? TONE_LOSS : (damage >= DAMAGE_SMOKES ? TONE_CAUTION : TONE_GAIN));
    painter_panel(painter, rect, STYLE_RADIUS, COLOUR_GLASS);
    Rect bar = {rect.x + PADDING, rect_bottom(rect) - 19, rect.width - 2 * PADDING, 9};
    label_draw(painter, v2(bar.x, rect.y + 17), style_caption(burns ? colour : COLOUR_MUTED, ALIGN_LEFT),
               burns ? "ON FIRE" : "DAMAGE");
    label_draw(painter, v2(rect_right(bar), rect.y + 17), style_value(16, COLOUR_TEXT, ALIGN_RIGHT),
               phrase("%d%%", 100 * damage / DAMAGE_WRECKS).text);
    for (int i = 0; i < CELLS; i++) {
        Rect cell = rect_column(bar, i, CELLS, 3);
        painter_panel(painter, cell, 2, COLOUR_FAINT);
        painter_panel(painter, cell, 2, colour_faded(colour, (float)(CELLS * damage) / DAMAGE_WRECKS - i));
    }
}

// In the car's own axes.
static vec2s bearing_of(const Body *car, const Entity *chaser) {
    return v3_xy(
        axes_to_local(axes_of(car->orientation), glms_vec3_sub(chaser->body.position, car->position)));
}

void damage_draw_chasers(Painter *painter, vec2s centre, const WorldState *shown, int seat, float race_s) {
    vec2s bearings[MAX_CHASERS];
    int count = 0;
    float nearest_m = INFINITY;
    for (int i = MAX_SEATS; i < MAX_ENTITIES && count < MAX_CHASERS; i++) {
        if (chaser_hunts(&shown->entities[i], seat)) {
            bearings[count] = bearing_of(&shown->entities[seat].body, &shown->entities[i]);
            nearest_m = fminf(nearest_m, glms_vec2_norm(bearings[count++]));
        }
    }
    if (nearest_m > SENSED_M) {
        return;
    }
    Layer before = painter->layer;
    painter->layer.opacity *= ramp(SENSED_M, 0.85f * SENSED_M, nearest_m);
    Rect panel = rect_around(centre, WARNING_WIDTH, 2 * RADAR_RADIUS + 8);
    painter_panel(painter, panel, STYLE_RADIUS, COLOUR_GLASS);
    Colour flash = colour_mix(colour_from_hex(CHASER_BLUE), colour_from_hex(CHASER_RED),
                              painter->taste.steady ? 1 : light_bar_flash(painter->taste, 0, race_s));
    painter_outline(painter, panel, STYLE_RADIUS, 2,
                    colour_faded(flash, ramp(2 * CLOSE_M, CLOSE_M, nearest_m)));
    vec2s car = v2(panel.x + RADAR_RADIUS + 6, centre.y);
    painter_arc(painter, car, RADAR_RADIUS - 3, 0, TAU, 1.5f, COLOUR_FAINT);
    painter_panel(painter, rect_around(car, 7, 13), 2, COLOUR_ACCENT);
    for (int i = 0; i < count; i++) {
        // The scale opens out near the car, where a metre matters.
        float distance_m = fmaxf(glms_vec2_norm(bearings[i]), 1);
        float reach = lerp(5, RADAR_RADIUS - 3, sqrtf(fminf(distance_m / SENSED_M, 1)));
        vec2s at = glms_vec2_sub(car, glms_vec2_scale(v2(bearings[i].y, bearings[i].x), reach / distance_m));
        painter_disc(painter, at, 4.5f, COLOUR_TEXT);
        painter_disc(painter, at, 3.3f, flash);
    }
    float right = rect_right(panel) - PADDING;
    label_draw(painter, v2(right, centre.y - 15), style_caption(COLOUR_MUTED, ALIGN_RIGHT), "CHASERS");
    label_draw(painter, v2(right, centre.y + 10), style_value(22, COLOUR_TEXT, ALIGN_RIGHT),
               phrase_height(painter->taste, nearest_m).text);
    painter->layer = before;
}

void damage_draw_wrecked(Painter *painter, vec2s centre, HudValues values, float age_s) {
    painter->layer = layer_rising(age_s - CARD_DELAY_S);
    style_glass(painter, rect_around(centre, 330 * painter->text_zoom, 112));
    label_draw(painter, v2(centre.x, centre.y - 14),
               style_display(48, palette_colour(painter->taste, TONE_LOSS), ALIGN_CENTRE), "WRECKED");
    Phrase result = values.best_lap_ms > 0 ? phrase("On lap %d  ·  Best lap %s", values.lap,
                                                    phrase_time(values.best_lap_ms).text)
                                           : phrase("After %s", phrase_time(values.race_ms).text);
    label_draw(painter, v2(centre.x, centre.y + 30), style_body(17, COLOUR_MUTED, ALIGN_CENTRE), result.text);
}
