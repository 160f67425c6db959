// One end of a session: numbered packets that are signed with the session's token and acknowledged, each
// with a share of the reliable stream and an unreliable payload.
#pragma once

#include "net/stream.h"

enum { TOKEN_SIZE = 16, CONNECTION_HISTORY = 128 };

typedef enum { END_CLIENT, END_SERVER } End;

// Why a connection ended. Those up to PARTING_KICKED are sent.
typedef enum {
    PARTING_NONE,
    PARTING_LEFT,
    PARTING_HOST_LEFT,
    PARTING_SERVER_CLOSED,
    PARTING_NO_ROOM, // for all of its players
    PARTING_KICKED,
    PARTING_SILENCE,
    PARTING_GARBLED
} Parting;

typedef struct {
    Link link;
    Address address;
    End end;
    uint8_t token[TOKEN_SIZE];
    Parting parting;

    uint32_t sent;         // the number of the last packet sent; they count from 1
    uint32_t newest_acked; // of those
    struct {
        double sent_s;
        bool acked;
    } history[CONNECTION_HISTORY];
    uint32_t newest_heard, heard_before; // bit n is packet newest_heard - 1 - n
    double newest_heard_s, sent_s;

    int rtt_samples;
    float rtt_s, jitter_s;
    float loss; // of what this end sends
    int64_t bytes_sent, bytes_received;
    Stream stream;
} Connection;

void connection_open(Connection *connection, Link link, const Address *address, End end,
                     const uint8_t token[TOKEN_SIZE], double now_s);
// Tells the other end, several times over because nothing will follow.
void connection_close(Connection *connection, Parting parting, double now_s);
// Sets `parting` after a long silence or a broken stream. Returns whether it is still open.
bool connection_check(Connection *connection, double now_s);

// Returns false, having changed nothing, for a packet that is damaged, forged, repeated or stale. Otherwise
// `payload` reads on in the packet.
bool connection_receive(Connection *connection, const Packet *packet, double now_s, Bits *payload);

// Whether a packet is needed even with no payload: for the stream, or to keep the session alive.
bool connection_is_due(const Connection *connection, double now_s);
// Starts a packet with up to `stream_budget` bytes of the stream, and returns the writer for its payload.
Bits connection_begin(Connection *connection, Packet *packet, int stream_budget, double now_s);
void connection_send(Connection *connection, Packet *packet, const Bits *payload);

// Loose packets are signed, but neither numbered nor acknowledged: any may be lost, or come late or twice.
Bits connection_begin_loose(const Connection *connection, Packet *packet);
void connection_send_loose(Connection *connection, Packet *packet, const Bits *payload);
// False for any other packet.
bool connection_receive_loose(Connection *connection, const Packet *packet, Bits *payload);

// Whether the packet of that number seems not to have arrived.
bool connection_lost(const Connection *connection, uint32_t number, double now_s);

// The stream's budget in a packet that has no payload.
enum { STREAM_BUDGET_ALONE = 1100 };
