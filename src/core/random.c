#include "core/random.h"

#include "core/hash.h"

#include <string.h>

Random random_stream(uint32_t seed, const char *purpose) {
    return (Random){hash_int(hash_bytes(HASH_START, purpose, strlen(purpose)), (int32_t)seed)};
}

// SplitMix64.
uint32_t random_bits(Random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

int random_below(Random *random, int count) {
    assert(count > 0);
    return (int)(((uint64_t)random_bits(random) * (uint64_t)count) >> 32);
}

float random_range(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_bits(random) >> 8) * 0x1p-24f);
}

bool random_chance(Random *random, float probability) {
    return random_range(random, 0, 1) < probability;
}
