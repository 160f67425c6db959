// Between the game's rounds and the scoreboards, which know modes, cars and medals only by name.
#pragma once

#include "sim/medal.h"
#include "sim/setup.h"
#include "store/records.h"

enum { ANY_CAR = -1 };

// What a board is for, in the game's own numbers.
typedef struct {
    int mode; // an index into `modes`
    Weather weather;
    int car_model; // or ANY_CAR
    int laps;      // as many as are asked for
    int seconds;   // the round's limit, rounded up, which matters only where it is ranked by score
    Twists twists;
} Contest;

Contest contest_of(const Setup *setup, int seat);
BoardKey contest_key(Contest contest, const Track *track);
// Fails for a board of a mode, twist, weather or car that this version does not have.
bool contest_from_key(const BoardKey *key, Contest *contest);
Medal record_medal(const Record *record);

// The records of one track, kept at hand for a screen that shows them in every frame. Zero is empty.
typedef struct {
    Arena arena;
    bool loaded;
    TrackRecords records;
} Ledger;

// Reads the file, unless it has this track's already. Fails as records_load does.
bool ledger_open(Ledger *ledger, uint64_t fingerprint, Error *error);
void ledger_close(Ledger *ledger);
