// A model of car, as read from assets/cars/NAME.json. A car's origin is its centre of mass, midway between
// the axles.
#pragma once

#include "core/maths.h"

enum { CAR_MODEL_CAB = 4, CAR_MODEL_POD = 6, CAR_MODEL_COUNT = 7, CAR_MAX_GEARS = 7, CAR_TORQUE_POINTS = 8 };
extern const char *const car_model_names[CAR_MODEL_COUNT];

// What holds a model up and drives it. Classes do not race each other.
typedef enum { CAR_CLASS_WHEELED, CAR_CLASS_HOVER, CAR_CLASS_POD, CAR_CLASS_COUNT } CarClass;

CarClass car_model_class(int model);
int car_class_size(CarClass car_class);
// The model in that place among those of the class, counting round and round.
int car_class_model(CarClass car_class, int place);

enum { WHEEL_FRONT_LEFT, WHEEL_FRONT_RIGHT, WHEEL_REAR_LEFT, WHEEL_REAR_RIGHT, WHEEL_COUNT };

typedef struct {
    char title[32];
    char blurb[96];
    CarClass car_class;

    float mass_kg;
    float length_m, width_m, height_m;
    float centre_height_m; // of the origin above level ground, at rest
    // A hovercraft has a repulsor for each wheel, which rides at the wheel's radius.
    float wheelbase_m, axle_width_m, wheel_radius_m;
    vec3s driver_eye_m; // from the ground, midway between the axles

    float idle_rpm, redline_rpm;
    float torque_nm[CAR_TORQUE_POINTS]; // evenly spaced from 0 to the red line
    float gear_ratios[CAR_MAX_GEARS];   // final drive included
    int gear_count;
    float front_drive_share;

    // What a hovercraft has in place of torque and gears.
    float thrust_n, jet_mps; // the thrust at a standstill, and the speed at which there would be none
    float lag_s;             // by which its travel follows its nose
    float turn_radps;        // the fastest that it turns without the handbrake

    float front_grip, rear_grip; // friction coefficients on dry tarmac
    float drag_area_m2, downforce_area_m2;
    float spring_hz, damping_ratio;
} CarSpec;

void car_spec_load(CarSpec *spec, int model);

// Where a wheel's hub is in the car's own axes, with its spring `travel_m` more compressed than at rest.
vec3s car_spec_hub(const CarSpec *spec, int wheel, float travel_m);

float car_spec_power_w(const CarSpec *spec);
float car_spec_top_speed_mps(const CarSpec *spec);
float car_spec_torque_nm(const CarSpec *spec, float rpm);

#define RADPS_PER_RPM (TAU / 60)

static inline bool wheel_is_front(int wheel) {
    return wheel < WHEEL_REAR_LEFT;
}

// Drag or downforce, from its area times its coefficient.
static inline float air_force_n(float area_m2, float speed_mps) {
    const float air_kgpm3 = 1.2f;
    return 0.5f * air_kgpm3 * area_m2 * speed_mps * speed_mps;
}
