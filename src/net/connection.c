#include "net/connection.h"

#include "core/maths.h"
#include "net/handshake.h"

#include <sodium.h>
#include <string.h>

enum {
    SIGNATURE_SIZE = 4,
    ACK_BITS = 12,
    HELD_MS_MAX = 63, // stands for "too long to time the trip by"
    FAREWELL_COPIES = 6,
    LOSS_LAG = 32, // packets sent since one whose fate is certain
};

static const double silence_limit_s = 10;
static const double keep_alive_s = 0.06;
static const float first_rtt_s = 0.1f;

void connection_open(Connection *connection, Link link, const Address *address, End end,
                     const uint8_t token[TOKEN_SIZE], double now_s) {
    // The backlog is left untouched, so that its pages cost nothing until they are needed.
    memset(connection, 0, offsetof(Connection, stream.backlog));
    connection->link = link;
    connection->address = *address;
    connection->end = end;
    memcpy(connection->token, token, TOKEN_SIZE);
    connection->newest_heard_s = now_s;
    connection->rtt_s = first_rtt_s;
}

// SipHash over the packet, keyed by the token, the sender and the packet's whole number, of which only the
// low bits travel. So a packet is worth nothing when reflected, or replayed after those bits have wrapped.
static void sign(const Connection *connection, End sender, uint32_t number, const uint8_t *bytes, int size,
                 uint8_t signature[crypto_shorthash_BYTES]) {
    uint8_t key[crypto_shorthash_KEYBYTES];
    _Static_assert(sizeof key == TOKEN_SIZE, "the token is the key");
    memcpy(key, connection->token, sizeof key);
    for (int i = 0; i < 4; i++) {
        key[i] ^= number >> 8 * i;
    }
    key[4] ^= sender;
    crypto_shorthash(signature, bytes, size, key);
}

// The number nearest to `near` that ends in the next 16 bits.
static uint32_t read_number(Bits *bits, uint32_t near) {
    return near + (uint32_t)(int16_t)(bits_unsigned(bits, 0, 16) - near);
}

static double patience_s(const Connection *connection) {
    return connection->rtt_s + 3 * connection->jitter_s + 0.07;
}

Bits connection_begin(Connection *connection, Packet *packet, int stream_budget, double now_s) {
    uint32_t number = ++connection->sent;
    if (number > LOSS_LAG) {
        connection->loss = lerp(connection->loss,
                                !connection->history[(number - LOSS_LAG) % CONNECTION_HISTORY].acked, 0.01f);
    }
    connection->history[number % CONNECTION_HISTORY].sent_s = connection->sent_s = now_s;
    connection->history[number % CONNECTION_HISTORY].acked = false;

    packet->address = connection->address;
    Bits bits = bits_writer(packet->bytes, PACKET_SIZE - SIGNATURE_SIZE);
    bits_unsigned(&bits, PACKET_SESSION, 8);
    bits_unsigned(&bits, number, 16);
    bits_unsigned(&bits, connection->newest_heard, 16);
    bits_unsigned(&bits, connection->heard_before, ACK_BITS);
    bits_int(&bits, (int)lround(fmin(1000 * (now_s - connection->newest_heard_s), HELD_MS_MAX)), 0,
             HELD_MS_MAX);
    if (bits_flag(&bits, connection->parting != PARTING_NONE)) {
        bits_int(&bits, connection->parting, PARTING_LEFT, PARTING_KICKED);
    }
    stream_write(&connection->stream, &bits, stream_budget, now_s, patience_s(connection));
    return bits;
}

static void send_signed(Connection *connection, uint32_t number, Packet *packet, const Bits *payload) {
    assert(!payload->failed);
    int size = bits_size(payload);
    uint8_t signature[crypto_shorthash_BYTES];
    sign(connection, connection->end, number, packet->bytes, size, signature);
    memcpy(packet->bytes + size, signature, SIGNATURE_SIZE);
    packet->size = size + SIGNATURE_SIZE;
    connection->bytes_sent += packet->size;
    link_send(connection->link, packet);
}

void connection_send(Connection *connection, Packet *packet, const Bits *payload) {
    send_signed(connection, connection->sent, packet, payload);
}

static bool is_signed(const Connection *connection, uint32_t number, const Packet *packet) {
    int size = packet->size - SIGNATURE_SIZE;
    uint8_t signature[crypto_shorthash_BYTES];
    sign(connection, connection->end == END_CLIENT ? END_SERVER : END_CLIENT, number, packet->bytes, size,
         signature);
    return sodium_memcmp(signature, packet->bytes + size, SIGNATURE_SIZE) == 0;
}

Bits connection_begin_loose(const Connection *connection, Packet *packet) {
    packet->address = connection->address;
    Bits bits = bits_writer(packet->bytes, PACKET_SIZE - SIGNATURE_SIZE);
    bits_unsigned(&bits, PACKET_LOOSE, 8);
    return bits;
}

void connection_send_loose(Connection *connection, Packet *packet, const Bits *payload) {
    send_signed(connection, 0, packet, payload);
}

bool connection_receive_loose(Connection *connection, const Packet *packet, Bits *payload) {
    *payload = bits_reader(packet->bytes, max_int(packet->size - SIGNATURE_SIZE, 0));
    bool is_loose = bits_unsigned(payload, 0, 8) == PACKET_LOOSE && is_signed(connection, 0, packet);
    connection->bytes_received += is_loose ? packet->size : 0;
    return is_loose;
}

void connection_close(Connection *connection, Parting parting, double now_s) {
    if (connection->parting != PARTING_NONE) {
        return;
    }
    connection->parting = parting;
    for (int copy = 0; copy < FAREWELL_COPIES; copy++) {
        Packet packet;
        Bits bits = connection_begin(connection, &packet, 0, now_s);
        connection_send(connection, &packet, &bits);
    }
}

bool connection_check(Connection *connection, double now_s) {
    if (connection->parting == PARTING_NONE && connection->stream.broken) {
        connection->parting = PARTING_GARBLED;
    } else if (connection->parting == PARTING_NONE && now_s - connection->newest_heard_s > silence_limit_s) {
        connection->parting = PARTING_SILENCE;
    }
    return connection->parting == PARTING_NONE;
}

bool connection_is_due(const Connection *connection, double now_s) {
    return now_s - connection->sent_s > keep_alive_s ||
           stream_is_due(&connection->stream, now_s, patience_s(connection));
}

bool connection_lost(const Connection *connection, uint32_t number, double now_s) {
    if (connection->sent - number >= CONNECTION_HISTORY ||
        connection->history[number % CONNECTION_HISTORY].acked) {
        return false;
    }
    return connection->newest_acked > number ||
           now_s - connection->history[number % CONNECTION_HISTORY].sent_s > patience_s(connection);
}

// Returns false for a packet that has been heard before, or is too old to acknowledge.
static bool note_heard(Connection *connection, uint32_t number, double now_s) {
    int ahead = (int)(number - connection->newest_heard);
    if (ahead > 0) {
        connection->heard_before = ahead > ACK_BITS ? 0 : (connection->heard_before << 1 | 1) << (ahead - 1);
        connection->newest_heard = number;
        connection->newest_heard_s = now_s;
        return true;
    }
    if (ahead == 0 || ahead < -ACK_BITS || (connection->heard_before >> (-ahead - 1) & 1)) {
        return false;
    }
    connection->heard_before |= 1U << (-ahead - 1);
    return true;
}

static void note_round_trip(Connection *connection, float sample_s) {
    float weight = fmaxf(1.0f / ++connection->rtt_samples, 0.06f);
    // One stall at either end must not count as a slow link.
    float surprise_s = fmaxf(sample_s, 0) - connection->rtt_s;
    if (connection->rtt_samples > 1) {
        surprise_s = fminf(surprise_s, 0.02f + 3 * connection->jitter_s);
        connection->jitter_s = lerp(connection->jitter_s, fabsf(surprise_s), 0.06f);
    }
    connection->rtt_s += weight * surprise_s;
}

static void read_acks(Connection *connection, Bits *bits, double now_s) {
    uint32_t newest = read_number(bits, connection->sent);
    uint32_t acked = bits_unsigned(bits, 0, ACK_BITS) << 1 | 1;
    int held_ms = bits_int(bits, 0, 0, HELD_MS_MAX);
    if (newest == 0 || newest > connection->sent ||
        connection->sent - newest >= CONNECTION_HISTORY - ACK_BITS) {
        return;
    }
    if (newest > connection->newest_acked) {
        connection->newest_acked = newest;
        if (held_ms < HELD_MS_MAX) {
            note_round_trip(connection,
                            (float)(now_s - connection->history[newest % CONNECTION_HISTORY].sent_s) -
                                held_ms / 1000.0f);
        }
    }
    for (uint32_t back = 0; back <= ACK_BITS; back++) {
        connection->history[(newest - back) % CONNECTION_HISTORY].acked |= acked >> back & 1;
    }
}

bool connection_receive(Connection *connection, const Packet *packet, double now_s, Bits *payload) {
    double arrived_s = now_s - packet->waited_s;
    int size = packet->size - SIGNATURE_SIZE;
    Bits bits = bits_reader(packet->bytes, max_int(size, 0));
    bits_require(&bits, bits_unsigned(&bits, 0, 8) == PACKET_SESSION);
    uint32_t number = read_number(&bits, connection->newest_heard);
    if (bits.failed || connection->parting != PARTING_NONE) {
        return false;
    }
    if (!is_signed(connection, number, packet) || !note_heard(connection, number, arrived_s)) {
        return false;
    }
    connection->bytes_received += packet->size;
    read_acks(connection, &bits, arrived_s);
    if (bits_flag(&bits, false)) {
        connection->parting = bits_int(&bits, 0, PARTING_LEFT, PARTING_KICKED);
    }
    stream_read(&connection->stream, &bits, now_s);
    *payload = bits;
    return true;
}
