#include "net/memory_net.h"

#include "core/maths.h"

// A packet on its way. An inbox is a list in order of arrival.
struct Flight {
    struct Flight *next;
    double due_s;
    Packet packet;
};

MemoryNet *memory_net_create(Arena *arena, int capacity, uint32_t seed) {
    MemoryNet *net = ARENA_NEW(arena, MemoryNet);
    net->random = random_stream(seed, "link");
    for (int i = 0; i < MEMORY_NET_HOSTS; i++) {
        net->hosts[i] = (MemoryHost){.net = net, .address = {.ip = {0xfd, [15] = i}, .port = DEFAULT_PORT}};
    }
    struct Flight *flights = ARENA_ARRAY(arena, struct Flight, capacity);
    for (int i = 0; i < capacity; i++) {
        flights[i].next = net->spare;
        net->spare = &flights[i];
    }
    return net;
}

static void post(const MemoryHost *from, MemoryHost *to, const Packet *packet) {
    MemoryNet *net = from->net;
    struct Flight *flight = net->spare;
    if (!flight) {
        return;
    }
    net->spare = flight->next;
    float jitter_s = from->faults.jitter_s + to->faults.jitter_s;
    flight->due_s = net->now_s + from->faults.delay_s + to->faults.delay_s +
                    random_range(&net->random, -jitter_s, jitter_s);
    flight->packet = *packet;
    flight->packet.address = from->address;
    struct Flight **place = &to->inbox;
    while (*place && (*place)->due_s <= flight->due_s) {
        place = &(*place)->next;
    }
    flight->next = *place;
    *place = flight;
}

static void send_packet(void *context, const Packet *packet) {
    MemoryHost *from = context;
    MemoryNet *net = from->net;
    from->bytes_sent += packet->size;
    from->largest_sent = max_int(from->largest_sent, packet->size);
    for (MemoryHost *to = net->hosts; to < net->hosts + MEMORY_NET_HOSTS; to++) {
        if (!address_equal(&to->address, &packet->address)) {
            continue;
        }
        to->bytes_addressed += packet->size;
        if (!random_chance(&net->random, from->faults.loss + to->faults.loss)) {
            post(from, to, packet);
            if (random_chance(&net->random, from->faults.duplication + to->faults.duplication)) {
                post(from, to, packet);
            }
        }
    }
}

bool memory_host_has_mail(const MemoryHost *host) {
    return host->inbox && host->inbox->due_s <= host->net->now_s;
}

static bool receive_packet(void *context, Packet *packet) {
    MemoryHost *host = context;
    if (!memory_host_has_mail(host)) {
        return false;
    }
    struct Flight *flight = host->inbox;
    *packet = flight->packet;
    packet->waited_s = (float)(host->net->now_s - flight->due_s);
    host->inbox = flight->next;
    flight->next = host->net->spare;
    host->net->spare = flight;
    return true;
}

Link memory_net_link(MemoryNet *net, int host) {
    return (Link){&net->hosts[host], send_packet, receive_packet};
}
