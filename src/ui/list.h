// Rows that scroll, of which one is selected. The whole list is one place for the focus: up and down move
// through it and off its ends, and left and right leave it at once. A click selects; a second one opens.
#pragma once

#include "ui/widgets.h"

// The caller keeps it from frame to frame. Zero is the top.
typedef struct {
    int selected; // kept in range, and 0 in an empty list
    int first;    // of the rows in sight
    int revealed; // the selection that was last scrolled into sight
} ListState;

typedef struct {
    int count;
    float row_height; // 0 for the usual
    // Fills a row that is in sight. Its background has been drawn.
    void (*draw_row)(const void *context, Painter *painter, Rect row, int index);
    const void *context;
    const char *empty; // said in place of no rows
    ButtonRank rank;
} List;

// Returns whether the selected row was opened.
bool list_run(Ui *ui, Rect rect, ListState *state, List list);
