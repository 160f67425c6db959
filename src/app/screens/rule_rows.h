// The rows that a mode brings to a menu of rules, for the chooser and for a host alike.
#pragma once

#include "sim/mode.h"
#include "ui/widgets.h"

// For a mode with a clock. A limit of 0 is the mode's own.
void rule_rows_length(Ui *ui, Rect row, const Mode *mode, int *limit_ticks);
// One for each twist that the mode offers, from `row` down.
void rule_rows_twists(Ui *ui, Rect *row, float gap, const Mode *mode, Twists *twists);
int rule_rows_twist_count(const Mode *mode);

// "3 frequencies, teams, first to 10". Empty if there is nothing to tell.
Phrase rule_rows_summary(const Mode *mode, const Twists *twists);
