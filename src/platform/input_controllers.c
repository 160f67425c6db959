// The events of pads and joysticks.
#include "platform/input_state.h"
#include "platform/rebind.h"

enum { REPEAT_DELAY_MS = 400, REPEAT_EVERY_MS = 90 };
enum { IN_USE_COUNTS = 1500 }; // an axis must move this far to take over from another device

static bool press(Input *input, int index, InputSource source, InputEvent *event) {
    Device *device = &input->devices.slots[index];
    if (source.type == SOURCE_NONE || input->devices.muted) {
        return false;
    }
    if (input_awaits(input, index, source)) {
        return input_answer(input, source, event);
    }
    Controls controls = profile_controls(device->profile, source, input->driving);
    controls &= ~(device_is_diagonal(device, source) ? CONTROLS_ARROWS : 0);
    if (!controls) {
        return false;
    }
    devices_note_use(&input->devices, index, controls);
    device->tapped |= controls & ~(source_is_axis(source) ? CONTROLS_ANALOGUE | CONTROLS_MOVING : 0);
    *event = input->repeat =
        (InputEvent){.type = INPUT_PRESS, .controls = controls, .device = index, .source = source};
    // A wheel stays where it is left, and would repeat for ever.
    input->repeat.controls &= device->pad || !source_is_axis(source) ? REPEATING : 0;
    input->repeat_at_ms = SDL_GetTicks64() + REPEAT_DELAY_MS;
    return true;
}

// A pad sends everything twice, once as the joystick that it also is.
static int sender(const Input *input, SDL_JoystickID instance, bool as_pad) {
    int index = devices_find(&input->devices, instance);
    return index >= 0 && (input->devices.slots[index].pad != NULL) == as_pad ? index : NO_DEVICE;
}

static bool on_button(Input *input, int index, int button, bool down, InputEvent *event) {
    if (index == NO_DEVICE) {
        return false;
    }
    Device *device = &input->devices.slots[index];
    return button < (device->pad ? SDL_CONTROLLER_BUTTON_MAX : FIRST_HAT_BUTTON) &&
           press(input, index, device_set_button(device, button, down), event);
}

static bool on_hat(Input *input, int index, const SDL_JoyHatEvent *hat, InputEvent *event) {
    InputSource pressed = {0};
    for (int way = 0; way < HAT_WAYS && index != NO_DEVICE && hat->hat < MAX_HATS; way++) {
        InputSource source =
            device_set_button(&input->devices.slots[index], FIRST_HAT_BUTTON + hat->hat * HAT_WAYS + way,
                              hat->value & 1 << way);
        pressed = source.type == SOURCE_NONE ? pressed : source;
    }
    return pressed.type != SOURCE_NONE && press(input, index, pressed, event);
}

static void notice_axis(Devices *devices, int index, int axis) {
    Device *device = &devices->slots[index];
    Axis *state = &device->axes[axis];
    InputSource source = {
        state->count < device->profile->travels[axis].rest ? SOURCE_AXIS_LOW : SOURCE_AXIS_HIGH, axis};
    Controls controls = profile_controls(device->profile, source, true) & CONTROLS_ANALOGUE;
    if (controls && device_source_level(device, source, controls) > 0 &&
        SDL_abs(state->count - state->noticed) > IN_USE_COUNTS) {
        state->noticed = state->count;
        devices_note_use(devices, index, controls);
    }
}

static bool on_axis(Input *input, int index, int axis, int count, InputEvent *event) {
    if (index == NO_DEVICE || axis >= MAX_AXES) {
        return false;
    }
    Device *device = &input->devices.slots[index];
    InputSource pressed = device_set_axis(device, axis, count);
    if (input->devices.muted || (input->calibrating && !device->pad)) {
        return false;
    }
    if (index == input->listening) {
        InputSource pushed = rebind_pushed_axis(device, axis);
        return pushed.type != SOURCE_NONE && input_answer(input, pushed, event);
    }
    notice_axis(&input->devices, index, axis);
    return press(input, index, pressed, event);
}

static void on_sensor(Input *input, int index, const SDL_ControllerSensorEvent *sensor) {
    if (index != NO_DEVICE) {
        device_sense(&input->devices.slots[index], sensor->sensor,
                     v3(sensor->data[0], sensor->data[1], sensor->data[2]));
    }
}

static bool is_played_with(const Devices *devices, int index) {
    int player = devices_player_of(devices, index);
    if (player == NO_PLAYER) {
        return false;
    }
    const Device *device = &devices->slots[index], *steering = devices_of_player(devices, player);
    return device == steering || (device_is_accessory(device) && steering->profile->kind == DEVICE_JOYSTICK &&
                                  profile_binds(device->profile, CONTROLS_ANALOGUE));
}

static bool on_unplugged(Input *input, SDL_JoystickID instance, InputEvent *event) {
    Devices *devices = &input->devices;
    int index = devices_find(devices, instance);
    if (index < 0) {
        return false;
    }
    bool missed = is_played_with(devices, index);
    devices_unplug(devices, index);
    *event = (InputEvent){.type = INPUT_INTERRUPTION, .device = index};
    return missed;
}

bool controllers_translate(Input *input, const SDL_Event *raw, InputEvent *event) {
    switch (raw->type) {
    case SDL_JOYDEVICEADDED:
        // The event's own index is stale if another device has gone since.
        for (int index = 0; index < SDL_NumJoysticks(); index++) {
            devices_plug(&input->devices, index);
        }
        return false;
    case SDL_JOYDEVICEREMOVED:
        return on_unplugged(input, raw->jdevice.which, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return on_button(input, sender(input, raw->cbutton.which, true), raw->cbutton.button,
                         raw->cbutton.state, event);
    case SDL_CONTROLLERAXISMOTION:
        return on_axis(input, sender(input, raw->caxis.which, true), raw->caxis.axis, raw->caxis.value,
                       event);
    case SDL_CONTROLLERSENSORUPDATE:
        on_sensor(input, sender(input, raw->csensor.which, true), &raw->csensor);
        return false;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        return on_button(input, sender(input, raw->jbutton.which, false), raw->jbutton.button,
                         raw->jbutton.state, event);
    case SDL_JOYAXISMOTION:
        return on_axis(input, sender(input, raw->jaxis.which, false), raw->jaxis.axis, raw->jaxis.value,
                       event);
    case SDL_JOYHATMOTION:
        return on_hat(input, sender(input, raw->jhat.which, false), &raw->jhat, event);
    default:
        return false;
    }
}

bool controllers_repeat(Input *input, InputEvent *event) {
    const Device *device = &input->devices.slots[input->repeat.device];
    InputSource source = input->repeat.source;
    bool held = source_is_axis(source) ? device->axes[source.index].pressing == source.type
                                       : device->down[source.index];
    if (!held || input->devices.muted || input->listening != NO_DEVICE) {
        input->repeat.controls = 0;
    }
    if (!input->repeat.controls || SDL_GetTicks64() < input->repeat_at_ms) {
        return false;
    }
    input->repeat_at_ms = SDL_GetTicks64() + REPEAT_EVERY_MS;
    *event = input->repeat;
    event->repeated = true;
    return true;
}
