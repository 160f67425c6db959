// The gamepads that are plugged in, as their events have left them. Used only by input.c.
#pragma once

#include "platform/controls.h"

enum { MAX_PADS = 8 };

typedef struct {
    void *handle; // null if the slot is free
    int32_t id;
    int type;
    uint32_t buttons;                        // bit n is button n
    Controls stick_arrow;                    // the way the stick points in a menu, if any
    float stick_x, stick_y, throttle, brake; // past their dead zones, from -1 or 0 to 1
} Pad;

typedef struct {
    Pad slots[MAX_PADS];
} Pads;

void pads_plug(Pads *pads, int device_index);
void pads_unplug(Pad *pad);
// Null for a pad that is not open.
Pad *pads_find(Pads *pads, int32_t id);

// Both return the controls that this has pressed.
Controls pad_set_button(Pad *pad, int button, bool down);
Controls pad_set_axis(Pad *pad, int axis, int16_t value);
Controls pad_held(const Pad *pad);
// Positive is left. Finer near the middle than at the ends.
float pad_steer(const Pad *pad);
