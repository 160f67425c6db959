// The player's round, which the screens from loading to the results pass between them.
#pragma once

#include "app/app.h"

// Starts loading the chosen race, in place of any other.
void round_load(App *app);
// To the countdown: of the round that has just loaded, or of the same one again.
void round_begin(App *app);
void round_restart(App *app);

// Loads a copy of `track` for the player to drive alone, setting no records. The pause key, the pause screen
// and the finish all lead back to `returns_to`.
void round_test_drive(App *app, const Track *track, const Screen *returns_to);
// Out of a solo round: to where a test drive came from, or else to the main menu.
void round_leave(App *app);
// Where the solo round is.
Course *round_course(App *app);

// Whether a script is waiting for the round, whose end is then the end of the process.
bool round_is_scripted(const App *app);
// Whether the player has no car in it, having joined a network game late.
bool round_is_watched(const App *app);

void round_advance(App *app, double elapsed_s);
bool round_draw_scene(App *app);
void round_draw_hud(App *app);
// The HUD, and the controls that work while driving.
void round_interface(App *app);
