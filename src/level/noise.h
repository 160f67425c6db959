// Perlin noise that is the same on every machine.
#pragma once

#include "core/maths.h"

// From about -1 to 1, with a hill or a hollow about every unit.
float noise_perlin(uint32_t seed, float x, float y);
// Octaves, each twice as fine and `gain` times as strong as the last. The first is `size_m` across.
float noise_octaves(uint32_t seed, vec2s at, float size_m, int octaves, float gain);
