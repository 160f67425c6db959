// How frequencies are shown: their colours and their symbols.
#pragma once

#include "level/frequency_symbol.h"
#include "ui/painter.h"
#include "view/tuning.h"

Colour frequency_colour(Taste taste, Frequency frequency);
// Its symbol, filled.
void frequency_draw_symbol(Painter *painter, Frequency frequency, vec2s centre, float radius, Colour colour);
