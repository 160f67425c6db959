// What the players of a network game say, and the server's notices among it.
#pragma once

#include "app/app.h"

// The newest lines that fit, from the bottom of `room`.
void chat_draw_log(App *app, Rect room);
// The same over a round: each line on glass of its own, and only for a while unless the player is writing.
void chat_draw_recent(App *app, Rect room);
// Returns whether a line was sent.
bool chat_entry(App *app, Rect rect);
