// A player's hands: keys, the mouse and virtual pads, through SDL's own event queue.
#pragma once

#include "support/check.h"

#include <SDL.h>

static inline void hands_key(SDL_Scancode scancode, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down ? SDL_PRESSED : SDL_RELEASED,
                                       .keysym.scancode = scancode}});
}

static inline void hands_tap(SDL_Scancode scancode) {
    hands_key(scancode, true);
    hands_key(scancode, false);
}

static inline void hands_type(const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
}

static inline void hands_click(int x, int y) {
    SDL_PushEvent(
        &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

static inline void hands_focus(bool here) {
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                .event = here ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST}});
}

// Axes run from -1 to 1, the triggers too: they rest at -1.
static inline void hands_axis(SDL_Joystick *pad, SDL_GameControllerAxis axis, float value) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(value * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickUpdate();
}

static inline void hands_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    SDL_JoystickUpdate();
}

static inline void hands_press(SDL_Joystick *pad, SDL_GameControllerButton button) {
    hands_button(pad, button, true);
    hands_button(pad, button, false);
}

// The game must read its events once before the pad works.
static inline SDL_Joystick *hands_plug_pad(void) {
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    return pad;
}

static inline void hands_unplug_pad(SDL_Joystick *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(pad);
}
