// The authority over a lobby and its rounds. It has no thread and no clock of its own.
#pragma once

#include "net/link.h"
#include "net/lobby.h"
#include "session/tick_hook.h"
#include "sim/mode.h"

enum { MAX_TURNS = 16 };

// What differs from round to round on a server that plays several modes.
typedef struct {
    int mode, laps;
} Turn;

typedef struct {
    Link link;
    Link discovery; // queries arrive here and are answered over `link`; zero for none
    const char *name, *password;
    uint64_t host_key; // whoever presents this is the host; 0 for a server that has none

    Rules rules;
    const Track *track; // for custom rules; copied
    bool roll_seeds;    // each round gets a new seed
    int start_with;     // see Lobby
    int rounds;         // it is done after this many; 0 for no limit
    double results_s;   // from the end of a round until the lobby reopens; 0 for the usual time
    // The rounds take these in order, again and again. The rules are the first's.
    Turn turns[MAX_TURNS];
    int turn_count;

    // Solo play: one round of exactly this, which starts at once, takes one tick for each update and goes on
    // behind its results for ever. Both are borrowed.
    const Level *solo_level;
    const Setup *solo_setup;

    // Scales dead reckoning's thresholds; 0 means 1, and below 0 every car is sent in every packet.
    float tolerance;
    bool logs; // who comes and goes, on standard error
    TickHook on_tick;
    void (*on_result)(void *context, const World *world);
    void (*on_cup_result)(void *context, const Lobby *lobby); // after that, for an event of a cup
    void *result_context;
} ServerDesc;

typedef struct Server Server;

Server *server_create(const ServerDesc *desc);
// Says goodbye to every client.
void server_free(Server *server, double now_s);

// Receives, runs the ticks that are due and sends. Returns the time by which it wants to be called again.
double server_update(Server *server, double now_s);
// Whether it has played its rounds and delivered their results.
bool server_is_done(const Server *server);

// What a row of a round's standings, at `rank` from 0, adds to a player's points in the lobby.
int server_points(const Mode *mode, const Standing *row, int rank);

const Lobby *server_lobby(const Server *server);
// The world of the current or last round; null before the first.
const World *server_world(const Server *server);
