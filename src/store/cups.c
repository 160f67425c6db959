#include "store/cups.h"

#include "core/text.h"
#include "store/document.h"

#include <string.h>

enum { WHITE = 0xffffff };

static void read_word(JsonReader *reader, const cJSON *item, const char *key, char out[CUPS_WORD_SIZE]) {
    text_copy(out, CUPS_WORD_SIZE, json_string(reader, item, key));
}

static void read_driver(JsonReader *reader, const cJSON *item, const SavedRun *run, SavedDriver *driver) {
    read_word(reader, item, "name", driver->name);
    read_word(reader, item, "car", driver->car);
    driver->paint = (uint32_t)json_integer(reader, item, "paint", 0, WHITE);
    const cJSON *places = json_array(reader, item, "places", run->events_run, run->events_run);
    for (int event = 0; event < run->events_run; event++) {
        driver->places[event] =
            (int)json_integer(reader, cJSON_GetArrayItem(places, event), NULL, 1, run->driver_count);
    }
}

static void read_run(JsonReader *reader, const cJSON *item, SavedRun *run) {
    *run = (SavedRun){0};
    read_word(reader, item, "cup", run->cup);
    read_word(reader, item, "skill", run->skill);
    run->seed = (uint32_t)json_integer(reader, item, "seed", 0, UINT32_MAX);
    run->events_run = (int)json_integer(reader, item, "events_run", 0, CUPS_EVENTS);
    const cJSON *drivers = json_array(reader, item, "drivers", 1, CUPS_MAX_DRIVERS);
    run->driver_count = cJSON_GetArraySize(drivers);
    run->people = (int)json_integer(reader, item, "people", 1, run->driver_count);
    for (int i = 0; i < run->driver_count && !reader->failed; i++) {
        read_driver(reader, cJSON_GetArrayItem(drivers, i), run, &run->drivers[i]);
    }
}

static void read_cups(JsonReader *reader, void *context) {
    SavedCups *cups = context;
    const cJSON *runs = json_array(reader, reader->root, "runs", 0, CUPS_MAX_RUNS), *item;
    cJSON_ArrayForEach(item, runs) {
        read_run(reader, item, &cups->runs[cups->run_count++]);
    }
    const cJSON *trophies = json_array(reader, reader->root, "trophies", 0, CUPS_MAX_TROPHIES);
    cJSON_ArrayForEach(item, trophies) {
        Trophy *trophy = &cups->trophies[cups->trophy_count++];
        read_word(reader, item, "cup", trophy->cup);
        read_word(reader, item, "skill", trophy->skill);
        trophy->place = (int)json_integer(reader, item, "place", 1, CUPS_TROPHY_PLACES);
    }
}

static const DocumentKind kind = {1, "cups and trophies will not be saved", read_cups};

static void write_run(cJSON *item, const SavedRun *run) {
    cJSON_AddStringToObject(item, "cup", run->cup);
    cJSON_AddStringToObject(item, "skill", run->skill);
    cJSON_AddNumberToObject(item, "seed", run->seed);
    cJSON_AddNumberToObject(item, "events_run", run->events_run);
    cJSON_AddNumberToObject(item, "people", run->people);
    cJSON *drivers = cJSON_AddArrayToObject(item, "drivers");
    for (const SavedDriver *driver = run->drivers; driver < run->drivers + run->driver_count; driver++) {
        cJSON *entry = document_append(drivers);
        cJSON_AddStringToObject(entry, "name", driver->name);
        cJSON_AddStringToObject(entry, "car", driver->car);
        cJSON_AddNumberToObject(entry, "paint", driver->paint);
        cJSON_AddItemToObject(entry, "places", cJSON_CreateIntArray(driver->places, run->events_run));
    }
}

static bool save(const char *path, const SavedCups *cups, Error *error) {
    cJSON *root = document_create(&kind), *runs = cJSON_AddArrayToObject(root, "runs");
    for (int i = 0; i < cups->run_count; i++) {
        write_run(document_append(runs), &cups->runs[i]);
    }
    cJSON *trophies = cJSON_AddArrayToObject(root, "trophies");
    for (const Trophy *trophy = cups->trophies; trophy < cups->trophies + cups->trophy_count; trophy++) {
        cJSON *item = document_append(trophies);
        cJSON_AddStringToObject(item, "cup", trophy->cup);
        cJSON_AddStringToObject(item, "skill", trophy->skill);
        cJSON_AddNumberToObject(item, "place", trophy->place);
    }
    return document_save(path, root, error);
}

static bool lock_file(char path[PATH_SIZE], FileLock *lock, Error *error) {
    return file_player_path(FOLDER_DATA, "cups.json", path, error) && file_lock(path, lock, error);
}

static DocumentState read_file(const char *path, SavedCups *cups, Error *error) {
    cups->run_count = cups->trophy_count = 0;
    DocumentState state = document_read(&kind, path, cups, error);
    if (state != DOCUMENT_READ) {
        cups->run_count = cups->trophy_count = 0;
    }
    return state;
}

bool cups_load(SavedCups *cups, Error *error) {
    cups->run_count = cups->trophy_count = 0;
    char path[PATH_SIZE];
    FileLock lock;
    if (!lock_file(path, &lock, error)) {
        return false;
    }
    DocumentState state = read_file(path, cups, error);
    file_unlock(lock);
    return document_is_sound(state);
}

static bool is_same_word(const char *word, const char *other) {
    return text_find(word, &other, 1) == 0;
}

const SavedRun *cups_find_run(const SavedCups *cups, const char *cup, int people) {
    for (const SavedRun *run = cups->runs; run < cups->runs + cups->run_count; run++) {
        if (is_same_word(run->cup, cup) && run->people == people) {
            return run;
        }
    }
    return NULL;
}

// The count of them, if there is no such trophy.
static int trophy_index(const SavedCups *cups, const char *cup, const char *skill) {
    int i = 0;
    while (i < cups->trophy_count &&
           !(is_same_word(cups->trophies[i].cup, cup) && is_same_word(cups->trophies[i].skill, skill))) {
        i++;
    }
    return i;
}

int cups_best_place(const SavedCups *cups, const char *cup, const char *skill) {
    int index = trophy_index(cups, cup, skill);
    return index < cups->trophy_count ? cups->trophies[index].place : 0;
}

typedef struct {
    const SavedRun *run;
    bool ends;
    int place;
} Change;

static bool award(SavedCups *cups, const SavedRun *run, int place) {
    int index = trophy_index(cups, run->cup, run->skill);
    if (index == CUPS_MAX_TROPHIES) {
        return false;
    }
    Trophy *trophy = &cups->trophies[index];
    if (index == cups->trophy_count || place < trophy->place) {
        trophy->place = place;
        memcpy(trophy->cup, run->cup, CUPS_WORD_SIZE);
        memcpy(trophy->skill, run->skill, CUPS_WORD_SIZE);
        cups->trophy_count += index == cups->trophy_count;
    }
    return true;
}

// False if there is no room for it.
static bool apply(SavedCups *cups, Change change) {
    const SavedRun *old = cups_find_run(cups, change.run->cup, change.run->people);
    if (old) {
        cups->runs[old - cups->runs] = cups->runs[--cups->run_count];
    }
    if (change.ends) {
        return change.place < 1 || change.place > CUPS_TROPHY_PLACES || award(cups, change.run, change.place);
    }
    if (cups->run_count == CUPS_MAX_RUNS) {
        return false;
    }
    cups->runs[cups->run_count++] = *change.run;
    return true;
}

static bool change_file(SavedCups *cups, Change change, Error *error) {
    char path[PATH_SIZE];
    FileLock lock;
    if (!lock_file(path, &lock, error)) {
        apply(cups, change);
        return false;
    }
    DocumentState state = read_file(path, cups, error);
    bool fits =
        apply(cups, change) || error_set(error, "%s: it has the limit of %d cups under way or %d trophies",
                                         path, CUPS_MAX_RUNS, CUPS_MAX_TROPHIES);
    bool saved = fits && state != DOCUMENT_LEFT_ALONE && save(path, cups, error);
    file_unlock(lock);
    return saved && document_is_sound(state);
}

bool cups_keep_run(SavedCups *cups, const SavedRun *run, Error *error) {
    return change_file(cups, (Change){.run = run}, error);
}

bool cups_end_run(SavedCups *cups, const SavedRun *run, int place, Error *error) {
    return change_file(cups, (Change){run, true, place}, error);
}
