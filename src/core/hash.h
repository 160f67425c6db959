// 64-bit FNV-1a, for telling whether two tracks or two worlds are the same. Not for security.
#pragma once

#include "core/base.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

// Hash only bytes that hold values: a struct's padding is not reproducible.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_int(uint64_t hash, int32_t value);
