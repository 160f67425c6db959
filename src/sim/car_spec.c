#include "sim/car_spec.h"

#include "core/json.h"
#include "core/text.h"

#include <stdio.h>

const char *const car_model_names[CAR_MODEL_COUNT] = {"vixen", "sabre", "stiletto", "bison"};

void car_spec_load(CarSpec *spec, int model) {
    char name[64];
    snprintf(name, sizeof name, "assets/cars/%s.json", car_model_names[model]);
    JsonReader json = json_open_asset(name);
    const cJSON *root = json.root;
    *spec = (CarSpec){
        .mass_kg = json_float(&json, root, "mass_kg", 400, 4000),
        .length_m = json_float(&json, root, "length_m", 2, 6),
        .width_m = json_float(&json, root, "width_m", 1, 2.5f),
        .height_m = json_float(&json, root, "height_m", 0.8f, 2.5f),
        .centre_height_m = json_float(&json, root, "centre_height_m", 0.3f, 1),
        .wheelbase_m = json_float(&json, root, "wheelbase_m", 1.5f, 4),
        .axle_width_m = json_float(&json, root, "axle_width_m", 1, 2.4f),
        .wheel_radius_m = json_float(&json, root, "wheel_radius_m", 0.25f, 0.5f),
        .idle_rpm = json_float(&json, root, "idle_rpm", 500, 2000),
        .redline_rpm = json_float(&json, root, "redline_rpm", 4000, 12000),
        .gear_count = cJSON_GetArraySize(json_array(&json, root, "gear_ratios", 1, CAR_MAX_GEARS)),
        .front_drive_share = json_float(&json, root, "front_drive_share", 0, 1),
        .front_grip = json_float(&json, root, "front_grip", 0.5f, 2.5f),
        .rear_grip = json_float(&json, root, "rear_grip", 0.5f, 2.5f),
        .drag_area_m2 = json_float(&json, root, "drag_area_m2", 0.2f, 4),
        .downforce_area_m2 = json_float(&json, root, "downforce_area_m2", 0, 5),
        .spring_hz = json_float(&json, root, "spring_hz", 1, 3),
        .damping_ratio = json_float(&json, root, "damping_ratio", 0.1f, 1),
    };
    text_copy(spec->title, sizeof spec->title, json_string(&json, root, "title"));
    text_copy(spec->blurb, sizeof spec->blurb, json_string(&json, root, "blurb"));
    json_floats(&json, root, "driver_eye_m", spec->driver_eye_m.raw, 3, 3);
    json_floats(&json, root, "torque_nm", spec->torque_nm, CAR_TORQUE_POINTS, 2000);
    json_floats(&json, root, "gear_ratios", spec->gear_ratios, spec->gear_count, 30);
    json_close_asset(&json);
}

vec3s car_spec_hub(const CarSpec *spec, int wheel, float travel_m) {
    return v3(spec->wheelbase_m * (wheel_is_front(wheel) ? 0.5f : -0.5f),
              spec->axle_width_m * (wheel % 2 ? -0.5f : 0.5f),
              spec->wheel_radius_m - spec->centre_height_m + travel_m);
}

float car_spec_torque_nm(const CarSpec *spec, float rpm) {
    float along = ramp(0, spec->redline_rpm, rpm) * (CAR_TORQUE_POINTS - 1);
    int below = min_int((int)along, CAR_TORQUE_POINTS - 2);
    return lerp(spec->torque_nm[below], spec->torque_nm[below + 1], along - below);
}

float car_spec_power_w(const CarSpec *spec) {
    float power_w = 0;
    for (int i = 0; i < CAR_TORQUE_POINTS; i++) {
        power_w = fmaxf(power_w,
                        spec->torque_nm[i] * spec->redline_rpm * RADPS_PER_RPM * i / (CAR_TORQUE_POINTS - 1));
    }
    return power_w;
}

float car_spec_top_speed_mps(const CarSpec *spec) {
    float radps_per_mps = spec->gear_ratios[spec->gear_count - 1] / spec->wheel_radius_m;
    float speed_mps = spec->redline_rpm * RADPS_PER_RPM / radps_per_mps;
    while (speed_mps > 0 &&
           car_spec_torque_nm(spec, speed_mps * radps_per_mps / RADPS_PER_RPM) * radps_per_mps <
               air_force_n(spec->drag_area_m2, speed_mps)) {
        speed_mps -= 0.25f;
    }
    return speed_mps;
}
