// What is heard of pods.
#pragma once

#include "audio/mixer.h"
#include "sim/world.h"

// What everybody near hears of an event, and what only the pilot in `seat` does. CUE_COUNT is nothing.
Shot pod_sound_in_world(const Event *event);
Cue pod_sound_signal(const Event *event, int seat);
// Its hum rises with its speed, and stops while it is dead.
CarSound pod_sound_hum(const World *world, const Entity *entity, int seat);
