#include "model/library.h"

#include "core/hash.h"

#include <stdio.h>

static const char own_folder[] = "models/", cache_folder[] = "models/cache/";

static bool path_in(const char *folder, const char *file_name, char out[PATH_SIZE], Error *error) {
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s%s", folder, file_name);
    return file_player_path(FOLDER_DATA, name, out, error);
}

static bool cache_path(ModelHash hash, char out[PATH_SIZE], Error *error) {
    char digits[MODEL_HASH_TEXT_SIZE], name[FILE_NAME_SIZE];
    model_hash_print(hash, digits);
    snprintf(name, sizeof name, "%s" MODEL_ENDING, digits);
    return path_in(cache_folder, name, out, error);
}

static ModelLibrary list_folder(const char *folder, Arena *arena) {
    char path[PATH_SIZE];
    Error error;
    char(*names)[FILE_NAME_SIZE] = arena_alloc(arena, MODEL_LIBRARY_MAX, FILE_NAME_SIZE);
    int count =
        path_in(folder, "", path, &error) ? file_list(path, MODEL_ENDING, names, MODEL_LIBRARY_MAX) : 0;
    ModelLibrary library = {ARENA_ARRAY(arena, ModelEntry, count), count};
    for (int i = 0; i < count; i++) {
        ModelEntry *entry = &library.entries[i];
        entry->readable = path_in(folder, names[i], entry->path, &entry->error) &&
                          model_peek(entry->path, &entry->header, &entry->error);
    }
    return library;
}

ModelLibrary model_library_list(Arena *arena) {
    return list_folder(own_folder, arena);
}

ModelLibrary model_library_bodies(Arena *arena) {
    ModelLibrary all = model_library_list(arena), bodies = {all.entries, 0};
    for (const ModelEntry *entry = all.entries; entry < all.entries + all.count; entry++) {
        bool is_new = entry->readable && entry->header.kind == MODEL_CAR;
        for (int i = 0; i < bodies.count; i++) {
            is_new = is_new && strcmp(bodies.entries[i].header.name, entry->header.name) != 0;
        }
        if (is_new) {
            bodies.entries[bodies.count++] = *entry;
        }
    }
    return bodies;
}

static bool is_arena(const ModelHeader *header, ModelHash hash) {
    return header->kind == MODEL_ARENA && model_hash_equal(header->hash, hash);
}

// The cache comes first: if the player's own copy was damaged, a host has sent a sound one.
static bool find(ModelHash hash, char path[PATH_SIZE]) {
    ModelHeader header;
    Error error;
    bool found =
        cache_path(hash, path, &error) && model_peek(path, &header, &error) && is_arena(&header, hash);
    Arena scratch = {0};
    ModelLibrary own = found ? (ModelLibrary){0} : model_library_list(&scratch);
    for (int i = 0; i < own.count && !found; i++) {
        found = own.entries[i].readable && is_arena(&own.entries[i].header, hash);
        memcpy(path, own.entries[i].path, PATH_SIZE);
    }
    arena_free(&scratch);
    return found;
}

bool model_library_has(ModelHash hash) {
    char path[PATH_SIZE];
    return find(hash, path);
}

bool model_library_find(ModelHash hash, char path[PATH_SIZE], Error *error) {
    if (find(hash, path)) {
        return true;
    }
    return path_in(own_folder, "", path, error) &&
           error_set(error, "its model is missing, or has been changed: put the same .nsm file in %s", path);
}

// Only files that are named as the cache names them are ever removed.
static void make_room(void) {
    Arena scratch = {0};
    ModelLibrary cache = list_folder(cache_folder, &scratch);
    const char *oldest = NULL;
    for (const ModelEntry *entry = cache.entries; entry < cache.entries + cache.count; entry++) {
        bool is_ours = strspn(file_name_of(entry->path), "0123456789abcdef") == MODEL_HASH_TEXT_SIZE - 1;
        if (is_ours && (!oldest || file_modified_s(entry->path) < file_modified_s(oldest))) {
            oldest = entry->path;
        }
    }
    Error error;
    if (oldest && cache.count >= MODEL_CACHE_MAX && !file_remove(oldest, &error)) {
        log_line("%s", error.message);
    }
    arena_free(&scratch);
}

bool model_library_keep(ModelHash hash, const void *bytes, size_t size, Error *error) {
    Model model;
    char path[PATH_SIZE];
    if (!model_view(bytes, size, &model, error)) {
        return false;
    }
    if (!is_arena(model.header, hash) || !model_hash_equal(model_hash_of(bytes, size), hash)) {
        return error_set(error, "it is damaged: its contents do not match its hash");
    }
    make_room();
    return cache_path(hash, path, error) && file_save(path, bytes, size, error);
}

int32_t model_body_id(const char *name) {
    return 1 + (int32_t)(hash_bytes(HASH_START, name, strlen(name)) % INT32_MAX);
}
