// Keyboard, mouse, pads and wheels: events in the order in which they happened, and what is being held.
#pragma once

#include "platform/devices.h"
#include "platform/window.h"

typedef struct Input Input;

// Borrows the window. Pads may come and go at any time.
Input *input_create(const Window *window);
void input_free(Input *input);
// The players and their devices. The calls below that name no player are for the first.
Devices *input_devices(Input *input);

typedef enum {
    INPUT_PRESS, // the arrows and erasing repeat while they are held
    INPUT_TEXT,  // typed or pasted
    INPUT_POINT,
    INPUT_CLICK,       // the left button went down
    INPUT_RELEASE,     // and came up
    INPUT_OTHER_CLICK, // the right button went down
    INPUT_SCROLL,
    INPUT_DROP,         // a file was dropped on the window
    INPUT_INTERRUPTION, // the window lost the focus, or a device that somebody plays with was unplugged
    INPUT_SOURCE,       // what input_listen was waiting for
    INPUT_QUIT,
} InputEventType;

typedef struct {
    InputEventType type;
    Controls controls;
    int device; // its slot; the mouse counts as the keyboard
    int player; // who holds that, or NO_PLAYER
    int half;   // of the keyboard, that a key is on: DEVICE_LEFT_KEYS or DEVICE_RIGHT_KEYS
    InputSource source;
    bool repeated; // the key or button has been held since an earlier press
    bool types;    // the key that was pressed also writes, so its INPUT_TEXT may be next
    // For shortcuts: the small letter or sign on the key in the player's layout, or a tab; otherwise 0. A key
    // that has one is reported even if it stands for no control.
    char key;
    bool ctrl, shift;
    vec2s pointer_px;
    bool panning;     // the pointer moved with the middle or right button down
    float notches;    // of a scroll; positive is away from the player
    const char *path; // of a dropped file; valid until the next input_next
    char text[256];
} InputEvent;

// Takes the next event. Call it every frame until it returns false.
bool input_next(Input *input, InputEvent *event);

// Whether another window has the focus.
bool input_is_away(const Input *input);
// Whether a pad or a wheel was used last, and so is what prompts should show.
bool input_uses_pad(const Input *input);
ControlName input_name(const Input *input, Control control);

// While driving there is no pointer, and no input method to swallow keys. Leaving it stops every motor.
void input_set_driving(Input *input, bool driving);

// While aiming, the window holds the mouse: its moves turn the aim, and its buttons and wheel are keys.
void input_set_aiming(Input *input, bool aiming);

// The next button or axis of this device comes as an INPUT_SOURCE, and does nothing else. Esc and Start still
// pause, so that they can cancel.
void input_listen(Input *input, int device);
// After that, for keys: the mouse's buttons and wheel will do too.
void input_listen_to_mouse(Input *input);
// While wheels and pedals are being calibrated, their axes press nothing.
void input_calibrate(Input *input);
// Ends either.
void input_stop_listening(Input *input);

// Forgets what has been pressed and let go again, which devices_held_or_tapped counts.
void input_forget_taps(Input *input);

// What moves a free camera.
typedef struct {
    vec2s held;    // by keys or a stick, from -1 to 1; positive is right and up
    float zoom;    // likewise; positive is in
    vec2s drag_px; // with the mouse's left button down; positive is right and down
    float notches; // of its wheel; positive is in
} Look;

// The mouse's part is what it has done since the last call.
Look input_take_look(Input *input);
