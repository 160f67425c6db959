// The crosshair, and all that a pilot must learn without looking away from it.
#include "render/lens.h"
#include "sim/laser.h"
#include "view/frequency_look.h"
#include "view/hud/tag.h"

#define HEAT_RADIUS 30.0f
#define HEAT_SWEEP_RAD 1.3f
#define WOUND_RADIUS 120.0f
#define WOUND_SWEEP_RAD 0.28f
#define KILL_MARK_FROM 0.72f // of Visor.kill

static vec2s around(vec2s centre, float angle_rad, float radius) {
    return v2(centre.x + radius * cosf(angle_rad), centre.y + radius * sinf(angle_rad));
}

// With a dark edge, to show against a bright wall.
static void draw_ticks(Painter *painter, vec2s centre, float turn_rad, float from, float to, Colour colour) {
    for (int i = 0; i < 4; i++) {
        const vec2s tick[] = {around(centre, turn_rad + i * PI / 2, from),
                              around(centre, turn_rad + i * PI / 2, to)};
        painter_line(painter, tick, 2, false, 4.5f, colour_faded(COLOUR_NIGHT, colour.a / 400.0f));
        painter_line(painter, tick, 2, false, 2.2f, colour);
    }
}

static void draw_heat(Painter *painter, vec2s centre, const Pod *pod) {
    if (pod->heat > 0.02f) {
        float from_rad = HEAT_SWEEP_RAD / 2;
        painter_arc(painter, centre, HEAT_RADIUS, -from_rad, from_rad, 4, colour_faded(COLOUR_NIGHT, 0.45f));
        painter_arc(painter, centre, HEAT_RADIUS, from_rad - HEAT_SWEEP_RAD * fminf(pod->heat, 1), from_rad,
                    3,
                    pod->overheated ? COLOUR_ALERT
                                    : colour_mix(COLOUR_TEXT, COLOUR_ACCENT, ramp(0.3f, 0.7f, pod->heat)));
    }
}

static void draw_wounds(const TagHud *hud, Painter *painter) {
    vec2s centre = rect_centre(hud->pane);
    for (const Wound *wound = hud->visor->wounds; wound < hud->visor->wounds + VISOR_WOUNDS; wound++) {
        float angle_rad = visor_bearing_rad(hud->sight.camera, wound->from);
        Colour colour = colour_faded(COLOUR_ALERT, 2 * wound->strength);
        painter_arc(painter, centre, WOUND_RADIUS, angle_rad - WOUND_SWEEP_RAD, angle_rad + WOUND_SWEEP_RAD,
                    6, colour);
        painter_polygon(painter,
                        (vec2s[]){around(centre, angle_rad - 0.08f, WOUND_RADIUS + 2),
                                  around(centre, angle_rad, WOUND_RADIUS + 17),
                                  around(centre, angle_rad + 0.08f, WOUND_RADIUS + 2)},
                        3, colour);
    }
}

static void draw_remark(Painter *painter, vec2s at, Colour colour, float opacity, const char *text) {
    LabelStyle style = style_value(16, colour_faded(colour, opacity), ALIGN_CENTRE);
    painter_panel(painter, rect_around(at, label_width(painter, style, text) + 24, 28), 14,
                  colour_faded(COLOUR_GLASS, opacity));
    label_draw(painter, at, style, text);
}

// What a shot would hit now, by the player's own aim rather than the last tick's.
static Event sighted(const TagHud *hud) {
    Target targets[MAX_SEATS] = {0};
    for (int seat = 0; seat < hud->world->setup.seat_count; seat++) {
        const Entity *entity = &hud->shown->entities[seat];
        targets[seat] = (Target){entity->type == ENTITY_CAR && pod_is_alive(&entity->car.pod),
                                 entity->car.pod.frequency, entity->body.position};
    }
    return laser_trace(hud->world, hud->seat, targets[hud->seat].position, hud->sight.aim, targets);
}

void hud_tag_draw_sight(const TagHud *hud, Painter *painter) {
    const Pod *pod = &hud->shown->entities[hud->seat].car.pod;
    const Visor *visor = hud->visor;
    Event shot = sighted(hud);
    Lens lens = lens_of(hud->sight.camera, hud->pane.width / hud->pane.height);
    vec3s seen = lens_to_local(&lens, shot.end);
    float depth_m = fmaxf(seen.z, LENS_NEAR_M);
    vec2s at = v2(clamp(seen.x / (depth_m * lens.spread.x), -0.8f, 0.8f) * hud->pane.width / 2,
                  clamp(-seen.y / (depth_m * lens.spread.y), -0.8f, 0.8f) * hud->pane.height / 2);
    at = glms_vec2_add(at, rect_centre(hud->pane));

    Colour own = frequency_colour(painter->taste, pod->frequency);
    draw_ticks(painter, at, 0, 7, 14, colour_faded(COLOUR_TEXT, pod->overheated ? 0.35f : 1));
    painter_disc(painter, at, 3.2f, colour_faded(COLOUR_NIGHT, 0.6f));
    painter_disc(painter, at, 2, COLOUR_TEXT);
    if (shot.other >= 0) {
        painter_arc(painter, at, 19, 0, TAU, 2, own);
    }
    if (pod->frequency != FREQUENCY_WHITE) {
        frequency_draw_symbol(painter, pod->frequency, v2(at.x - HEAT_RADIUS - 2, at.y), 6,
                              colour_faded(own, pod->cooldown_ticks > 0 ? 0.4f : 1));
    }
    draw_heat(painter, at, pod);
    draw_ticks(painter, at, PI / 4, 11, 21, colour_faded(COLOUR_TEXT, 2 * visor->hit));
    draw_ticks(painter, at, PI / 4, 11, 30,
               colour_faded(COLOUR_ACCENT, 2 * ramp(KILL_MARK_FROM, 1, visor->kill)));
    draw_wounds(hud, painter);

    vec2s below = v2(rect_centre(hud->pane).x, rect_centre(hud->pane).y + 70);
    if (pod->blocked || pod->overheated) {
        draw_remark(painter, below, COLOUR_ALERT, 1, pod->blocked ? "No room to shift here" : "Overheated");
        below.y += 32;
    }
    draw_remark(painter, below, COLOUR_ACCENT, 5 * visor->kill,
                phrase("Tagged %s", hud->world->setup.seats[visor->victim].name).text);
}
