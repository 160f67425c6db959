// The tracks that a player can choose from: those that ship with the game, then their own folder's.
#pragma once

#include "level/track.h"
#include "os/file.h"

enum { TRACK_LIBRARY_MAX_OWN = 256 };

typedef struct {
    char path[PATH_SIZE];       // a bundled track's is its embedded name, "tracks/NAME.json"
    char name[TRACK_NAME_SIZE]; // the file's own if it cannot be read
    bool bundled;
    bool readable; // the editor can open it, and the five members below are set
    bool is_arena;
    bool closed;
    Theme theme;
    float length_m;
    uint64_t fingerprint;
    bool drivable;
    Error error; // why it is not
} TrackEntry;

typedef struct {
    TrackEntry *entries;
    int count;
} TrackLibrary;

// Reads and checks every file, so call it when a screen opens. Each group is in the order of its file names.
TrackLibrary track_library_list(Arena *arena);
// The same for arenas, which that leaves out: those that ship, those described in the folder of tracks, and
// the compiled ones among the player's models. Of those only the header is read.
TrackLibrary track_library_list_arenas(Arena *arena);
// As track_read and track_load.
bool track_library_read(const TrackEntry *entry, Track *track, Error *error);
bool track_library_load(const TrackEntry *entry, Track *track, Error *error);

// The path of a file in the player's own folder, which it creates. With "", the folder's.
bool track_library_path(const char *file_name, char out[PATH_SIZE], Error *error);
