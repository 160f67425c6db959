#include "view/hud/dial.h"

#include "ui/style.h"

#define ARC_FROM_RAD (0.75f * PI)
#define ARC_SWEEP_RAD (1.5f * PI)
#define ARC_RADIUS (DIAL_RADIUS - 11)
#define ARC_WIDTH 7.0f
#define MARK_RPM 1000.0f
#define RED_ZONE 0.92f // of the red line

static const struct {
    const char *caption;
    float per_mps;
} units[] = {{"KM/H", 3.6f}, {"MPH", 2.236936f}}; // by Taste.imperial

static vec2s on_dial(vec2s centre, float radius, float angle) {
    return v2(centre.x + radius * cosf(angle), centre.y + radius * sinf(angle));
}

static void draw_mark(Painter *painter, vec2s centre, float angle, float inner, float outer, float width,
                      Colour colour) {
    const vec2s ends[] = {on_dial(centre, inner, angle), on_dial(centre, outer, angle)};
    painter_line(painter, ends, COUNT_OF(ends), false, width, colour);
}

static float angle_of(float share) {
    return ARC_FROM_RAD + ARC_SWEEP_RAD * clamp(share, 0, 1);
}

static void draw_revs(Painter *painter, vec2s centre, float rpm, float redline_rpm) {
    float now = angle_of(rpm / redline_rpm), red = angle_of(RED_ZONE);
    painter_arc(painter, centre, ARC_RADIUS, ARC_FROM_RAD, red, ARC_WIDTH, COLOUR_FAINT);
    painter_arc(painter, centre, ARC_RADIUS, red, angle_of(1), ARC_WIDTH,
                colour_faded(COLOUR_ALERT, now > red ? 1 : 0.5f));
    painter_arc(painter, centre, ARC_RADIUS, ARC_FROM_RAD, fminf(now, red), ARC_WIDTH, COLOUR_ACCENT);
    for (int mark = 0; mark * MARK_RPM <= redline_rpm; mark++) {
        float angle = angle_of(mark * MARK_RPM / redline_rpm);
        draw_mark(painter, centre, angle, ARC_RADIUS - 13, ARC_RADIUS - 8, 1.5f,
                  colour_faded(COLOUR_TEXT, angle <= now ? 0.9f : 0.3f));
    }
    draw_mark(painter, centre, now, ARC_RADIUS - 7, ARC_RADIUS + 7, 3, COLOUR_TEXT);
}

void dial_draw(Painter *painter, vec2s centre, const Entity *entity, const CarSpec *spec) {
    painter_disc(painter, centre, DIAL_RADIUS, COLOUR_GLASS);
    draw_revs(painter, centre, entity->car.rpm, spec->redline_rpm);

    LabelStyle speed = style_display(52, COLOUR_TEXT, ALIGN_CENTRE);
    speed.tabular = true;
    label_draw(
        painter, v2(centre.x - 2, centre.y - 8), speed,
        phrase("%.0f", glms_vec3_norm(entity->body.velocity) * units[painter->taste.imperial].per_mps).text);
    label_draw(painter, v2(centre.x, centre.y + 26), style_caption(COLOUR_MUTED, ALIGN_CENTRE),
               units[painter->taste.imperial].caption);

    vec2s gear = v2(centre.x, centre.y + 60);
    painter_panel(painter, rect_around(gear, 36, 30), 7, COLOUR_FAINT);
    Phrase forward = spec->car_class == CAR_CLASS_WHEELED ? phrase("%d", entity->car.gear) : phrase("D");
    label_draw(painter, v2(gear.x - 1, gear.y), style_display(23, COLOUR_ACCENT, ALIGN_CENTRE),
               entity->car.gear < 0 ? "R" : forward.text);
}
