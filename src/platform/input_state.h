// What input.c and input_controllers.c share. Nothing outside them includes it.
#pragma once

#include "core/arena.h"
#include "platform/input.h"

#include <SDL.h>

enum { NO_DEVICE = -1 };
#define REPEATING (CONTROLS_ARROWS | CONTROL_ERASE | CONTROL_DELETE)

struct Input {
    Arena arena;
    const Window *window;
    Devices devices;
    InputEvent repeat; // of the last press on a pad or a wheel; keys repeat by themselves
    uint64_t repeat_at_ms;
    int listening; // a device, or NO_DEVICE
    Look mouse_look;
    char *dropped; // the last path, which SDL allocated
    bool driving, calibrating, aiming;
    bool listens_to_mouse;
};

// Whether input_listen is waiting for this press, and the event that ends the wait.
bool input_awaits(const Input *input, int device, InputSource source);
bool input_answer(Input *input, InputSource source, InputEvent *event);

// Both return whether they have made an event.
bool controllers_translate(Input *input, const SDL_Event *raw, InputEvent *event);
bool controllers_repeat(Input *input, InputEvent *event);
