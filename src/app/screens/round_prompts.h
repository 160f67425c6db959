// What each player is told in their own pane about their own device: its controls, or that it is missing.
#pragma once

#include "app/app.h"

// What a prompt shows this player.
ControlName prompts_key(const App *app, int player, Control control);
// "Keyboard, left half", or a pad's name.
const char *prompts_device_name(const App *app, int player);

// Decides who is shown the controls: whoever drives with a kind of device that no race has explained yet. On
// a split screen, where the guests change, the others are shown them until the green light.
void prompts_begin_round(App *app);
void prompts_draw(App *app, const Pane *pane);
void prompts_draw_missing(Painter *painter, vec2s centre, const char *name);
// If the event is a press on a pad that is nobody's, gives that to a player who has none. The press
// then does nothing else.
void prompts_offer_seat(App *app);
