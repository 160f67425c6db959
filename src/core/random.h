// Seeded random streams that give the same numbers on every machine.
//
// C leaves the order of a call's arguments and of an initialiser's members open, and gcc and clang differ:
// draw one number per statement.
#pragma once

#include "core/base.h"

typedef struct {
    uint64_t state;
} Random;

// Each purpose has its own stream, so that drawing more numbers for trees never moves the road.
Random random_stream(uint32_t seed, const char *purpose);

uint32_t random_bits(Random *random);
// From 0 up to, but not including, `count`.
int random_below(Random *random, int count);
float random_range(Random *random, float low, float high);
bool random_chance(Random *random, float probability);
