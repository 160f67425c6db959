// Unsaved work, kept in case the game is killed. docs/editor.md gives the format.
#pragma once

#include "editor/draft.h"
#include "os/file.h"

// `home` is the file that the draft is saved to, or empty.
bool recovery_save(const char *path, const Draft *draft, const char *home, Error *error);
bool recovery_load(const char *path, Draft *draft, char home[PATH_SIZE], Error *error);
