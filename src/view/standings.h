// The table of a round's results.
#pragma once

#include "sim/mode.h"
#include "ui/style.h"

// Takes as much of `room` as the field needs, from the top. The row of `seat` stands out.
// With `totals`, which are by seat and below 0 for a seat that has none, it shows points too.
void standings_draw(Painter *painter, Rect room, const World *world, const Standing rows[MAX_SEATS], int seat,
                    const char *title, const int *totals);

// "12", or "$1,250".
Phrase phrase_measure(Measure measure, int32_t value);
