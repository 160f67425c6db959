// What the editor has open: a draft, its history, and the file that it belongs in.
#pragma once

#include "editor/history.h"
#include "os/file.h"

// Zero is closed. Change `draft` with edits.h, then call document_touch or document_commit.
typedef struct {
    Draft draft;
    Draft committed;
    History history;
    Part selection;
    char home[PATH_SIZE]; // where Save writes; empty until the player has said
    uint64_t saved_hash;
    int revision; // grows with every change
} Document;

// Starts afresh, with no history. `unsaved` if the draft is already work that could be lost.
void document_open(Document *document, const Draft *draft, const char *home, bool unsaved);
void document_close(Document *document);

// The draft has changed, and the step goes on, as in a drag.
void document_touch(Document *document);
// All that has changed since the last step becomes one.
void document_commit(Document *document);
// Or is forgotten.
void document_revert(Document *document);
void document_undo(Document *document);
void document_redo(Document *document);

// Undoing back to what was saved makes it clean again.
bool document_is_dirty(const Document *document);
// Under this name, at `path`, which becomes its home. A failure changes nothing.
bool document_save(Document *document, const char *name, const char *path, Error *error);

// Reads a track in any format. `home` is `path` only for our own JSON: an import is never written over.
bool document_read(const char *path, Draft *draft, char home[PATH_SIZE], Error *error);
// The file in the player's folder for a track of this name, whatever signs the name holds.
bool document_path_for(const char *name, char out[PATH_SIZE], Error *error);
