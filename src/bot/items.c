#include "bot/items.h"

#include "sim/items.h"
#include "sim/mode.h"

static const float box_sight_m = 70, box_slack_m = 0.8f;
static const float shield_within_m = 90, pulse_within_m = 220, oil_within_m = 45, phase_within_m = 14;
// A phase shift is kept for a short cut that is within the first, and used at the second.
static const float saving_phase_m = 1000, phasing_m = 80;
static const float boost_ahead_s = 2.5f, boost_spare_mps = 9;
static const float lane_reach_m = 7, aim_ahead_m = 5, aim_ahead_s = 0.4f, steer_lag_s = 0.14f;
// The land is less even than the road.
static const float lane_caution = 0.88f, rejoining_share = 0.95f, lane_braking_share = 0.55f;

// The next of that type after `entity`, or the first after null. Null at the end.
static const Entity *next_of_type(const World *world, EntityType type, const Entity *entity) {
    const Entity *end = world->state.entities + MAX_ENTITIES;
    entity = entity ? entity + 1 : world->state.entities + MAX_SEATS;
    while (entity < end && entity->type != (int)type) {
        entity++;
    }
    return entity < end ? entity : NULL;
}

// The offset of the box ahead that is nearest to `line_m`, or infinity.
static float handiest_box_m(const World *world, const Entity *self, float line_m) {
    float best_m = INFINITY;
    for (const Entity *box = NULL; (box = next_of_type(world, ENTITY_BOX, box));) {
        float distance_m = glms_vec3_distance(box->body.position, self->body.position);
        if (distance_m < box_sight_m &&
            box->box.gone_ticks * TICK_S * glms_vec3_norm(self->body.velocity) < distance_m) {
            NavPoint place = nav_locate(world->level, box->body.position);
            float ahead_m = road_gap_m(&world->level->road, self->car.distance_m, place.distance_m);
            if (ahead_m > 0 && ahead_m < box_sight_m &&
                fabsf(place.offset_m - line_m) < fabsf(best_m - line_m)) {
                best_m = place.offset_m;
            }
        }
    }
    return best_m;
}

float bot_box_offset_m(const World *world, int seat, float line_m) {
    const Entity *self = &world->state.entities[seat];
    if (!items_are_on(&world->setup) || !items_have_room(&self->car.items)) {
        return line_m;
    }
    float box_m = handiest_box_m(world, self, (line_m + self->car.offset_m) / 2);
    return box_m == INFINITY ? line_m : clamp(line_m, box_m - box_slack_m, box_m + box_slack_m);
}

// Whether another car is that far ahead or, if it is negative, behind, and within `across_m` to the side.
static bool has_company(const World *world, int seat, float ahead_m, float across_m) {
    const Car *self = &world->state.entities[seat].car;
    bool found = false;
    for (int i = 0; i < world->setup.seat_count; i++) {
        const Car *other = &world->state.entities[i].car;
        float share = road_gap_m(&world->level->road, self->distance_m, other->distance_m) / ahead_m;
        found = found || (i != seat && share > 0.1f && share < 1 &&
                          fabsf(other->offset_m - self->offset_m) < across_m);
    }
    return found;
}

static bool has_room_to_boost(const Entity *self, const Route *route) {
    enum { LOOKS = 6 };
    float speed_mps = glms_vec3_norm(self->body.velocity);
    bool room = self->car.items.slide_ticks == 0 && self->car.items.stun_ticks == 0 &&
                speed_mps > boost_spare_mps &&
                fabsf(self->car.offset_m) < route->road->samples[self->car.nav_cell].half_width_m;
    for (int i = 0; i <= LOOKS; i++) {
        RoutePoint point = route_at(route, self->car.distance_m + speed_mps * boost_ahead_s * i / LOOKS);
        room = room && point.speed_mps > fminf(speed_mps + boost_spare_mps, route->top_mps - 1);
    }
    return room;
}

static float next_short_cut_m(const World *world, const Car *car) {
    const Road *road = &world->level->road;
    float nearest_m = INFINITY;
    for (const Entity *entity = NULL; (entity = next_of_type(world, ENTITY_SHORT_CUT, entity));) {
        float ahead_m = entity->short_cut.from_m - car->distance_m;
        ahead_m += ahead_m >= 0 ? 0 : (road->closed ? road->length_m : INFINITY);
        nearest_m = fminf(nearest_m, ahead_m);
    }
    return nearest_m;
}

// Rather than waste the box that is coming, it uses what it has.
static bool is_due_another(const World *world, const Entity *self) {
    return handiest_box_m(world, self, 0) != INFINITY;
}

bool bot_uses_item(const World *world, int seat, const Route *route) {
    const Entity *self = &world->state.entities[seat];
    switch (items_ready(&self->car.items)) {
    case ITEM_BOOST:
        return has_room_to_boost(self, route) && !has_company(world, seat, 2 * phase_within_m, 2);
    case ITEM_SHIELD:
        return pulse_threat_m(&world->state, seat) < shield_within_m || is_due_another(world, self);
    case ITEM_OIL:
        return has_company(world, seat, -oil_within_m, SLICK_RADIUS_M) || is_due_another(world, self);
    case ITEM_PULSE:
        return world->setup.mode->hud(world, seat).place > 1 &&
               (has_company(world, seat, pulse_within_m, INFINITY) || is_due_another(world, self));
    case ITEM_PHASE: {
        float cut_m = next_short_cut_m(world, &self->car);
        return cut_m < phasing_m || (cut_m > saving_phase_m && (has_company(world, seat, phase_within_m, 2) ||
                                                                is_due_another(world, self)));
    }
    default:
        return false;
    }
}

static float braking_from_mps(const Route *route, float to_mps, float room_m) {
    return sqrtf(square(to_mps) + 2 * lane_braking_share * route->cornering_mps2 * room_m);
}

static float lane_speed_mps(const ShortCut *cut, const Route *route, float place) {
    float speed_mps = rejoining_share * route_at(route, cut->to_m).speed_mps;
    for (int i = SHORT_CUT_PIECES; i >= (int)(place * SHORT_CUT_PIECES); i--) {
        float at = (float)i / SHORT_CUT_PIECES;
        float run_m =
            at > place ? glms_vec2_norm(short_cut_rate(cut, at)) * fminf(at - place, 1.0f / SHORT_CUT_PIECES)
                       : 0;
        float bend_m2ps2 =
            lane_caution * route->cornering_mps2 / (fabsf(short_cut_curvature(cut, at)) + 1e-6f);
        speed_mps = braking_from_mps(route, fminf(speed_mps, sqrtf(bend_m2ps2)), run_m);
    }
    return speed_mps;
}

Detour bot_detour(const World *world, int seat, const Route *route, vec2s heading) {
    const Entity *self = &world->state.entities[seat];
    if (self->car.items.phase_ticks == 0) {
        return (Detour){.speed_mps = INFINITY};
    }
    vec2s at = v3_xy(self->body.position);
    float speed_mps = glms_vec3_norm(self->body.velocity);
    Detour detour = {.speed_mps = INFINITY};
    for (const Entity *entity = NULL; (entity = next_of_type(world, ENTITY_SHORT_CUT, entity));) {
        const ShortCut *cut = &entity->short_cut;
        float ahead_m = road_gap_m(route->road, self->car.distance_m, cut->from_m);
        if (ahead_m > -lane_reach_m && ahead_m < phasing_m) {
            detour.speed_mps = braking_from_mps(route, lane_speed_mps(cut, route, 0),
                                                fmaxf(ahead_m - aim_ahead_s * speed_mps, 0));
        }
        float place = short_cut_nearest(cut, at);
        vec2s nearest = short_cut_point(cut, place), rate = short_cut_rate(cut, place);
        float per_m = 1 / glms_vec2_norm(rate);
        float aim = place + (aim_ahead_m + aim_ahead_s * speed_mps) * per_m;
        if (place > 0 && aim < 1 && glms_vec2_distance(at, nearest) < lane_reach_m &&
            glms_vec2_dot(rate, heading) > 0) {
            vec2s ahead = short_cut_point(cut, aim);
            float correction = arc_curvature(at, heading, ahead) -
                               arc_curvature(nearest, glms_vec2_scale(rate, per_m), ahead);
            return (Detour){true,
                            short_cut_curvature(cut, place + steer_lag_s * speed_mps * per_m) + correction,
                            lane_speed_mps(cut, route, place)};
        }
    }
    return detour;
}
