#include "compiler/files.h"

#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Adds a name to the path of a folder, as it is spelt there.
static bool descend(char path[PATH_SIZE], const char *name, size_t length) {
    size_t end = strlen(path);
    if (snprintf(path + end, PATH_SIZE - end, "/%.*s", (int)length, name) >= (int)(PATH_SIZE - end)) {
        return false;
    }
    if (file_exists(path)) {
        return true;
    }
    path[end] = '\0';
    DIR *folder = opendir(path);
    path[end] = '/';
    if (!folder) {
        return false;
    }
    const struct dirent *entry = readdir(folder);
    while (entry && strcasecmp(entry->d_name, path + end + 1) != 0) {
        entry = readdir(folder);
    }
    if (entry) {
        memcpy(path + end + 1, entry->d_name, length);
    }
    closedir(folder);
    return entry != NULL;
}

static const char *next_name(const char *reference) {
    reference += strcspn(reference, "/\\");
    return reference + strspn(reference, "/\\");
}

static bool find_as_spelt(const char *model_path, const char *reference, char out[PATH_SIZE]) {
    if (reference[0] == '/' && file_exists(reference)) {
        return snprintf(out, PATH_SIZE, "%s", reference) < PATH_SIZE;
    }
    for (const char *first = reference; *first; first = next_name(first)) {
        snprintf(out, PATH_SIZE, "%.*s.", (int)(file_name_of(model_path) - model_path), model_path);
        const char *name = first;
        while (*name && descend(out, name, strcspn(name, "/\\"))) {
            name = next_name(name);
        }
        if (!*name) {
            return true;
        }
    }
    return false;
}

// glTF writes a space in a name as %20.
static void unescape(const char *reference, char plain[PATH_SIZE]) {
    size_t length = 0;
    for (const char *at = reference; *at && length < PATH_SIZE - 1; length++) {
        bool escaped = at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        plain[length] = (char)(escaped ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : at[0]);
        at += escaped ? 3 : 1;
    }
    plain[length] = '\0';
}

bool files_find(const char *model_path, const char *reference, char out[PATH_SIZE]) {
    char plain[PATH_SIZE];
    unescape(reference, plain);
    return find_as_spelt(model_path, reference, out) || find_as_spelt(model_path, plain, out);
}

typedef struct {
    struct aiFile file;
    Arena arena;
    FileMap map;
    const char *bytes; // after any byte-order mark
    size_t size, at;
} Reader;

static size_t reader_read(struct aiFile *file, char *out, size_t size, size_t count) {
    Reader *reader = (Reader *)file;
    size_t left = size > 0 ? (reader->size - reader->at) / size : 0;
    count = count < left ? count : left;
    if (count > 0) {
        memcpy(out, reader->bytes + reader->at, size * count);
    }
    reader->at += size * count;
    return count;
}

static size_t reader_tell(struct aiFile *file) {
    return ((Reader *)file)->at;
}

static size_t reader_size(struct aiFile *file) {
    return ((Reader *)file)->size;
}

static enum aiReturn reader_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    Reader *reader = (Reader *)file;
    size_t at = offset + (origin == aiOrigin_CUR) * reader->at + (origin == aiOrigin_END) * reader->size;
    reader->at = at <= reader->size ? at : reader->at;
    return at <= reader->size ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

static struct aiFile *reader_open(struct aiFileIO *io, const char *wanted, const char *mode) {
    (void)mode;
    Files *files = (Files *)io;
    char found[PATH_SIZE];
    FileMap map;
    Error error;
    const char *path = !file_exists(wanted) && files_find(files->model_path, wanted, found) ? found : wanted;
    if (!file_map(path, SOURCE_MAX_BYTES, &map, &error)) {
        if (!files->missing[0]) {
            snprintf(files->missing, sizeof files->missing, "%s", wanted);
        }
        return NULL;
    }
    if (strcmp(path, files->model_path) != 0) {
        files->missing[0] = '\0';
    }
    static const char mark[] = "\xEF\xBB\xBF";
    size_t skipped = map.size > strlen(mark) && memcmp(map.bytes, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    Arena arena = {0};
    Reader *reader = ARENA_NEW(&arena, Reader);
    *reader = (Reader){.file = {.ReadProc = reader_read,
                                .TellProc = reader_tell,
                                .FileSizeProc = reader_size,
                                .SeekProc = reader_seek},
                       .arena = arena,
                       .map = map,
                       .bytes = skipped ? (const char *)map.bytes + skipped : map.bytes,
                       .size = map.size - skipped};
    return &reader->file;
}

static void reader_close(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    file_unmap(((Reader *)file)->map);
    arena_free(&((Reader *)file)->arena);
}

void files_init(Files *files, const char *model_path) {
    *files = (Files){.io = {.OpenProc = reader_open, .CloseProc = reader_close}, .model_path = model_path};
}
