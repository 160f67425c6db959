// What the editor has open: a draft, its history, and the file that it belongs in.
#pragma once

#include "editor/history.h"
#include "level/import/remarks.h"
#include "os/file.h"

// Zero is closed. Change `draft` with edits.h, then call project_touch or project_commit.
typedef struct {
    Draft draft;
    Draft committed;
    History history;
    Part selection;
    char home[PATH_SIZE]; // where Save writes; empty until the player has said
    uint64_t saved_hash;
    int revision; // grows with every change
} Project;

// Starts afresh, with no history. `unsaved` if the draft is already work that could be lost.
void project_open(Project *project, const Draft *draft, const char *home, bool unsaved);
void project_close(Project *project);

// The draft has changed, and the step goes on, as in a drag.
void project_touch(Project *project);
// All that has changed since the last step becomes one.
void project_commit(Project *project);
// Or is forgotten.
void project_revert(Project *project);
void project_undo(Project *project);
void project_redo(Project *project);

// Undoing back to what was saved makes it clean again.
bool project_is_dirty(const Project *project);
// Under this name, at `path`, which becomes its home. A failure changes nothing.
bool project_save(Project *project, const char *name, const char *path, Error *error);

// Reads a track in any format. `home` is `path` only for our own JSON: an import is never written over.
bool project_read(const char *path, Draft *draft, char home[PATH_SIZE], Remarks *remarks, Error *error);
// The file in the player's folder for a track of this name, whatever signs the name holds.
bool project_path_for(const char *name, char out[PATH_SIZE], Error *error);
