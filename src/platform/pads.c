#include "platform/pads.h"

#include "core/maths.h"

#include <SDL.h>

#define STICK_DEAD_ZONE 0.12f
#define TRIGGER_DEAD_ZONE 0.04f
#define FULL_TRAVEL 0.97f // a worn pad never quite reaches its end
#define STEER_CURVE 0.45f
// Two thresholds, so that a trembling thumb is one press.
#define ARROW_PRESS 0.55f
#define ARROW_RELEASE 0.3f

Pad *pads_find(Pads *pads, int32_t id) {
    for (Pad *pad = pads->slots; pad < pads->slots + MAX_PADS; pad++) {
        if (pad->handle && pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

void pads_plug(Pads *pads, int device_index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (pads_find(pads, id)) {
        return;
    }
    for (Pad *pad = pads->slots; pad < pads->slots + MAX_PADS; pad++) {
        if (!pad->handle) {
            *pad = (Pad){.handle = SDL_GameControllerOpen(device_index),
                         .id = id,
                         .type = SDL_GameControllerTypeForIndex(device_index)};
            return;
        }
    }
}

void pads_unplug(Pad *pad) {
    if (pad->handle) {
        SDL_GameControllerClose(pad->handle);
    }
    *pad = (Pad){0};
}

Controls pad_set_button(Pad *pad, int button, bool down) {
    if (button >= SDL_CONTROLLER_BUTTON_MAX) {
        return 0;
    }
    pad->buttons = down ? pad->buttons | 1U << button : pad->buttons & ~(1U << button);
    return down ? controls_of_button(button) : 0;
}

static float past_dead_zone(int16_t value, float dead_zone) {
    return copysignf(ramp(dead_zone, FULL_TRAVEL, fabsf((float)value / SDL_JOYSTICK_AXIS_MAX)), value);
}

static Controls point_stick(Pad *pad) {
    float reach = fmaxf(fabsf(pad->stick_x), fabsf(pad->stick_y));
    if (reach < ARROW_RELEASE) {
        pad->stick_arrow = 0;
    }
    if (pad->stick_arrow || reach < ARROW_PRESS) {
        return 0;
    }
    if (fabsf(pad->stick_x) > fabsf(pad->stick_y)) {
        pad->stick_arrow = pad->stick_x < 0 ? CONTROL_LEFT : CONTROL_RIGHT;
    } else {
        pad->stick_arrow = pad->stick_y < 0 ? CONTROL_UP : CONTROL_DOWN;
    }
    return pad->stick_arrow;
}

Controls pad_set_axis(Pad *pad, int axis, int16_t value) {
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        pad->stick_x = past_dead_zone(value, STICK_DEAD_ZONE);
        break;
    case SDL_CONTROLLER_AXIS_LEFTY:
        pad->stick_y = past_dead_zone(value, STICK_DEAD_ZONE);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        pad->brake = past_dead_zone(value, TRIGGER_DEAD_ZONE);
        break;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        pad->throttle = past_dead_zone(value, TRIGGER_DEAD_ZONE);
        break;
    default:
        break;
    }
    return point_stick(pad);
}

Controls pad_held(const Pad *pad) {
    Controls held = pad->stick_arrow;
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        held |= pad->buttons & 1U << button ? controls_of_button(button) : 0;
    }
    return held;
}

float pad_steer(const Pad *pad) {
    return -pad->stick_x * lerp(1, fabsf(pad->stick_x), STEER_CURVE);
}
