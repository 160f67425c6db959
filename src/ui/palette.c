#include "ui/palette.h"

#include <assert.h>

typedef struct {
    uint32_t usual, safe;
} Pair;

// The safe colours of a group differ in lightness as well as in hue.
static const Pair tones[TONE_COUNT] = {
    [TONE_GAIN] = {0x58e28c, 0x4aa8ff},       [TONE_CAUTION] = {0xffc42e, 0xfff6c8},
    [TONE_LOSS] = {0xff8070, 0xff8a1e},       [TONE_WARNING] = {0xff5460, 0xff9a2e},
    [TONE_BRONZE] = {0xdb8a4e, 0xb0602c},     [TONE_SILVER] = {0xd5dcea, 0xb4d4ff},
    [TONE_GOLD] = {0xffc42e, 0xffe040},       [TONE_SIGNAL] = {0xff4a4a, 0xe0560c},
    [TONE_SIGNAL + 1] = {0x3ee07a, 0xffffff}, [TONE_SIGNAL + 2] = {0x3e8cff, 0x2458f0},
    [TONE_SIGNAL + 3] = {0xffd23e, 0xffd820}, [TONE_SIGNAL + 4] = {0xe05cff, 0x50c0f0},
};

// Warm, cool and grey, each in four steps of lightness.
static const Pair paints[PALETTE_PAINTS] = {
    {0xe5322d, 0x8f2408}, {0xff7a1a, 0xe06c00}, {0xffc61a, 0xffd000}, {0xa6e22e, 0xfff59a},
    {0x14a864, 0x2f6660}, {0x19c8d2, 0x8fd4ff}, {0x1f6fff, 0x2a84ff}, {0x7a4dff, 0x2a1cb8},
    {0xff4fa3, 0xa85a9c}, {0xf2f2ee, 0xffffff}, {0x8d97a5, 0xa0a0a0}, {0x23262e, 0x16171c},
};

Colour palette_colour(Taste taste, PaletteTone tone) {
    assert(tone < TONE_COUNT);
    return colour_from_hex(taste.colour_safe ? tones[tone].safe : tones[tone].usual);
}

uint32_t palette_paint(Taste taste, uint32_t paint) {
    for (int i = 0; i < PALETTE_PAINTS && taste.colour_safe; i++) {
        if (paints[i].usual == paint) {
            return paints[i].safe;
        }
    }
    return paint;
}
