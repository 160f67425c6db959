// What the screens call things, which follows from a mode's table.
#pragma once

#include "sim/mode.h"

// The nouns are in small letters.
typedef struct {
    const char *round, *place, *a_place, *vehicle;
    const char *again; // on the button for another round
} Wording;

const Wording *wording_of(const Mode *mode);
