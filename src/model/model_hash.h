// What tells one compiled model from every other.
#pragma once

#include "core/base.h"

#include <string.h>

enum { MODEL_HASH_SIZE = 16, MODEL_HASH_TEXT_SIZE = 2 * MODEL_HASH_SIZE + 1 };

// BLAKE2b, so that nobody can make another file pass for one that they have seen. Zero is no model.
typedef struct {
    uint8_t bytes[MODEL_HASH_SIZE];
} ModelHash;

static inline bool model_hash_equal(ModelHash a, ModelHash b) {
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

static inline bool model_hash_is_set(ModelHash hash) {
    const ModelHash none = {{0}};
    return !model_hash_equal(hash, none);
}

// In hexadecimal.
void model_hash_print(ModelHash hash, char text[MODEL_HASH_TEXT_SIZE]);
bool model_hash_parse(const char *text, ModelHash *hash);
