#include "sim/car_controls.h"

#include "sim/hover.h"
#include "sim/items.h"
#include "sim/tyre.h"

static const float parking_lock_rad = 0.62f;
static const float full_lock_rad = 0.9f; // reached only in a slide
// What the front tyres need beyond the path's own angle, to reach their peak.
static const float steer_slip_rad = 0.055f;
static const float steer_in_per_s_slow = 6;
static const float steer_in_per_s_fast = 4;
static const float steer_out_per_s = 8;

// The assist turns the wheels along a slide beyond the angle of ordinary cornering. Past the held angle it
// turns them further, which takes grip from the front and stops the slide from growing into a spin.
static const float assist_from_rad = 0.07f;
static const float gripping_held_rad = 0.07f;
static const float drifting_held_rad = 0.32f;
static const float assist_extra_gain = 0.6f;
static const float assist_filter_per_tick = 0.35f;
static const float assist_lead_s = 0.12f;
// Out of a drift it also steers against a turn that is faster or slower than the one asked for, which stops
// the tail from swinging to and fro at speed.
static const float assist_damping_s = 0.2f;

// A drift begins with the handbrake or a big slide. It fades once the car is straight or steered straight.
static const float drift_begins_rad = 0.3f;
static const float drift_ends_rad = 0.12f;
static const float drift_in_per_s = 10;
static const float drift_out_per_s = 1.9f;

static const float reverse_below_mps = 1;
static const float manual_reverse_below_mps = 4;
static const float reverse_top_mps = 12;
static const float reverse_torque_share = 0.45f;
static const float shift_up_share = 0.94f;  // of the red line
static const float shift_down_share = 0.8f; // that the lower gear would then turn at
static const float launch_share = 0.55f;    // the clutch slips below this
static const float engine_braking_share = 0.12f;
static const float shifting_torque_share = 0.25f;
static const float rpm_filter_per_tick = 0.3f;
static const int shift_ticks = 9;

float car_grip_mps2(const CarSpec *spec, float speed_mps) {
    return spec->front_grip *
           (GRAVITY_MPS2 + air_force_n(spec->downforce_area_m2, speed_mps) / spec->mass_kg);
}

float car_surface_grip(const CarSpec *spec, Surface surface, Weather weather) {
    const float hovering_share = 0.5f; // of what a tyre loses
    float grip = surface_grip(surface, weather);
    return spec->car_class == CAR_CLASS_HOVER ? lerp(1, grip, hovering_share) : grip;
}

float car_usual_slide_rad(const CarSpec *spec) {
    return spec->car_class == CAR_CLASS_HOVER ? HOVER_CORNERING_SLIDE_RAD : 0;
}

float car_steer_limit_rad(const CarSpec *spec, float speed_mps) {
    if (spec->car_class == CAR_CLASS_HOVER) {
        return fminf(spec->wheelbase_m * spec->turn_radps / fmaxf(speed_mps, 1), full_lock_rad);
    }
    float path_rad = spec->wheelbase_m * car_grip_mps2(spec, speed_mps) / fmaxf(square(speed_mps), 1);
    return fminf(path_rad + steer_slip_rad, parking_lock_rad);
}

float car_slide_rad(const Body *body) {
    vec3s local = axes_to_local(axes_of(body->orientation), body->velocity);
    float speed_mps = glms_vec2_norm(v3_xy(local));
    // Measured at the tail, which in a tight turn at low speed does not move sideways as the middle does.
    const float tail_m = 1.3f;
    float sideways_mps = local.y - body->spin.z * tail_m;
    return portable_atan2(sideways_mps, fabsf(local.x)) * ramp(2, 6, speed_mps) * ramp(-2, 0, local.x);
}

static float counter_steer_rad(const Body *body, float slide_rad, float drift) {
    float held_rad = lerp(gripping_held_rad, drifting_held_rad, drift);
    float size_rad = fabsf(slide_rad);
    float angle_rad =
        fmaxf(size_rad - assist_from_rad, 0) + assist_extra_gain * fmaxf(size_rad - held_rad, 0);
    // A nose that turns faster than any path could is deepening the slide: meet it early.
    float path_radps = 12 / fmaxf(glms_vec3_norm(body->velocity), 6);
    float deepening_radps = -copysignf(1, slide_rad) * body->spin.z - path_radps;
    angle_rad += assist_lead_s * deepening_radps * ramp(assist_from_rad, drifting_held_rad, size_rad);
    return copysignf(clamp(angle_rad, 0, full_lock_rad), slide_rad);
}

static float damping_rad(const Entity *entity, const CarSpec *spec, float speed_mps) {
    const Car *car = &entity->car;
    float asked_radps = car->steer * car_grip_mps2(spec, speed_mps) / fmaxf(speed_mps, 1);
    return assist_damping_s * (asked_radps - entity->body.spin.z) * ramp(14, 30, speed_mps) *
           (1 - car->drift);
}

static void follow_drift(Car *car, float slide_rad) {
    bool steered_in = car->steer * slide_rad < 0;
    if (car->handbrake ||
        (steered_in && fabsf(slide_rad) > lerp(drift_begins_rad, drift_ends_rad, car->drift))) {
        car->drift = approach(car->drift, 1, drift_in_per_s * TICK_S);
    } else {
        car->drift = approach(car->drift, 0, drift_out_per_s * TICK_S);
    }
}

static void steer(Entity *entity, const CarSpec *spec, Command command, float speed_mps) {
    Car *car = &entity->car;
    float wanted = command_value(command.steer);
    bool unwinding = (wanted - car->steer) * car->steer < 0;
    float per_s =
        unwinding ? steer_out_per_s : lerp(steer_in_per_s_slow, steer_in_per_s_fast, ramp(10, 50, speed_mps));
    car->steer =
        command.buttons & BUTTON_DIRECT_STEER ? wanted : approach(car->steer, wanted, per_s * TICK_S);

    float slide_rad = car_slide_rad(&entity->body);
    follow_drift(car, slide_rad);
    bool assisted = command.buttons & BUTTON_DRIFT_ASSIST;
    float help_rad =
        counter_steer_rad(&entity->body, slide_rad, car->drift) + damping_rad(entity, spec, speed_mps);
    car->assist_rad = lerp(car->assist_rad, assisted ? help_rad : 0, assist_filter_per_tick);

    // A driver without the assist needs the lock to catch a slide.
    float limit_rad = car_steer_limit_rad(spec, speed_mps);
    if (!assisted && car->steer * slide_rad > 0) {
        limit_rad += fabsf(slide_rad);
    }
    car->steer_rad = clamp(car->steer * limit_rad + car->assist_rad, -full_lock_rad, full_lock_rad);
}

static float gear_ratio(const CarSpec *spec, int gear) {
    return gear < 0 ? -spec->gear_ratios[0] : spec->gear_ratios[clamp_int(gear, 1, spec->gear_count) - 1];
}

static float rpm_in_gear(const CarSpec *spec, int gear, float speed_mps) {
    return speed_mps / spec->wheel_radius_m * gear_ratio(spec, gear) / RADPS_PER_RPM;
}

static float driven_tread_mps(const Car *car, const CarSpec *spec) {
    const Wheel *wheels = car->wheels;
    float front = wheels[WHEEL_FRONT_LEFT].spin_radps + wheels[WHEEL_FRONT_RIGHT].spin_radps;
    float rear = wheels[WHEEL_REAR_LEFT].spin_radps + wheels[WHEEL_REAR_RIGHT].spin_radps;
    return lerp(rear, front, spec->front_drive_share) / 2 * spec->wheel_radius_m;
}

void car_choose_direction(Car *car, Command command, float forward_mps) {
    if (car->gear == 1 && command.brake > 0 && command.throttle <= 0 && forward_mps < reverse_below_mps) {
        car->gear = -1;
    } else if (car->gear < 0 && command.throttle > 0 && forward_mps > -reverse_below_mps) {
        car->gear = 1;
    }
}

void car_press_pedals(Car *car, Command command, bool swapped) {
    car->throttle = fmaxf(command_value(swapped ? command.brake : command.throttle), 0);
    car->brake = fmaxf(command_value(swapped ? command.throttle : command.brake), 0);
}

// By road speed, so that wheelspin does not run up through the box.
static void change_gear(Car *car, const CarSpec *spec, float speed_mps) {
    if (car->shift_ticks > 0) {
        car->shift_ticks--;
        return;
    }
    if (car->gear < 0) {
        return;
    }
    float spun_mps = clamp(driven_tread_mps(car, spec), speed_mps, speed_mps * 1.1f);
    if (car->gear < spec->gear_count &&
        rpm_in_gear(spec, car->gear, spun_mps) > shift_up_share * spec->redline_rpm) {
        car->gear++;
        car->shift_ticks = shift_ticks;
    } else if (car->gear > 1 &&
               rpm_in_gear(spec, car->gear - 1, speed_mps) < shift_down_share * spec->redline_rpm) {
        car->gear--;
        car->shift_ticks = shift_ticks / 3;
    }
}

// The box refuses a gear that would over-rev the engine, and reverse until the car has nearly stopped.
static void shift_by_hand(Car *car, const CarSpec *spec, int way, float forward_mps) {
    int gear = car->gear + way == 0 ? way : car->gear + way;
    bool safe = gear < 0 ? forward_mps < manual_reverse_below_mps
                         : way > 0 || rpm_in_gear(spec, gear, forward_mps) < spec->redline_rpm;
    if (safe && gear >= -1 && gear <= spec->gear_count) {
        car->gear = gear;
        car->shift_ticks = way > 0 ? shift_ticks : shift_ticks / 3;
    }
}

// One shift a tick, until the car has caught up with the command's count.
static void follow_shifts(Car *car, const CarSpec *spec, Command command, float forward_mps) {
    const int wrap = COMMAND_SHIFTS_WRAP;
    car->shift_ticks -= car->shift_ticks > 0;
    int followed = car->shifts > 0 ? car->shifts - 1 : command.shifts;
    int way = clamp_int(wrap_int(command.shifts - followed + wrap / 2, wrap) - wrap / 2, -1, 1);
    car->shifts = 1 + wrap_int(followed + way, wrap);
    if (way != 0) {
        shift_by_hand(car, spec, way, forward_mps);
    }
}

static float engine_rpm(const Car *car, const CarSpec *spec, float free_share) {
    float slipping_rpm = lerp(spec->idle_rpm, free_share * spec->redline_rpm, car->throttle);
    return clamp(rpm_in_gear(spec, car->gear, driven_tread_mps(car, spec)), slipping_rpm, spec->redline_rpm);
}

void car_controls_apply(Entity *entity, const CarSpec *spec, Command command, bool on_grid) {
    Car *car = &entity->car;
    command = items_apply_controls(car, command);
    float speed_mps = glms_vec3_norm(entity->body.velocity);
    car->handbrake = (command.buttons & BUTTON_HANDBRAKE) != 0;
    car->traction_control_off = (command.buttons & BUTTON_NO_TRACTION_CONTROL) != 0;
    car->abs_off = (command.buttons & BUTTON_NO_ABS) != 0;
    steer(entity, spec, command, speed_mps);
    float forward_mps = glms_vec3_dot(entity->body.velocity, axes_of(entity->body.orientation).forward);
    bool manual = command.buttons & BUTTON_MANUAL_GEARS;
    if (manual) {
        follow_shifts(car, spec, command, forward_mps);
    } else {
        car->shifts = 0;
    }
    if (!manual && !on_grid) {
        car_choose_direction(car, command, forward_mps);
        change_gear(car, spec, speed_mps);
    }
    car_press_pedals(car, command, car->gear < 0 && !manual);
    car->rpm =
        lerp(car->rpm, engine_rpm(car, spec, on_grid ? shift_up_share : launch_share), rpm_filter_per_tick);
}

float car_drive_force_n(const Car *car, const CarSpec *spec) {
    float tread_mps = driven_tread_mps(car, spec);
    float geared_share = rpm_in_gear(spec, car->gear, tread_mps) / spec->redline_rpm;
    float torque_nm = car_spec_torque_nm(spec, engine_rpm(car, spec, launch_share));
    float limiter = car->gear < 0
                        ? reverse_torque_share * ramp(reverse_top_mps, reverse_top_mps - 2, -tread_mps)
                        : ramp(1.02f, 0.98f, geared_share);
    float share = lerp(-engine_braking_share * clamp(geared_share, 0, 1), 1, car->throttle * limiter);
    if (car->shift_ticks > 0) {
        share *= shifting_torque_share;
    }
    return torque_nm * share * gear_ratio(spec, car->gear) / spec->wheel_radius_m;
}
