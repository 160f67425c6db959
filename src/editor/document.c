#include "editor/document.h"

#include "core/hash.h"
#include "core/json.h"
#include "core/text.h"
#include "level/track_check.h"
#include "level/track_file.h"
#include "level/track_library.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// A road may be opened to be shortened, up to a point.
static const float longest_m = 4 * TRACK_LONGEST_M;
enum { MAX_OWN_BYTES = 4 << 20 };

static uint64_t hash_track(const Track *track) {
    return hash_bytes(hash_int(track_fingerprint(track), track->laps), track->name, strlen(track->name));
}

void document_open(Document *document, const Draft *draft, const char *home, bool unsaved) {
    history_clear(&document->history);
    document->draft = document->committed = *draft;
    document->selection = (Part){0};
    snprintf(document->home, sizeof document->home, "%s", home);
    document->saved_hash = unsaved ? 0 : hash_track(&draft->track);
    document->revision++;
}

void document_close(Document *document) {
    history_clear(&document->history);
}

void document_touch(Document *document) {
    const Track *track = &document->draft.track;
    Part *selection = &document->selection;
    if (selection->index >= (selection->kind == PART_OBSTACLE ? track->obstacle_count : track->point_count)) {
        *selection = (Part){0};
    }
    document->revision++;
}

void document_commit(Document *document) {
    if (history_record(&document->history, &document->committed, &document->draft)) {
        document->committed = document->draft;
        document_touch(document);
    }
}

void document_revert(Document *document) {
    document->draft = document->committed;
    document_touch(document);
}

void document_undo(Document *document) {
    document_commit(document);
    if (history_can_undo(&document->history)) {
        history_undo(&document->history, &document->committed);
        document_revert(document);
    }
}

void document_redo(Document *document) {
    document_commit(document);
    if (history_can_redo(&document->history)) {
        history_redo(&document->history, &document->committed);
        document_revert(document);
    }
}

bool document_is_dirty(const Document *document) {
    return hash_track(&document->draft.track) != document->saved_hash;
}

bool document_save(Document *document, const char *name, const char *path, Error *error) {
    Track *track = &document->draft.track;
    char clean[TRACK_NAME_SIZE] = "";
    text_copy(clean, sizeof clean, name);
    document_commit(document);
    memcpy(track->name, clean, sizeof clean);
    if (!track_save(path, track, error)) {
        document_revert(document);
        return false;
    }
    document_commit(document);
    memmove(document->home, path, strlen(path) + 1);
    document->saved_hash = hash_track(track);
    document->revision++;
    return true;
}

// GeoJSON is often named .json too, so the name alone does not tell.
static bool is_our_own(const char *path) {
    Arena scratch = {0};
    FileBytes file;
    Error error;
    bool ours = file_read(path, MAX_OWN_BYTES, &scratch, &file, &error);
    if (ours) {
        JsonReader reader = json_parse(path, file.data, file.size);
        json_array(&reader, reader.root, "points", 0, TRACK_MAX_POINTS);
        ours = json_close(&reader, &error);
    }
    arena_free(&scratch);
    return ours;
}

bool document_read(const char *path, Draft *draft, char home[PATH_SIZE], Error *error) {
    Arena scratch = {0};
    Track *track = ARENA_NEW(&scratch, Track);
    bool read = track_read(path, track, error);
    if (read && road_length_m(track) > longest_m) {
        read = error_set(error, "%s: the road is over %g km long, too long to edit", path, longest_m / 1000);
    }
    if (read) {
        draft_adopt(draft, track);
        snprintf(home, PATH_SIZE, "%s", is_our_own(path) ? path : "");
    }
    arena_free(&scratch);
    return read;
}

bool document_path_for(const char *name, char out[PATH_SIZE], Error *error) {
    char clean[TRACK_NAME_SIZE], stem[TRACK_NAME_SIZE], file_name[2 * TRACK_NAME_SIZE];
    text_copy(clean, sizeof clean, name);
    int length = 0;
    for (const unsigned char *letter = (const unsigned char *)clean; *letter; letter++) {
        if (*letter >= 0x80 || isalnum(*letter)) {
            stem[length++] = (char)(*letter >= 0x80 ? *letter : tolower(*letter));
        } else if (length > 0 && stem[length - 1] != '-') {
            stem[length++] = '-';
        }
    }
    length -= length > 0 && stem[length - 1] == '-';
    stem[length] = '\0';
    snprintf(file_name, sizeof file_name, "%s.json", length > 0 ? stem : "track");
    return track_library_path(file_name, out, error);
}
