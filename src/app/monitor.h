// The window's mode as a preference: restored at the start, tried before it is kept, and remembered when the
// player changes it by other means.
#pragma once

#include "app/preferences.h"

#define MONITOR_TRIAL_S 12.0f

typedef struct {
    Window *window;  // borrowed
    WindowSize seen; // what was drawable when the mode was last looked at
    WindowMode before;
    float trial_left_s; // until `before` comes back; 0 when nothing is being tried
} Monitor;

// The saved mode, as a window or as a full screen: each has a size of its own.
WindowMode monitor_preferred(const Preferences *preferences, bool fullscreen);
// Applies it. `keeps_shape` leaves the window as it was opened, but for vsync.
bool monitor_start(Monitor *monitor, Window *window, const Preferences *preferences, bool keeps_shape,
                   Error *error);

bool monitor_try(Monitor *monitor, WindowMode mode, Error *error);
void monitor_keep(Monitor *monitor, Preferences *preferences);
bool monitor_revert(Monitor *monitor, Error *error);
// Once a frame.
bool monitor_follow(Monitor *monitor, Preferences *preferences, float elapsed_s, Error *error);
