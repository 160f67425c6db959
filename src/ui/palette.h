// The colours that mean something, each in a usual form and a form for colour-blind players.
#pragma once

#include "render/overlay.h"
#include "render/taste.h"

enum { PALETTE_SIGNALS = 5, PALETTE_PAINTS = 12 };

typedef enum {
    TONE_GAIN,
    TONE_CAUTION,
    TONE_LOSS,
    TONE_WARNING,
    TONE_BRONZE,
    TONE_SILVER,
    TONE_GOLD,
    TONE_SIGNAL, // the first of PALETTE_SIGNALS that need only differ, for beacons, teams and the like
    TONE_COUNT = TONE_SIGNAL + PALETTE_SIGNALS
} PaletteTone;

Colour palette_colour(Taste taste, PaletteTone tone);
// How a car's paint (0xRRGGBB) is shown. Whatever is saved or sent keeps the paint itself.
uint32_t palette_paint(Taste taste, uint32_t paint);
