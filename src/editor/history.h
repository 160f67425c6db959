// Undo and redo. A step holds only the bytes that it changed.
#pragma once

#include "editor/draft.h"

// Past this the oldest steps are forgotten.
enum { HISTORY_MAX_BYTES = 64 << 20 };

// Zero is empty.
typedef struct {
    struct Step *oldest;
    struct Step *done; // the step to undo next, or null; those after it can be redone
    size_t bytes;
} History;

void history_clear(History *history);
// Drops what could have been redone. Returns false, and changes nothing, if the two are the same.
bool history_record(History *history, const Draft *before, const Draft *after);

bool history_can_undo(const History *history);
bool history_can_redo(const History *history);
// `draft` must be as the last record, undo or redo left it.
void history_undo(History *history, Draft *draft);
void history_redo(History *history, Draft *draft);
