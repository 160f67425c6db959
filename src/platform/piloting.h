// What a player's devices ask of a pod.
#pragma once

#include "platform/devices.h"

typedef struct {
    float forward, left; // within a circle of radius 1
    bool fire, shows_scores, gives_up;
} Piloting;

// `with_taps` also counts what has been pressed since devices_forget_taps.
Piloting piloting_held(const Devices *devices, int player, bool with_taps);
// How far the player has turned their aim in a frame of `dt_s`, in radians to the left and up. It uses up
// what the mouse and the gyros have gathered.
vec2s piloting_take_turn(Devices *devices, int player, float dt_s);
// For when they have been moved for some other purpose.
void piloting_forget_turns(Devices *devices);
