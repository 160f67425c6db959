// Follows the player through a round: finds the medal times, keeps their best ghost on the stage, and files
// each result as soon as it is set. Neither the bots' laps nor the disk hold up a frame.
#pragma once

#include "app/boards.h"
#include "app/stage.h"

typedef struct {
    Stage *stage; // borrowed; its game has loaded, and outlives the timekeeper
    Pane *pane;   // the player's, on that stage
    int seat;
    const char *player; // copied
    bool counts;        // otherwise nothing is filed
} TimekeeperDesc;

// What the player's best of this run came to.
typedef struct {
    int32_t time_ms; // 0 until there is one
    int score;       // likewise, in a mode that ranks by it
    Medal medal;
    bool filed;
    Placing placing; // its `old_best` is from before the run
} Verdict;

typedef struct Timekeeper Timekeeper;

Timekeeper *timekeeper_start(TimekeeperDesc desc);
// Waits for what is being saved. May be called with null.
void timekeeper_free(Timekeeper *keeper);
// For another run of the same round.
void timekeeper_restart(Timekeeper *keeper);

// After the game has advanced.
void timekeeper_follow(Timekeeper *keeper);
// Waits until every result so far is on the disk.
void timekeeper_settle(Timekeeper *keeper);
// Takes what there is to tell the player, if anything.
bool timekeeper_next_fault(Timekeeper *keeper, Error *fault);

const Verdict *timekeeper_verdict(const Timekeeper *keeper);
// Zero until they are known, and in a mode that has none.
const Medals *timekeeper_medals(const Timekeeper *keeper);
