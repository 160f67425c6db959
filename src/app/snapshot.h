// Saves what is in the window among the player's files, without holding the game up, and says where.
#pragma once

#include "app/display.h"
#include "os/file.h"
#include "os/thread.h"

#include <stdatomic.h>

// Zero is idle.
typedef struct {
    bool wanted; // set it to have the next frame saved

    Thread *saver; // it owns the rest until `done`
    atomic_bool done;
    Arena arena;
    Picture picture;
    char path[PATH_SIZE];
    bool saved;
    Error error;

    float notice_s; // left to show
} Snapshot;

// After all else in a frame has been drawn: takes the picture if one is wanted, then draws the notice.
void snapshot_finish_frame(Snapshot *snapshot, Display *display, float elapsed_s);
// Returns when the file is complete.
void snapshot_wait(Snapshot *snapshot);
