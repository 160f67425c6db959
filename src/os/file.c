#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool system_error(Error *error, const char *action, const char *path) {
    return error_set(error, "cannot %s %s: %s", action, path, strerror(errno));
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_read(const char *path, size_t max_size, Arena *arena, FileBytes *out, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return system_error(error, "read", path);
    }
    out->data = arena_alloc(arena, max_size + 2, 1);
    out->size = fread(out->data, 1, max_size + 1, file);
    bool read = !ferror(file) || system_error(error, "read", path);
    fclose(file);
    if (read && out->size > max_size) {
        return error_set(error, "%s: larger than the limit of %zu KiB", path, max_size / 1024);
    }
    return read;
}

static bool map_whole(int descriptor, const char *path, size_t max_size, FileMap *out, Error *error) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        return error_set(error, "cannot read %s: it is not a file", path);
    }
    size_t size = (size_t)status.st_size;
    if (size > max_size) {
        return error_set(error, "%s: larger than the limit of %zu MiB", path, max_size >> 20);
    }
    void *bytes = size > 0 ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : NULL;
    if (bytes == MAP_FAILED) {
        return system_error(error, "read", path);
    }
    *out = (FileMap){bytes, size};
    return true;
}

bool file_map(const char *path, size_t max_size, FileMap *out, Error *error) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // or a pipe would wait for a writer
    if (descriptor < 0) {
        return system_error(error, "read", path);
    }
    bool mapped = map_whole(descriptor, path, max_size, out, error);
    close(descriptor);
    return mapped;
}

void file_unmap(FileMap map) {
    if (map.bytes) {
        munmap((void *)map.bytes, map.size);
    }
}

static bool write_whole(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    // Pipes and terminals cannot be synced, and say so with EINVAL.
    bool written = fwrite(data, 1, size, file) == size && fflush(file) == 0 &&
                   (fsync(fileno(file)) == 0 || errno == EINVAL);
    return fclose(file) == 0 && written;
}

typedef struct {
    char target[PATH_SIZE], draft[PATH_SIZE + 32];
} Destination;

// Renaming onto a link would replace the link, not the file that it points to.
static Destination destination_of(const char *path) {
    Destination to;
    if (!realpath(path, to.target)) {
        snprintf(to.target, sizeof to.target, "%s", path);
    }
    snprintf(to.draft, sizeof to.draft, "%s.%d.tmp", to.target, getpid());
    return to;
}

bool file_save(const char *path, const void *data, size_t size, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return write_whole(path, data, size) || system_error(error, "write", path);
    }
    Destination to = destination_of(path);
    if (!write_whole(to.draft, data, size) || rename(to.draft, to.target) != 0) {
        system_error(error, "write", path);
        unlink(to.draft);
        return false;
    }
    return true;
}

bool file_check_save(const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        errno = EISDIR;
        return (!S_ISDIR(status.st_mode) && access(path, W_OK) == 0) || system_error(error, "write", path);
    }
    Destination to = destination_of(path);
    bool writable = write_whole(to.draft, "", 0) || system_error(error, "write", path);
    unlink(to.draft);
    return writable;
}

bool file_set_aside(const char *path, Error *error) {
    char aside[PATH_SIZE + 32];
    int number = 1;
    do {
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, number++);
    } while (file_exists(aside));
    return rename(path, aside) == 0 || system_error(error, "set aside", path);
}

bool file_remove(const char *path, Error *error) {
    return unlink(path) == 0 || errno == ENOENT || system_error(error, "remove", path);
}

int64_t file_modified_s(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

const char *file_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// The file itself cannot carry the lock, because saving replaces it.
bool file_lock(const char *path, FileLock *lock, Error *error) {
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)(file_name_of(path) - path), path);
    lock->descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->descriptor < 0) {
        return system_error(error, "lock", path);
    }
    flock(lock->descriptor, LOCK_EX); // where a file system has no locks, saving is still better than not
    return true;
}

bool file_try_lock(const char *path, FileLock *lock, Error *error) {
    lock->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock->descriptor < 0) {
        return system_error(error, "lock", path);
    }
    if (flock(lock->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        file_unlock(*lock);
        return error_set(error, "cannot lock %s: another Nightshift is using it", path);
    }
    return true;
}

void file_unlock(FileLock lock) {
    close(lock.descriptor);
}

int file_list(const char *folder, const char *ending, char (*names)[FILE_NAME_SIZE], int capacity) {
    struct dirent **entries = NULL;
    int found = scandir(folder, &entries, NULL, alphasort), count = 0;
    for (int i = 0; i < found; i++) {
        const char *name = entries[i]->d_name, *dot = strrchr(name, '.');
        if (count < capacity && dot && strcasecmp(dot, ending) == 0) {
            snprintf(names[count++], FILE_NAME_SIZE, "%s", name);
        }
        free(entries[i]);
    }
    free(entries);
    return count;
}

static bool make_folders_above(char *path, Error *error) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0700) != 0 && errno != EEXIST) {
            return system_error(error, "create", path);
        }
        *slash = '/';
    }
    return true;
}

bool file_player_path(PlayerFolder folder, const char *name, char out[PATH_SIZE], Error *error) {
    const char *base = getenv(folder == FOLDER_CONFIG ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    const char *below = "";
    if (!base || !base[0]) {
        base = getenv("HOME");
        below = folder == FOLDER_CONFIG ? "/.config" : "/.local/share";
    }
    if (!base) {
        return error_set(error, "cannot keep %s: HOME is not set", name);
    }
    if (snprintf(out, PATH_SIZE, "%s%s/nightshift/%s", base, below, name) >= PATH_SIZE) {
        return error_set(error, "cannot keep %s: the path is too long", name);
    }
    return make_folders_above(out, error);
}
