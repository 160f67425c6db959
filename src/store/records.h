// The player's scoreboards, in a file for each track. docs/records.md gives the format. Any number of running
// games may share them. A function that returns false has something to tell the player, and still leaves
// its results usable.
#pragma once

#include "level/track.h"
#include "os/date.h"
#include "os/file.h"

enum {
    BOARD_SIZE = 10,
    RECORD_MODE_SIZE = 80,
    RECORD_WORD_SIZE = 32,
    RECORDS_MAX_BOARDS = 512,
    RECORDS_MAX_TRACKS = 8192
};

// What must be the same for two results on one track to be compared. They are names, so that a board outlives
// the version that had its mode or car.
typedef struct {
    char mode[RECORD_MODE_SIZE]; // with its twists, as in "time-trial+pursuit=on"
    char weather[RECORD_WORD_SIZE], car[RECORD_WORD_SIZE];
    int laps;      // that the time is for; 0 where it is a single lap's or a stage's
    bool by_score; // the highest score is best, rather than the shortest time
    int seconds;   // that the score is for; 0 where the mode's own clocks ran
} BoardKey;

typedef struct {
    char player[RECORD_WORD_SIZE];
    int32_t value; // milliseconds, or the score
    DateText date;
    char medal[RECORD_WORD_SIZE]; // empty for none
} Record;

typedef struct {
    BoardKey key;
    int count;
    Record records[BOARD_SIZE]; // the best first, and of equals the earlier
} Board;

typedef struct {
    uint64_t fingerprint;
    char name[TRACK_NAME_SIZE];
    int board_count;
    Board *boards;
} TrackRecords;

// A track that nobody has finished has no boards.
bool records_load(uint64_t fingerprint, Arena *arena, TrackRecords *out, Error *error);
// Of every track that has any, the most recently changed first. One bad file does not hide the others.
bool records_load_all(Arena *arena, TrackRecords **out, int *count, Error *error);
// The description that was kept with them.
bool records_load_track(uint64_t fingerprint, Track *track, Error *error);

// Null if there is none. With an empty `car` in the key, the board of whichever car has the best record.
const Board *records_find(const TrackRecords *records, const BoardKey *key);

typedef struct {
    int rank;         // from 1, or 0 if it is not among the best
    bool had_best;    // the board was not empty
    int32_t old_best; // its best value until now
    Board board;      // as it is now; empty if the file was left alone
} Placing;

bool records_add(const Track *track, const BoardKey *key, Record record, Placing *placing, Error *error);

// Where the ghost of a board's best lap belongs.
bool records_ghost_path(uint64_t fingerprint, const BoardKey *key, char out[PATH_SIZE], Error *error);
