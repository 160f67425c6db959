// A hunter's hand: it turns at a player's rate, is late and unsteady by its skill, and minds the laser's
// heat.
#pragma once

#include "bot/hunter_senses.h"

typedef struct {
    float yaw_rad, pitch_rad;
    vec2s error_rad, next_error_rad;
    int32_t fired_tick;
    bool cooling;
} Aim;

// Takes up the pod's own aim.
Aim aim_start(const Situation *now);
// Call one of these two in each tick. The second returns whether it is near enough on the mark to fire.
void aim_look(Aim *aim, const Situation *now, float yaw_rad, float pitch_rad);
bool aim_track(Aim *aim, const Situation *now, const Contact *contact);
// Whether to fire in this tick.
bool aim_trigger(Aim *aim, const Situation *now, bool has_shot);
