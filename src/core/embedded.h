// Shaders, assets and fonts that are built into the executable.
#pragma once

#include "core/base.h"

typedef struct {
    const char *name; // as in the repository, such as "shaders/sky.frag"; fonts are under "fonts/"
    const char *data; // followed by a zero byte, so text can be used as a string
    const char *end;
} EmbeddedFile;

// Ends with a null name.
extern const EmbeddedFile embedded_files[];

// A name that was not embedded is fatal.
const EmbeddedFile *embedded_file(const char *name);

static inline size_t embedded_size(const EmbeddedFile *file) {
    return (size_t)(file->end - file->data);
}
