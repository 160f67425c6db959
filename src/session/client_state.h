// What the client's files share: client.c has the connection and the view, and client_level.c gets from a
// round's brief to its world.
#pragma once

#include "net/dialler.h"
#include "net/parcel.h"
#include "session/client_round.h"

struct Client {
    Arena arena;
    ClientDesc desc;
    char server_name[128];
    ClientStatus status;
    Error ending;
    bool has_password, needs_password;
    Dialler dialler;

    Lobby lobby;
    int selves[MAX_LOCAL_PLAYERS];
    ChatLine chat[CHAT_LOG_SIZE];
    int chat_count;
    EventLog events;

    RoundBrief brief;
    int loads, load;
    bool track_was_sent; // rather than made from the seed
    uint64_t track_hash; // of the level that `track` last gave; 0 for none
    Track track;
    Parcel parcel;
    bool awaits_arena; // the track has come, and the parcel is its model
    // The server's word on the round, which arrives whether or not the level has loaded.
    ModeSeat mode_seats[MODE_SLOTS];
    bool over;
    int32_t end_tick;
    ClientRound *round;

    double metered_s;
    int64_t metered_down, metered_up;
    LinkStats stats;
    Connection connection;
};

static inline void tell(Client *client, Message message) {
    message_send(&client->connection.stream, message);
}

void client_drop_round(Client *client);
void client_hear_brief(Client *client, const RoundBrief *brief);
void client_hear_track(Client *client, const TrackPiece *piece);
// The host's choice is fetched while people are still gathering.
void client_foresee_arena(Client *client, ModelHash arena);
void client_hear_block(Client *client, Bits *payload);
// Gives the round's world, if there is one yet, the server's word on the mode's state and the end.
void client_apply_rulings(Client *client);
