// Files that come from outside: dropped on the window, or named by `edit` and `replay`.
#pragma once

#include "app/app.h"

// Opens it where it belongs, or says why not. It never ends a network game or a session in the editor.
void drop_open(App *app, const char *path);

// Whether the file that the verb names, if any, can be opened. It needs no window.
bool drop_check_argument(const Options *options, Error *error);
