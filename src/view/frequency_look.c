#include "view/frequency_look.h"

#include "ui/palette.h"

static const uint32_t white = 0xe4eeff;
static const int signals[FREQUENCY_COUNT] = {[FREQUENCY_RED] = 0,
                                             [FREQUENCY_YELLOW] = 3,
                                             [FREQUENCY_GREEN] = 1,
                                             [FREQUENCY_PURPLE] = 4,
                                             [FREQUENCY_BLUE] = 2};

Colour frequency_colour(Taste taste, Frequency frequency) {
    assert(frequency < FREQUENCY_COUNT);
    return frequency == FREQUENCY_WHITE ? colour_from_hex(white)
                                        : palette_colour(taste, TONE_SIGNAL + signals[frequency]);
}

static bool is_a_notch(const FrequencySymbol *symbol, int corner) {
    vec2s before = symbol->corners[wrap_int(corner - 1, symbol->count)];
    vec2s after = symbol->corners[(corner + 1) % symbol->count];
    return glms_vec2_cross(glms_vec2_sub(symbol->corners[corner], before), glms_vec2_sub(after, before)) < 0;
}

void frequency_draw_symbol(Painter *painter, Frequency frequency, vec2s centre, float radius, Colour colour) {
    FrequencySymbol symbol = frequency_symbol(frequency);
    vec2s points[SYMBOL_MAX_CORNERS] = {0};
    for (int i = 0; i < symbol.count; i++) {
        // Turned half round, since y runs down the screen.
        points[i] = glms_vec2_sub(centre, glms_vec2_scale(symbol.corners[i], radius));
    }
    if (!is_a_notch(&symbol, 1)) {
        painter_polygon(painter, points, symbol.count, colour);
        return;
    }
    // The painter fills only convex shapes. These reach past the middle, so that no seam shows.
    for (int tip = 0; tip < symbol.count; tip += 2) {
        const vec2s kite[] = {points[wrap_int(tip - 1, symbol.count)], points[tip], points[tip + 1],
                              glms_vec2_lerp(points[tip], centre, 1.2f)};
        painter_polygon(painter, kite, COUNT_OF(kite), colour);
    }
}
