// What travels on the reliable stream.
#pragma once

#include "net/lobby.h"
#include "net/stream.h"
#include "sim/world.h"

typedef enum {
    // From a client. The last four are only the host's to send.
    MESSAGE_PROFILE, // the first one enters the lobby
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
    uint64_t hash; // of the level
    int seat;      // the receiver's, or -1
    Setup setup;   // its `mode` pointer does not travel
} RoundBrief;

enum { TRACK_PIECE_POINTS = 32, MAX_MODE_CHANGES = 256, MAX_TICK = (1 << 23) - 1 - COUNTDOWN_TICKS };

// A run of a track's points, with the rest of its description.
typedef struct {
    char name[TRACK_NAME_SIZE];
    Theme theme;
    uint32_t terrain_seed;
    int generator_version, laps;
    bool closed;
    int point_count, first;
    TrackPoint points[TRACK_PIECE_POINTS];
} TrackPiece;

typedef struct {
    int seat, word; // in its ModeSeat
    int32_t value;
} ModeChange;

typedef struct {
    int count;
    ModeChange changes[MAX_MODE_CHANGES];
} ModeChanges;

typedef struct {
    MessageType type;
    int number; // loaded and want-track: the round; kick: the player; lobby: the receiver; result: the last
                // tick
    uint64_t host_key; // profile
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
