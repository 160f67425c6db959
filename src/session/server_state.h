// What the server's files share: server.c has the connections, server_players.c who comes and goes,
// server_lobby.c their requests, server_round.c the rounds, server_cup.c a cup's series of them,
// server_news.c what is told of them on the reliable stream, and server_arena.c the sending of arenas.
#pragma once

#include "net/listener.h"
#include "net/message.h"
#include "net/parcel.h"
#include "session/cup.h"
#include "session/inputs.h"
#include "session/match.h"
#include "session/replica.h"
#include "session/server.h"

// A request to enter the lobby.
typedef struct {
    bool waiting;
    double since_s;
    bool wanted[MAX_LOCAL_PLAYERS];
    Profile profiles[MAX_LOCAL_PLAYERS];
    uint64_t host_key;
} Entry;

// One connection. It enters the lobby with its first player's profile.
typedef struct {
    bool open;
    Admission admission;
    int players[MAX_LOCAL_PLAYERS]; // in the lobby, or -1
    Throttle packets, chat, additions, asks;
    double asked_s; // for blocks of an arena
    Entry entry;
    bool lobby_is_stale, was_sent_track;
    Inputs inputs[MAX_LOCAL_PLAYERS];
    Replica replica;
    Connection *connection;
} Peer;

// Where a player came from and the name that they asked for, by which they are known if they come back.
typedef struct {
    Address address;
    char name[NAME_SIZE];
} Arrival;

typedef struct {
    RoundBrief brief;
    Level *own_level; // null in solo play
    const Level *level;
    Match *match;
    double epoch_s;                  // when the world's tick 0 is due to be stepped
    double deadline_s;               // for the loading, or the results
    int32_t active_ticks[MAX_SEATS]; // when each car last moved, or had a bot at the wheel
    int32_t attended_tick;           // when a player with a seat was last there
    int32_t sent_turn;               // see round_takes_turn
    Motions motions;
    ModeSeat published[MODE_SLOTS];
} ServerRound;

// All that differs between serving a network and serving solo play, beside where a round comes from.
typedef struct {
    bool in_step; // with its one client: an update is one tick and one packet, of any size
    // A player who is slower than this to load starts with a bot at the wheel.
    double loading_limit_s;
    double results_s;
    bool waits_for_spectators;
    bool ends_abandoned_rounds;
    int32_t
        notable_impact_cmps; // others' impacts are sent, for their sparks and sound, from this closing speed
} Service;

struct Server {
    Arena arena;
    ServerDesc desc;
    Service service;
    double now_s;
    Listener listener;
    uint64_t id;
    Peer peers[MAX_PLAYERS];
    int peer_count; // that have ever been open

    Lobby lobby;
    Arrival arrivals[MAX_PLAYERS];
    double lobby_sent_s, pings_sent_s;
    bool locked, lobby_changed, start_asked;
    Track track, arriving_track;
    Model offered; // the track's, if it is imported
    Throttle blocks;
    double nobody_ready_s; // when nobody had loaded the round that is loading

    ServerRound round;
    double interval_ends_s; // after an event of a cup
    double attended_s;      // when the lobby last had somebody in it, or a round on
};

// Runs the statement after it for each `peer`, open or not.
#define EACH_PEER(server)                                                                                    \
    for (Peer *peer = (server)->peers; peer < (server)->peers + (server)->peer_count; peer++)

// Null for one who is not in the lobby.
static inline Player *local_player_of(Server *server, const Peer *peer, int local) {
    return peer->open && peer->players[local] >= 0 ? &server->lobby.players[peer->players[local]] : NULL;
}

// The first, who is there for as long as the peer is in the lobby.
static inline Player *player_of(Server *server, const Peer *peer) {
    return local_player_of(server, peer, 0);
}

static inline void server_tell(Peer *peer, const Message *message) {
    message_send(&peer->connection->stream, *message);
}

// For long enough that its player, coming back after a crash, may replace it.
static inline bool peer_has_gone_quiet(const Server *server, const Peer *peer) {
    return server->now_s - peer->connection->newest_heard_s > 1;
}

static inline bool player_has_scored(const Player *player) {
    return player->points > 0 || cup_has_driven(player->places);
}

static inline World *world_of(const Server *server) {
    return match_world(server->round.match);
}

void server_tell_all(Server *server, const Message *message);

// A profile for one who is not in the lobby asks for a place in it.
void players_hear_profile(Server *server, Peer *peer, const Message *message);
// Lets in a peer that is waiting to enter, once it is clear who its players are.
void players_consider(Server *server, Peer *peer);
// One who is not the peer's first goes, and the rest stay.
void players_withdraw(Server *server, Peer *peer, int local, Parting parting);
void players_kick(Server *server, int player);
// The connection has ended.
void players_part(Server *server, Peer *peer);

void lobby_hear(Server *server, Peer *peer, const Message *message);
void lobby_tell(Server *server, Peer *peer);
void lobby_set_phase(Server *server, Phase phase);
bool lobby_wants_round(const Server *server);
// Tells the players what has changed.
void lobby_publish(Server *server);

// Call it when the server's track has changed.
void arena_offer_track(Server *server);
void arena_hear_ask(Server *server, Peer *peer, Bits *bits);
void arena_update(Server *server);
// Whether the round should start without a player who is still fetching it. They come in when they have it.
bool arena_would_delay(const Server *server, const Player *player);

// Abandons a cup that the rules no longer ask for.
void series_follow_rules(Server *server);
// Begins the rules' cup, unless it is on. Returns false, having forgotten the last, if they name none.
bool series_next_event(Server *server, const Setup *people, CupEvent *event);
// Awards the places of the round that has just ended, if it was a cup's.
void series_conclude(Server *server);
// As the results give way to the lobby.
void series_pause(Server *server);
void series_update(Server *server);

// Tells everybody of the last tick's events and of what it changed in the mode's state.
void news_publish(Server *server);
void news_catch_up(Server *server, Peer *peer);

// Tells a player who has just come in about the round that is on, if one is.
void round_brief(Server *server, Peer *peer);
void round_hear_commands(Server *server, Peer *peer, Bits *payload);
void round_end_early(Server *server);
// Moves from phase to phase and runs the ticks that are due.
void round_update(Server *server);
// Sends the peer what it needs of a round, if it is watching one. Returns whether it is.
bool round_send(Server *server, Peer *peer);
bool round_is_running(const Server *server);
// When a round that is running next has something to send. Ticks before that may as well wait for it.
double round_next_turn_s(const Server *server);
// Whether peers are to be sent to now, which in a round is on every second tick.
bool round_takes_turn(Server *server);
void round_free(ServerRound *round);
