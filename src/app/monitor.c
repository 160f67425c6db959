#include "app/monitor.h"

#include <string.h>

// The switch itself may take seconds, in which the player sees nothing.
#define LONGEST_COUNTED_FRAME_S 1.0f

WindowMode monitor_preferred(const Preferences *preferences, bool fullscreen) {
    const int *values = preferences->values;
    WindowMode mode = {.fullscreen = fullscreen,
                       .no_vsync = !values[PREFER_VSYNC],
                       .display = values[PREFER_DISPLAY],
                       .size = {values[fullscreen ? PREFER_SCREEN_WIDTH : PREFER_WINDOW_WIDTH],
                                values[fullscreen ? PREFER_SCREEN_HEIGHT : PREFER_WINDOW_HEIGHT]}};
    memcpy(mode.display_name, preferences->texts.display, sizeof mode.display_name);
    return mode;
}

static bool apply(Monitor *monitor, WindowMode mode, Error *error) {
    bool applied = window_apply(monitor->window, mode, error);
    monitor->seen = window_drawable_size(monitor->window);
    return applied;
}

bool monitor_start(Monitor *monitor, Window *window, const Preferences *preferences, bool keeps_shape,
                   Error *error) {
    *monitor = (Monitor){.window = window, .seen = window_drawable_size(window)};
    WindowMode mode = monitor_preferred(preferences, preferences->values[PREFER_FULLSCREEN]);
    window_set_vsync(window, !mode.no_vsync);
    bool never_chosen = !mode.fullscreen && mode.size.width == 0 && !mode.display_name[0];
    return keeps_shape || never_chosen || apply(monitor, mode, error);
}

bool monitor_try(Monitor *monitor, WindowMode mode, Error *error) {
    monitor->before = window_mode(monitor->window);
    if (!apply(monitor, mode, error)) {
        monitor_revert(monitor, &(Error){0}); // the first fault is the one to tell
        return false;
    }
    monitor->trial_left_s = MONITOR_TRIAL_S;
    return true;
}

void monitor_keep(Monitor *monitor, Preferences *preferences) {
    WindowMode mode = window_mode(monitor->window);
    int *values = preferences->values;
    values[PREFER_FULLSCREEN] = mode.fullscreen;
    values[PREFER_DISPLAY] = min_int(mode.display, MAX_DISPLAYS - 1);
    values[mode.fullscreen ? PREFER_SCREEN_WIDTH : PREFER_WINDOW_WIDTH] =
        min_int(mode.size.width, LONGEST_SIDE);
    values[mode.fullscreen ? PREFER_SCREEN_HEIGHT : PREFER_WINDOW_HEIGHT] =
        min_int(mode.size.height, LONGEST_SIDE);
    memcpy(preferences->texts.display, mode.display_name, sizeof mode.display_name);
    monitor->seen = window_drawable_size(monitor->window);
    monitor->trial_left_s = 0;
}

bool monitor_revert(Monitor *monitor, Error *error) {
    monitor->trial_left_s = 0;
    return apply(monitor, monitor->before, error);
}

bool monitor_follow(Monitor *monitor, Preferences *preferences, float elapsed_s, Error *error) {
    if (monitor->trial_left_s > 0) {
        monitor->trial_left_s -= fminf(elapsed_s, LONGEST_COUNTED_FRAME_S);
        return monitor->trial_left_s > 0 || monitor_revert(monitor, error);
    }
    WindowSize size = window_drawable_size(monitor->window);
    if (size.width != monitor->seen.width || size.height != monitor->seen.height) {
        monitor_keep(monitor, preferences);
    }
    return true;
}
