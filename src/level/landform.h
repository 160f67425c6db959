// The shape of the land before weather and road builders have worked on it. It has no edge.
#pragma once

#include "core/maths.h"

float landform_height(uint32_t seed, vec2s at);
// The same without its crags and hollows. A road follows this, and so cuts through the one and is banked up
// across the other.
float landform_lie(uint32_t seed, vec2s at);
// The height `beyond_m` outside the playable ground: landform_height at 0, rising to ridges on the horizon.
float landform_beyond(uint32_t seed, vec2s at, float beyond_m);
