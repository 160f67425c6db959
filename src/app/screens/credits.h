// What the game is made with, and every licence in full.
#pragma once

#include "app/screens/screens.h"
#include "ui/list.h"

// Zero is the game's own licence, from the top.
typedef struct {
    ListState works, lines;
} Credits;

// Returns whether the player is leaving.
bool credits_run(App *app, Credits *credits);
