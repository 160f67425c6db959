#include "patterns.h"

float pattern_dice(int column, int row, int salt) {
    uint32_t bits =
        (uint32_t)column * 0x9e3779b1U ^ (uint32_t)row * 0x85ebca77U ^ (uint32_t)salt * 0xc2b2ae3dU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (float)((bits ^ bits >> 16) & 0xffff) / 0x8000 - 1;
}

float pattern_noise(vec2s place, int columns, int rows, int salt) {
    vec2s at = v2(place.x * columns, place.y * rows);
    float sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        int x = (int)floorf(at.x) + corner % 2;
        int y = (int)floorf(at.y) + corner / 2;
        vec2s offset = v2(at.x - x, at.y - y);
        x = wrap_int(x, columns);
        y = wrap_int(y, rows);
        float slope = offset.x * pattern_dice(x, y, salt) + offset.y * pattern_dice(x, y, salt + 101);
        sum += slope * smoothstep(1, 0, fabsf(offset.x)) * smoothstep(1, 0, fabsf(offset.y));
    }
    return clamp(2 * sum, -1, 1);
}

float pattern_fractal(vec2s place, int columns, int rows, int salt) {
    return 0.6f * pattern_noise(place, columns, rows, salt) +
           0.28f * pattern_noise(place, 2 * columns, 2 * rows, salt + 1) +
           0.12f * pattern_noise(place, 4 * columns, 4 * rows, salt + 2);
}

Piece pattern_stones(vec2s place, int columns, int rows, int salt) {
    vec2s at = v2(place.x * columns, place.y * rows);
    Piece nearest = {0};
    float first = INFINITY;
    float second = INFINITY;
    for (int i = 0; i < 9; i++) {
        int x = (int)floorf(at.x) + i % 3 - 1;
        int y = (int)floorf(at.y) + i / 3 - 1;
        Piece piece = {.column = wrap_int(x, columns), .row = wrap_int(y, rows)};
        piece.offset = v2(at.x - x - 0.5f - 0.42f * piece_dice(piece, salt),
                          at.y - y - 0.5f - 0.42f * piece_dice(piece, salt + 101));
        float distance = glms_vec2_norm(piece.offset);
        second = fminf(second, fmaxf(first, distance));
        if (distance < first) {
            first = distance;
            nearest = piece;
        }
    }
    nearest.margin = (second - first) / 2;
    return nearest;
}

Piece pattern_courses(vec2s place, int columns, int rows, float stagger) {
    int row = (int)floorf(place.y * rows);
    float x = place.x * columns + 0.5f * (row & 1) + stagger * pattern_dice(0, wrap_int(row, rows), 7);
    Piece piece = {.column = wrap_int((int)floorf(x), columns),
                   .row = wrap_int(row, rows),
                   .offset = v2(x - floorf(x) - 0.5f, place.y * rows - row - 0.5f)};
    piece.margin = fminf((0.5f - fabsf(piece.offset.x)) * rows / columns, 0.5f - fabsf(piece.offset.y));
    return piece;
}

float piece_dice(Piece piece, int salt) {
    return pattern_dice(piece.column, piece.row, salt);
}
