// From the player's hands to a camera that they swing round a car, in a pause or a replay.
#pragma once

#include "platform/input.h"
#include "view/camera/orbit.h"

// A drag is measured against the window's height.
void orbiting_steer(Orbit *orbit, Look look, int window_height_px, float dt_s);
