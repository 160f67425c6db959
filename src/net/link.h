// Something that carries packets, and may lose, delay, reorder or repeat them.
#pragma once

#include "os/socket.h"

// With the headers of IPv6 and UDP, this passes any path unfragmented.
enum { PACKET_SIZE = 1199, DEFAULT_PORT = 47800 };

typedef struct {
    Address address; // where it goes, or where it came from
    float waited_s;  // between arriving and being received
    int size;
    uint8_t bytes[PACKET_SIZE];
} Packet;

typedef struct {
    void *context;
    void (*send)(void *context, const Packet *packet);
    // False when nothing is waiting.
    bool (*receive)(void *context, Packet *packet);
} Link;

// Borrows the socket.
Link link_over_socket(Socket *socket);

static inline void link_send(Link link, const Packet *packet) {
    link.send(link.context, packet);
}

static inline bool link_receive(Link link, Packet *packet) {
    return link.receive(link.context, packet);
}
