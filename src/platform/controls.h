// What keys and buttons mean. One may mean several things, of which a screen heeds those that it knows.
#pragma once

#include "core/base.h"

typedef enum {
    CONTROL_UP = 1 << 0,
    CONTROL_DOWN = 1 << 1,
    CONTROL_LEFT = 1 << 2,
    CONTROL_RIGHT = 1 << 3,
    CONTROL_ACCEPT = 1 << 4,
    CONTROL_BACK = 1 << 5,
    CONTROL_ERASE = 1 << 6,
    CONTROL_ROLL = 1 << 7,

    CONTROL_THROTTLE = 1 << 8,
    CONTROL_BRAKE = 1 << 9,
    CONTROL_STEER_LEFT = 1 << 10,
    CONTROL_STEER_RIGHT = 1 << 11,
    CONTROL_HANDBRAKE = 1 << 12,
    CONTROL_RESET = 1 << 13,

    CONTROL_CAMERA = 1 << 14,
    CONTROL_PAUSE = 1 << 15,
    CONTROL_FULLSCREEN = 1 << 16,
    CONTROL_SNAPSHOT = 1 << 17,
    CONTROL_ZOOM_OUT = 1 << 18,
    CONTROL_ZOOM_IN = 1 << 19,
    CONTROL_CHAT = 1 << 20,
    CONTROL_LINK_STATS = 1 << 21,

    CONTROL_DELETE = 1 << 22,
    CONTROL_HOME = 1 << 23,
    CONTROL_END = 1 << 24,

    CONTROL_HUD = 1 << 25,
    CONTROL_METER = 1 << 26,
    CONTROL_DEBUG_VIEW = 1 << 27,
    CONTROL_MOTION_BLUR = 1 << 28,
} Control;

// Any number of Controls.
typedef unsigned Controls;

// Inside `platform`, keys are SDL's scancodes, and buttons and pad types are those of its controller API.
Controls controls_of_key(int scancode);
// Whether the key is one that writes: a letter, a digit, a sign or the space bar.
bool controls_key_types(int scancode);
Controls controls_of_button(int button);

typedef struct {
    char text[32];
} ControlName;

// The first key bound to the control, as the player's own layout labels it.
ControlName controls_key_name(Control control);
ControlName controls_button_name(Control control, int pad_type);
