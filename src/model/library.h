// The player's own models, in models/, and the arenas that have been played from elsewhere or sent by a
// host, in models/cache/ under their hashes. Tracks, replays and servers name an arena only by its hash.
#pragma once

#include "model/model.h"

enum { MODEL_LIBRARY_MAX = 128, MODEL_CACHE_MAX = 16 };

typedef struct {
    char path[PATH_SIZE];
    bool readable; // as far as its header goes
    ModelHeader header;
    Error error; // why it is not
} ModelEntry;

typedef struct {
    ModelEntry *entries;
    int count;
} ModelLibrary;

// The player's own, in the order of their file names.
ModelLibrary model_library_list(Arena *arena);

// Those that are car bodies, with one for each name.
ModelLibrary model_library_bodies(Arena *arena);

// Goes by headers alone.
bool model_library_has(ModelHash hash);
// Likewise: where the arena with that hash is, in either folder.
bool model_library_find(ModelHash hash, char path[PATH_SIZE], Error *error);
// Puts an arena in the cache, if it is sound and has that hash. The oldest make room for it.
bool model_library_keep(ModelHash hash, const void *bytes, size_t size, Error *error);

// What settings, replays and other machines know a car body by. It comes from the body's name, so it outlasts
// recompiling. Positive, as 0 stands for a car's own body.
int32_t model_body_id(const char *name);
