// Lines of sight through a court, for those who have no physics world.
#pragma once

#include "level/court/court.h"

// The share of the way at which a line first meets something white; 1 if it never does. It tries every
// triangle, so it suits a few lines a frame.
float court_clear_share(const Court *court, vec3s from, vec3s to);
