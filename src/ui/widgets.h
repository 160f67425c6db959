// The controls of a menu. Each works with keys, pad and mouse, and returns whether it was pressed or changed.
#pragma once

#include "ui/ui.h"

#define WIDGET_HEIGHT 52.0f
#define WIDGET_GAP 8.0f

typedef enum { BUTTON_PLAIN, BUTTON_PRIMARY } ButtonRank;

bool widget_button(Ui *ui, Rect rect, const char *label, ButtonRank rank);
// A plain button that going back also presses.
bool widget_way_out(Ui *ui, Rect rect, const char *label);
// The glass and the label of a row, for the caller to fill.
UiItem widget_row(Ui *ui, Rect rect, const char *label, ButtonRank rank);
// A whole number from `low` to `high`.
bool widget_stepper(Ui *ui, Rect rect, const char *label, int *value, int low, int high);
// A whole number from 0 to `full`, shown as a bar that can be clicked anywhere.
bool widget_slider(Ui *ui, Rect rect, const char *label, int *value, int full, int step);
// The same over any range. `format` shows the number.
typedef struct {
    int low, high, step;
    Phrase (*format)(int value);
} Range;

bool widget_range(Ui *ui, Rect rect, const char *label, int *value, Range range);
// A value between two arrows. Returns the step that was asked for: -1, 0 or 1.
int widget_steps(Ui *ui, Rect rect, const char *label, const char *shown, bool can_lower, bool can_raise);
// One of `names`, shown with a capital.
bool widget_choice(Ui *ui, Rect rect, const char *label, int *value, const char *const *names, int count);
// A value that is chosen somewhere else, which pressing it should open.
bool widget_link(Ui *ui, Rect rect, const char *label, const char *value);
bool widget_toggle(Ui *ui, Rect rect, const char *label, bool *value);
// A strip of `names`. The keys for the previous and next tab work wherever the focus is.
bool widget_tabs(Ui *ui, Rect rect, int *value, const char *const *names, int count);
// One of `colours`, which are 0xRRGGBB.
bool widget_swatches(Ui *ui, Rect rect, const char *label, int *value, const uint32_t *colours, int count);
// Digits typed anywhere on the screen come here. A pad opens it and turns one digit at a time.
bool widget_number(Ui *ui, Rect rect, const char *label, uint32_t *value);
