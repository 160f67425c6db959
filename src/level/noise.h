// Perlin noise that is the same on every machine.
#pragma once

#include "core/maths.h"
#include "core/random.h"

// From about -1 to 1, with a hill or a hollow about every unit.
float noise_perlin(uint32_t seed, float x, float y);
// Octaves, each twice as fine and `gain` times as strong as the last. The first is `size_m` across.
float noise_octaves(uint32_t seed, vec2s at, float size_m, int octaves, float gain);

// A stream of its own for one square of a lattice, so that what happens there depends on no other square.
static inline Random noise_stream_at(Random stream, int column, int row) {
    return (Random){stream.state + ((uint64_t)row << 40) + ((uint64_t)column << 16)};
}
