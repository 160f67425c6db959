// The shape that goes with each frequency's colour, wherever that is shown.
#pragma once

#include "core/maths.h"
#include "level/frequency.h"

enum { SYMBOL_MAX_CORNERS = 20 };

// Anticlockwise with y up, and about 1 from the origin, which sees every corner: fill it as a fan from there.
typedef struct {
    vec2s corners[SYMBOL_MAX_CORNERS];
    int count;
} FrequencySymbol;

// White is a hexagon, red a triangle, yellow a star, green a circle, purple a diamond and blue a square.
FrequencySymbol frequency_symbol(Frequency frequency);
