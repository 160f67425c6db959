// Changing bindings and calibration, by rules that never leave one button with two meanings at once, or a
// player with no way through the menus.
#pragma once

#include "core/error.h"
#include "platform/devices.h"

// One of an action's bindings on one device.
typedef struct {
    int device, action, slot;
} Binding;

// Finds another action that has the source and is heeded at the same time. On a keyboard it may be the other
// half's.
bool rebind_find_rival(const Devices *devices, Binding binding, InputSource source, Binding *rival);
// Whether rebind_set would succeed.
bool rebind_allows(const Devices *devices, Binding binding, InputSource source, Error *error);
// What the first rival would be given in exchange for the source, if anything.
InputSource rebind_exchange(const Devices *devices, Binding binding, InputSource source);
// Takes the source from its rivals, and gives one of them the old source in exchange where that is free.
// SOURCE_NONE clears the binding. A refusal changes nothing.
bool rebind_set(Devices *devices, Binding binding, InputSource source, Error *error);
// The keyboard and its halves are restored together, or a default of one could be a key of another.
void rebind_restore(Devices *devices, int device);

// Forgets how far the axes have moved. What follows is measured from here.
void rebind_watch_axes(Devices *devices);
// The end of an axis that has been pushed well away from where it was, if it has.
InputSource rebind_pushed_axis(const Device *device, int axis);
// Notes, for an axis that was never calibrated, whether it rested at an end or in the middle.
void rebind_guess_travel(Device *device, InputSource source);

// The axis of any joystick that has been furthest from where it is now, which is taken to be at rest.
typedef struct {
    int device;
    InputSource source; // SOURCE_NONE if none has gone far enough and come back
    int rest, end;
} Stroke;

Stroke rebind_longest_stroke(const Devices *devices);
// Calibrates the axis by the stroke, and makes it the only axis of its device for that control.
void rebind_calibrate(Devices *devices, Stroke stroke, Control control);
