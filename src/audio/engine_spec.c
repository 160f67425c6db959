#include "audio/engine_spec.h"

#include "core/json.h"

#include <stdio.h>

// Any more, and two pulses could overlap at the highest revs.
#define LONGEST_PULSE_DELAY 0.2f

static Resonance read_resonance(JsonReader *json, const cJSON *item) {
    return (Resonance){
        .hz = json_float(json, item, "hz", 40, 5000),
        .q = json_float(json, item, "q", 0.5f, 12),
        .gain = json_float(json, item, "gain", 0, 8),
    };
}

static void read_pistons(EngineSpec *spec, JsonReader *json) {
    const cJSON *root = json->root;
    *spec = (EngineSpec){
        .cylinders = (int)json_integer(json, root, "cylinders", 2, ENGINE_MAX_CYLINDERS),
        .roughness = json_float(json, root, "roughness", 0, 0.5f),
        .pipe_m = json_float(json, root, "pipe_m", 0.5f, 3.5f),
        .pipe_echo = json_float(json, root, "pipe_echo", 0, 0.7f),
        .intake = read_resonance(json, json_object(json, root, "intake")),
        .muffler_hz = json_float(json, root, "muffler_hz", 500, 6000),
        .pops = json_float(json, root, "pops", 0, 1),
        .turbo = json_float(json, root, "turbo", 0, 1),
    };
    json_floats(json, root, "pulse_levels", spec->pulse_levels, spec->cylinders, 2);
    json_floats(json, root, "pulse_delays", spec->pulse_delays, spec->cylinders, LONGEST_PULSE_DELAY);
    const cJSON *exhaust = json_array(json, root, "exhaust", ENGINE_RESONANCES, ENGINE_RESONANCES);
    for (int i = 0; i < ENGINE_RESONANCES; i++) {
        spec->exhaust[i] = read_resonance(json, cJSON_GetArrayItem(exhaust, i));
    }
}

static void read_turbine(EngineSpec *spec, JsonReader *json) {
    const cJSON *turbine = json_object(json, json->root, "turbine");
    spec->turbine.whine_hz = json_float(json, turbine, "whine_hz", 500, 5000);
    spec->turbine.roar_hz = json_float(json, turbine, "roar_hz", 300, 3000);
    spec->turbine.hum_hz = json_float(json, turbine, "hum_hz", 40, 200);
}

void engine_spec_load(EngineSpec *spec, const char *model_name) {
    char name[64];
    snprintf(name, sizeof name, "assets/sounds/%s.json", model_name);
    JsonReader json = json_open_asset(name);
    *spec = (EngineSpec){0};
    (json_has(json.root, "turbine") ? read_turbine : read_pistons)(spec, &json);
    spec->level = json_float(&json, json.root, "level", 0, 4);
    json_close_asset(&json);
}
