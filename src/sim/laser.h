// A pod's laser: pulses that arrive at once, and heat it up. What a hit does is for the rules to say.
#pragma once

#include "sim/pod.h"

enum { LASER_RELOAD_TICKS = 12, LASER_SHOTS_WRAP = 8 };
#define LASER_RANGE_M 160.0f
#define LASER_TARGET_RADIUS_M 0.95f // a little more than the pod, so that a graze counts
#define LASER_SHOT_HEAT 0.17f       // at 1 it locks until it is cold

// Cools it, and fires if the command asks and it can. Firing ends the pod's protection.
void laser_work(World *world, int seat, Command command);

// A pod as a shooter sees it.
typedef struct {
    bool present;
    Frequency frequency;
    vec3s position;
} Target;

void laser_targets(const World *world, const WorldState *state, Target targets[MAX_SEATS]);

// The EVENT_SHOT of a seat's laser from `from` along the unit vector `way`, among targets by seat. It passes
// through team mates, and through all that is not at distance 0.
Event laser_trace(const World *world, int seat, vec3s from, vec3s way, const Target targets[MAX_SEATS]);
// The same for the shot that it would fire now, among the pods where they are in `state`.
Event laser_sight(const World *world, const WorldState *state, int seat);
// The shot that it has just fired, for an onlooker: to the pod that the rules say it struck, or else to a
// wall.
Event laser_echo(const World *world, const WorldState *state, int seat);
