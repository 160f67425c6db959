// A server's cup, as the lobby shows it between events.
#pragma once

#include "app/screens/cup_parts.h"

// The cup that is on or, failing that, the one that the rules ask for. Null if there is neither.
const Programme *cup_party_programme(App *app);

// The standings, which after the last event lead to the ceremony. Both close when there is no cup to show.
void cup_party_panel(App *app);
// The lobby's background: the winner's car during a ceremony.
void cup_party_advance(App *app, double elapsed_s);
bool cup_party_draw_scene(App *app);

// The same two, after a server has closed at the end of its cup.
extern const Screen cup_farewell_screen;
