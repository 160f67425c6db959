// Whole-file reads and saves. Every error names the file and the cause.
#pragma once

#include "core/arena.h"
#include "core/error.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char *data; // followed by a zero byte
    size_t size;
} FileBytes;

bool file_exists(const char *path);
// Refuses a file larger than `max_size`.
bool file_read(const char *path, size_t max_size, Arena *arena, FileBytes *out, Error *error);

// A file that is read where it lies. Zero is an empty one.
typedef struct {
    const void *bytes;
    size_t size;
} FileMap;

// Refuses a file larger than `max_size`. The file may be replaced or removed meanwhile, but not shortened.
bool file_map(const char *path, size_t max_size, FileMap *out, Error *error);
void file_unmap(FileMap map);

// Atomic: after a failure or a crash the old file is still whole.
bool file_save(const char *path, const void *data, size_t size, Error *error);
// Whether file_save could write there now, so that long work need not end in a failure. It changes nothing.
bool file_check_save(const char *path, Error *error);
// Renames a file that cannot be read to a free name beside it, so that nothing overwrites it.
bool file_set_aside(const char *path, Error *error);

// A file that is not there has been removed.
bool file_remove(const char *path, Error *error);
// When it was last written, in seconds since 1970, or 0 if it is not there.
int64_t file_modified_s(const char *path);
// What follows the last slash.
const char *file_name_of(const char *path);

// Waits until no other process holds the lock of the folder that `path` is in, and takes it. Between this and
// file_unlock, a file can be read, changed and saved without losing what another copy of the game wrote.
typedef struct {
    int descriptor;
} FileLock;

bool file_lock(const char *path, FileLock *lock, Error *error);
// Takes the lock of a file that is kept for the purpose, and creates it if need be. Fails at once if it is
// held.
bool file_try_lock(const char *path, FileLock *lock, Error *error);
void file_unlock(FileLock lock);

enum { FILE_NAME_SIZE = 256 };

// The names in a folder that have this ending in any letter case, in order. Returns how many; a missing
// folder has none.
int file_list(const char *folder, const char *ending, char (*names)[FILE_NAME_SIZE], int capacity);

typedef enum { FOLDER_CONFIG, FOLDER_DATA } PlayerFolder;

// The path of `name` among the player's own files. Creates the folder, and any that `name` goes through:
// "ghosts/" and "ghosts/best.ghost" both create "ghosts".
bool file_player_path(PlayerFolder folder, const char *name, char out[PATH_SIZE], Error *error);
