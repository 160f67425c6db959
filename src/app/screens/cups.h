// A championship in this window: the picker with its cabinet, the standings between events, and the ceremony.
#pragma once

#include "app/app.h"

extern const Screen cups_screen, cup_standings_screen, cup_ceremony_screen;

// Whether the solo round is an event of a cup.
bool cup_is_driven(const App *app);
// The rest are for the results of such a round.
Phrase cup_caption(App *app);
// Saves the places as they stand, so that quitting loses nothing.
void cup_note_results(App *app);
void cup_advance_results(App *app, double elapsed_s);
void cup_results_buttons(App *app, Rect row);

// Asks first. It leads to the picker.
void cup_abandon_panel(App *app);
