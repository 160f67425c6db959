#include "store/document.h"

#include <string.h>

enum { MAX_FILE_SIZE = 1 << 20 };

static DocumentState parse(const DocumentKind *kind, const char *path, FileBytes bytes, void *context,
                           Error *error) {
    JsonReader reader = json_open(path, bytes.data, bytes.size, kind->version);
    bool newer = cJSON_GetNumberValue(cJSON_GetObjectItem(reader.root, "version")) > kind->version;
    kind->read(&reader, context);
    if (json_close(&reader, error)) {
        return DOCUMENT_READ;
    }
    Error ignored; // the first fault is the one to tell
    return !newer && file_set_aside(path, &ignored) ? DOCUMENT_SET_ASIDE : DOCUMENT_LEFT_ALONE;
}

DocumentState document_read(const DocumentKind *kind, const char *path, void *context, Error *error) {
    if (!file_exists(path)) {
        return DOCUMENT_MISSING;
    }
    Arena arena = {0};
    FileBytes bytes;
    Error cause;
    DocumentState state = file_read(path, MAX_FILE_SIZE, &arena, &bytes, &cause)
                              ? parse(kind, path, bytes, context, &cause)
                              : DOCUMENT_LEFT_ALONE;
    arena_free(&arena);
    if (state != DOCUMENT_READ) {
        error_set(error, "%s; %s", cause.message,
                  state == DOCUMENT_LEFT_ALONE ? kind->loss : "the file has been set aside");
    }
    return state;
}

cJSON *document_create(const DocumentKind *kind) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", kind->version);
    return root;
}

bool document_save(const char *path, cJSON *root, Error *error) {
    char *text = cJSON_Print(root);
    bool saved = text ? file_save(path, text, strlen(text), error) : error_set(error, "out of memory");
    cJSON_free(text);
    cJSON_Delete(root);
    return saved;
}

cJSON *document_append(cJSON *array) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddItemToArray(array, item);
    return item;
}
