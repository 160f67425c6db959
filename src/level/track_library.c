#include "level/track_library.h"

#include "core/embedded.h"
#include "core/text.h"
#include "level/road.h"
#include "level/track_check.h"
#include "level/track_file.h"
#include "model/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char folder_name[] = "tracks/";

bool track_library_path(const char *file_name, char out[PATH_SIZE], Error *error) {
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s%s", folder_name, file_name);
    return file_player_path(FOLDER_DATA, name, out, error);
}

bool track_library_read(const TrackEntry *entry, Track *track, Error *error) {
    if (!entry->bundled) {
        return track_read(entry->path, track, error);
    }
    const EmbeddedFile *file = embedded_file(entry->path);
    return track_parse(file->name, file->data, embedded_size(file), track, error);
}

bool track_library_load(const TrackEntry *entry, Track *track, Error *error) {
    return track_library_read(entry, track, error) &&
           (track_check(track, error) || error_within(error, entry->path));
}

static bool is_bundled_track(const EmbeddedFile *file) {
    return strncmp(file->name, folder_name, strlen(folder_name)) == 0 && track_is_file_name(file->name);
}

static void add_bundled(TrackLibrary *library) {
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (is_bundled_track(file)) {
            TrackEntry *entry = &library->entries[library->count++];
            snprintf(entry->path, sizeof entry->path, "%s", file->name);
            entry->bundled = true;
        }
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

// Returns how many.
static int list_own(char (*names)[FILE_NAME_SIZE]) {
    char folder[PATH_SIZE];
    Error error;
    if (!track_library_path("", folder, &error)) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < TRACK_FORMAT_MODEL; i++) {
        count += file_list(folder, track_endings[i], names + count, TRACK_LIBRARY_MAX_OWN - count);
    }
    qsort(names, count, sizeof *names, compare_names);
    return count;
}

static void describe(TrackEntry *entry, Track *track) {
    entry->readable = track_library_read(entry, track, &entry->error);
    bool named = entry->readable && track->name[0];
    text_copy(entry->name, sizeof entry->name, named ? track->name : strrchr(entry->path, '/') + 1);
    if (entry->readable) {
        entry->is_arena = track->setting == SETTING_COURT;
        entry->closed = track->closed;
        entry->theme = track->theme;
        entry->length_m = road_length_m(track);
        entry->fingerprint = track_fingerprint(track);
        entry->drivable = track_is_imported(track) || track_check(track, &entry->error) ||
                          error_within(&entry->error, entry->path);
    }
}

// One that cannot be read may be an arena, and the list says what is wrong with it.
static void add_models(TrackLibrary *library, ModelLibrary models) {
    for (const ModelEntry *model = models.entries; model < models.entries + models.count; model++) {
        if (!model->readable || model->header.kind == MODEL_ARENA) {
            TrackEntry *entry = &library->entries[library->count++];
            memcpy(entry->path, model->path, sizeof entry->path);
            entry->is_arena = true;
        }
    }
}

static TrackLibrary list(Arena *arena, bool arenas) {
    Arena scratch = {0};
    char(*names)[FILE_NAME_SIZE] = arena_alloc(&scratch, TRACK_LIBRARY_MAX_OWN, FILE_NAME_SIZE);
    int own_count = list_own(names);
    ModelLibrary models = arenas ? model_library_list(&scratch) : (ModelLibrary){0};
    int capacity = own_count + models.count;
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        capacity += is_bundled_track(file);
    }
    TrackLibrary library = {.entries = ARENA_ARRAY(arena, TrackEntry, capacity)};
    add_bundled(&library);
    for (int i = 0; i < own_count; i++) {
        TrackEntry *entry = &library.entries[library.count];
        library.count += track_library_path(names[i], entry->path, &entry->error);
    }
    add_models(&library, models);
    Track *track = ARENA_NEW(&scratch, Track);
    TrackLibrary kept = {library.entries, 0};
    for (TrackEntry *entry = library.entries; entry < library.entries + library.count; entry++) {
        describe(entry, track);
        if (entry->is_arena == arenas) {
            kept.entries[kept.count++] = *entry;
        }
    }
    arena_free(&scratch);
    return kept;
}

TrackLibrary track_library_list(Arena *arena) {
    return list(arena, false);
}

TrackLibrary track_library_list_arenas(Arena *arena) {
    return list(arena, true);
}
