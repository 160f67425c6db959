// A track's description as a JSON file; docs/tracks.md gives the format.
#pragma once

#include "core/error.h"
#include "level/track.h"

// A track that loads can be built and raced on. Every error names the file and the cause.
bool track_load(const char *path, Track *track, Error *error);
// Loading the file gives back every number exactly, and so the same level.
bool track_save(const char *path, const Track *track, Error *error);
