// Memory that lives as long as a level or a scene and is freed in one go.
#pragma once

#include "core/base.h"

// Zero is an empty arena.
typedef struct {
    struct ArenaBlock *newest;
} Arena;

// Zeroed memory, aligned to 16 bytes as cglm needs. Running out of memory is fatal.
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))
#define ARENA_NEW(arena, Type) ARENA_ARRAY(arena, Type, 1)

// Frees everything and leaves the arena empty. The arena may itself lie in the memory that it owns.
void arena_free(Arena *arena);
