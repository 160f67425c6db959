#include "store/favourites.h"

#include "store/document.h"

#include <string.h>

static int index_of(const Favourites *favourites, Favourite favourite) {
    for (int i = 0; i < favourites->count; i++) {
        if (favourites->items[i].seed == favourite.seed && favourites->items[i].theme == favourite.theme) {
            return i;
        }
    }
    return -1;
}

bool favourites_have(const Favourites *favourites, Favourite favourite) {
    return index_of(favourites, favourite) >= 0;
}

static void read_favourites(JsonReader *reader, void *context) {
    Favourites *favourites = context;
    const cJSON *seeds = json_array(reader, reader->root, "seeds", 0, FAVOURITES_MAX), *item;
    cJSON_ArrayForEach(item, seeds) {
        Favourite favourite = {.seed = (uint32_t)json_integer(reader, item, "seed", 0, UINT32_MAX)};
        favourite.theme = json_has(item, "theme")
                              ? (Theme)json_choice(reader, item, "theme", theme_names, THEME_COUNT)
                              : theme_of_seed(favourite.seed);
        if (!reader->failed && !favourites_have(favourites, favourite)) {
            favourites->items[favourites->count++] = favourite;
        }
    }
}

static const DocumentKind kind = {1, "favourites will not be saved", read_favourites};

static bool save(const char *path, const Favourites *favourites, Error *error) {
    cJSON *root = document_create(&kind), *seeds = cJSON_AddArrayToObject(root, "seeds");
    for (int i = 0; i < favourites->count; i++) {
        cJSON *item = document_append(seeds);
        cJSON_AddNumberToObject(item, "seed", favourites->items[i].seed);
        cJSON_AddStringToObject(item, "theme", theme_names[favourites->items[i].theme]);
    }
    return document_save(path, root, error);
}

static bool lock_file(char path[PATH_SIZE], FileLock *lock, Error *error) {
    return file_player_path(FOLDER_DATA, "favourites.json", path, error) && file_lock(path, lock, error);
}

static DocumentState read_file(const char *path, Favourites *favourites, Error *error) {
    favourites->count = 0;
    DocumentState state = document_read(&kind, path, favourites, error);
    favourites->count = state == DOCUMENT_READ ? favourites->count : 0;
    return state;
}

bool favourites_load(Favourites *favourites, Error *error) {
    favourites->count = 0;
    char path[PATH_SIZE];
    FileLock lock;
    if (!lock_file(path, &lock, error)) {
        return false;
    }
    DocumentState state = read_file(path, favourites, error);
    file_unlock(lock);
    return document_is_sound(state);
}

static bool change(const char *path, Favourites *favourites, Favourite favourite, bool starred,
                   Error *error) {
    int index = index_of(favourites, favourite);
    Favourites changed = *favourites;
    if (starred && index < 0) {
        if (changed.count == FAVOURITES_MAX) {
            return error_set(error, "%s: it has the limit of %d favourites", path, FAVOURITES_MAX);
        }
        memmove(&changed.items[1], changed.items, changed.count++ * sizeof favourite);
        changed.items[0] = favourite;
    } else if (!starred && index >= 0) {
        memmove(&changed.items[index], &changed.items[index + 1],
                (--changed.count - index) * sizeof favourite);
    }
    if (!save(path, &changed, error)) {
        return false;
    }
    *favourites = changed;
    return true;
}

bool favourites_set(Favourites *favourites, Favourite favourite, bool starred, Error *error) {
    char path[PATH_SIZE];
    FileLock lock;
    if (!lock_file(path, &lock, error)) {
        return false;
    }
    DocumentState state = read_file(path, favourites, error);
    bool saved = state != DOCUMENT_LEFT_ALONE && change(path, favourites, favourite, starred, error);
    file_unlock(lock);
    return saved && document_is_sound(state);
}
