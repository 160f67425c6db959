// One line of UTF-8 text, which takes what is typed for as long as it has the focus. A pad, or a click on its
// icon, opens the on-screen keyboard.
#pragma once

#include "ui/widgets.h"

enum { TEXT_FIELD_MAX_SIZE = 256 };

typedef struct {
    const char *label;
    const char *hint; // shown while it is empty
    char *text;
    size_t size; // of that buffer
    ButtonRank rank;
} TextField;

// Returns whether it was accepted.
bool text_field(Ui *ui, Rect rect, TextField field);
// The same, but it shows a dot for each character.
bool password_field(Ui *ui, Rect rect, TextField field);
