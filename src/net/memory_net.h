// A network inside one thread: perfect for solo play, and as bad as a test asks for, from a seed.
#pragma once

#include "core/arena.h"
#include "core/random.h"
#include "net/link.h"

enum { MEMORY_NET_HOSTS = 40 };

// In each direction. Jitter reorders.
typedef struct {
    float delay_s, jitter_s;
    float loss, duplication;
} LinkFaults;

typedef struct {
    struct MemoryNet *net;
    Address address;
    LinkFaults faults;                   // of all that it sends and receives
    int64_t bytes_sent, bytes_addressed; // before any loss
    int largest_sent;
    struct Flight *inbox;
} MemoryHost;

typedef struct MemoryNet {
    double now_s; // its owner moves this on
    Random random;
    MemoryHost hosts[MEMORY_NET_HOSTS];
    struct Flight *spare;
} MemoryNet;

// Packets past `capacity` in flight are lost. It lasts as long as the arena.
MemoryNet *memory_net_create(Arena *arena, int capacity, uint32_t seed);
Link memory_net_link(MemoryNet *net, int host);
// Whether a packet is waiting for it.
bool memory_host_has_mail(const MemoryHost *host);
