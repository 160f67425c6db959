// The reliable, ordered channel of a connection: messages in a stream of bytes that rides in its packets.
#pragma once

#include "core/bits.h"
#include "net/link.h"

// The backlog holds the largest track.
enum { MESSAGE_SIZE = 2304, STREAM_BACKLOG_SIZE = 192 * 1024 };

// Zero is a new stream.
typedef struct {
    uint32_t acked; // the place in the stream of backlog[0]
    int backlog_size, sent_size;
    double waiting_since_s; // for an ack of backlog[0]
    uint32_t received;
    int inbox_size;
    bool owes_ack;
    bool broken; // the other end has fallen too far behind, or sent too large a message
    uint8_t inbox[MESSAGE_SIZE + 2 * PACKET_SIZE];
    uint8_t backlog[STREAM_BACKLOG_SIZE];
} Stream;

void stream_put(Stream *stream, const uint8_t *message, int size);
// Returns the size of the next message, or 0.
int stream_take(Stream *stream, uint8_t message[MESSAGE_SIZE]);

// Whether it has something to put in a packet. What is not acknowledged within `patience_s` goes again.
bool stream_is_due(const Stream *stream, double now_s, double patience_s);
// The stream's part of a packet, with at most `budget` bytes of messages.
void stream_write(Stream *stream, Bits *bits, int budget, double now_s, double patience_s);
void stream_read(Stream *stream, Bits *bits, double now_s);
