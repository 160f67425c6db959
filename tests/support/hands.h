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

// What a virtual device was last told to do.
typedef struct {
    int heavy, light;
} Rumbling;

static inline int hands_feel(void *rumbling, Uint16 heavy, Uint16 light) {
    *(Rumbling *)rumbling = (Rumbling){heavy, light};
    return 0;
}

static inline SDL_Joystick *hands_plug(SDL_VirtualJoystickDesc desc) {
    desc.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc));
    assert_non_null(joystick);
    return joystick;
}

// `rumbling` must outlive the game's hold on the pad.
static inline SDL_Joystick *hands_plug_model(Uint16 vendor, Uint16 product, Rumbling *rumbling) {
    return hands_plug((SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                .vendor_id = vendor,
                                                .product_id = product,
                                                .userdata = rumbling,
                                                .Rumble = rumbling ? hands_feel : NULL});
}

static inline SDL_Joystick *hands_plug_wheel(void) {
    return hands_plug((SDL_VirtualJoystickDesc){
        .type = SDL_JOYSTICK_TYPE_WHEEL, .naxes = 4, .nbuttons = 12, .nhats = 1, .name = "Test wheel"});
}

static inline SDL_Joystick *hands_plug_pedals(void) {
    return hands_plug(
        (SDL_VirtualJoystickDesc){.type = SDL_JOYSTICK_TYPE_UNKNOWN, .naxes = 3, .name = "Test pedals"});
}

// From one position to another and back.
static inline void hands_stroke(SDL_Joystick *joystick, int axis, float rest, float end) {
    hands_axis(joystick, axis, rest);
    hands_axis(joystick, axis, (rest + end) / 2);
    hands_axis(joystick, axis, end);
    hands_axis(joystick, axis, rest);
}
