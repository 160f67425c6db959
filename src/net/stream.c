#include "net/stream.h"

#include "core/maths.h"

#include <string.h>

// Places travel as their low 16 bits, so what is in flight stays well under half of that range.
enum { WINDOW_SIZE = 16 * 1024, LENGTH_SIZE = 2 };

void stream_put(Stream *stream, const uint8_t *message, int size) {
    assert(size > 0 && size <= MESSAGE_SIZE);
    if (stream->backlog_size + LENGTH_SIZE + size > STREAM_BACKLOG_SIZE) {
        stream->broken = true;
        return;
    }
    uint8_t *end = stream->backlog + stream->backlog_size;
    end[0] = size;
    end[1] = size >> 8;
    memcpy(end + LENGTH_SIZE, message, size);
    stream->backlog_size += LENGTH_SIZE + size;
}

int stream_take(Stream *stream, uint8_t message[MESSAGE_SIZE]) {
    if (stream->inbox_size < LENGTH_SIZE) {
        return 0;
    }
    int size = stream->inbox[0] | stream->inbox[1] << 8;
    stream->broken = stream->broken || size == 0 || size > MESSAGE_SIZE;
    if (stream->broken || stream->inbox_size < LENGTH_SIZE + size) {
        return 0;
    }
    memcpy(message, stream->inbox + LENGTH_SIZE, size);
    stream->inbox_size -= LENGTH_SIZE + size;
    memmove(stream->inbox, stream->inbox + LENGTH_SIZE + size, stream->inbox_size);
    return size;
}

static bool has_waited_too_long(const Stream *stream, double now_s, double patience_s) {
    return stream->sent_size > 0 && now_s - stream->waiting_since_s > patience_s;
}

bool stream_is_due(const Stream *stream, double now_s, double patience_s) {
    return stream->owes_ack || stream->sent_size < min_int(stream->backlog_size, WINDOW_SIZE) ||
           has_waited_too_long(stream, now_s, patience_s);
}

void stream_write(Stream *stream, Bits *bits, int budget, double now_s, double patience_s) {
    if (bits_flag(bits, stream->owes_ack)) {
        bits_unsigned(bits, stream->received, 16);
    }
    stream->owes_ack = false;

    // The other end keeps nothing that comes after a gap, so everything from the gap goes again.
    if (has_waited_too_long(stream, now_s, patience_s)) {
        stream->sent_size = 0;
    }
    int size = min_int(min_int(stream->backlog_size, WINDOW_SIZE) - stream->sent_size, budget);
    if (bits_flag(bits, size > 0)) {
        if (stream->sent_size == 0) {
            stream->waiting_since_s = now_s;
        }
        bits_unsigned(bits, stream->acked + stream->sent_size, 16);
        bits_int(bits, size, 1, PACKET_SIZE);
        bits_bytes(bits, stream->backlog + stream->sent_size, size);
        stream->sent_size += size;
    }
}

static void read_ack(Stream *stream, Bits *bits, double now_s) {
    int size = (int16_t)(bits_unsigned(bits, 0, 16) - stream->acked);
    if (!bits->failed && size > 0 && size <= stream->backlog_size) {
        stream->acked += size;
        stream->backlog_size -= size;
        stream->sent_size = max_int(stream->sent_size - size, 0);
        stream->waiting_since_s = now_s;
        memmove(stream->backlog, stream->backlog + size, stream->backlog_size);
    }
}

static void read_data(Stream *stream, Bits *bits) {
    int known = (int16_t)(stream->received - bits_unsigned(bits, 0, 16));
    int size = bits_int(bits, 0, 1, PACKET_SIZE);
    uint8_t data[PACKET_SIZE];
    bits_bytes(bits, data, size);
    int fresh = size - known;
    if (!bits->failed && known >= 0 && fresh > 0 && stream->inbox_size + fresh <= (int)sizeof stream->inbox) {
        memcpy(stream->inbox + stream->inbox_size, data + known, fresh);
        stream->inbox_size += fresh;
        stream->received += fresh;
    }
    stream->owes_ack = true;
}

void stream_read(Stream *stream, Bits *bits, double now_s) {
    if (bits_flag(bits, false)) {
        read_ack(stream, bits, now_s);
    }
    if (bits_flag(bits, false)) {
        read_data(stream, bits);
    }
}
