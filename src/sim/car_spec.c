#include "sim/car_spec.h"

#include "core/json.h"
#include "core/text.h"

#include <stdio.h>

const char *const car_model_names[CAR_MODEL_COUNT] = {"vixen", "sabre", "stiletto", "bison",
                                                      "cab",   "manta", "pod"};

// The models of a class stand together.
static const int first_models[CAR_CLASS_COUNT + 1] = {0, CAR_MODEL_CAB, CAR_MODEL_POD, CAR_MODEL_COUNT};

CarClass car_model_class(int model) {
    assert(model >= 0 && model < CAR_MODEL_COUNT);
    CarClass car_class = 0;
    while (model >= first_models[car_class + 1]) {
        car_class++;
    }
    return car_class;
}

int car_class_size(CarClass car_class) {
    return first_models[car_class + 1] - first_models[car_class];
}

int car_class_model(CarClass car_class, int place) {
    return first_models[car_class] + wrap_int(place, car_class_size(car_class));
}

static void read_drive_train(CarSpec *spec, JsonReader *json) {
    const cJSON *root = json->root;
    spec->gear_count = cJSON_GetArraySize(json_array(json, root, "gear_ratios", 1, CAR_MAX_GEARS));
    json_floats(json, root, "gear_ratios", spec->gear_ratios, spec->gear_count, 30);
    json_floats(json, root, "torque_nm", spec->torque_nm, CAR_TORQUE_POINTS, 2000);
    spec->front_drive_share = json_float(json, root, "front_drive_share", 0, 1);
    spec->front_grip = json_float(json, root, "front_grip", 0.5f, 2.5f);
    spec->rear_grip = json_float(json, root, "rear_grip", 0.5f, 2.5f);
    spec->downforce_area_m2 = json_float(json, root, "downforce_area_m2", 0, 5);
}

static void read_turbine(CarSpec *spec, JsonReader *json) {
    const cJSON *root = json->root;
    spec->gear_count = 1;
    spec->thrust_n = json_float(json, root, "thrust_n", 2000, 40000);
    spec->jet_mps = json_float(json, root, "jet_mps", 10, 150);
    spec->lag_s = json_float(json, root, "lag_s", 0.1f, 0.6f);
    spec->turn_radps = json_float(json, root, "turn_radps", 1, 3);
    spec->front_grip = spec->rear_grip = json_float(json, root, "grip", 0.5f, 2.5f);
}

void car_spec_load(CarSpec *spec, int model) {
    char name[64];
    snprintf(name, sizeof name, "assets/cars/%s.json", car_model_names[model]);
    JsonReader json = json_open_asset(name);
    const cJSON *root = json.root;
    *spec = (CarSpec){
        .car_class = car_model_class(model),
        .mass_kg = json_float(&json, root, "mass_kg", 400, 4000),
        .length_m = json_float(&json, root, "length_m", 1.5f, 6),
        .width_m = json_float(&json, root, "width_m", 1, 2.5f),
        .height_m = json_float(&json, root, "height_m", 0.8f, 2.5f),
        .centre_height_m = json_float(&json, root, "centre_height_m", 0.3f, 1.2f),
        .wheelbase_m = json_float(&json, root, "wheelbase_m", 1, 4),
        .axle_width_m = json_float(&json, root, "axle_width_m", 1, 2.4f),
        .wheel_radius_m = json_float(&json, root, "wheel_radius_m", 0.25f, 0.5f),
        .idle_rpm = json_float(&json, root, "idle_rpm", 500, 2000),
        .redline_rpm = json_float(&json, root, "redline_rpm", 4000, 16000),
        .drag_area_m2 = json_float(&json, root, "drag_area_m2", 0.2f, 4),
        .spring_hz = json_float(&json, root, "spring_hz", 1, 3),
        .damping_ratio = json_float(&json, root, "damping_ratio", 0.1f, 1),
    };
    text_copy(spec->title, sizeof spec->title, json_string(&json, root, "title"));
    text_copy(spec->blurb, sizeof spec->blurb, json_string(&json, root, "blurb"));
    json_floats(&json, root, "driver_eye_m", spec->driver_eye_m.raw, 3, 3);
    if (spec->car_class != CAR_CLASS_WHEELED) {
        read_turbine(spec, &json);
    } else {
        read_drive_train(spec, &json);
    }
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
    if (spec->car_class != CAR_CLASS_WHEELED) {
        return spec->thrust_n * spec->jet_mps / 4; // half of the thrust, at half of the jet's speed
    }
    float power_w = 0;
    for (int i = 0; i < CAR_TORQUE_POINTS; i++) {
        power_w = fmaxf(power_w,
                        spec->torque_nm[i] * spec->redline_rpm * RADPS_PER_RPM * i / (CAR_TORQUE_POINTS - 1));
    }
    return power_w;
}

// Where the falling thrust meets the rising drag.
static float hover_top_speed_mps(const CarSpec *spec) {
    float drag = air_force_n(spec->drag_area_m2, 1);
    float fall = spec->thrust_n / spec->jet_mps;
    return (sqrtf(square(fall) + 4 * drag * spec->thrust_n) - fall) / (2 * drag);
}

float car_spec_top_speed_mps(const CarSpec *spec) {
    if (spec->car_class != CAR_CLASS_WHEELED) {
        return hover_top_speed_mps(spec);
    }
    float radps_per_mps = spec->gear_ratios[spec->gear_count - 1] / spec->wheel_radius_m;
    float speed_mps = spec->redline_rpm * RADPS_PER_RPM / radps_per_mps;
    while (speed_mps > 0 &&
           car_spec_torque_nm(spec, speed_mps * radps_per_mps / RADPS_PER_RPM) * radps_per_mps <
               air_force_n(spec->drag_area_m2, speed_mps)) {
        speed_mps -= 0.25f;
    }
    return speed_mps;
}
