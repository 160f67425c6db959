#include "level/frequency_symbol.h"

static const struct {
    int corners;
    float radii[2]; // of every other corner, from the top
    float turn_rad;
} shapes[FREQUENCY_COUNT] = {
    [FREQUENCY_WHITE] = {6, {0.9f, 0.9f}, 0},    [FREQUENCY_RED] = {3, {1.1f, 1.1f}, 0},
    [FREQUENCY_YELLOW] = {10, {1.1f, 0.48f}, 0}, [FREQUENCY_GREEN] = {SYMBOL_MAX_CORNERS, {0.85f, 0.85f}, 0},
    [FREQUENCY_PURPLE] = {4, {1.1f, 0.66f}, 0},  [FREQUENCY_BLUE] = {4, {1.05f, 1.05f}, PI / 4},
};

FrequencySymbol frequency_symbol(Frequency frequency) {
    assert(frequency < FREQUENCY_COUNT);
    FrequencySymbol symbol = {.count = shapes[frequency].corners};
    for (int i = 0; i < symbol.count; i++) {
        float angle_rad = PI / 2 + shapes[frequency].turn_rad + TAU * i / symbol.count;
        float radius = shapes[frequency].radii[i % 2];
        symbol.corners[i] = v2(radius * cosf(angle_rad), radius * sinf(angle_rad));
    }
    return symbol;
}
