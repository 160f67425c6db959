// What items do to the car that uses them, or that meets them.
#include "sim/items.h"

// A phase shift lasts at least this much longer on a lane, so it never runs out between the gates.
enum { LANE_PHASE_TICKS = TICK_HZ, SLEW_TICKS = ITEM_SLIDE_TICKS / 2 };

static const float boost_mps2 = 8.5f;
static const vec2s lane_fade_mps = {{44, 51}};
static const float guide_mps2 = 16, guide_ahead_s = 0.35f, guide_free_m = 0.7f, hold_down_mps2 = 8;
static const float slide_drag_per_s = 0.42f, slew_radps = 1.5f, slew_per_s = 14;
static const float stun_drag_per_s = 0.72f, stun_hop_mps = 2.2f;
static const float tyre_reach_m = 0.6f; // from the middle of a car

static void count_down(int32_t *ticks) {
    *ticks -= *ticks > 0;
}

Command items_apply_controls(Car *car, Command command) {
    CarItems *items = &car->items;
    count_down(&items->roll_ticks);
    count_down(&items->boost_ticks);
    count_down(&items->shield_ticks);
    count_down(&items->phase_ticks);
    count_down(&items->slide_ticks);
    count_down(&items->stun_ticks);
    count_down(&items->grace_ticks);
    items->used = command.buttons & BUTTON_USE_ITEM ? items_ready(items) : ITEM_NONE;
    items->held = items->used == ITEM_NONE ? items->held : ITEM_NONE;
    if (items->used == ITEM_BOOST) {
        items->boost_ticks = ITEM_BOOST_TICKS;
    } else if (items->used == ITEM_SHIELD) {
        items->shield_ticks = ITEM_SHIELD_TICKS;
    } else if (items->used == ITEM_PHASE) {
        items->phase_ticks = ITEM_PHASE_TICKS;
    }
    // It passes through cars as one that has been reset does, and likewise never turns solid inside another.
    car->ghost_ticks = max_int(car->ghost_ticks, min_int(items->phase_ticks, LANE_PHASE_TICKS - 1));
    if (items->slide_ticks > 0 || items->stun_ticks > 0) {
        command.throttle = 0;
    }
    return command;
}

bool items_harm(CarItems *items, ItemKind by) {
    if (items->shield_ticks > 0 || items->grace_ticks > 0) {
        return false;
    }
    if (by == ITEM_OIL) {
        items->slide_ticks = ITEM_SLIDE_TICKS;
    } else {
        items->stun_ticks = ITEM_STUN_TICKS;
    }
    items->grace_ticks = ITEM_GRACE_TICKS;
    items->boost_ticks = 0;
    return true;
}

static unsigned looks_of(const CarItems *items) {
    return (items->boost_ticks > 0) | (items->shield_ticks > 0) << 1 | (items->slide_ticks > 0) << 2 |
           (items->stun_ticks > 0) << 3;
}

bool items_look_different(const CarItems *a, const CarItems *b) {
    return looks_of(a) != looks_of(b);
}

// The lane holds a car down over bumps, and turns back one that is running off its side.
static void guide(const ShortCut *cut, float place, Body *body) {
    vec2s along = glms_vec2_normalize(short_cut_rate(cut, place));
    vec3s left = v3(-along.y, along.x, 0);
    float offset_m =
        glms_vec2_cross(along, glms_vec2_sub(v3_xy(body->position), short_cut_point(cut, place)));
    float soon_m = offset_m + guide_ahead_s * glms_vec3_dot(body->velocity, left);
    float pull_mps2 = copysignf(
        guide_mps2 * ramp(guide_free_m, SHORT_CUT_HALF_WIDTH_M - tyre_reach_m, fabsf(soon_m)), soon_m);
    body->velocity =
        v3_along(body->velocity, v3(-pull_mps2 * left.x, -pull_mps2 * left.y, -hold_down_mps2), TICK_S);
}

// Returns what the lane adds to its acceleration.
static float ride_lane(Car *car, const ShortCut *cut, Body *body) {
    car->items.phase_ticks = max_int(car->items.phase_ticks, LANE_PHASE_TICKS);
    for (int i = 0; i < WHEEL_COUNT; i++) {
        car->wheels[i].surface = SURFACE_TARMAC;
    }
    // A car that comes back to the road far from where it was last on it is taken for a stray.
    float place = short_cut_nearest(cut, v3_xy(body->position));
    if (place > cut->gates[0] && place < cut->gates[1]) {
        car->reset_m = floorf(car->distance_m);
        guide(cut, place, body);
    }
    return SHORT_CUT_PUSH_MPS2 * car->throttle *
           ramp(lane_fade_mps.y, lane_fade_mps.x, glms_vec3_norm(body->velocity));
}

// The tail swings one way, the other and back, so the car comes out of it pointing down the road.
static void suffer(const CarItems *items, Body *body, vec3s up) {
    float drag_per_s =
        items->stun_ticks > 0 ? stun_drag_per_s : (items->slide_ticks > 0 ? slide_drag_per_s : 0);
    body->velocity = glms_vec3_scale(body->velocity, 1 - drag_per_s * TICK_S);
    if (items->stun_ticks == ITEM_STUN_TICKS - 1) {
        body->velocity = v3_along(body->velocity, up, stun_hop_mps);
    }
    if (items->slide_ticks > 0) {
        float swing = portable_cos(TAU * (float)items->slide_ticks / SLEW_TICKS) *
                      ramp(2, 15, glms_vec3_norm(body->velocity));
        body->spin = v3_along(body->spin, up, slew_radps * swing * slew_per_s * TICK_S);
    }
}

void items_apply_forces(World *world, int seat, Body *body) {
    if (!items_are_on(&world->setup)) {
        return;
    }
    Entity *entities = world->state.entities;
    Car *car = &entities[seat].car;
    float push_mps2 = car->items.boost_ticks > 0 ? boost_mps2 * (1 - car->brake) : 0;
    for (const Entity *entity = entities + MAX_SEATS; entity < entities + MAX_ENTITIES; entity++) {
        if (entity->type == ENTITY_SHORT_CUT && short_cut_meet(world, &entity->short_cut, seat, body)) {
            push_mps2 += ride_lane(car, &entity->short_cut, body);
        } else if (entity->type == ENTITY_SLICK && glms_vec3_distance(entity->body.position, body->position) <
                                                       SLICK_RADIUS_M + tyre_reach_m) {
            items_harm(&car->items, ITEM_OIL);
        }
    }
    Axes axes = axes_of(body->orientation);
    body->velocity =
        v3_along(body->velocity, axes.forward,
                 (car->gear < 0 ? 0 : push_mps2) * ((float)car_wheels_down(car) / WHEEL_COUNT) * TICK_S);
    suffer(&car->items, body, axes.up);
}
