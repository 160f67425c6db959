#include "platform/input.h"

#include "core/arena.h"
#include "platform/pads.h"

#include <SDL.h>

enum { REPEAT_DELAY_MS = 400, REPEAT_EVERY_MS = 90 };
#define REPEATING (CONTROL_UP | CONTROL_DOWN | CONTROL_LEFT | CONTROL_RIGHT | CONTROL_ERASE | CONTROL_DELETE)

struct Input {
    Arena arena;
    const Window *window;
    Pads pads;
    const Pad *pad_in_use;            // null while it is the keyboard or the mouse
    Controls keys[SDL_NUM_SCANCODES]; // what each key is holding down
    Controls tapped;
    Controls pad_repeat; // keys repeat by themselves
    uint64_t pad_repeat_at_ms;
    Look mouse_look;
    char *dropped; // the last path, which SDL allocated
    bool away, driving;
};

Input *input_create(const Window *window) {
    Arena arena = {0};
    Input *input = ARENA_NEW(&arena, Input);
    input->arena = arena;
    input->window = window;
    // With no window manager SDL may never see the focus arrive; `away` is set only when it sees it leave.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        log_line("gamepads will not work: %s", SDL_GetError());
    }
    return input;
}

void input_free(Input *input) {
    for (int i = 0; i < MAX_PADS; i++) {
        pads_unplug(&input->pads.slots[i]);
    }
    SDL_free(input->dropped);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    arena_free(&input->arena);
}

static bool press(Input *input, Controls controls, InputEvent *event) {
    input->tapped |= controls;
    *event = (InputEvent){.type = INPUT_PRESS, .controls = controls};
    return controls != 0;
}

static bool on_text(const char *text, InputEvent *event) {
    *event = (InputEvent){.type = INPUT_TEXT};
    SDL_utf8strlcpy(event->text, text, sizeof event->text);
    return true;
}

static bool on_key(Input *input, const SDL_KeyboardEvent *key, InputEvent *event) {
    if (key->state == SDL_PRESSED && key->keysym.sym == SDLK_v && key->keysym.mod & KMOD_CTRL) {
        char *pasted = SDL_GetClipboardText();
        on_text(pasted, event);
        SDL_free(pasted);
        return true;
    }
    Controls controls = key->state == SDL_PRESSED ? controls_of_key(key->keysym.scancode) : 0;
    input->keys[key->keysym.scancode] = controls;
    if (key->state == SDL_PRESSED) {
        input->pad_in_use = NULL;
        input->away = false;
    }
    bool pressed = press(input, key->repeat ? controls & REPEATING : controls, event);
    event->types = controls_key_types(key->keysym.scancode);
    SDL_Keycode sign = key->keysym.sym;
    bool has_sign = key->state == SDL_PRESSED && (sign == SDLK_TAB || (sign >= ' ' && sign <= '~'));
    event->key = (char)(has_sign ? sign : 0);
    event->ctrl = key->keysym.mod & KMOD_CTRL;
    event->shift = key->keysym.mod & KMOD_SHIFT;
    return pressed || has_sign;
}

static bool on_pointer(Input *input, InputEventType type, int x, int y, InputEvent *event) {
    input->pad_in_use = NULL;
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

static bool on_motion(Input *input, const SDL_MouseMotionEvent *motion, InputEvent *event) {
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
    input->away &= !down;
    if (button->button == SDL_BUTTON_LEFT) {
        return on_pointer(input, down ? INPUT_CLICK : INPUT_RELEASE, button->x, button->y, event);
    }
    return down && button->button == SDL_BUTTON_RIGHT &&
           on_pointer(input, INPUT_OTHER_CLICK, button->x, button->y, event);
}

static bool on_wheel(Input *input, const SDL_MouseWheelEvent *wheel, InputEvent *event) {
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
        input->away = false;
    }
    if (window->event != SDL_WINDOWEVENT_FOCUS_LOST) {
        return false;
    }
    input->away = true;
    input->tapped = 0;
    SDL_zeroa(input->keys);
    *event = (InputEvent){.type = INPUT_INTERRUPTION};
    return true;
}

static bool on_pad_change(Input *input, const Pad *pad, Controls pressed, InputEvent *event) {
    if (input->away) {
        return false;
    }
    if (pressed || pad->throttle > 0 || pad->brake > 0) {
        input->pad_in_use = pad;
    }
    if (pressed) {
        input->pad_repeat = pressed & REPEATING;
        input->pad_repeat_at_ms = SDL_GetTicks64() + REPEAT_DELAY_MS;
    }
    return press(input, pressed, event);
}

static bool on_pad_button(Input *input, const SDL_ControllerButtonEvent *button, InputEvent *event) {
    Pad *pad = pads_find(&input->pads, button->which);
    return pad && on_pad_change(input, pad, pad_set_button(pad, button->button, button->state), event);
}

static bool on_pad_axis(Input *input, const SDL_ControllerAxisEvent *axis, InputEvent *event) {
    Pad *pad = pads_find(&input->pads, axis->which);
    return pad && on_pad_change(input, pad, pad_set_axis(pad, axis->axis, axis->value), event);
}

static bool on_pad_removed(Input *input, SDL_JoystickID id, InputEvent *event) {
    Pad *pad = pads_find(&input->pads, id);
    if (!pad) {
        return false;
    }
    pads_unplug(pad);
    if (pad != input->pad_in_use) {
        return false;
    }
    input->pad_in_use = NULL;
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
    case SDL_CONTROLLERDEVICEADDED:
        pads_plug(&input->pads, raw->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        return on_pad_removed(input, raw->cdevice.which, event);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return on_pad_button(input, &raw->cbutton, event);
    case SDL_CONTROLLERAXISMOTION:
        return on_pad_axis(input, &raw->caxis, event);
    default:
        return false;
    }
}

static bool repeat_pad(Input *input, InputEvent *event) {
    if (!input->pad_in_use || input->away || SDL_GetTicks64() < input->pad_repeat_at_ms) {
        return false;
    }
    input->pad_repeat_at_ms = SDL_GetTicks64() + REPEAT_EVERY_MS;
    return press(input, input->pad_repeat & pad_held(input->pad_in_use), event);
}

bool input_next(Input *input, InputEvent *event) {
    for (SDL_Event raw; SDL_PollEvent(&raw);) {
        if (translate(input, &raw, event)) {
            return true;
        }
    }
    return repeat_pad(input, event);
}

bool input_is_away(const Input *input) {
    return input->away;
}

bool input_uses_pad(const Input *input) {
    return input->pad_in_use != NULL;
}

ControlName input_name(const Input *input, Control control) {
    return input->pad_in_use ? controls_button_name(control, input->pad_in_use->type)
                             : controls_key_name(control);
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
    }
}

static Driving driving_with(const Input *input, Controls held) {
    Driving driving = {0};
    if (input->away) {
        return driving;
    }
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        held |= input->keys[key];
    }
    for (const Pad *pad = input->pads.slots; pad < input->pads.slots + MAX_PADS; pad++) {
        held |= pad_held(pad);
        driving.steer += pad_steer(pad);
        driving.throttle = fmaxf(driving.throttle, pad->throttle);
        driving.brake = fmaxf(driving.brake, pad->brake);
    }
    int key_steer = !!(held & CONTROL_STEER_LEFT) - !!(held & CONTROL_STEER_RIGHT);
    return (Driving){
        .steer = clamp(driving.steer + key_steer, -1, 1),
        .throttle = held & CONTROL_THROTTLE ? 1 : driving.throttle,
        .brake = held & CONTROL_BRAKE ? 1 : driving.brake,
        .handbrake = held & CONTROL_HANDBRAKE,
        .reset = held & CONTROL_RESET,
    };
}

Driving input_held(const Input *input) {
    return driving_with(input, 0);
}

Driving input_held_or_tapped(const Input *input) {
    return driving_with(input, input->tapped);
}

void input_forget_taps(Input *input) {
    input->tapped = 0;
}

static float axis_of(Controls held, Control negative, Control positive) {
    return !!(held & positive) - !!(held & negative);
}

Look input_take_look(Input *input) {
    Look look = input->mouse_look;
    input->mouse_look = (Look){0};
    if (input->away) {
        return look;
    }
    Controls held = 0;
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        held |= input->keys[key];
    }
    for (const Pad *pad = input->pads.slots; pad < input->pads.slots + MAX_PADS; pad++) {
        held |= pad_held(pad) & ~pad->stick_arrow;
        look.held = glms_vec2_add(look.held, v2(pad->stick_x, -pad->stick_y));
    }
    look.held = v2(clamp(look.held.x + axis_of(held, CONTROL_LEFT, CONTROL_RIGHT), -1, 1),
                   clamp(look.held.y + axis_of(held, CONTROL_DOWN, CONTROL_UP), -1, 1));
    look.zoom = axis_of(held, CONTROL_ZOOM_OUT, CONTROL_ZOOM_IN);
    return look;
}
