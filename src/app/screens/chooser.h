// The mode, the car, the track and the rules of the next solo round.
#pragma once

#include "app/app.h"

// Where the number of laps is kept: a track from a file has its own.
int *chooser_laps(App *app);
// The limit of a round in the chosen mode, as the player has set it, or 0 for none.
int chooser_seconds(const App *app);
