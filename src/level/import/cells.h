// Rows, cells and numbers of a table, however a spreadsheet has saved it.
#pragma once

#include "core/base.h"

typedef struct {
    const char *start, *end;
} Slice;

// The rows of a text. Set `rest` to all of it.
typedef struct {
    Slice rest;
    int number; // of the row last taken, from 1
} Rows;

// Takes the next row that is not blank. Lines may end in LF, CRLF or CR.
bool rows_next(Rows *rows, Slice *row);

enum { MAX_CELLS = 64 };

typedef struct {
    Slice cells[MAX_CELLS]; // without quotes and padding; empty from `count` on
    int count;              // up to the last that is not empty
} Cells;

// The likeliest first.
#define CELL_SEPARATORS "\t;|, "
void cells_split(Slice row, char separator, Cells *out);

// A cell that looks like a number. NaN and infinity do, so that they are refused and not taken for a title.
typedef struct {
    bool valid;
    char mark;     // the decimal mark that it has or implies, or 0
    bool doubtful; // such as 1,234, where `mark` may also be grouping thousands
    int whole_digits;
    char text[48];
} Numeral;

Numeral numeral_of(Slice cell);
double numeral_value(const Numeral *numeral, char decimal_mark);
