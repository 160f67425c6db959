// The shape of the land before weather and road builders have worked on it. It has no edge.
#pragma once

#include "core/maths.h"

float landform_height(uint32_t seed, vec2s at);
// What to add to it `beyond_m` outside the playable ground, for the ridges on the horizon. Nothing at 0.
float landform_ridges(uint32_t seed, vec2s at, float beyond_m);
