// An Input with a hidden window, for one test.
#pragma once

#include "platform/input.h"
#include "support/hands.h"
#include "support/keep_driver.h"

typedef struct {
    Window *window;
    Input *input;
} Desk;

// What came of the events that were waiting.
typedef struct {
    Controls pressed;
    int presses, interruptions;
    InputEvent last;
} Heard;

static inline Heard hear(Input *input) {
    Heard heard = {0};
    for (InputEvent event; input_next(input, &event);) {
        heard.last = event;
        heard.pressed |= event.controls;
        heard.presses += event.type == INPUT_PRESS;
        heard.interruptions += event.type == INPUT_INTERRUPTION;
    }
    return heard;
}

static inline Driving held(Input *input) {
    hear(input);
    return devices_held(input_devices(input), 0);
}

static inline int open_desk(void **state) {
    static Desk desk;
    Error error;
    desk.window = window_open((WindowDesc){64, 64, .hidden = true}, &error);
    assert_non_null(desk.window);
    desk.input = input_create(desk.window);
    hear(desk.input);
    *state = &desk;
    return 0;
}

static inline int close_desk(void **state) {
    Desk *desk = *state;
    input_free(desk->input);
    window_close(desk->window);
    return 0;
}

static inline Input *input_of(void **state) {
    return ((Desk *)*state)->input;
}

#define AT_A_DESK(test) cmocka_unit_test_setup_teardown(test, open_desk, close_desk)
