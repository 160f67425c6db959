// The replay viewer, and the list of the player's saved replays.
#pragma once

#include "app/app.h"

// Each goes to the viewer, which returns to `back`. It has a stage of its own, and leaves the app's alone.
// A file that cannot be read changes nothing, and the error names it and the cause.
bool cinema_open_file(App *app, const char *path, const Screen *back, Error *error);
// Shows a copy of the game's round so far, and offers to save it.
void cinema_open_round(App *app, Game *game, const Screen *back);
// Saves the game's round so far among the player's replays, and says so.
void cinema_save_round(App *app, Game *game);
// What is to be heard while the viewer is open, or else null.
Stage *cinema_stage(App *app);

// The list. It returns to the main menu.
extern const Screen replays_screen;
