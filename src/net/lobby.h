// Who is on a server and what they will play. The server owns it and every client has a copy.
#pragma once

#include "level/track.h"
#include "net/cup.h"

// One connection carries up to MAX_LOCAL_PLAYERS, who share a screen. Each is a Player like any other.
enum { MAX_PLAYERS = MAX_SEATS, MAX_LOCAL_PLAYERS = 4, CHAT_SIZE = 160, MAX_PING_MS = 1023 };

typedef struct {
    char name[NAME_SIZE];
    int car_model;
    uint32_t paint;
    bool ready;
    int32_t body; // as in SeatSetup
} Profile;

typedef enum {
    PLAYER_NONE,
    PLAYER_PRESENT,
    PLAYER_DROPPED, // their points, and their car in this round, are kept for them
} Presence;

typedef struct {
    Presence presence;
    Profile profile; // the server makes the name unique
    bool host;
    bool loaded;
    int seat; // in the current or last round; -1 for a spectator
    int points;
    CupPlaces places; // in the lobby's cup
    int ping_ms;
    int missing_percent; // of an arena that they are fetching
} Player;

enum { THEME_BY_SEED = -1 };

// What the host picks.
typedef struct {
    int mode;    // an index into `modes`
    bool custom; // the track is one that the server was given, not the seed's
    uint32_t seed;
    char track_name[TRACK_NAME_SIZE]; // of a custom track
    int theme;                        // a Theme, or THEME_BY_SEED, which leaves a custom track its own
    Weather weather;
    int laps;
    int bots; // as many of them as there are seats for, or BOTS_FILL_GRID
    Skill skill;
    int bot_car_model; // or -1 for a mixed field
    int limit_ticks;
    Twists twists;
    int cup; // unless it is CUP_NONE, its events take the place of the mode, track, theme, weather and laps
} Rules;

typedef enum { PHASE_LOBBY, PHASE_LOADING, PHASE_RACING, PHASE_RESULTS, PHASE_COUNT } Phase;

typedef struct {
    char name[NAME_SIZE];
    Phase phase;
    int rounds_played;
    int start_with;  // a server with no host starts when this many have joined; at 0, when all are ready
    bool roll_seeds; // the rules' seed is the last round's, and the next is not known
    Rules rules;
    ModelHash arena; // that the rules name, so that it can be fetched before the round
    CupRun cup;      // that is on, or has just ended
    Player players[MAX_PLAYERS];
} Lobby;

typedef struct {
    char name[NAME_SIZE]; // empty for the server's own notices
    char text[CHAT_SIZE];
} ChatLine;

static inline int lobby_present(const Lobby *lobby) {
    int count = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        count += lobby->players[i].presence == PLAYER_PRESENT;
    }
    return count;
}
