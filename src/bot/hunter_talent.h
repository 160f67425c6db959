// What a skill means in a pod.
#pragma once

#include "sim/setup.h"

typedef struct {
    int glance_ticks;   // between looks. It aims by the look before the last, so it is this late at least
    int reaction_ticks; // before it fires at a new face, or answers a shift
    int trigger_ticks;  // between shots
    int dwell_ticks;    // the least that it stays on a frequency
    int escape_ticks;   // between one escape and the next
    int wary_health;    // a hit that leaves it this much or less puts it to flight
    float sight_m;
    float turn_radps;
    float error_rad; // how far its aim wanders
    float lead;      // the share of a target's movement that it allows for
    float heat_limit;
    float pace, strafe_pace; // shares of a pod's speed
} Talent;

extern const Talent talents[SKILL_COUNT];
