// The high scores: trophies, scoreboards and the favourite seeds, to browse and to race from.
#pragma once

#include "app/app.h"

extern const Screen records_screen;

// Forgets what was listed, if anything, so that the next visit reads the files again.
void records_close(App *app);
