#include "platform/controls.h"

#include <SDL.h>

typedef struct {
    SDL_Scancode scancode;
    Controls controls;
    const char *name; // where SDL's is not what the key says
} KeyBinding;

// By position, so that WASD is the same four keys on every layout.
static const KeyBinding keys[] = {
    {SDL_SCANCODE_UP, CONTROL_UP | CONTROL_THROTTLE, "↑"},
    {SDL_SCANCODE_DOWN, CONTROL_DOWN | CONTROL_BRAKE, "↓"},
    {SDL_SCANCODE_LEFT, CONTROL_LEFT | CONTROL_STEER_LEFT, "←"},
    {SDL_SCANCODE_RIGHT, CONTROL_RIGHT | CONTROL_STEER_RIGHT, "→"},
    {SDL_SCANCODE_W, CONTROL_UP | CONTROL_THROTTLE, NULL},
    {SDL_SCANCODE_S, CONTROL_DOWN | CONTROL_BRAKE, NULL},
    {SDL_SCANCODE_A, CONTROL_LEFT | CONTROL_STEER_LEFT, NULL},
    {SDL_SCANCODE_D, CONTROL_RIGHT | CONTROL_STEER_RIGHT, NULL},
    {SDL_SCANCODE_RETURN, CONTROL_ACCEPT, "Enter"},
    {SDL_SCANCODE_KP_ENTER, CONTROL_ACCEPT, NULL},
    {SDL_SCANCODE_SPACE, CONTROL_ACCEPT | CONTROL_HANDBRAKE, NULL},
    {SDL_SCANCODE_ESCAPE, CONTROL_BACK | CONTROL_PAUSE, "Esc"},
    {SDL_SCANCODE_TAB, CONTROL_DOWN, NULL},
    {SDL_SCANCODE_BACKSPACE, CONTROL_ERASE | CONTROL_RESTART, NULL},
    {SDL_SCANCODE_PAGEUP, CONTROL_TAB_LEFT, "PgUp"},
    {SDL_SCANCODE_PAGEDOWN, CONTROL_TAB_RIGHT, "PgDn"},
    {SDL_SCANCODE_F2, CONTROL_HUD, NULL},
    {SDL_SCANCODE_F3, CONTROL_METER, NULL},
    {SDL_SCANCODE_F4, CONTROL_DEBUG_VIEW, NULL},
    {SDL_SCANCODE_M, CONTROL_MOTION_BLUR, NULL},
    {SDL_SCANCODE_R, CONTROL_RESET | CONTROL_ROLL, NULL},
    {SDL_SCANCODE_C, CONTROL_CAMERA, NULL},
    {SDL_SCANCODE_F11, CONTROL_FULLSCREEN, NULL},
    {SDL_SCANCODE_F12, CONTROL_SNAPSHOT, NULL},
    {SDL_SCANCODE_Q, CONTROL_ZOOM_OUT, NULL},
    {SDL_SCANCODE_E, CONTROL_ZOOM_IN, NULL},
    {SDL_SCANCODE_T, CONTROL_CHAT, NULL},
    {SDL_SCANCODE_F5, CONTROL_LINK_STATS, NULL},
    {SDL_SCANCODE_DELETE, CONTROL_DELETE, NULL},
    {SDL_SCANCODE_HOME, CONTROL_HOME, NULL},
    {SDL_SCANCODE_END, CONTROL_END, NULL},
};

typedef struct {
    SDL_GameControllerButton button;
    Controls controls;
    const char *name, *playstation_name;
} ButtonBinding;

// The rows with no button only name the axes, which pads.c reads.
static const ButtonBinding buttons[] = {
    {SDL_CONTROLLER_BUTTON_INVALID, CONTROL_THROTTLE, "RT", "R2"},
    {SDL_CONTROLLER_BUTTON_INVALID, CONTROL_BRAKE, "LT", "L2"},
    {SDL_CONTROLLER_BUTTON_INVALID, CONTROL_STEER_LEFT | CONTROL_STEER_RIGHT, "Left stick", "Left stick"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, CONTROL_UP, "↑", "↑"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, CONTROL_DOWN, "↓", "↓"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, CONTROL_LEFT | CONTROL_STEER_LEFT, "←", "←"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, CONTROL_RIGHT | CONTROL_STEER_RIGHT, "→", "→"},
    {SDL_CONTROLLER_BUTTON_A, CONTROL_ACCEPT | CONTROL_HANDBRAKE, "A", "Cross"},
    {SDL_CONTROLLER_BUTTON_B, CONTROL_BACK, "B", "Circle"},
    {SDL_CONTROLLER_BUTTON_X, CONTROL_CAMERA | CONTROL_ERASE, "X", "Square"},
    {SDL_CONTROLLER_BUTTON_Y, CONTROL_RESET | CONTROL_ROLL, "Y", "Triangle"},
    {SDL_CONTROLLER_BUTTON_START, CONTROL_PAUSE | CONTROL_ACCEPT, "Start", "Options"},
    {SDL_CONTROLLER_BUTTON_BACK, CONTROL_SNAPSHOT, "View", "Share"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, CONTROL_ZOOM_OUT | CONTROL_TAB_LEFT, "LB", "L1"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, CONTROL_ZOOM_IN | CONTROL_TAB_RIGHT, "RB", "R1"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, CONTROL_LINK_STATS | CONTROL_RESTART, "RS", "R3"},
};

Controls controls_of_key(int scancode) {
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if ((int)keys[i].scancode == scancode) {
            return keys[i].controls;
        }
    }
    return 0;
}

bool controls_key_types(int scancode) {
    return (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_0) ||
           (scancode >= SDL_SCANCODE_SPACE && scancode <= SDL_SCANCODE_SLASH);
}

Controls controls_of_button(int button) {
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].button == button) {
            return buttons[i].controls;
        }
    }
    return 0;
}

static ControlName name_from(const char *text) {
    ControlName name;
    SDL_utf8strlcpy(name.text, text, sizeof name.text);
    return name;
}

ControlName controls_key_name(Control control) {
    for (const KeyBinding *key = keys; key < keys + COUNT_OF(keys); key++) {
        if (key->controls & control) {
            return name_from(key->name ? key->name : SDL_GetKeyName(SDL_GetKeyFromScancode(key->scancode)));
        }
    }
    return name_from("");
}

ControlName controls_button_name(Control control, int pad_type) {
    bool playstation = pad_type == SDL_CONTROLLER_TYPE_PS3 || pad_type == SDL_CONTROLLER_TYPE_PS4 ||
                       pad_type == SDL_CONTROLLER_TYPE_PS5;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].controls & control) {
            return name_from(playstation ? buttons[i].playstation_name : buttons[i].name);
        }
    }
    return name_from("");
}
