// The files that a model refers to, wherever its author's machine had them.
#pragma once

#include "os/file.h"

#include <assimp/cfileio.h>

enum { SOURCE_MAX_BYTES = 1 << 30 };

// Finds what `reference` names from the folder of `model_path`, allowing for backslashes, %20 and another
// letter case. If its first folders are not there, they are left out.
bool files_find(const char *model_path, const char *reference, char out[PATH_SIZE]);

// What Assimp reads through. It carries on without a file that it cannot open, and so that is noted here.
typedef struct {
    struct aiFileIO io;
    const char *model_path;
    char missing[PATH_SIZE]; // the first since one was found
} Files;

void files_init(Files *files, const char *model_path);
