// The mode, the car, the track and the rules of the next solo round.
#pragma once

#include "app/app.h"

// A length that was chosen for another mode is forgotten.
void chooser_set_mode(App *app, int mode);
// Sets the mode, the weather, the twists and the length, so that the round counts for the contest's board.
void chooser_set_contest(App *app, Contest contest);

// Where the number of laps is kept: a track from a file has its own.
int *chooser_laps(App *app);
// The limit of a round in the chosen mode, as the player has set it, or 0 for none.
int chooser_seconds(const App *app);
