// The ghost of the player's best lap on a scoreboard. As in store/records.h, running games may share the
// files, one that cannot be read is never overwritten, and false means that there is something to tell.
#pragma once

#include "replay/ghost.h"
#include "store/records.h"

// `*ghost` is null if there is none for this track.
bool ghost_file_load(const Track *track, const BoardKey *key, Ghost **ghost, Error *error);
// Saves it, unless the file holds one that is at least as quick.
bool ghost_file_offer(const Track *track, const BoardKey *key, const Ghost *ghost, Error *error);
