// The table of a round's results.
#pragma once

#include "sim/mode.h"
#include "ui/style.h"

typedef struct {
    int gained; // in this round
    int total;  // below 0 for a seat that keeps none
} SeatPoints;

// Takes as much of `room` as the field needs, from the top. The rows of the `own` seats stand out.
// `points` are by seat, and may be null. For pods, who wins takes the place of the title.
void standings_draw(Painter *painter, Rect room, const World *world, const Standing rows[MAX_SEATS],
                    Seats own, const char *title, const SeatPoints *points);

// "12", or "$1,250".
Phrase phrase_measure(Measure measure, int32_t value);
