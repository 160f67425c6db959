// Widgets half the size of a menu's, for the editor's panels.
#pragma once

#include "ui/widgets.h"

#define COMPACT_HEIGHT 29.0f
#define COMPACT_GAP 4.0f
#define COMPACT_RADIUS 7.0f

typedef enum { LOOK_PLAIN, LOOK_CHOSEN, LOOK_PRIMARY, LOOK_DISABLED } CompactLook;

static inline CompactLook compact_enabled(bool enabled) {
    return enabled ? LOOK_PLAIN : LOOK_DISABLED;
}

// A rectangle with hard edges.

bool compact_button(Ui *ui, Rect rect, const char *label, CompactLook look);
// A value that opens something when it is pressed.
bool compact_link(Ui *ui, Rect rect, const char *label, const char *shown);
// A value between two arrows, which the wheel also turns. Returns the steps that were asked for.
int compact_stepper(Ui *ui, Rect rect, const char *label, const char *shown);
