#include "platform/device.h"

#include "core/text.h"

#include <SDL.h>

// Two thresholds, so that a trembling thumb is one press.
#define AXIS_PRESS 0.58f
#define AXIS_RELEASE 0.36f
#define USUAL_SENSOR_HZ 250.0f

static PadFamily family_of(SDL_GameController *pad) {
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PAD_NINTENDO;
    default:
        return PAD_XBOX;
    }
}

bool device_open(Device *device, int index, char id[DEVICE_ID_SIZE]) {
    // SDL has pad mappings for some wheels, which would hide their pedals and their force.
    bool is_wheel = SDL_JoystickGetDeviceType(index) == SDL_JOYSTICK_TYPE_WHEEL;
    SDL_GameController *pad = !is_wheel && SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;
    SDL_Joystick *joystick = pad ? SDL_GameControllerGetJoystick(pad) : SDL_JoystickOpen(index);
    if (!joystick) {
        return false;
    }
    *device = (Device){
        .connected = true,
        .player = NO_PLAYER,
        .family = pad ? family_of(pad) : PAD_XBOX,
        .is_wheel = is_wheel,
        .has_rumble = SDL_JoystickHasRumble(joystick),
        .has_gyro = pad && SDL_GameControllerHasSensor(pad, SDL_SENSOR_GYRO) &&
                    SDL_GameControllerHasSensor(pad, SDL_SENSOR_ACCEL),
        .joystick = joystick,
        .pad = pad,
        .instance = SDL_JoystickInstanceID(joystick),
        .motors = pad ? (Motors){0} : motors_open(joystick),
        .axis_count = pad ? SDL_CONTROLLER_AXIS_MAX : min_int(SDL_JoystickNumAxes(joystick), MAX_AXES),
    };
    const char *serial = SDL_JoystickGetSerial(joystick), *path = SDL_JoystickPath(joystick);
    text_copy(device->unit, sizeof device->unit, serial ? serial : (path ? path : ""));
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), id, DEVICE_ID_SIZE);
    return true;
}

void device_close(Device *device) {
    if (!device->joystick) {
        return;
    }
    motors_close(&device->motors, device->joystick);
    if (device->pad) {
        SDL_GameControllerClose(device->pad);
    } else {
        SDL_JoystickClose(device->joystick);
    }
    device->joystick = device->pad = NULL;
    device->connected = false;
    device->tapped = 0;
    device->tilt = (Tilt){0};
    SDL_zeroa(device->down);
    SDL_zeroa(device->axes);
}

InputSource device_set_button(Device *device, int button, bool down) {
    assert(button >= 0 && button < MAX_BUTTONS);
    bool pressed = down && !device->down[button];
    device->down[button] = down;
    return pressed ? (InputSource){SOURCE_BUTTON, button} : (InputSource){0};
}

InputSource device_set_axis(Device *device, int axis, int count) {
    if (axis >= device->axis_count) {
        return (InputSource){0};
    }
    Axis *state = &device->axes[axis];
    if (!device->pad && !state->guessed) {
        *state = (Axis){.guessed = true, .count = count, .first = count, .least = count, .most = count};
    }
    state->reported |= device->pad || count != state->count;
    if (!state->reported) {
        return (InputSource){0};
    }
    state->count = count;
    state->least = min_int(state->least, count);
    state->most = max_int(state->most, count);

    InputSource source = {count < device->profile->travels[axis].rest ? SOURCE_AXIS_LOW : SOURCE_AXIS_HIGH,
                          axis};
    float reach = profile_reach(device->profile, source, count);
    bool was_down = state->pressing == source.type;
    bool down = reach > (was_down ? AXIS_RELEASE : AXIS_PRESS);
    state->pressing = down ? source.type : SOURCE_NONE;
    return down && !was_down ? source : (InputSource){0};
}

void device_sense(Device *device, int sensor, vec3s reading) {
    float hz = SDL_GameControllerGetSensorDataRate(device->pad, sensor);
    float dt_s = 1 / (hz > 0 ? hz : USUAL_SENSOR_HZ);
    if (sensor == SDL_SENSOR_GYRO) {
        tilt_turn(&device->tilt, reading, dt_s);
        // About the true vertical, however the pad is held.
        device->gyro_rad.x += glms_vec3_dot(reading, device->tilt.up) * dt_s;
        device->gyro_rad.y += reading.x * dt_s;
    } else if (sensor == SDL_SENSOR_ACCEL) {
        tilt_weigh(&device->tilt, reading, dt_s);
    }
}

void device_follow_profile(const Device *device) {
    if (device->pad && device->has_gyro) {
        SDL_bool wanted =
            device->profile->tuning[TUNE_GYRO] > 0 || device->profile->tuning[TUNE_GYRO_AIM] > 0;
        SDL_GameControllerSetSensorEnabled(device->pad, SDL_SENSOR_GYRO, wanted);
        SDL_GameControllerSetSensorEnabled(device->pad, SDL_SENSOR_ACCEL, wanted);
    }
}

float device_source_level(const Device *device, InputSource source, Controls controls) {
    if (!source_is_axis(source)) {
        return source.type == SOURCE_BUTTON && device->down[source.index];
    }
    const Axis *axis = &device->axes[source.index];
    return axis->reported ? profile_level(device->profile, source, axis->count, controls) : 0;
}

float device_level(const Device *device, Control control) {
    const InputSource *sources = device->profile->bindings[action_of(control)];
    float level = 0;
    for (int slot = 0; slot < BINDINGS_PER_ACTION; slot++) {
        level = fmaxf(level, device_source_level(device, sources[slot], control));
    }
    return level;
}

float device_steer(const Device *device) {
    float position = device_level(device, CONTROL_STEER_LEFT) - device_level(device, CONTROL_STEER_RIGHT);
    float tilted = tilt_steer(&device->tilt, device->profile->tuning[TUNE_GYRO] / 100.0f);
    return clamp(profile_steer(device->profile, position) + tilted, -1, 1);
}

bool device_is_diagonal(const Device *device, InputSource source) {
    return device->pad && source_is_axis(source) && source.index < SDL_CONTROLLER_AXIS_TRIGGERLEFT &&
           device->axes[source.index ^ 1].pressing != SOURCE_NONE;
}

bool device_is_accessory(const Device *device) {
    return device->profile->kind == DEVICE_JOYSTICK && !profile_binds(device->profile, CONTROLS_STEERING);
}

ControlName device_label(const Device *device, InputSource source) {
    return source_label(device->profile->kind, device->family, source);
}
