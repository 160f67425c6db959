// The shape of the land before weather and road builders have worked on it. It has no edge.
#pragma once

#include "level/track.h"

float landform_height(uint32_t seed, Theme theme, vec2s at);
// The same in every theme, without crags, hollows and dunes. A road follows this, and so cuts through the one
// and is banked up across the other.
float landform_lie(uint32_t seed, vec2s at);
// The height `beyond_m` outside the playable ground: landform_height at 0, rising to ridges on the horizon.
float landform_beyond(uint32_t seed, Theme theme, vec2s at, float beyond_m);
