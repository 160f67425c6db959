// From the players' hands to the game's commands, and from their cars back to their hands.
#pragma once

#include "app/stage.h"
#include "platform/input.h"

// What a player asks for, with the aids that they have chosen. A zero `driving` is hands off.
Command driving_command(const Devices *devices, int player, Driving driving);

// Advances the game by one frame's time. A key that was pressed and let go within the frame acts for a
// moment: neither lost between two ticks, nor held for the whole of a slow frame.
void driving_advance(Game *game, Input *input, double elapsed_s);
// The same with everybody's hands off.
void driving_coast(Game *game, Input *input, double elapsed_s);

// What the driver of a car feels. `hit_mps` is the closing speed of an impact in this frame, or 0.
Feedback driving_feedback(const Entity *entity, float hit_mps);
// Gives a player the feel of the car in `seat`. Call it after stage_follow.
void driving_feel(const Stage *stage, int seat, Devices *devices, int player, float dt_s);
