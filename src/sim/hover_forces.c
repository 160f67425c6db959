#include "sim/car_controls.h"
#include "sim/car_forces.h"
#include "sim/hover.h"
#include "sim/items.h"
#include "sim/tyre.h"

static const float reverse_share = 0.7f, reverse_top_mps = 14;
static const float coasting_mps2 = 1.1f, handbrake_mps2 = 4.5f;
// It feels this share of the drag that loose ground has for a tyre.
static const float loose_drag_share = 0.5f;
static const float hold_below_mps = 0.8f;

// The vanes bite harder in a drift, and so does the air: a drift is tighter than a clean turn, but slower.
static const float drifting_grip = 1.25f;
static const float cornering_scrub = 0.25f, drifting_scrub = 0.5f;

// The lag is shorter at the pace of a hairpin or an alley.
static const float crawling_lag_share = 0.5f, crawling_mps = 8, full_lag_mps = 28;

static const float pivot_radps = 1.2f; // at a standstill
static const float airborne_turn_share = 0.5f;
static const float drifting_turn_radps = 2.5f;
static const float turn_response_per_s = 10;
// The nose swings further while the path has yet to bend as asked, which hides much of the lag.
static const float turn_lead = 0.8f;
// Past the slide that it is meant to hold, the tail fins turn the nose back towards the travel.
static const float weathercock_per_s = 7;
static const float sliding_aligning_share = 0.4f;

// A corner this near to a wall turns the nose along it, unless it is met nearly head on.
static const float feeler_m = 0.25f;
static const float glance_per_s = 4.5f;
static const float glancing_sine = 0.8f, head_on_sine = 0.97f;

static const float bank_rad_per_mps2 = 0.0075f, pitch_rad_per_mps2 = 0.0028f;
static const float bob_m = 0.025f, bob_roll_rad = 0.012f, bob_below_mps = 8;
enum { BOB_TICKS = 132, BOB_ROLL_TICKS = 209 };

// Pressed further than this, the repulsors stiffen so as to stop the hull short of the ground.
static const float cushion_from_m = 0.06f, cushion_end_m = 0.27f, cushion_per_s = 12;
static const float level_per_s = 5, level_response_per_s = 9, level_reach_m = 8;
static const float righting_from_rad = 0.17f, righting_urgency = 2;

// One craft in the middle of one tick.
typedef struct {
    World *world;
    const CarSpec *spec;
    Car *car;
    Body *body;
    const WheelContact *contacts;
    Axes hull;
    Axes ground;   // the plane that it rides on, forward under its nose
    float support; // 1 on two repulsors or more, and 0 in the air
    float grip_mps2, loose_drag_per_s;
} Craft;

static void feel_ground(Craft *craft) {
    vec3s normal = v3(0, 0, 0.001f);
    float grip = 0;
    int grounded = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        Surface surface = craft->car->wheels[i].surface;
        grip += car_surface_grip(craft->spec, surface, craft->world->setup.weather) / WHEEL_COUNT;
        if (craft->contacts[i].grounded) {
            grounded++;
            normal = glms_vec3_add(normal, craft->contacts[i].normal);
            craft->loose_drag_per_s +=
                loose_drag_share * GRAVITY_MPS2 * surface_feels[surface].drag_per_mps / WHEEL_COUNT;
        }
    }
    craft->support = ramp(0, 2, grounded);
    craft->grip_mps2 = craft->support * grip * car_grip_mps2(craft->spec, 0);
    Axes *ground = &craft->ground;
    ground->up = glms_vec3_normalize(normal);
    ground->left = glms_vec3_normalize(glms_vec3_cross(ground->up, craft->hull.forward));
    ground->forward = glms_vec3_cross(ground->left, ground->up);
}

// Gravity has yet to pull in this tick, and on a slope that is what has to be resisted.
static vec2s coming_velocity_mps(const Craft *craft) {
    vec3s velocity = v3_along(craft->body->velocity, v3(0, 0, -1), GRAVITY_MPS2 * TICK_S);
    return v3_xy(axes_to_local(craft->ground, velocity));
}

static float thrust_mps2(const Craft *craft, float forward_mps) {
    const CarSpec *spec = craft->spec;
    float share = craft->car->gear < 0
                      ? -reverse_share * ramp(reverse_top_mps, reverse_top_mps - 4, -forward_mps)
                      : ramp(spec->jet_mps, 0, forward_mps);
    return craft->support * craft->car->throttle * share * spec->thrust_n / spec->mass_kg;
}

// The vanes take the sideways speed away over the craft's lag, but push no harder than their grip.
static float vanes_mps2(const Craft *craft, vec2s velocity) {
    float limit_mps2 = craft->grip_mps2 * lerp(1, drifting_grip, craft->car->drift);
    float lag_s = craft->spec->lag_s *
                  lerp(crawling_lag_share, 1, ramp(crawling_mps, full_lag_mps, glms_vec2_norm(velocity)));
    float slope_mps2 = GRAVITY_MPS2 * craft->ground.left.z;
    return clamp(slope_mps2 - (velocity.y + slope_mps2 * TICK_S) / lag_s, -limit_mps2, limit_mps2);
}

static float slowing_mps2(const Craft *craft, float speed_mps) {
    const Car *car = craft->car;
    float idle = 1 - car->throttle;
    return car->brake * craft->grip_mps2 + craft->loose_drag_per_s * speed_mps +
           craft->support * (idle * coasting_mps2 + (car->handbrake ? handbrake_mps2 * (1 + idle) : 0));
}

// The acceleration in the ground's plane.
static vec2s propulsion_mps2(const Craft *craft, vec2s velocity) {
    float speed_mps = glms_vec2_norm(velocity);
    vec2s travel = glms_vec2_normalize(velocity);
    float side_mps2 = vanes_mps2(craft, velocity);
    // Vanes turn the flow more than they stop it, so most of what their push would cost is given back.
    float scrub = lerp(cornering_scrub, drifting_scrub, craft->car->drift);
    float kept_mps2 =
        -side_mps2 * travel.y * (1 - scrub) * ramp(0.2f, 0.6f, travel.x) * ramp(3, 9, speed_mps);
    float along_mps2 = kept_mps2 - fminf(slowing_mps2(craft, speed_mps), speed_mps / TICK_S);
    return glms_vec2_add(v2(thrust_mps2(craft, velocity.x), side_mps2), glms_vec2_scale(travel, along_mps2));
}

static vec2s holding_mps2(const Craft *craft, vec2s velocity) {
    return glms_vec2_scale(glms_vec2_normalize(velocity),
                           -fminf(glms_vec2_norm(velocity) / TICK_S, craft->grip_mps2));
}

// How fast a wall at one of the leading corners turns the craft.
static float glance_radps(const Craft *craft, float side) {
    const CarSpec *spec = craft->spec;
    float end = craft->car->gear < 0 ? -1 : 1;
    vec3s corner = v3(end * (spec->length_m / 2 + feeler_m), side * (spec->width_m / 2 + feeler_m), 0);
    vec3s from = craft->body->position;
    RayHit wall = physics_find_wall(craft->world->physics, from,
                                    glms_vec3_add(from, axes_to_world(craft->ground, corner)));
    vec3s normal = axes_to_local(craft->ground, wall.normal);
    float sine = -end * normal.x;
    if (!wall.found || sine <= 0 || normal.y * side > 0) {
        return 0;
    }
    return -side * end * glance_per_s * sine * ramp(head_on_sine, glancing_sine, sine);
}

static float wanted_turn_radps(const Craft *craft, vec2s velocity, vec2s push_mps2) {
    const CarSpec *spec = craft->spec;
    const Car *car = craft->car;
    float speed_mps = fmaxf(glms_vec2_norm(velocity), 0.1f);
    float lock_radps = speed_mps * car_steer_limit_rad(spec, speed_mps) / spec->wheelbase_m;
    float most_radps = fminf(fmaxf(lock_radps, pivot_radps), car_grip_mps2(spec, 0) / speed_mps);
    float asked_radps = (car->gear < 0 ? -car->steer : car->steer) * most_radps;
    float path_radps = glms_vec2_cross(velocity, push_mps2) / square(speed_mps);
    float under_way = craft->support * ramp(3, 7, velocity.x);
    float turn_radps = asked_radps + turn_lead * under_way * (asked_radps - path_radps);
    turn_radps = lerp(turn_radps, car->steer * drifting_turn_radps, car->drift);

    float slide_rad = portable_atan2(velocity.y, velocity.x);
    float held_rad = lerp(HOVER_CORNERING_SLIDE_RAD, HOVER_DRIFTING_SLIDE_RAD, car->drift);
    float excess_rad = clamp(fabsf(slide_rad) - 0.8f * held_rad, 0, 0.5f);
    turn_radps = turn_radps * lerp(airborne_turn_share, 1, craft->support) +
                 copysignf(weathercock_per_s * excess_rad, slide_rad) * ramp(5, 12, speed_mps) *
                     ramp(-0.5f * speed_mps, 0, velocity.x);
    return turn_radps + car->throttle * (glance_radps(craft, 1) + glance_radps(craft, -1));
}

static void turn(const Craft *craft, float wanted_radps) {
    Body *body = craft->body;
    float change_radps = wanted_radps - glms_vec3_dot(body->spin, craft->ground.up);
    body->spin = v3_along(body->spin, craft->ground.up, change_radps * turn_response_per_s * TICK_S);
}

static float swell(int tick, int period_ticks) {
    return portable_sin(TAU * (float)wrap_int(tick, period_ticks) / (float)period_ticks);
}

// Leans on the repulsors by just what it takes to bank into a turn, lift the nose under thrust and bob.
static void lean(const Craft *craft, vec2s push_mps2, int bob_tick) {
    const CarSpec *spec = craft->spec;
    Body *body = craft->body;
    float resting = ramp(bob_below_mps, 0, glms_vec3_norm(body->velocity));
    float roll_rad =
        resting * bob_roll_rad * swell(bob_tick, BOB_ROLL_TICKS) - bank_rad_per_mps2 * push_mps2.y;
    float pitch_rad = -pitch_rad_per_mps2 * push_mps2.x;
    float per_m = craft->support * square(TAU * spec->spring_hz) * TICK_S;
    vec3s twist = v3(roll_rad * square(spec->axle_width_m / 2), pitch_rad * square(spec->wheelbase_m / 2), 0);
    vec3s change_radps = glms_vec3_div(glms_vec3_scale(twist, per_m * spec->mass_kg), car_inertia(spec));
    body->spin = glms_vec3_add(body->spin, axes_to_world(craft->hull, change_radps));
    body->velocity =
        v3_along(body->velocity, craft->ground.up, per_m * resting * bob_m * swell(bob_tick, BOB_TICKS));
}

// Soft springs alone would let the hull strike a ramp's foot, or the ground after a jump.
static void cushion(const Craft *craft) {
    Body *body = craft->body;
    vec3s inertia = car_inertia(craft->spec);
    for (int i = 0; i < WHEEL_COUNT; i++) {
        const WheelContact *contact = &craft->contacts[i];
        vec3s lever = axes_to_world(craft->hull, car_spec_hub(craft->spec, i, 0));
        vec3s velocity = glms_vec3_add(body->velocity, glms_vec3_cross(body->spin, lever));
        float closing_mps = -glms_vec3_dot(velocity, contact->normal);
        float excess_mps = closing_mps - cushion_per_s * fmaxf(cushion_end_m - contact->travel_m, 0);
        if (contact->grounded && excess_mps > 0 &&
            contact->travel_m + closing_mps * TICK_S > cushion_from_m) {
            vec3s arm = axes_to_local(craft->hull, glms_vec3_cross(lever, contact->normal));
            vec3s turn_per_ns = glms_vec3_div(arm, inertia);
            float impulse_ns = excess_mps / (1 / craft->spec->mass_kg + glms_vec3_dot(arm, turn_per_ns));
            body->velocity = v3_along(body->velocity, contact->normal, impulse_ns / craft->spec->mass_kg);
            body->spin = v3_along(body->spin, axes_to_world(craft->hull, turn_per_ns), impulse_ns);
        }
    }
}

static vec3s landing_normal(const Craft *craft) {
    const Body *body = craft->body;
    if (body->velocity.z >= 0) {
        return v3(0, 0, 1);
    }
    vec3s ahead = v3_along(body->position, v3(body->velocity.x, body->velocity.y, 0), 1 / level_per_s);
    RayHit below =
        physics_find_ground(craft->world->physics, ahead, v3_along(ahead, v3(0, 0, -1), level_reach_m));
    return below.found ? below.normal : v3(0, 0, 1);
}

// In the air it squares up to the ground that it is about to meet, and a blow cannot tip it far.
static void level_out(const Craft *craft) {
    Body *body = craft->body;
    vec3s up = craft->support > 0 ? craft->ground.up : landing_normal(craft);
    vec3s tilt = glms_vec3_cross(craft->hull.up, up);
    float urgency =
        fmaxf(1 - craft->support,
              righting_urgency * ramp(righting_from_rad, 2 * righting_from_rad, glms_vec3_norm(tilt)));
    vec3s change_radps = glms_vec3_sub(glms_vec3_scale(tilt, level_per_s), body->spin);
    change_radps = v3_along(change_radps, up, -glms_vec3_dot(change_radps, up));
    body->spin = v3_along(body->spin, change_radps, urgency * level_response_per_s * TICK_S);
}

// What sound, spray, force feedback and the rules read.
static void report_slide(const Craft *craft, vec2s velocity, vec2s push_mps2) {
    float slide_rad = portable_atan2(fabsf(velocity.y), fabsf(velocity.x));
    float slip = ramp(HOVER_CORNERING_SLIDE_RAD, 0.8f * HOVER_DRIFTING_SLIDE_RAD, slide_rad) *
                 ramp(2, 5, fabsf(velocity.y));
    for (int i = 0; i < WHEEL_COUNT; i++) {
        craft->car->wheels[i].slip = craft->contacts[i].grounded ? slip : 0;
    }
    craft->car->aligning =
        clamp(-push_mps2.y / car_grip_mps2(craft->spec, 0), -1, 1) * lerp(1, sliding_aligning_share, slip);
}

void hover_forces_apply(World *world, int seat, Body *body, const WheelContact contacts[WHEEL_COUNT]) {
    const CarSpec *spec = world_car_spec(world, seat);
    Car *car = &world->state.entities[seat].car;
    items_apply_forces(world, seat, body);
    Craft craft = {world, spec, car, body, contacts, .hull = axes_of(body->orientation)};
    feel_ground(&craft);
    cushion(&craft);

    vec2s velocity = coming_velocity_mps(&craft);
    bool on_grid = world->state.tick < 0;
    bool held = on_grid || (car->throttle == 0 && glms_vec2_norm(velocity) < hold_below_mps);
    vec2s push_mps2 = held ? holding_mps2(&craft, velocity) : propulsion_mps2(&craft, velocity);
    body->velocity =
        v3_along(body->velocity, axes_to_world(craft.ground, v3(push_mps2.x, push_mps2.y, 0)), TICK_S);
    float drag_per_s = air_force_n(spec->drag_area_m2, 1) * glms_vec3_norm(body->velocity) / spec->mass_kg;
    body->velocity = glms_vec3_scale(body->velocity, 1 - drag_per_s * TICK_S);

    turn(&craft, on_grid ? 0 : wanted_turn_radps(&craft, velocity, push_mps2));
    // No two seats bob together.
    lean(&craft, held ? v2(0, 0) : push_mps2, world->state.tick + seat * BOB_TICKS / 3);
    level_out(&craft);
    report_slide(&craft, velocity, push_mps2);
}
