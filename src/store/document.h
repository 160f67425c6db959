// What every JSON file of the player's has in common: nothing that cannot be read is ever overwritten.
#pragma once

#include "core/json.h"
#include "os/file.h"

typedef enum {
    DOCUMENT_MISSING,
    DOCUMENT_READ,
    DOCUMENT_SET_ASIDE,  // it was damaged, and its place is free
    DOCUMENT_LEFT_ALONE, // it is from a newer version or out of reach, and must not be saved over
} DocumentState;

typedef struct {
    int version;
    const char *loss; // what follows if it is left alone, for the message
    // What it has read counts only if the state turns out to be DOCUMENT_READ.
    void (*read)(JsonReader *reader, void *context);
} DocumentKind;

// In the last two states, `error` has something to tell the player.
DocumentState document_read(const DocumentKind *kind, const char *path, void *context, Error *error);

static inline bool document_is_sound(DocumentState state) {
    return state == DOCUMENT_MISSING || state == DOCUMENT_READ;
}

// An object with the version in it, which document_save frees.
cJSON *document_create(const DocumentKind *kind);
bool document_save(const char *path, cJSON *root, Error *error);
// A new object at the end of an array.
cJSON *document_append(cJSON *array);
