#include "view/hud/visor.h"

#include "sim/pod.h"
#include "view/frequency_look.h"

#include <string.h>

#define HIT_S 0.3f
#define KILL_S 1.8f
#define SHIFT_S 0.35f
#define WOUND_S 0.9f
#define PAIN_RISE_S 0.5f
#define PAIN_FALL_S 1.5f
#define DRAIN_PER_S 45.0f
#define TINT_MIDDLE 0.03f
#define TINT_EDGE 0.16f
#define SHIFT_EDGE 0.3f
#define WOUND_EDGE 0.65f
#define LOW_HEALTH_EDGE 0.22f
#define BOT_NAME_M 32.0f
enum { SPOKES = 48, RINGS = 4 };
// Of a pod's dead_ticks, which count down.
enum {
    DIMS_FROM = POD_DEAD_TICKS - 30,
    BLACK_FROM = POD_MOVED_TICKS + 40,
    CLEARS_FROM = POD_MOVED_TICKS / 2
};

static const Colour blood = {215, 8, 20, 255};

void visor_hear(Visor *visor, int seat, const Event *event) {
    bool own = event->seat == seat;
    if (event->type == EVENT_HIT && own) {
        visor->hit = 1;
    } else if (event->type == EVENT_HIT && event->other == seat) {
        memmove(visor->wounds + 1, visor->wounds, sizeof visor->wounds - sizeof *visor->wounds);
        visor->wounds[0] = (Wound){event->position, 1};
    } else if (event->type == EVENT_SHIFT && own) {
        visor->shift = 1;
    } else if (event->type == EVENT_KILL && event->seat >= 0 && event->other >= 0) {
        memmove(visor->feed + 1, visor->feed, sizeof visor->feed - sizeof *visor->feed);
        visor->feed[0] =
            (FeedLine){event->seat, event->other, clamp_int(event->value, 0, FREQUENCY_COUNT - 1),
                       event->combo != 0, VISOR_FEED_S};
        if (own && event->other != seat) {
            visor->kill = 1;
            visor->victim = event->other;
        }
    }
}

void visor_advance(Visor *visor, const Pod *pod, float dt_s) {
    visor->hit = approach(visor->hit, 0, dt_s / HIT_S);
    visor->kill = approach(visor->kill, 0, dt_s / KILL_S);
    visor->shift = approach(visor->shift, 0, dt_s / SHIFT_S);
    bool hurts = visor->wounds[0].strength > 0;
    visor->pain = approach(visor->pain, hurts, dt_s / (hurts ? PAIN_RISE_S : PAIN_FALL_S));
    visor->drained = fmaxf(pod->health, visor->drained - DRAIN_PER_S * dt_s);
    for (int i = 0; i < VISOR_WOUNDS; i++) {
        visor->wounds[i].strength = approach(visor->wounds[i].strength, 0, dt_s / WOUND_S);
    }
    for (int i = 0; i < VISOR_FEED_LINES; i++) {
        visor->feed[i].left_s = approach(visor->feed[i].left_s, 0, dt_s);
    }
}

float visor_blackness(const Pod *pod) {
    return smoothstep(DIMS_FROM, BLACK_FROM, pod->dead_ticks) * smoothstep(0, CLEARS_FROM, pod->dead_ticks);
}

float visor_bearing_rad(Camera camera, vec3s place) {
    vec3s away = glms_vec3_sub(place, camera.position);
    return atan2f(camera.forward.y, camera.forward.x) - atan2f(away.y, away.x) - PI / 2;
}

typedef struct {
    Colour colour;
    float middle, edge; // its opacities
    float bias;         // from 0, for the same all round, to 1
    float bearing_rad;  // where it is then strongest
} Vignette;

// Spokes run from the middle to the pane's edge, and every eighth of a turn meets a side or a corner.
static OverlayVertex vignette_vertex(const Painter *painter, Rect pane, Vignette vignette, int spoke,
                                     int ring) {
    float angle_rad = TAU * spoke / SPOKES;
    vec2s way = v2(cosf(angle_rad), sinf(angle_rad));
    float to_edge = 1 / fmaxf(fabsf(way.x), fabsf(way.y));
    float reach = ring == 0 ? 0 : lerp(0.5f, to_edge, (ring - 1.0f) / (RINGS - 1));
    float facing = lerp(1, square(0.5f + 0.5f * cosf(angle_rad - vignette.bearing_rad)), vignette.bias);
    float opacity = vignette.middle + vignette.edge * facing * smoothstep(0.5f, 1.3f, reach);
    vec2s offset = v2(way.x * reach * pane.width / 2, way.y * reach * pane.height / 2);
    return painter_vertex(painter, glms_vec2_add(rect_centre(pane), offset),
                          colour_faded(vignette.colour, opacity));
}

static void draw_vignette(Painter *painter, Rect pane, Vignette vignette) {
    if (!painter_shows(painter, colour_faded(vignette.colour, vignette.edge))) {
        return;
    }
    for (int ring = vignette.middle > 0 ? 0 : 1; ring < RINGS; ring++) {
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            overlay_quad(painter->overlay,
                         (OverlayVertex[]){vignette_vertex(painter, pane, vignette, spoke, ring),
                                           vignette_vertex(painter, pane, vignette, spoke, ring + 1),
                                           vignette_vertex(painter, pane, vignette, spoke + 1, ring + 1),
                                           vignette_vertex(painter, pane, vignette, spoke + 1, ring)});
        }
    }
}

void visor_draw_veils(const Visor *visor, Painter *painter, Rect pane, const Pod *pod, Camera camera) {
    bool steady = painter->taste.steady;
    if (pod->frequency != FREQUENCY_WHITE) {
        draw_vignette(painter, pane,
                      (Vignette){frequency_colour(painter->taste, pod->frequency), TINT_MIDDLE,
                                 .edge = TINT_EDGE + (steady ? 0 : SHIFT_EDGE * visor->shift)});
    }
    float hurt = WOUND_EDGE * (steady ? 0.6f * visor->pain : visor->wounds[0].strength);
    float weak = LOW_HEALTH_EDGE * ramp(POD_HEALTH / 2.0f, POD_HEALTH / 5.0f, pod->health);
    draw_vignette(painter, pane,
                  (Vignette){blood, 0, fminf(hurt + weak, 1), steady ? 0 : 0.6f * visor->wounds[0].strength,
                             visor_bearing_rad(camera, visor->wounds[0].from)});
    Colour black = colour_faded(colour_from_hex(0), visor_blackness(pod));
    if (painter_shows(painter, black)) {
        painter_rect(painter, pane, black);
    }
}

uint32_t visor_named_seats(const World *world, const WorldState *shown, int seat, vec3s eye) {
    uint32_t seats = 0;
    for (int other = 0; other < world->setup.seat_count; other++) {
        const Entity *entity = &shown->entities[other];
        bool matters = world->setup.seats[other].person || !pods_are_enemies(shown, seat, other) ||
                       glms_vec3_distance(eye, entity->body.position) < BOT_NAME_M;
        if (other != seat && matters && entity->type == ENTITY_CAR && pod_is_alive(&entity->car.pod) &&
            !court_ray(world, shown->entities[seat].car.pod.frequency, eye, entity->body.position).found) {
            seats |= 1U << other;
        }
    }
    return seats;
}
