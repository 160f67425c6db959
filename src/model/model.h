// A compiled arena or car body, checked and then used where it lies. It may have come from a stranger.
#pragma once

#include "model/format.h"
#include "os/file.h"

// Zero is none. Every span lies within `file`, every index within its array, and every number in range.
typedef struct Model {
    FileMap file;
    const ModelHeader *header;
    const ModelSpawn *spawns;
    const ModelSkin *skins;
    const ModelChunk *chunks;
} Model;

// Maps a file and checks all of it. The error names the file.
bool model_open(const char *path, Model *model, Error *error);
// Leaves out the hash, which takes most of the time: for a file that model_open has lately passed.
bool model_reopen(const char *path, Model *model, Error *error);
void model_close(Model *model);
// Reads and checks only the header, which is quick however large the file.
bool model_peek(const char *path, ModelHeader *header, Error *error);

// Checks all but the hash. Borrows the bytes, which are aligned to 4; such a model is not closed.
bool model_view(const void *bytes, size_t size, Model *model, Error *error);
// What the header of these bytes should say. They are at least a header long.
ModelHash model_hash_of(const void *bytes, size_t size);

static inline const void *model_array(const Model *model, ModelSpan span) {
    return (const uint8_t *)model->file.bytes + span.offset;
}

// It must not be written to.
Mesh model_mesh(const Model *model, const ModelChunk *chunk);
