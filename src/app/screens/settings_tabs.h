// The rows of the Options, tab by tab.
#pragma once

#include "app/screens/parts.h"

enum { SETTINGS_MOST_SIZES = MAX_RESOLUTIONS + 12 };

// Lays out the strip of tabs at the top of `room`, and the chosen tab's rows under it.
void settings_run_tabs(App *app, Rect room);

// What the window could be on its present display, largest first. Returns how many.
int settings_list_sizes(const Window *window, WindowSize sizes[SETTINGS_MOST_SIZES]);
Phrase settings_name_size(WindowSize size);
// Changes the window, and asks the player whether to keep it so.
void settings_try(App *app, WindowMode mode);
