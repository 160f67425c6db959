#include "core/hash.h"

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *byte = bytes;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ byte[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

uint64_t hash_int(uint64_t hash, int32_t value) {
    uint32_t bits = (uint32_t)value;
    unsigned char little_endian[] = {bits, bits >> 8, bits >> 16, bits >> 24};
    return hash_bytes(hash, little_endian, sizeof little_endian);
}
