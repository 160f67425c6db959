// A question in the middle of a darkened screen. While it is asked, lay out no other widgets; a Panel of the
// app's is a good place for it.
#pragma once

#include "ui/widgets.h"

enum { DIALOG_MAX_ANSWERS = 3, DIALOG_UNANSWERED = -1 };

typedef struct {
    const char *title, *text;
    const char
        *answers[DIALOG_MAX_ANSWERS]; // going back gives the last, so that is the one that does nothing
    int usual;                        // has the focus at first
} Dialog;

// Returns the index of the answer, or DIALOG_UNANSWERED.
int dialog_ask(Ui *ui, Dialog dialog);
