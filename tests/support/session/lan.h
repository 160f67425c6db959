// A server and its clients on a seeded, simulated network, in simulated time.
#pragma once

#include "net/memory_net.h"
#include "session/client.h"
#include "session/server.h"
#include "support/session/rig.h"

enum {
    LAN_MAX_GUESTS = MAX_PLAYERS + 2,
    LAN_STRANGER = MEMORY_NET_HOSTS - 1,
    LAN_HOST_KEY = 77,
    LAN_TRACE_TICKS = 150 * TICK_HZ
};

typedef struct {
    struct Lan *lan;
    Client *client;
    MemoryHost *host;
    double wake_s;
    bool frozen; // it is not updated, as if its process had been killed
    int load;
    const Level *level;
    double green_s;            // when its tick 0 came
    vec3s (*drawn)[MAX_SEATS]; // by tick
    ClientView view;           // as of the end of the last lan_run
} LanGuest;

typedef struct Lan {
    Arena arena;
    MemoryNet *net;
    Server *server;
    double wake_s;
    bool stalled;     // the server is not updated
    Level *levels[4]; // shared by guests that have the same track
    int level_count;
    vec3s (*truth)[MAX_SEATS];
    int last_tick;
    LanGuest guests[LAN_MAX_GUESTS];
    int guest_count;
} Lan;

// Seed 1, one lap, hard bots and none to fill the grid.
ServerDesc lan_server_desc(int start_with);
Lan *lan_create(ServerDesc server);
void lan_free(Lan *lan);

static inline LinkFaults lan_faults(float round_trip_ms, float jitter_ms, float loss) {
    return (LinkFaults){round_trip_ms / 2000, jitter_ms / 1000, loss, 0};
}

// A guest with no name is named by its number.
LanGuest *lan_join(Lan *lan, ClientDesc client, LinkFaults faults);
void lan_join_bots(Lan *lan, int count, LinkFaults faults);
void lan_leave(LanGuest *guest);
void lan_run(Lan *lan, double seconds);
// Fails the test if the server is not in that phase within `seconds`.
void lan_run_until(Lan *lan, Phase phase, double seconds);

// How far from the server's positions the guests drew their own cars, and the others within 60 m.
typedef struct {
    float own_p95_m, near_p95_m;
    float own_worst_m;
} LanErrors;

LanErrors lan_errors(const Lan *lan);
// Every guest that is still there has the server's standings, to the millisecond.
void lan_assert_same_standings(const Lan *lan);
