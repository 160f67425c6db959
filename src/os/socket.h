// UDP over IPv4 and IPv6. No call waits, except to resolve a name and in socket_wait.
#pragma once

#include "core/error.h"

typedef struct {
    uint8_t ip[16]; // IPv4 is held as ::ffff:a.b.c.d
    uint32_t scope; // the interface of a link-local address
    uint32_t port;
} Address;

enum { ADDRESS_TEXT_SIZE = 80 };

// Splits "host", "host:port", "ipv6" or "[ipv6]:port". `*port` is kept where the text has none.
bool address_split(const char *text, char *host, size_t host_size, int *port, Error *error);
// The addresses of a name or a number. Returns how many, or 0 with an error.
int address_resolve(const char *host, int port, Address *out, int capacity, Error *error);
// In the form that address_split reads.
void address_text(const Address *address, char out[ADDRESS_TEXT_SIZE]);
bool address_equal(const Address *a, const Address *b);
bool address_same_host(const Address *a, const Address *b);
bool address_is_ipv4(const Address *address);
bool address_is_loopback(const Address *address);

// One address for each network that this machine is on, which reaches everybody there. Returns how many.
int address_list_broadcasts(int port, Address *out, int capacity);
// This machine's own IPv4 addresses, without loopback, to tell other players. Returns how many.
int address_list_own(int port, Address *out, int capacity);

typedef struct {
    int handle;
    int family;
} Socket;

typedef struct {
    const char *bind; // null for every address
    int port;         // 0 for any that is free
    bool shared;      // other programs may listen to broadcasts on the port too
} SocketDesc;

bool socket_open(Socket *socket, SocketDesc desc, Error *error);
void socket_close(Socket *socket);
Address socket_address(const Socket *socket);

// A packet that cannot be sent is lost, as any may be.
void socket_send(const Socket *socket, const Address *to, const uint8_t *bytes, int size);
// Returns the size, or -1 when nothing is waiting. A packet larger than `capacity` has size 0.
// `waited_s` is how long ago it reached this machine.
int socket_receive(const Socket *socket, Address *from, uint8_t *bytes, int capacity, float *waited_s);
// Returns when a packet is waiting, or after `seconds`.
void socket_wait(const Socket *socket, double seconds);
