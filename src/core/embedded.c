#include "core/embedded.h"

#include "core/error.h"

#include <string.h>

const EmbeddedFile *embedded_file(const char *name) {
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (strcmp(file->name, name) == 0) {
            return file;
        }
    }
    fatal("%s is not built into this executable", name);
}
