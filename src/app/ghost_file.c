#include "app/ghost_file.h"

#include "store/document.h"

static DocumentState read_file(const char *path, const Track *track, Ghost **ghost, Error *error) {
    *ghost = NULL;
    if (!file_exists(path)) {
        return DOCUMENT_MISSING;
    }
    Error cause;
    Ghost *found = ghost_load(path, &cause);
    if (found && ghost_runs_on(found, track)) {
        *ghost = found;
        return DOCUMENT_READ;
    }
    if (found) {
        error_set(&cause, "%s: it was set on another track", path);
        ghost_free(found);
    }
    bool set_aside = !replay_is_newer(path) && file_set_aside(path, error);
    error_set(error, "%s; %s", cause.message,
              set_aside ? "the file has been set aside" : "no ghost will be saved in its place");
    return set_aside ? DOCUMENT_SET_ASIDE : DOCUMENT_LEFT_ALONE;
}

static bool lock_file(const Track *track, const BoardKey *key, char path[PATH_SIZE], FileLock *lock,
                      Error *error) {
    return records_ghost_path(track_fingerprint(track), key, path, error) && file_lock(path, lock, error);
}

bool ghost_file_load(const Track *track, const BoardKey *key, Ghost **ghost, Error *error) {
    *ghost = NULL;
    char path[PATH_SIZE];
    FileLock lock;
    if (!lock_file(track, key, path, &lock, error)) {
        return false;
    }
    DocumentState state = read_file(path, track, ghost, error);
    file_unlock(lock);
    return document_is_sound(state);
}

bool ghost_file_offer(const Track *track, const BoardKey *key, const Ghost *ghost, Error *error) {
    char path[PATH_SIZE];
    FileLock lock;
    if (!lock_file(track, key, path, &lock, error)) {
        return false;
    }
    Ghost *kept;
    DocumentState state = read_file(path, track, &kept, error);
    bool wanted = state != DOCUMENT_LEFT_ALONE && (!kept || ghost_time_ms(ghost) < ghost_time_ms(kept));
    bool saved = !wanted || replay_save(path, ghost_replay(ghost), error);
    file_unlock(lock);
    ghost_free(kept);
    return saved && document_is_sound(state);
}
