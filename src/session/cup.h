// The rules of a championship, for one window and for a server alike: what a cup's events are, who drives in
// them, and who wins.
#pragma once

#include "net/lobby.h"
#include "sim/medal.h"
#include "sim/mode.h"

enum { CUP_USUAL_RIVALS = 7, CUP_MAX_ENTRANTS = MAX_PLAYERS + CUP_MAX_RIVALS };

// For files and the command line. A designed cup is assets/cups/NAME.json.
extern const char *const cup_names[CUP_COUNT];

typedef struct {
    int mode;       // an index into `modes`
    char track[64]; // a bundled track's embedded name, or empty for the seed's
    uint32_t seed;
    Theme theme;
    Weather weather;
    int laps;
    int seconds; // its exact length, in a mode that has a clock
    char title[TRACK_NAME_SIZE];
} CupEvent;

typedef struct {
    char title[NAME_SIZE], blurb[128];
    CupEvent events[CUP_EVENTS];
} Cup;

// Only CUP_OF_SEED heeds `seed`.
Cup cup_load(int cup, uint32_t seed);
void cup_event_track(const CupEvent *event, Track *track);

// Names the rivals, in paints that the people do not have.
CupRun cup_begin(int cup, uint32_t seed, Skill skill, const Setup *people, int rival_count);
// Completes a `setup` that has its people: the event's rules, and as many rivals as there are seats for.
// Their cars are as match_add_bots_like gives them.
void cup_set_up(const CupRun *run, const CupEvent *event, int rivals_model, Setup *setup);
// For a place from 1, in any mode.
int cup_points(int place);
// Of the seat, as the round stands, from 1.
int cup_place_of(const World *world, int seat);
// Gives the rivals their places in an event that came from cup_set_up, and counts it as run.
void cup_place_rivals(CupRun *run, int event, const World *world);

typedef struct {
    CupEntrant entrant;
    int index;  // a person's as they were given; a rival's follows MAX_PLAYERS
    int points; // after the table's events, of which the last gave
    int gained;
    int old_rank; // before that one, from 0
} CupRow;

typedef struct {
    int events, count;
    CupRow rows[CUP_MAX_ENTRANTS]; // the leader first
} CupTable;

// By points, then by the most wins, second places and so on, then by the latest event. Those of `people` who
// are not marked as a person are left out.
CupTable cup_table(const CupRun *run, const CupEntrant *people, int people_count);
// Its people are the players who are there or have driven in it, by their places in the lobby.
CupTable cup_lobby_table(const Lobby *lobby);
bool cup_has_driven(CupPlaces places);
// For a rank from 0 in the final table.
Medal cup_trophy(int rank);
