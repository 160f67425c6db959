#include "view/hud/item.h"

#include "view/items.h"

#define SLOT_WIDTH 104.0f
#define SLOT_HEIGHT 112.0f
#define ICON_RADIUS 30.0f
#define PROMPT_HEIGHT 34.0f
#define WARNING_WIDTH 290.0f
#define WARNING_HEIGHT 52.0f
#define WARNING_FAR_M 200.0f
enum { ROLL_STEP_TICKS = 6, ICON_MAX_POINTS = 8 };

static const char *const names[ITEM_KIND_COUNT] = {
    [ITEM_NONE] = "ITEM", [ITEM_BOOST] = "BOOST", [ITEM_SHIELD] = "SHIELD",
    [ITEM_OIL] = "OIL",   [ITEM_PULSE] = "PULSE", [ITEM_PHASE] = "PHASE"};

// Icons are drawn within a radius of 1.
typedef struct {
    Painter *painter;
    vec2s centre;
    float radius;
    Colour colour;
} Pen;

static vec2s pen_point(Pen pen, vec2s point) {
    return glms_vec2_add(pen.centre, glms_vec2_scale(point, pen.radius));
}

// With no width it is filled.
static void pen_shape(Pen pen, const vec2s *shape, int count, float width) {
    vec2s points[ICON_MAX_POINTS];
    for (int i = 0; i < count; i++) {
        points[i] = pen_point(pen, shape[i]);
    }
    if (width > 0) {
        painter_line(pen.painter, points, count, count > 3, width * pen.radius, pen.colour);
    } else {
        painter_polygon(pen.painter, points, count, pen.colour);
    }
}

static void draw_boost(Pen pen) {
    for (int i = 0; i < 3; i++) {
        float y = -0.75f + 0.52f * i;
        pen_shape(pen, (vec2s[]){v2(-0.7f, y + 0.55f), v2(0, y), v2(0.7f, y + 0.55f)}, 3, 0.26f - 0.06f * i);
    }
}

static void draw_shield(Pen pen) {
    const vec2s shape[] = {v2(0, -0.92f), v2(0.76f, -0.62f), v2(0.72f, 0.15f),  v2(0.45f, 0.6f),
                           v2(0, 0.94f),  v2(-0.45f, 0.6f),  v2(-0.72f, 0.15f), v2(-0.76f, -0.62f)};
    pen_shape(pen, shape, COUNT_OF(shape), 0.13f);
    pen.radius *= 0.64f;
    pen_shape(pen, shape, COUNT_OF(shape), 0);
}

static void draw_oil(Pen pen) {
    pen_shape(pen, (vec2s[]){v2(0, -1), v2(0.45f, -0.13f), v2(-0.45f, -0.13f)}, 3, 0);
    painter_disc(pen.painter, pen_point(pen, v2(0, 0.1f)), 0.51f * pen.radius, pen.colour);
    painter_arc(pen.painter, pen_point(pen, v2(0, 0.1f)), 0.32f * pen.radius, 0.1f, 1.4f, 0.1f * pen.radius,
                COLOUR_NIGHT);
    pen_shape(pen, (vec2s[]){v2(-0.8f, 0.84f), v2(0.8f, 0.84f)}, 2, 0.17f);
}

// A bolt in a sight.
static void draw_pulse(Pen pen) {
    for (int i = 0; i < 4; i++) {
        painter_arc(pen.painter, pen.centre, 0.9f * pen.radius, i * PI / 2 + 0.22f, (i + 1) * PI / 2 - 0.22f,
                    0.13f * pen.radius, pen.colour);
    }
    pen_shape(pen, (vec2s[]){v2(0.2f, -0.72f), v2(0.06f, 0.12f), v2(-0.42f, 0.12f)}, 3, 0);
    pen_shape(pen, (vec2s[]){v2(-0.2f, 0.72f), v2(-0.06f, -0.12f), v2(0.42f, -0.12f)}, 3, 0);
}

static void draw_phase(Pen pen) {
    for (int side = -1; side <= 1; side += 2) {
        float x = 0.28f * side;
        pen_shape(pen, (vec2s[]){v2(x, -0.72f), v2(x + 0.72f, 0), v2(x, 0.72f), v2(x - 0.72f, 0)}, 4, 0.14f);
    }
}

static void draw_icon(Pen pen, ItemKind kind) {
    static void (*const icons[ITEM_KIND_COUNT])(Pen pen) = {[ITEM_BOOST] = draw_boost,
                                                            [ITEM_SHIELD] = draw_shield,
                                                            [ITEM_OIL] = draw_oil,
                                                            [ITEM_PULSE] = draw_pulse,
                                                            [ITEM_PHASE] = draw_phase};
    icons[kind](pen);
}

// The item that is at work, and the share of its time that is left.
static ItemKind working(const CarItems *items, float *left) {
    const float shares[ITEM_KIND_COUNT] = {[ITEM_BOOST] = (float)items->boost_ticks / ITEM_BOOST_TICKS,
                                           [ITEM_SHIELD] = (float)items->shield_ticks / ITEM_SHIELD_TICKS,
                                           [ITEM_PHASE] = (float)items->phase_ticks / ITEM_PHASE_TICKS};
    ItemKind kind = ITEM_NONE;
    for (ItemKind other = 0; other < ITEM_KIND_COUNT; other++) {
        kind = shares[other] > shares[kind] ? other : kind;
    }
    *left = fminf(shares[kind], 1);
    return kind;
}

void item_slot_draw(Painter *painter, vec2s corner, const CarItems *items, const char *key) {
    Rect slot = {corner.x, corner.y, SLOT_WIDTH, SLOT_HEIGHT};
    Pen pen = {painter, v2(rect_centre(slot).x, slot.y + 46), ICON_RADIUS, COLOUR_MUTED};
    painter_panel(painter, slot, STYLE_RADIUS, COLOUR_GLASS);
    float left;
    ItemKind ready = items_ready(items), at_work = working(items, &left), named = ready;
    if (ready != ITEM_NONE) {
        pen.colour = item_colour(painter->taste, ready);
        painter_outline(painter, slot, STYLE_RADIUS, 2.5f, pen.colour);
        draw_icon(pen, ready);
    } else if (items->roll_ticks > 0 && !painter->taste.steady) {
        draw_icon(pen, 1 + items->roll_ticks / ROLL_STEP_TICKS % (ITEM_KIND_COUNT - 1));
    } else if (items->roll_ticks == 0 && at_work != ITEM_NONE) {
        named = at_work;
        pen.colour = item_colour(painter->taste, at_work);
        painter_arc(painter, pen.centre, ICON_RADIUS + 3, -PI / 2, TAU * left - PI / 2, 4, pen.colour);
        pen.radius *= 0.7f;
        draw_icon(pen, at_work);
    } else {
        label_draw(painter, pen.centre,
                   style_display(48, items->roll_ticks > 0 ? COLOUR_TEXT : COLOUR_FAINT, ALIGN_CENTRE), "?");
    }
    label_draw(painter, v2(pen.centre.x, rect_bottom(slot) - 17),
               style_caption(named == ITEM_NONE ? COLOUR_MUTED : COLOUR_TEXT, ALIGN_CENTRE), names[named]);
    if (ready != ITEM_NONE && key) {
        Prompt prompt = {key, "Use"};
        Rect strip = {slot.x, rect_bottom(slot) + 6,
                      fmaxf(SLOT_WIDTH, style_prompts_width(painter, &prompt, 1) + 16), PROMPT_HEIGHT};
        painter_panel(painter, strip, STYLE_RADIUS, COLOUR_GLASS);
        style_prompts(painter, rect_centre(strip), ALIGN_CENTRE, &prompt, 1);
    }
}

void item_warning_draw(Painter *painter, vec2s centre, const WorldState *shown, int seat) {
    float threat_m = pulse_threat_m(shown, seat);
    if (threat_m == INFINITY) {
        return;
    }
    Colour colour = palette_colour(painter->taste, TONE_WARNING);
    Rect plate = rect_around(centre, WARNING_WIDTH, WARNING_HEIGHT);
    painter_panel(painter, plate, STYLE_RADIUS, COLOUR_GLASS);
    painter_outline(painter, plate, STYLE_RADIUS, 2, colour);
    draw_icon((Pen){painter, v2(plate.x + 32, centre.y), 18, colour}, ITEM_PULSE);
    Rect bar = {plate.x + 62, centre.y + 12, plate.width - 80, 5};
    label_draw(painter, v2(bar.x, centre.y - 7), style_display(22, COLOUR_TEXT, ALIGN_LEFT), "PULSE BEHIND");
    painter_panel(painter, bar, 2, COLOUR_FAINT);
    bar.width *= fmaxf(ramp(WARNING_FAR_M, 0, threat_m), 0.03f);
    painter_panel(painter, bar, 2, colour);
}
