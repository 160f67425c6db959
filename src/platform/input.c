#include "platform/input.h"

#include "platform/input_state.h"
#include "platform/piloting.h"
#include "platform/rebind.h"

Input *input_create(const Window *window) {
    Arena arena = {0};
    Input *input = ARENA_NEW(&arena, Input);
    input->arena = arena;
    input->window = window;
    input->listening = NO_DEVICE;
    devices_init(&input->devices);
    // With no window manager SDL may never see the focus arrive; `muted` is set only when it sees it leave.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        log_line("gamepads will not work: %s", SDL_GetError());
    }
    if (SDL_InitSubSystem(SDL_INIT_HAPTIC) != 0) {
        log_line("force feedback will not work: %s", SDL_GetError());
    }
    return input;
}

void input_free(Input *input) {
    devices_close(&input->devices);
    SDL_free(input->dropped);
    SDL_QuitSubSystem(SDL_INIT_HAPTIC | SDL_INIT_GAMECONTROLLER);
    arena_free(&input->arena);
}

Devices *input_devices(Input *input) {
    return &input->devices;
}

bool input_awaits(const Input *input, int device, InputSource source) {
    bool on_keys = input->listening != NO_DEVICE && input->listening < KEYBOARD_DEVICES;
    return (on_keys ? device == DEVICE_KEYBOARD : device == input->listening) &&
           !(profile_fixed_controls(input->devices.slots[device].profile->kind, source) & CONTROL_PAUSE);
}

bool input_answer(Input *input, InputSource source, InputEvent *event) {
    *event = (InputEvent){.type = INPUT_SOURCE, .device = input->listening, .source = source};
    input->listening = NO_DEVICE;
    input->repeat.controls = 0;
    return true;
}

static bool on_text(const char *text, InputEvent *event) {
    *event = (InputEvent){.type = INPUT_TEXT};
    SDL_utf8strlcpy(event->text, text, sizeof event->text);
    return true;
}

// Each half takes its own driving keys. The rest stay the whole keyboard's, so that either player can pause.
static void press_key(Input *input, InputSource key, bool repeated, InputEvent *event) {
    Devices *devices = &input->devices;
    bool is_left = profile_controls(devices->slots[DEVICE_LEFT_KEYS].profile, key, true) != 0;
    *event = (InputEvent){.type = INPUT_PRESS,
                          .controls =
                              profile_controls(devices->slots[DEVICE_KEYBOARD].profile, key, input->driving),
                          .half = is_left ? DEVICE_LEFT_KEYS : DEVICE_RIGHT_KEYS,
                          .source = key};
    if (devices_keyboard_is_split(devices)) {
        event->device = event->half;
        event->controls &= ~controls_of_a_player();
        event->controls |=
            input->driving ? profile_controls(devices->slots[event->half].profile, key, true) : 0;
    }
    event->repeated = repeated;
    event->controls &= repeated ? REPEATING : ~(Controls)0;
    devices->slots[event->device].tapped |= event->controls;
}

static bool writes(SDL_Scancode scancode) {
    return (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_0) ||
           (scancode >= SDL_SCANCODE_SPACE && scancode <= SDL_SCANCODE_SLASH);
}

static bool on_key(Input *input, const SDL_KeyboardEvent *key, InputEvent *event) {
    bool down = key->state == SDL_PRESSED;
    // A Greek or Cyrillic layout has no V, and uses the key where it would be.
    bool is_v =
        key->keysym.sym == SDLK_v || (key->keysym.sym > '~' && key->keysym.scancode == SDL_SCANCODE_V);
    if (down && !input->driving && is_v && key->keysym.mod & KMOD_CTRL) {
        char *pasted = SDL_GetClipboardText();
        on_text(pasted, event);
        SDL_free(pasted);
        return true;
    }
    for (int i = 0; i < KEYBOARD_DEVICES; i++) {
        device_set_button(&input->devices.slots[i], key->keysym.scancode, down);
    }
    if (!down) {
        return false;
    }
    input->devices.muted = false;
    InputSource source = {SOURCE_BUTTON, key->keysym.scancode};
    if (input_awaits(input, DEVICE_KEYBOARD, source)) {
        return !key->repeat && input_answer(input, source, event);
    }
    press_key(input, source, key->repeat, event);
    devices_note_use(&input->devices, DEVICE_KEYBOARD, event->controls);
    event->types = writes(key->keysym.scancode);
    SDL_Keycode sign = key->keysym.sym;
    bool has_sign = sign == SDLK_TAB || (sign >= ' ' && sign <= '~');
    event->key = (char)(has_sign ? sign : 0);
    event->ctrl = key->keysym.mod & KMOD_CTRL;
    event->shift = key->keysym.mod & KMOD_SHIFT;
    return event->controls || has_sign;
}

static bool on_pointer(Input *input, InputEventType type, int x, int y, InputEvent *event) {
    devices_note_use(&input->devices, DEVICE_KEYBOARD, 0);
    *event = (InputEvent){.type = type,
                          .ctrl = SDL_GetModState() & KMOD_CTRL,
                          .shift = SDL_GetModState() & KMOD_SHIFT,
                          .pointer_px = glms_vec2_scale(v2(x, y), window_pixel_scale(input->window))};
    return true;
}

static void follow_drag(Input *input, const SDL_MouseMotionEvent *motion) {
    if (motion->state & SDL_BUTTON_LMASK) {
        vec2s moved_px = glms_vec2_scale(v2(motion->xrel, motion->yrel), window_pixel_scale(input->window));
        input->mouse_look.drag_px = glms_vec2_add(input->mouse_look.drag_px, moved_px);
    }
}

// On a keyboard that is shared, the mouse goes with the left half.
static void aim_with_mouse(Devices *devices, const SDL_MouseMotionEvent *motion) {
    Device *keys = &devices->slots[devices_keyboard_is_split(devices) ? DEVICE_LEFT_KEYS : DEVICE_KEYBOARD];
    if (!devices->muted) {
        keys->mouse_counts = glms_vec2_add(keys->mouse_counts, v2(motion->xrel, motion->yrel));
    }
}

static bool mouse_is_keys(const Input *input) {
    return input->aiming || (input->listens_to_mouse && input->listening != NO_DEVICE);
}

static bool on_mouse_key(Input *input, int key, InputEvent *event) {
    InputSource source = {SOURCE_BUTTON, key};
    if (input_awaits(input, DEVICE_KEYBOARD, source)) {
        return input_answer(input, source, event);
    }
    press_key(input, source, false, event);
    devices_note_use(&input->devices, DEVICE_KEYBOARD, event->controls);
    return event->controls != 0;
}

static bool on_motion(Input *input, const SDL_MouseMotionEvent *motion, InputEvent *event) {
    if (input->aiming) {
        aim_with_mouse(&input->devices, motion);
        return false;
    }
    follow_drag(input, motion);
    // A window that opens under a resting pointer gets a move of no distance.
    if (!motion->xrel && !motion->yrel) {
        return false;
    }
    on_pointer(input, INPUT_POINT, motion->x, motion->y, event);
    event->panning = motion->state & (SDL_BUTTON_MMASK | SDL_BUTTON_RMASK);
    return true;
}

static bool on_mouse_button(Input *input, const SDL_MouseButtonEvent *button, InputEvent *event) {
    bool down = button->type == SDL_MOUSEBUTTONDOWN;
    input->devices.muted &= !down;
    if (button->button <= MOUSE_BUTTONS) {
        int key = KEY_MOUSE_LEFT + button->button - SDL_BUTTON_LEFT;
        for (int i = 0; i < KEYBOARD_DEVICES; i++) {
            device_set_button(&input->devices.slots[i], key, down && input->aiming);
        }
        if (mouse_is_keys(input)) {
            return down && on_mouse_key(input, key, event);
        }
    }
    if (button->button == SDL_BUTTON_LEFT) {
        return on_pointer(input, down ? INPUT_CLICK : INPUT_RELEASE, button->x, button->y, event);
    }
    return down && button->button == SDL_BUTTON_RIGHT &&
           on_pointer(input, INPUT_OTHER_CLICK, button->x, button->y, event);
}

static bool on_wheel(Input *input, const SDL_MouseWheelEvent *wheel, InputEvent *event) {
    if (mouse_is_keys(input)) {
        return wheel->y != 0 && on_mouse_key(input, wheel->y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN, event);
    }
    input->mouse_look.notches += wheel->y;
    on_pointer(input, INPUT_SCROLL, wheel->mouseX, wheel->mouseY, event);
    event->notches = wheel->y;
    return true;
}

static bool on_drop(Input *input, char *path, InputEvent *event) {
    SDL_free(input->dropped);
    input->dropped = path;
    *event = (InputEvent){.type = INPUT_DROP, .path = path};
    return true;
}

static bool on_window(Input *input, const SDL_WindowEvent *window, InputEvent *event) {
    if (window->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        input->devices.muted = false;
    }
    if (window->event != SDL_WINDOWEVENT_FOCUS_LOST) {
        return false;
    }
    input->devices.muted = true;
    devices_forget_taps(&input->devices);
    devices_stop_motors(&input->devices);
    for (int i = 0; i < KEYBOARD_DEVICES; i++) {
        SDL_zeroa(input->devices.slots[i].down);
    }
    *event = (InputEvent){.type = INPUT_INTERRUPTION};
    return true;
}

static bool translate(Input *input, const SDL_Event *raw, InputEvent *event) {
    switch (raw->type) {
    case SDL_QUIT:
        *event = (InputEvent){.type = INPUT_QUIT};
        return true;
    case SDL_WINDOWEVENT:
        return on_window(input, &raw->window, event);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return on_key(input, &raw->key, event);
    case SDL_TEXTINPUT:
        return on_text(raw->text.text, event);
    case SDL_MOUSEWHEEL:
        return on_wheel(input, &raw->wheel, event);
    case SDL_MOUSEMOTION:
        return on_motion(input, &raw->motion, event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return on_mouse_button(input, &raw->button, event);
    case SDL_DROPFILE:
        return on_drop(input, raw->drop.file, event);
    default:
        return controllers_translate(input, raw, event);
    }
}

bool input_next(Input *input, InputEvent *event) {
    bool found = false;
    for (SDL_Event raw; !found && SDL_PollEvent(&raw);) {
        found = translate(input, &raw, event);
    }
    if (!found && !controllers_repeat(input, event)) {
        return false;
    }
    event->player = devices_player_of(&input->devices, event->device);
    return true;
}

bool input_is_away(const Input *input) {
    return input->devices.muted;
}

bool input_uses_pad(const Input *input) {
    return input->devices.last_used != DEVICE_KEYBOARD;
}

ControlName input_name(const Input *input, Control control) {
    return devices_name_on(&input->devices, input->devices.last_used, control);
}

void input_set_driving(Input *input, bool driving) {
    if (driving == input->driving) {
        return;
    }
    input->driving = driving;
    SDL_ShowCursor(driving ? SDL_DISABLE : SDL_ENABLE);
    if (driving) {
        SDL_StopTextInput();
    } else {
        SDL_StartTextInput();
        devices_stop_motors(&input->devices);
    }
}

void input_set_aiming(Input *input, bool aiming) {
    aiming &= !input->devices.muted;
    if (aiming != input->aiming) {
        input->aiming = aiming;
        SDL_SetRelativeMouseMode(aiming);
        piloting_forget_turns(&input->devices);
    }
}

void input_listen(Input *input, int device) {
    input->listens_to_mouse = false;
    input->listening = device;
    rebind_watch_axes(&input->devices);
}

void input_listen_to_mouse(Input *input) {
    input->listens_to_mouse = input->listening < KEYBOARD_DEVICES;
}

void input_calibrate(Input *input) {
    input->calibrating = true;
    rebind_watch_axes(&input->devices);
}

void input_stop_listening(Input *input) {
    input->listening = NO_DEVICE;
    input->calibrating = false;
}

void input_forget_taps(Input *input) {
    devices_forget_taps(&input->devices);
}

static float axis_of(const Device *device, Control negative, Control positive) {
    return device_level(device, positive) - device_level(device, negative);
}

static float stick_of(const Device *device, SDL_GameControllerAxis axis) {
    return device->pad ? device_source_level(device, (InputSource){SOURCE_AXIS_HIGH, axis}, 0) -
                             device_source_level(device, (InputSource){SOURCE_AXIS_LOW, axis}, 0)
                       : 0;
}

Look input_take_look(Input *input) {
    Look look = input->mouse_look;
    input->mouse_look = (Look){0};
    for (int i = 0; i < MAX_DEVICES && !input->devices.muted; i++) {
        const Device *device = &input->devices.slots[i];
        // A wheel that was left turned would spin the camera.
        if (device->connected &&
            (device->profile->kind != DEVICE_JOYSTICK || i == input->devices.last_used)) {
            look.held.x +=
                axis_of(device, CONTROL_LEFT, CONTROL_RIGHT) + stick_of(device, SDL_CONTROLLER_AXIS_LEFTX);
            look.held.y +=
                axis_of(device, CONTROL_DOWN, CONTROL_UP) - stick_of(device, SDL_CONTROLLER_AXIS_LEFTY);
            look.zoom += axis_of(device, CONTROL_ZOOM_OUT, CONTROL_ZOOM_IN);
        }
    }
    look.held = glms_vec2_clamp(look.held, -1, 1);
    look.zoom = clamp(look.zoom, -1, 1);
    return look;
}
