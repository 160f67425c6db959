#include "editor/project.h"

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

void project_open(Project *project, const Draft *draft, const char *home, bool unsaved) {
    history_clear(&project->history);
    project->draft = project->committed = *draft;
    project->selection = (Part){0};
    snprintf(project->home, sizeof project->home, "%s", home);
    project->saved_hash = unsaved ? 0 : hash_track(&draft->track);
    project->revision++;
}

void project_close(Project *project) {
    history_clear(&project->history);
}

void project_touch(Project *project) {
    const Track *track = &project->draft.track;
    Part *selection = &project->selection;
    int count = (selection->kind == PART_OBSTACLE ? track->obstacle_count : track->point_count);
    if (selection->kind != PART_NONE && selection->index >= count) {
        // A road that is being drawn goes on from its new end.
        bool drawing = selection->kind != PART_OBSTACLE && !track->closed && track->point_count > 0;
        *selection = drawing ? (Part){PART_POINT, track->point_count - 1} : (Part){0};
    }
    project->revision++;
}

void project_commit(Project *project) {
    if (history_record(&project->history, &project->committed, &project->draft)) {
        project->committed = project->draft;
        project_touch(project);
    }
}

void project_revert(Project *project) {
    project->draft = project->committed;
    project_touch(project);
}

void project_undo(Project *project) {
    project_commit(project);
    if (history_can_undo(&project->history)) {
        history_undo(&project->history, &project->committed);
        project_revert(project);
    }
}

void project_redo(Project *project) {
    project_commit(project);
    if (history_can_redo(&project->history)) {
        history_redo(&project->history, &project->committed);
        project_revert(project);
    }
}

bool project_is_dirty(const Project *project) {
    return hash_track(&project->draft.track) != project->saved_hash;
}

bool project_save(Project *project, const char *name, const char *path, Error *error) {
    Track *track = &project->draft.track;
    char clean[TRACK_NAME_SIZE] = "";
    text_copy(clean, sizeof clean, name);
    project_commit(project);
    memcpy(track->name, clean, sizeof clean);
    if (!track_save(path, track, error)) {
        project_revert(project);
        return false;
    }
    project_commit(project);
    memmove(project->home, path, strlen(path) + 1);
    project->saved_hash = hash_track(track);
    project->revision++;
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

bool project_read(const char *path, Draft *draft, char home[PATH_SIZE], Remarks *remarks, Error *error) {
    Arena scratch = {0};
    Track *track = ARENA_NEW(&scratch, Track);
    bool read = track_read_remarked(path, track, remarks, error);
    if (read && track->setting != SETTING_COUNTRY) {
        read = error_set(error, "%s: it is %s, and only a road in the country can be edited", path,
                         track_is_city(track) ? "a city" : "an arena");
    }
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

bool project_path_for(const char *name, char out[PATH_SIZE], Error *error) {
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
