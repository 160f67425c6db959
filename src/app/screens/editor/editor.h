// The track editor, as the other screens see it. While it is open, or on a test drive, `app->workshop` is
// set.
#pragma once

#include "app/app.h"

// Goes to the editor, with the file at `path`, or with a blank page if that is null. A file that cannot be
// read is reported there. It also takes the files that are dropped on it, by itself.
void editor_open(App *app, const char *path);
// Whether the window may close now. If not, the editor asks about the unsaved changes, from a test drive too,
// and sets `app->quitting` itself if the answer allows.
bool editor_may_quit(App *app);
// For app_close, while the display is still open. Unsaved changes are kept for the next opening to offer.
// It does nothing if the editor is not open.
void editor_close(App *app);
