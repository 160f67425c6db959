// From the player's hands to the game's commands.
#pragma once

#include "app/game.h"
#include "platform/input.h"

// Advances the game by one frame's time. A key that was pressed and let go within the frame acts for a
// moment: neither lost between two ticks, nor held for the whole of a slow frame.
void driving_advance(Game *game, Input *input, double elapsed_s);
