// Which column of a table holds what.
#pragma once

#include "level/import/cells.h"

typedef enum {
    COLUMN_X,
    COLUMN_Y,
    COLUMN_HEIGHT,
    COLUMN_RIGHT,
    COLUMN_LEFT,
    COLUMN_WIDTH,
    COLUMN_LONGITUDE,
    COLUMN_LATITUDE,
    COLUMN_COUNT
} Column;

extern const char *const column_names[COLUMN_COUNT];

typedef struct {
    struct {
        bool present;
        int cell;
        double unit_m;
    } of[COLUMN_COUNT];
    int cell_count;
} Columns;

// False unless the row names x and y, or longitude and latitude.
bool columns_from_header(Slice row, Columns *out);
// For a table without a header. False if no layout has that many cells.
bool columns_by_position(int cell_count, Columns *out);
