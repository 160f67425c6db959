// Unsaved work, kept in case the game is killed. docs/editor.md gives the format.
#pragma once

#include "editor/draft.h"
#include "os/file.h"

// A file that no other editor uses until it is released. Zero is none.
typedef struct {
    char path[PATH_SIZE];
    FileLock lock;
} RecoverySlot;

// Takes one that holds abandoned work, if any does.
bool recovery_claim(RecoverySlot *slot, Error *error);
void recovery_release(RecoverySlot *slot);

// `home` is the file that the draft is saved to, or empty.
bool recovery_save(const char *path, const Draft *draft, const char *home, Error *error);
bool recovery_load(const char *path, Draft *draft, char home[PATH_SIZE], Error *error);
