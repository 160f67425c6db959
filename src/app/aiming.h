// From the players' hands to their pods, and back. The view turns in every frame, and each tick is told
// where it has got to.
#pragma once

#include "app/stage.h"
#include "platform/input.h"

// Advances the game by one frame's time. With hands off, pods stand still and keep their aim.
void aiming_advance(Stage *stage, Devices *devices, double elapsed_s, bool hands_on);
// Heeds a press of the controls that choose a frequency.
void aiming_press(const Stage *stage, Pane *pane, Controls pressed);
// Rumbles for shots and wounds. Call it after stage_follow.
void aiming_feel(const Stage *stage, const Pane *pane, Devices *devices, float dt_s);
