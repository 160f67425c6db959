// What a round came to for the people in front of this window, in any mode.
#pragma once

#include "app/app.h"

// Their seats; none for a spectator.
Seats outcome_own_seats(const App *app);

typedef struct {
    const char *caption;
    const char *remark; // under the result of somebody who is alone; may be null
    bool lists_laps;
} Outcome;

// Down from the top of the screen's left column. Returns how far it reached.
float outcome_draw(App *app, float width, const Standing standings[MAX_SEATS], Outcome outcome);
