#include "core/arena.h"

#include "core/error.h"

#include <stdlib.h>

// Arenas hold a few large arrays, so each gets a heap block of its own. That lets the address sanitizer
// see an overrun, and untouched pages cost nothing.
struct ArenaBlock {
    struct ArenaBlock *older;
    _Alignas(16) unsigned char bytes[];
};

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    struct ArenaBlock *block = NULL;
    if (size == 0 || count <= (SIZE_MAX - sizeof *block) / size) {
        block = calloc(1, sizeof *block + count * size);
    }
    if (!block) {
        fatal("out of memory");
    }
    block->older = arena->newest;
    arena->newest = block;
    return block->bytes;
}

void arena_free(Arena *arena) {
    struct ArenaBlock *block = arena->newest;
    arena->newest = NULL;
    while (block) {
        struct ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}
