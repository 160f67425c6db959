// A court that somebody has modelled and compiled.
#pragma once

#include "core/error.h"
#include "level/court/court.h"

// Describes the arena in a .nsm file. One that is not in the model library is copied into its cache, where
// levels, servers and replays find it.
bool imported_read(const char *path, Track *track, Error *error);
// Whether the track's model is on this machine, and sound.
bool imported_check(const Track *track, Error *error);

// Gives an empty court the meshes, spawn points and bounds of the level's model. If that has gone since it
// was checked, logs why and returns false.
bool imported_furnish(Level *level, Court *court);
