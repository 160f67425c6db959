#include "sim/car_controls.h"
#include "sim/hover.h"
#include "sim/items.h"

static const float steer_in_per_s = 6, steer_out_per_s = 9;
static const float nozzle_rad = 0.5f; // at full steering

// A drift begins with the handbrake, and lasts while the craft is steered into its slide under power.
static const float drift_in_per_s = 8, drift_out_per_s = 2.6f;
static const float drift_ends_rad = 0.15f;
static const float drift_above_mps = 7;

// The shares of its range by which the throttle and the rush of air each speed the turbine up.
static const float throttle_revs_share = 0.55f, ram_revs_share = 0.33f;
static const float spool_up_per_tick = 0.07f, spool_down_per_tick = 0.035f;

static void steer(Car *car, Command command) {
    float wanted = command_value(command.steer);
    float per_s = (wanted - car->steer) * car->steer < 0 ? steer_out_per_s : steer_in_per_s;
    car->steer =
        command.buttons & BUTTON_DIRECT_STEER ? wanted : approach(car->steer, wanted, per_s * TICK_S);
    car->steer_rad = nozzle_rad * car->steer;
}

static void follow_drift(Car *car, const Body *body) {
    float slide_rad = car_slide_rad(body);
    bool held = car->drift > 0.5f && car->throttle > 0 && car->steer * slide_rad < -0.5f * drift_ends_rad;
    bool drifting = (car->handbrake || held) && glms_vec3_norm(body->velocity) > drift_above_mps;
    car->drift = approach(car->drift, drifting, (drifting ? drift_in_per_s : drift_out_per_s) * TICK_S);
}

static void spool(Car *car, const CarSpec *spec, float speed_mps) {
    float share =
        throttle_revs_share * car->throttle + ram_revs_share * ramp(0, 0.75f * spec->jet_mps, speed_mps);
    float wanted_rpm = lerp(spec->idle_rpm, spec->redline_rpm, share);
    car->rpm = lerp(car->rpm, wanted_rpm, wanted_rpm > car->rpm ? spool_up_per_tick : spool_down_per_tick);
}

void hover_controls_apply(Entity *entity, const CarSpec *spec, Command command, bool on_grid) {
    Car *car = &entity->car;
    command = items_apply_controls(car, command);
    const Body *body = &entity->body;
    // There is no gearbox to work by hand, so the brake always reverses.
    if (!on_grid) {
        car_choose_direction(car, command, glms_vec3_dot(body->velocity, axes_of(body->orientation).forward));
    }
    car_press_pedals(car, command, car->gear < 0);
    car->handbrake = (command.buttons & BUTTON_HANDBRAKE) != 0;
    steer(car, command);
    follow_drift(car, body);
    spool(car, spec, glms_vec3_norm(body->velocity));
}
