#include "sim/car_forces.h"

#include "sim/car_controls.h"
#include "sim/items.h"
#include "sim/tyre.h"

// The rear tyres are the stiffer, which keeps the car stable below the limit.
static const float front_peak_slip = 0.13f;
static const float rear_peak_slip = 0.095f;
static const float wheel_kg = 22;
// A tyre with twice its usual load has this much less friction.
static const float load_fade = 0.12f;
// Tyres push at this share of the way from the centre of mass down to the road: the body leans and dives
// visibly, but cannot trip over its own grip.
static const float lever_share = 0.55f;

// Anti-lock brakes and traction control keep each tyre within these shares of its limit.
static const float front_brake_share = 0.95f;
static const float rear_brake_share = 0.85f;
static const float traction_share = 0.95f;
static const float drifting_traction_share = 1.1f;
static const float handbrake_g = 1.6f;
// Without them the pedal asks for this, which is more than any tyre has. The front locks first, which is
// stable.
static const float unaided_brake_g = 1.9f;
static const float unaided_front_bias = 0.74f;

// A sliding tyre's force acts nearer to its steering axis, so the wheel goes light as the front lets go.
static const float sliding_trail_share = 0.35f;

static const float hold_below_mps = 0.6f;
static const float air_spin_damping_per_s = 1.5f;

// One car in the middle of one tick.
typedef struct {
    Car *car;
    const CarSpec *spec;
    const WheelContact *contacts;
    Body *body;
    Axes axes;
    float drive_n;
    Weather weather;
    bool held;
} Forces;

vec3s car_inertia(const CarSpec *spec) {
    // A solid box's, with the mass gathered towards the middle as a car's is. Roll is left high to keep
    // the springs stable at 60 Hz.
    float length = square(spec->length_m * 0.9f);
    float width = square(spec->width_m);
    float height = square(spec->height_m);
    return glms_vec3_scale(v3(width + height, length + height, length + width), spec->mass_kg / 12);
}

// Each axle's differential sends torque to the wheel that has the load. A slide moves the drive rearwards.
static float wheel_drive_n(const Forces *forces, int wheel) {
    float front_share = forces->spec->front_drive_share * (1 - 0.8f * forces->car->drift);
    float axle_n = forces->drive_n * (wheel_is_front(wheel) ? front_share : 1 - front_share);
    float own_n = forces->contacts[wheel].load_n + 1;
    return axle_n * own_n / (own_n + forces->contacts[wheel ^ 1].load_n + 1);
}

static void apply_pedals(const Forces *forces, int wheel, Tyre *tyre) {
    const Car *car = forces->car;
    bool front = wheel_is_front(wheel);
    // What turning leaves of the tyre's friction, keeping a little for the pedals even at the limit.
    float spare = sqrtf(1 - 0.9f * square(tyre_turning_share(tyre)));
    float traction = lerp(traction_share * spare, drifting_traction_share, car->drift);
    float traction_n = fmaxf(tyre->limit_n * traction, forces->contacts[wheel].grounded ? 0 : 500);
    tyre->drive_n = clamp(wheel_drive_n(forces, wheel), -traction_n, traction_n);
    // The rear gives up braking to turning much sooner than the front, so that braking into a bend is safe.
    tyre->brake_n = car->brake * tyre->limit_n *
                    (front ? front_brake_share * lerp(1, spare, 0.45f) : rear_brake_share * square(spare));
    if (car->traction_control_off) {
        tyre->drive_n = wheel_drive_n(forces, wheel);
    }
    if (car->abs_off) {
        tyre->brake_n = car->brake * unaided_brake_g * GRAVITY_MPS2 * forces->spec->mass_kg / 2 *
                        (front ? unaided_front_bias : 1 - unaided_front_bias);
    }
    if (forces->held || (car->handbrake && !front)) {
        tyre->drive_n = 0;
        tyre->brake_n = handbrake_g * GRAVITY_MPS2 * forces->spec->mass_kg / 2;
    }
}

// A wheel's own forward and left on the ground that it touches.
static Axes wheel_axes(vec3s heading, vec3s normal) {
    vec3s left = glms_vec3_normalize(glms_vec3_cross(normal, heading));
    return (Axes){glms_vec3_cross(left, normal), left, normal};
}

static float usual_load_n(const CarSpec *spec) {
    return spec->mass_kg * GRAVITY_MPS2 / WHEEL_COUNT;
}

static Tyre tyre_of(const Forces *forces, int index, Axes axes, vec3s lever) {
    const CarSpec *spec = forces->spec;
    const Wheel *wheel = &forces->car->wheels[index];
    float load_n = forces->contacts[index].load_n;
    bool front = wheel_is_front(index);

    // The springs have pushed but gravity has not yet pulled; leaving it out would read as slip on a slope.
    vec3s velocity = glms_vec3_add(forces->body->velocity, glms_vec3_cross(forces->body->spin, lever));
    velocity.z -= GRAVITY_MPS2 * TICK_S;
    float fade = 1 - load_fade * clamp(load_n / usual_load_n(spec) - 1, -1, 2);
    Tyre tyre = {
        .limit_n = load_n * (front ? spec->front_grip : spec->rear_grip) *
                   surface_grip(wheel->surface, forces->weather) * fade,
        .peak_slip = front ? front_peak_slip : rear_peak_slip,
        .carried_kg = 0.8f * spec->mass_kg / WHEEL_COUNT,
        .wheel_kg = wheel_kg,
        .ground_mps = v3_xy(axes_to_local(axes, velocity)),
        .tread_mps = wheel->spin_radps * spec->wheel_radius_m,
    };
    apply_pedals(forces, index, &tyre);
    return tyre;
}

// Turns the wheel and returns the impulse that it gives the car, in its own axes.
static vec3s roll_wheel(const Forces *forces, int index, float along_mps, TyreStep step) {
    const CarSpec *spec = forces->spec;
    Wheel *wheel = &forces->car->wheels[index];
    wheel->spin_radps = step.tread_mps / spec->wheel_radius_m;
    wheel->slip = step.slip;
    if (wheel_is_front(index)) {
        float axle_limit_ns = 2 * usual_load_n(spec) * spec->front_grip * TICK_S;
        float pull = -step.impulse_ns.y / axle_limit_ns * lerp(1, sliding_trail_share, step.slip);
        forces->car->aligning = clamp(forces->car->aligning + pull, -1, 1);
    }
    const SurfaceFeel *feel = &surface_feels[wheel->surface];
    float rolling_n = forces->contacts[index].load_n *
                      (feel->rolling * clamp(along_mps, -1, 1) + feel->drag_per_mps * along_mps);
    return v3(step.impulse_ns.x - rolling_n * TICK_S, step.impulse_ns.y, 0);
}

static void roll_wheels(const Forces *forces) {
    float steer_rad = forces->car->steer_rad;
    vec3s steered = axes_to_world(forces->axes, v3(portable_cos(steer_rad), portable_sin(steer_rad), 0));
    Axes axes[WHEEL_COUNT];
    vec3s levers[WHEEL_COUNT];
    Tyre tyres[WHEEL_COUNT];
    for (int i = 0; i < WHEEL_COUNT; i++) {
        vec3s local = car_spec_hub(forces->spec, i, 0);
        local.z = -forces->spec->centre_height_m * lever_share;
        levers[i] = axes_to_world(forces->axes, local);
        axes[i] = wheel_axes(wheel_is_front(i) ? steered : forces->axes.forward, forces->contacts[i].normal);
        tyres[i] = tyre_of(forces, i, axes[i], levers[i]);
    }
    TyreStep steps[WHEEL_COUNT];
    tyres_step(tyres, WHEEL_COUNT, TICK_S, steps);

    vec3s push_ns = {0};
    vec3s twist_nms = {0};
    forces->car->aligning = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        vec3s impulse_ns = axes_to_world(axes[i], roll_wheel(forces, i, tyres[i].ground_mps.x, steps[i]));
        push_ns = glms_vec3_add(push_ns, impulse_ns);
        twist_nms = glms_vec3_add(twist_nms, glms_vec3_cross(levers[i], impulse_ns));
    }
    Body *body = forces->body;
    vec3s turn_radps = glms_vec3_div(axes_to_local(forces->axes, twist_nms), car_inertia(forces->spec));
    body->velocity = v3_along(body->velocity, push_ns, 1 / forces->spec->mass_kg);
    body->spin = glms_vec3_add(body->spin, axes_to_world(forces->axes, turn_radps));
}

// A tyre only pushes while it slips, so a braked car would creep down a slope. This is its static friction.
static void hold_still(const Forces *forces, float load_n) {
    Body *body = forces->body;
    vec3s next = v3_along(body->velocity, v3(0, 0, -1), GRAVITY_MPS2 * TICK_S);
    vec3s creep = v3_along(next, forces->axes.up, -glms_vec3_dot(next, forces->axes.up));
    float most_mps = load_n / forces->spec->mass_kg * TICK_S;
    body->velocity =
        v3_along(body->velocity, creep, -fminf(most_mps / fmaxf(glms_vec3_norm(creep), 1e-6f), 1));
}

static void push_through_air(const Forces *forces, bool airborne) {
    Body *body = forces->body;
    const CarSpec *spec = forces->spec;
    float speed_mps = glms_vec3_norm(body->velocity);
    float per_n = TICK_S / spec->mass_kg;
    body->velocity =
        glms_vec3_scale(body->velocity, 1 - air_force_n(spec->drag_area_m2, 1) * speed_mps * per_n);
    if (airborne) {
        body->spin = glms_vec3_scale(body->spin, 1 - air_spin_damping_per_s * TICK_S);
    } else {
        body->velocity = v3_along(body->velocity, forces->axes.up,
                                  -air_force_n(spec->downforce_area_m2, speed_mps) * per_n);
    }
}

void car_forces_apply(World *world, int seat, Body *body, const WheelContact contacts[WHEEL_COUNT]) {
    const CarSpec *spec = world_car_spec(world, seat);
    Car *car = &world->state.entities[seat].car;
    items_apply_forces(world, seat, body);
    float load_n = 0;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        load_n += contacts[i].load_n;
    }
    bool slow = glms_vec3_norm(body->velocity) < hold_below_mps;
    Forces forces = {
        .car = car,
        .spec = spec,
        .contacts = contacts,
        .body = body,
        .axes = axes_of(body->orientation),
        .drive_n = car_drive_force_n(car, spec),
        .weather = world->setup.weather,
        .held = world->state.tick < 0 || (slow && car->throttle == 0),
    };
    roll_wheels(&forces);
    push_through_air(&forces, load_n == 0);
    if (forces.held && slow) {
        hold_still(&forces, load_n);
    }
}
