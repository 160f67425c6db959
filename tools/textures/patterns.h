// Patterns that repeat where a place's x or y passes 0 or 1. They give the same bits on every machine.
#pragma once

#include "core/maths.h"

// From -1 to 1, and unrelated for each cell and salt.
float pattern_dice(int column, int row, int salt);
// Smooth, from -1 to 1, with that many bumps across and up.
float pattern_noise(vec2s place, int columns, int rows, int salt);
// Three octaves of it.
float pattern_fractal(vec2s place, int columns, int rows, int salt);

// The piece of a mosaic that holds a place.
typedef struct {
    int column, row;
    vec2s offset; // from its middle, in cells
    float margin; // to its nearest edge: in cells for stones, and in rows for courses
} Piece;

// Irregular polygons.
Piece pattern_stones(vec2s place, int columns, int rows, int salt);
// Rectangles in rows, each row shifted by half a piece and by up to `stagger` pieces more.
Piece pattern_courses(vec2s place, int columns, int rows, float stagger);
// From -1 to 1.
float piece_dice(Piece piece, int salt);
