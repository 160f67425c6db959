// Something on a device that an action can be bound to, and its names.
#pragma once

#include "platform/controls.h"

typedef enum { SOURCE_NONE, SOURCE_BUTTON, SOURCE_AXIS_LOW, SOURCE_AXIS_HIGH } SourceType;

// A key is the button with its SDL scancode, and a pad's numbers are those of SDL's controller API. On a
// joystick, the four ways of each hat follow the buttons.
typedef struct {
    uint16_t type; // a SourceType
    uint16_t index;
} InputSource;

enum { MAX_BUTTONS = 512, MAX_AXES = 16, FIRST_HAT_BUTTON = 128, MAX_HATS = 4, HAT_WAYS = 4 };

// The mouse's buttons, in SDL's order, and the two ways of its wheel are keys past the last that SDL names.
enum {
    KEY_MOUSE_LEFT = 500,
    MOUSE_BUTTONS = 5,
    KEY_WHEEL_UP = KEY_MOUSE_LEFT + MOUSE_BUTTONS,
    KEY_WHEEL_DOWN
};

typedef enum { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_FAMILY_COUNT } PadFamily;

typedef struct {
    char text[32];
} ControlName;

static inline bool source_equal(InputSource a, InputSource b) {
    return a.type == b.type && a.index == b.index;
}

static inline bool source_is_axis(InputSource source) {
    return source.type == SOURCE_AXIS_LOW || source.type == SOURCE_AXIS_HIGH;
}

// As it is saved: the same under every layout and on every make of pad. Empty for none.
ControlName source_text(DeviceKind kind, InputSource source);
// In any letter case. SOURCE_NONE if this kind of device has no such thing.
InputSource source_from_text(DeviceKind kind, const char *text);
// What is printed on it: by the player's own layout, or by the pad's maker.
ControlName source_label(DeviceKind kind, PadFamily family, InputSource source);
// For both ends of an axis that steers.
ControlName source_axis_label(DeviceKind kind, InputSource source);
