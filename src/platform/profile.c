#include "platform/profile.h"

#include "core/maths.h"

#include <SDL.h>

#define FULL_TRAVEL 0.97f // a worn pad never quite reaches its end
#define GENTLEST_CURVE 0.9f
enum { SHORTEST_TRAVEL = 2000 }; // any less is the noise behind a resting pedal

const TuneSpec tune_specs[TUNE_COUNT] = {
    [TUNE_STEER_DEAD_ZONE] = {"steering_dead_zone", "Steering dead zone", 0, 40, 1, 12, 0},
    [TUNE_PEDAL_DEAD_ZONE] = {"pedal_dead_zone", "Pedal dead zone", 0, 40, 1, 4, 4},
    [TUNE_SENSITIVITY] = {"sensitivity", "Sensitivity", 0, 100, 5, 50, 100},
    [TUNE_RANGE] = {"steering_range", "Travel to full lock", 10, 100, 5, 100, 50},
    [TUNE_RUMBLE] = {"rumble", "Rumble", 0, 100, 5, 70, 70},
    [TUNE_GYRO] = {"gyro", "Gyro steering", 0, 100, 5, 0, 0},
    [TUNE_FORCE] = {"force", "Force feedback", 0, 100, 5, 0, 60},
    [TUNE_FORCE_REVERSED] = {"force_reversed", "Reverse the force", 0, 1, 1, 0, 0},
    [TUNE_AIM_SPEED] = {"aim_sensitivity", "Aim sensitivity", 0, 100, 2, 50, 50},
    [TUNE_AIM_INVERTED] = {"aim_inverted", "Invert up and down", 0, 1, 1, 0, 0},
    [TUNE_GYRO_AIM] = {"gyro_aim", "Gyro aim", 0, 100, 5, 0, 0},
};

static const struct {
    DeviceKind kind;
    InputSource source;
    Controls controls;
} fixed[] = {
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_UP}, CONTROL_UP},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_DOWN}, CONTROL_DOWN},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_LEFT}, CONTROL_LEFT},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_RIGHT}, CONTROL_RIGHT},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_RETURN}, CONTROL_ACCEPT},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_KP_ENTER}, CONTROL_ACCEPT},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_ESCAPE}, CONTROL_BACK | CONTROL_PAUSE},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_TAB}, CONTROL_DOWN},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_BACKSPACE}, CONTROL_ERASE},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_DELETE}, CONTROL_DELETE},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_HOME}, CONTROL_HOME},
    {DEVICE_KEYBOARD, {SOURCE_BUTTON, SDL_SCANCODE_END}, CONTROL_END},
    {DEVICE_PAD, {SOURCE_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}, CONTROL_UP},
    {DEVICE_PAD, {SOURCE_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, CONTROL_DOWN},
    {DEVICE_PAD, {SOURCE_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, CONTROL_LEFT},
    {DEVICE_PAD, {SOURCE_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, CONTROL_RIGHT},
    {DEVICE_PAD, {SOURCE_AXIS_LOW, SDL_CONTROLLER_AXIS_LEFTY}, CONTROL_UP},
    {DEVICE_PAD, {SOURCE_AXIS_HIGH, SDL_CONTROLLER_AXIS_LEFTY}, CONTROL_DOWN},
    {DEVICE_PAD, {SOURCE_AXIS_LOW, SDL_CONTROLLER_AXIS_LEFTX}, CONTROL_LEFT},
    {DEVICE_PAD, {SOURCE_AXIS_HIGH, SDL_CONTROLLER_AXIS_LEFTX}, CONTROL_RIGHT},
    {DEVICE_PAD, {SOURCE_BUTTON, SDL_CONTROLLER_BUTTON_A}, CONTROL_ACCEPT},
    {DEVICE_PAD, {SOURCE_BUTTON, SDL_CONTROLLER_BUTTON_B}, CONTROL_BACK},
    {DEVICE_PAD, {SOURCE_BUTTON, SDL_CONTROLLER_BUTTON_START}, CONTROL_PAUSE | CONTROL_ACCEPT},
};

void profile_restore(DeviceProfile *profile) {
    bool is_joystick = profile->kind == DEVICE_JOYSTICK;
    for (int action = 0; action < action_table_size; action++) {
        for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++) {
            const char *text = action_table[action].defaults[profile->kind][slot];
            InputSource source = source_from_text(profile->kind, text ? text : "");
            assert(!text || source.type != SOURCE_NONE);
            bool unsafe = is_joystick && !profile->is_wheel && source_is_axis(source);
            profile->bindings[action][slot] = unsafe ? (InputSource){0} : source;
        }
    }
    for (int axis = 0; axis < MAX_AXES; axis++) {
        profile->travels[axis] = TRAVEL_CENTRED;
    }
    for (int tune = 0; tune < TUNE_COUNT; tune++) {
        profile->tuning[tune] = is_joystick ? tune_specs[tune].for_joystick : tune_specs[tune].for_pad;
    }
}

bool profile_is_default(const DeviceProfile *profile) {
    DeviceProfile fresh = *profile;
    profile_restore(&fresh);
    return SDL_memcmp(fresh.bindings, profile->bindings, sizeof fresh.bindings) == 0 &&
           SDL_memcmp(fresh.travels, profile->travels, sizeof fresh.travels) == 0 &&
           SDL_memcmp(fresh.tuning, profile->tuning, sizeof fresh.tuning) == 0;
}

bool profile_is_calibrated(const DeviceProfile *profile, int axis) {
    return SDL_memcmp(&profile->travels[axis], &TRAVEL_CENTRED, sizeof(Travel)) != 0;
}

bool profile_has_action(const DeviceProfile *profile, int action) {
    return !device_kind_is_half(profile->kind) || action_table[action].control & controls_of_a_player();
}

bool profile_has_tune(const DeviceProfile *profile, Tune tune) {
    return !device_kind_is_keys(profile->kind) || tune == TUNE_AIM_SPEED || tune == TUNE_AIM_INVERTED;
}

bool profile_binds(const DeviceProfile *profile, Controls controls) {
    for (int action = 0; action < action_table_size; action++) {
        for (int slot = 0; slot < BINDINGS_PER_ACTION && action_table[action].control & controls; slot++) {
            if (profile->bindings[action][slot].type != SOURCE_NONE) {
                return true;
            }
        }
    }
    return false;
}

Controls profile_fixed_controls(DeviceKind kind, InputSource source) {
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        if (fixed[i].kind == kind && source_equal(fixed[i].source, source)) {
            return fixed[i].controls;
        }
    }
    return 0;
}

Controls profile_controls(const DeviceProfile *profile, InputSource source, bool driving) {
    Controls always = profile_fixed_controls(profile->kind, source), bound = 0;
    for (int action = 0; action < action_table_size; action++) {
        for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++) {
            bound |= source_equal(profile->bindings[action][slot], source) ? action_table[action].control : 0;
        }
    }
    if (always) { // the game refuses to bind these, but a file may say anything
        bound &= ~controls_in_group(ACTIONS_MENUS);
    }
    if (!driving && (always | bound) & (CONTROLS_ARROWS | CONTROL_ACCEPT)) {
        bound &= ~(CONTROL_PAUSE | CONTROL_CAMERA);
    }
    return always | (bound & ~(driving ? 0 : controls_in_group(ACTIONS_TAG)));
}

InputSource profile_source(const DeviceProfile *profile, Control control) {
    int action = action_of(control);
    for (int slot = 0; action >= 0 && slot < BINDINGS_PER_ACTION; slot++) {
        if (profile->bindings[action][slot].type != SOURCE_NONE) {
            return profile->bindings[action][slot];
        }
    }
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        if (fixed[i].kind == profile->kind && fixed[i].controls & control) {
            return fixed[i].source;
        }
    }
    return (InputSource){0};
}

static float share(const DeviceProfile *profile, Tune tune) {
    return profile->tuning[tune] / 100.0f;
}

float profile_reach(const DeviceProfile *profile, InputSource source, int count) {
    Travel travel = profile->travels[source.index];
    int end = source.type == SOURCE_AXIS_LOW ? travel.low : travel.high;
    return SDL_abs(end - travel.rest) < SHORTEST_TRAVEL ? 0 : ramp(travel.rest, end, count);
}

float profile_level(const DeviceProfile *profile, InputSource source, int count, Controls controls) {
    bool steers = profile->kind == DEVICE_PAD ? source.index < SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                              : (controls & CONTROLS_STEERING) != 0;
    return ramp(share(profile, steers ? TUNE_STEER_DEAD_ZONE : TUNE_PEDAL_DEAD_ZONE), FULL_TRAVEL,
                profile_reach(profile, source, count));
}

float profile_steer(const DeviceProfile *profile, float position) {
    float lock = clamp(position / share(profile, TUNE_RANGE), -1, 1);
    return lock * lerp(1, fabsf(lock), GENTLEST_CURVE * (1 - share(profile, TUNE_SENSITIVITY)));
}
