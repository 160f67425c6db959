// A recorded round: its track, who played, where everything was and how it ended. It holds no commands, so it
// needs neither the physics nor the rules that made it. docs/replays.md gives the format.
#pragma once

#include "core/error.h"
#include "sim/mode.h"

#define REPLAY_ENDING ".replay"
#define GHOST_ENDING ".ghost"

// What a list of replays shows.
typedef struct {
    char track_name[TRACK_NAME_SIZE];
    char mode_name[NAME_SIZE], mode_title[NAME_SIZE]; // of a mode that this build may not have
    int64_t date_s;                                   // since 1970
    int32_t first_tick, last_tick;
    bool is_ghost;
} ReplayLabel;

// What a Standing's tallies are called.
typedef struct {
    char names[MAX_TALLIES][NAME_SIZE];
    int count;
} TallyNames;

TallyNames tally_names_of(const Mode *mode);

typedef struct Replay {
    Arena arena;
    ReplayLabel label;
    Track track;
    uint64_t track_hash, fingerprint; // the level's hash and the track_fingerprint, when it was recorded
    Setup setup;                      // with no mode
    int32_t clock_ms;
    Standing standings[MAX_SEATS]; // at the end, the winner first
    TallyNames tallies;
    struct Reels *reels;
} Replay;

// One with nothing in it.
Replay *replay_create(void);
Replay *replay_copy(const Replay *replay);
Replay *replay_copy_without_reels(const Replay *replay);
// May be called with null.
void replay_free(Replay *replay);

// Each opens a ghost too. Every error names the file and the cause.
Replay *replay_load(const char *path, Error *error);
bool replay_load_label(const char *path, ReplayLabel *label, Error *error);
bool replay_save(const char *path, const Replay *replay, Error *error);
// Whether the file is from a newer version of the game, and so not damaged though it does not load.
bool replay_is_newer(const char *path);

const Standing *replay_standing(const Replay *replay, int seat);
