#include "platform/source.h"

#include <SDL.h>
#include <stdarg.h>

static_assert((int)MAX_BUTTONS >= (int)SDL_NUM_SCANCODES, "every key is a button");

static const char *const hat_ways[HAT_WAYS] = {"up", "right", "down", "left"}; // in the order of SDL's bits
static const char *const hat_arrows[HAT_WAYS] = {"↑", "→", "↓", "←"};

static const char *const mouse_names[] = {"Mouse left", "Mouse middle", "Mouse right", "Mouse 4",
                                          "Mouse 5",    "Wheel up",     "Wheel down"};

// Where SDL's name is not what the key says.
static const char *const key_labels[MAX_BUTTONS] = {
    [SDL_SCANCODE_UP] = "↑",        [SDL_SCANCODE_DOWN] = "↓",        [SDL_SCANCODE_LEFT] = "←",
    [SDL_SCANCODE_RIGHT] = "→",     [SDL_SCANCODE_RETURN] = "Enter",  [SDL_SCANCODE_ESCAPE] = "Esc",
    [SDL_SCANCODE_PAGEUP] = "PgUp", [SDL_SCANCODE_PAGEDOWN] = "PgDn",
};

// SDL numbers a Nintendo pad's face buttons by their letters, not by their places.
static const char *const button_labels[SDL_CONTROLLER_BUTTON_MAX][PAD_FAMILY_COUNT] = {
    [SDL_CONTROLLER_BUTTON_A] = {"A", "Cross", "A"},
    [SDL_CONTROLLER_BUTTON_B] = {"B", "Circle", "B"},
    [SDL_CONTROLLER_BUTTON_X] = {"X", "Square", "X"},
    [SDL_CONTROLLER_BUTTON_Y] = {"Y", "Triangle", "Y"},
    [SDL_CONTROLLER_BUTTON_BACK] = {"View", "Share", "−"},
    [SDL_CONTROLLER_BUTTON_GUIDE] = {"Guide", "PS", "Home"},
    [SDL_CONTROLLER_BUTTON_START] = {"Start", "Options", "+"},
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = {"LS", "L3", "L stick"},
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = {"RS", "R3", "R stick"},
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {"LB", "L1", "L"},
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {"RB", "R1", "R"},
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = {"↑", "↑", "↑"},
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {"↓", "↓", "↓"},
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {"←", "←", "←"},
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {"→", "→", "→"},
    [SDL_CONTROLLER_BUTTON_MISC1] = {"Share", "Mute", "Capture"},
    [SDL_CONTROLLER_BUTTON_PADDLE1] = {"P1", "Paddle 1", "Paddle 1"},
    [SDL_CONTROLLER_BUTTON_PADDLE2] = {"P2", "Paddle 2", "Paddle 2"},
    [SDL_CONTROLLER_BUTTON_PADDLE3] = {"P3", "Paddle 3", "Paddle 3"},
    [SDL_CONTROLLER_BUTTON_PADDLE4] = {"P4", "Paddle 4", "Paddle 4"},
    [SDL_CONTROLLER_BUTTON_TOUCHPAD] = {"Touchpad", "Touchpad", "Touchpad"},
};

static const char *const stick_labels[][2] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {"Left stick ←", "Left stick →"},
    [SDL_CONTROLLER_AXIS_LEFTY] = {"Left stick ↑", "Left stick ↓"},
    [SDL_CONTROLLER_AXIS_RIGHTX] = {"Right stick ←", "Right stick →"},
    [SDL_CONTROLLER_AXIS_RIGHTY] = {"Right stick ↑", "Right stick ↓"},
};

static const char *const trigger_labels[2][PAD_FAMILY_COUNT] = {{"LT", "L2", "ZL"}, {"RT", "R2", "ZR"}};

PRINTF_LIKE(1) static ControlName named(const char *format, ...) {
    ControlName name;
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

// Some keys have no name, and a few share one.
static ControlName key_text(int scancode) {
    if (scancode >= KEY_MOUSE_LEFT && scancode <= KEY_WHEEL_DOWN) {
        return named("%s", mouse_names[scancode - KEY_MOUSE_LEFT]);
    }
    const char *name = SDL_GetScancodeName(scancode);
    return name[0] && (int)SDL_GetScancodeFromName(name) == scancode ? named("%s", name)
                                                                     : named("Key %d", scancode);
}

ControlName source_text(DeviceKind kind, InputSource source) {
    char sign = source.type == SOURCE_AXIS_LOW ? '-' : '+';
    int way = source.index - FIRST_HAT_BUTTON;
    if (source.type == SOURCE_NONE) {
        return (ControlName){0};
    }
    if (device_kind_is_keys(kind)) {
        return key_text(source.index);
    }
    if (kind == DEVICE_PAD) {
        return source_is_axis(source) ? named("%s%c", SDL_GameControllerGetStringForAxis(source.index), sign)
                                      : named("%s", SDL_GameControllerGetStringForButton(source.index));
    }
    if (source_is_axis(source)) {
        return named("axis %d%c", source.index + 1, sign);
    }
    return way < 0 ? named("button %d", source.index + 1)
                   : named("hat %d %s", way / HAT_WAYS + 1, hat_ways[way % HAT_WAYS]);
}

static int count_of_type(DeviceKind kind, SourceType type) {
    if (kind == DEVICE_PAD) {
        return type == SOURCE_BUTTON ? SDL_CONTROLLER_BUTTON_MAX : SDL_CONTROLLER_AXIS_MAX;
    }
    if (kind == DEVICE_JOYSTICK) {
        return type == SOURCE_BUTTON ? FIRST_HAT_BUTTON + MAX_HATS * HAT_WAYS : MAX_AXES;
    }
    return type == SOURCE_BUTTON ? SDL_NUM_SCANCODES : 0;
}

InputSource source_from_text(DeviceKind kind, const char *text) {
    for (InputSource source = {.type = SOURCE_BUTTON}; text[0] && source.type <= SOURCE_AXIS_HIGH;
         source.type++) {
        for (int index = 0; index < count_of_type(kind, source.type); index++) {
            source.index = (uint16_t)index;
            if (SDL_strcasecmp(source_text(kind, source).text, text) == 0) {
                return source;
            }
        }
    }
    return (InputSource){0};
}

static ControlName key_label(int scancode) {
    const char *label =
        key_labels[scancode] ? key_labels[scancode] : SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    return label[0] ? named("%s", label) : key_text(scancode);
}

static const char *pad_label(PadFamily family, InputSource source) {
    if (!source_is_axis(source)) {
        return button_labels[source.index][family];
    }
    return source.index < COUNT_OF(stick_labels)
               ? stick_labels[source.index][source.type == SOURCE_AXIS_HIGH]
               : trigger_labels[source.index == SDL_CONTROLLER_AXIS_TRIGGERRIGHT][family];
}

ControlName source_label(DeviceKind kind, PadFamily family, InputSource source) {
    int way = source.index - FIRST_HAT_BUTTON;
    if (source.type == SOURCE_NONE) {
        return (ControlName){0};
    }
    if (device_kind_is_keys(kind)) {
        return key_label(source.index);
    }
    if (kind == DEVICE_PAD) {
        return named("%s", pad_label(family, source));
    }
    if (source_is_axis(source)) {
        return named("Axis %d %s", source.index + 1, source.type == SOURCE_AXIS_LOW ? "−" : "+");
    }
    if (way < 0) {
        return named("Button %d", source.index + 1);
    }
    return way < HAT_WAYS ? named("%s", hat_arrows[way])
                          : named("Hat %d %s", way / HAT_WAYS + 1, hat_arrows[way % HAT_WAYS]);
}

ControlName source_axis_label(DeviceKind kind, InputSource source) {
    if (kind != DEVICE_PAD) {
        return named("Wheel");
    }
    return named("%s stick", source.index < SDL_CONTROLLER_AXIS_RIGHTX ? "Left" : "Right");
}
