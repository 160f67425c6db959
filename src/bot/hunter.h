// A bot in a pod. It has a player's commands, and knows only the court and what it sees and hears.
#pragma once

#include "bot/hunter_aim.h"
#include "bot/hunter_legs.h"
#include "bot/hunter_places.h"

// The ways through a round's court, shared by the hunters of one thread. They are worked out in `arena` when
// a hunter first needs them, so a round of people alone pays nothing.
typedef struct {
    Arena *arena;
    NavGraph graph;
    NavSearch *search;
} HuntingGround;

typedef enum {
    TACTIC_ROAM,
    TACTIC_CHASE, // somebody that it cannot hit from here
    TACTIC_FIGHT,
    TACTIC_FLEE,
} Tactic;

typedef struct {
    HuntingGround *ground; // borrowed
    const Talent *talent;
    int seat;
    Random random;
    int32_t due_tick; // of its next command, unless it has been away or dead
    Senses senses;
    Aim aim;
    Legs legs;
    Rounds rounds;
    Tactic tactic;
    int32_t tactic_tick; // when it took that up or, in a chase, last chose where to go
    int target;          // a seat, or -1
    float range_m;       // that it likes to fight at
    bool has_struck;     // anybody, in this life
    Frequency frequency, wanted;
    int32_t settled_tick, brave_tick; // from these it may shift again, and flee again
    int32_t perch_tick;               // until this it keeps to the heights, and leaves the chasing to others
    int32_t call_tick;                // when it will next fire at nothing, if it has met nobody
    int32_t lurk_tick;                // until this it waits for whoever it has heard to come to it
} Hunter;

Hunter hunter_create(HuntingGround *ground, const World *world, int seat, Skill skill);
// Call once for each tick.
Command hunter_drive(Hunter *hunter, const World *world);
