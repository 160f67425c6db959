// One machine's end of a session. It has no thread and no clock of its own.
//
// It carries up to MAX_LOCAL_PLAYERS over its one connection. Player 0 is always there, and is the one meant
// by whatever takes no player; if the machine is the host, they are. The others may come and go, and each
// keeps their number meanwhile, so there can be gaps. To everybody else they are players like any other.
#pragma once

#include "net/message.h"
#include "session/tick_hook.h"

typedef struct {
    Link link;
    const Address *addresses; // of one server; copied
    int address_count;
    const char *server_name; // as the player gave it, for messages
    const char *password;
    uint64_t host_key;
    Profile profile;
    // Players 1 and on. All get in together, or the client ends for want of room.
    Profile companions[MAX_LOCAL_PLAYERS - 1];
    int companion_count;
    bool autopilot; // bots on this machine give every player's commands
    bool solo;      // the server is in step with it: see solo.h
    TickHook on_tick;
} ClientDesc;

typedef enum { CLIENT_CONNECTING, CLIENT_JOINED, CLIENT_ENDED } ClientStatus;

enum { CHAT_LOG_SIZE = 32, EVENT_LOG_SIZE = 512 };

typedef struct {
    float ping_ms, loss; // loss is from 0 to 1
    float down_bytes_per_s, up_bytes_per_s;
    float lead_ms; // how far the picture is ahead of the newest news
    int corrections;
    float correction_m;
} LinkStats;

typedef struct {
    bool present; // the server has them in its lobby; the host may remove them at any time
    int self;     // in the lobby, or -1
    int seat;     // while the view is `playing`; -1 for a spectator, and for nobody
} LocalPlayer;

// All that a screen shows. It is plain data, so a copy can go to another thread. The logs are rings: item
// number n of all that there have been is at n modulo the size.
typedef struct {
    ClientStatus status;
    Error ending;        // why, in words for the player
    bool needs_password; // that is why

    Lobby lobby;
    int self;                              // in the lobby
    LocalPlayer locals[MAX_LOCAL_PLAYERS]; // the first repeats `self` and `seat`
    ChatLine chat[CHAT_LOG_SIZE];
    int chat_count;

    // Each time that this changes to another number than 0, the last level is no longer in use, and the
    // client waits for its owner to build client_track and pass it to client_load.
    int load;
    int missing_percent; // of an arena that is being fetched
    bool playing;        // it has the level, and the rest of this struct means something
    int seat;            // -1 for a spectator
    World world;         // for its setup, its level and the mode's standings and HUD
    // `shown` is to be drawn at `shown_s`, and `previous` one tick before.
    WorldState previous, shown;
    double shown_s;
    Event events[EVENT_LOG_SIZE];
    int event_count;
    LinkStats stats;
} ClientView;

typedef struct Client Client;

Client *client_create(const ClientDesc *desc, double now_s);
// Says goodbye to the server.
void client_free(Client *client, double now_s);

// Receives, runs the ticks that are due and sends. Returns the time by which it wants to be called again,
// which is never once it has ended.
double client_update(Client *client, double now_s);
// Only receives.
void client_listen(Client *client, double now_s);
// `view` is zero, or was last filled by this client.
void client_read(const Client *client, ClientView *view);

// For every tick from now on. Buttons count in at least one tick, however soon they are let go.
void client_drive_player(Client *client, int player, Command command);
// Stands in for that command for the next few ticks, for a key that was let go before it was seen.
void client_tap_player(Client *client, int player, Command command, int ticks);
// What is near the players' watched seats is sent most exactly. Each starts a round watching their own.
void client_watch_player(Client *client, int player, int seat);

static inline void client_drive(Client *client, Command command) {
    client_drive_player(client, 0, command);
}

static inline void client_watch(Client *client, int seat) {
    client_watch_player(client, 0, seat);
}

// A profile, a line of chat, or one of the host's requests. Ignored until it has joined.
//
// In a profile, a line of chat or a MESSAGE_WITHDRAW, `number` is the local player. A profile for one who is
// not there adds them: they show in the view's `locals` a moment later or, if the server is full, a notice in
// the chat says so. One who is added during a round watches it. One who withdraws, or is kicked, leaves their
// car to a bot and the others playing; but to kick player 0 ends the session for all of them.
void client_send(Client *client, const Message *message);
// For the host: makes this the server's custom track. Rules that are `custom` then race on it.
void client_send_track(Client *client, const Track *track);

// The view's `load`, and its track.
int client_wanted_load(const Client *client);
const Track *client_track(const Client *client);
// Borrows the level, unless `load` is out of date, until `load` changes or it is called with null.
void client_load(Client *client, int load, const Level *level);
