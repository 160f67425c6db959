// Any packet from anybody, to everything that listens without a session.
#include "fuzz/fuzz.h"
#include "net/browser.h"
#include "net/dialler.h"
#include "net/listener.h"
#include "net/memory_net.h"

enum { STRANGER, TARGET };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Connection connection;
    Arena arena = {0};
    MemoryNet *net = memory_net_create(&arena, 8, 1);
    Link link = memory_net_link(net, TARGET);
    Packet packet = fuzz_packet(&net->hosts[TARGET].address, data, size);

    Listener listener;
    Greeting join;
    listener_open(&listener, link, NULL);
    packet.address = net->hosts[STRANGER].address;
    bool admitted =
        listener_answer(&listener, &packet, &(Advert){.name = "A name as long as any can be 31"}, 0, &join);
    assert(!admitted && net->hosts[TARGET].bytes_sent <= packet.size);
    packet.address = net->hosts[TARGET].address;

    Browser browser;
    browser_open(&browser, link);
    browser.nonce = 0;
    link_send(memory_net_link(net, STRANGER), &packet);
    browser_listen(&browser, 0);

    Dialler dialler;
    dialler_open(&dialler, link, &net->hosts[STRANGER].address, 1, NULL, 0);
    dialler.request.nonce = 0;
    link_send(memory_net_link(net, STRANGER), &packet);
    DialState state = dialler_update(&dialler, &connection, 0);
    assert(state != DIAL_CONNECTED);
    arena_free(&arena);
    return 0;
}

static void make_samples(void) {
    Arena arena = {0};
    MemoryNet *net = memory_net_create(&arena, 8, 1);
    for (PacketKind kind = PACKET_HELLO; kind <= PACKET_ADVERT; kind++) {
        greeting_send(memory_net_link(net, STRANGER), &net->hosts[TARGET].address, (Greeting){.kind = kind});
        for (Packet packet; link_receive(memory_net_link(net, TARGET), &packet);) {
            fuzz_sample(packet.bytes, packet.size);
        }
    }
    arena_free(&arena);
}
