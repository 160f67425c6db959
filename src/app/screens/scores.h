// The results of a network round, with its points and the running totals.
#pragma once

#include "app/app.h"

// All of that screen that takes no input. Returns the room for a row of buttons under the outcome.
Rect scores_draw(App *app);
