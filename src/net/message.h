// What travels on the reliable stream.
#pragma once

#include "net/lobby.h"
#include "net/stream.h"
#include "sim/world.h"

typedef enum {
    // From a client. The last four are only the host's to send.
    MESSAGE_PROFILE,  // adds or changes a local player; the first for player 0 enters all so far in the lobby
    MESSAGE_WITHDRAW, // a local player other than 0
    MESSAGE_WANT_TRACK,
    MESSAGE_LOADED,
    MESSAGE_RULES,
    MESSAGE_START,
    MESSAGE_END_ROUND,
    MESSAGE_KICK,
    // From either end.
    MESSAGE_CHAT,
    MESSAGE_TRACK,
    // From the server.
    MESSAGE_LOBBY,
    MESSAGE_PINGS,
    MESSAGE_ROUND,
    MESSAGE_MODE,
    MESSAGE_EVENT,
    MESSAGE_RESULT,
    MESSAGE_TYPE_COUNT
} MessageType;

typedef struct {
    int number;
    int mode;
    bool custom;
    uint32_t seed;
    Theme theme;
    uint64_t hash;                // see brief_hash
    int seats[MAX_LOCAL_PLAYERS]; // the receiver's players', or -1
    Setup setup;                  // its `mode` pointer does not travel
} RoundBrief;

// Equal for two machines that have built the same level, with the same obstacles.
uint64_t brief_hash(const Level *level);

enum { TRACK_PIECE_ITEMS = 32, MAX_MODE_CHANGES = 256, MAX_TICK = (1 << 23) - 1 - COUNTDOWN_TICKS };

// A run of a track's items, which are its points and then its obstacles, with the rest of its description.
typedef struct {
    char name[TRACK_NAME_SIZE];
    Setting setting;
    Design design;
    ModelHash model;
    Theme theme;
    uint32_t terrain_seed;
    int generator_version, laps;
    bool closed;
    int point_count, obstacle_count, first;
    union TrackItem {
        TrackPoint point;
        Obstacle obstacle;
    } items[TRACK_PIECE_ITEMS];
} TrackPiece;

typedef struct {
    int seat, word; // a slot of WorldState.mode_seats, and a place in it
    int32_t value;
} ModeChange;

typedef struct {
    int count;
    ModeChange changes[MAX_MODE_CHANGES];
} ModeChanges;

typedef struct {
    MessageType type;
    // Loaded and want-track: the round. Kick: the player in the lobby. Result: the last tick. Profile,
    // withdraw and a client's chat: the local player.
    int number;
    int selves[MAX_LOCAL_PLAYERS]; // lobby: where the receiver's players are in it, or -1
    uint64_t host_key;             // profile
    union {
        Profile profile;
        Rules rules;
        ChatLine chat; // a client leaves the name out
        TrackPiece track;
        Lobby lobby; // pings: only the players' ping_ms
        RoundBrief round;
        ModeChanges mode;
        Event event;
    };
} Message;

void message_send(Stream *stream, Message message);
// False when none is waiting. One that cannot be read breaks the stream.
bool message_receive(Stream *stream, Message *message);
bool message_read(const uint8_t *bytes, int size, Message *message);

void message_send_track(Stream *stream, const Track *track);
// Adds a piece to a track that is arriving in order. Returns true for the last, after which the track
// still needs track_check.
bool message_add_track_piece(Track *track, const TrackPiece *piece);
