// Well-signed packets with any contents, to a racing client and to its server. The test stands between the
// two, so it can sign for either. One race runs on from input to input, and starts again when it breaks.
#include "fuzz/fuzz.h"
#include "net/dialler.h"
#include "net/listener.h"
#include "net/memory_net.h"
#include "support/session/lan.h"

enum { SERVER, AS_CLIENT, AS_SERVER, CLIENT };
enum { TO_SERVER = 1, AS_MESSAGE = 2, INPUTS_A_RACE = 4000 };

typedef struct {
    Arena arena;
    MemoryNet *net;
    Server *server;
    Client *client;
    Connection to_server, to_client;
    ClientView view;
    int inputs;
} Middle;

static void send_payload(Middle *middle, Connection *to, const uint8_t *data, size_t size) {
    Packet packet;
    Bits bits = connection_begin(to, &packet, PACKET_SIZE / 2, middle->net->now_s);
    for (size_t i = 0; i < size && bits_size(&bits) < bits.size_bits / 8; i++) {
        bits_unsigned(&bits, data[i], 8);
    }
    connection_send(to, &packet, &bits);
}

static void pass_messages(Middle *middle, Connection *from, Connection *to) {
    Bits payload;
    uint8_t message[MESSAGE_SIZE];
    for (Packet packet; link_receive(from->link, &packet);) {
        connection_receive(from, &packet, middle->net->now_s, &payload);
        for (int size; (size = stream_take(&from->stream, message)) > 0;) {
            stream_put(&to->stream, message, size);
        }
    }
    send_payload(middle, to, NULL, 0);
}

static void tick(Middle *middle) {
    middle->net->now_s += TICK_S;
    client_update(middle->client, middle->net->now_s);
    pass_messages(middle, &middle->to_client, &middle->to_server);
    server_update(middle->server, middle->net->now_s);
    pass_messages(middle, &middle->to_server, &middle->to_client);
    client_read(middle->client, &middle->view);
}

static void connect_both(Middle *middle) {
    MemoryNet *net = middle->net;
    Dialler dialler;
    dialler_open(&dialler, memory_net_link(net, AS_CLIENT), &net->hosts[SERVER].address, 1, NULL, 0);
    while (dialler_update(&dialler, &middle->to_server, 0) == DIAL_WAITING) {
        server_update(middle->server, 0);
    }
    Listener listener;
    listener_open(&listener, memory_net_link(net, AS_SERVER), NULL);
    Packet packet;
    Greeting join;
    do {
        client_update(middle->client, 0);
        link_receive(listener.link, &packet);
    } while (!listener_answer(&listener, &packet, &(Advert){0}, 0, &join));
    Admission admission = listener_admit(&listener, &packet.address, &join, &middle->to_client, 0);
    listener_welcome(&listener, &packet.address, &admission);
}

static Middle *start_race(const Level *level, const Setup *setup) {
    Arena arena = {0};
    Middle *middle = ARENA_NEW(&arena, Middle);
    middle->arena = arena;
    MemoryNet *net = middle->net = memory_net_create(&middle->arena, 64, 1);
    ServerDesc server = lan_server_desc(1);
    server.link = memory_net_link(net, SERVER);
    server.solo_level = level;
    server.solo_setup = setup;
    middle->server = server_create(&server);
    middle->client = client_create(&(ClientDesc){.link = memory_net_link(net, CLIENT),
                                                 .addresses = &net->hosts[AS_SERVER].address,
                                                 .address_count = 1,
                                                 .companion_count = 1,
                                                 .autopilot = true},
                                   0);
    connect_both(middle);
    while (middle->view.load == 0) {
        tick(middle);
    }
    client_load(middle->client, middle->view.load, level);
    while (middle->view.lobby.phase != PHASE_RACING) {
        tick(middle);
    }
    return middle;
}

static void show(const ClientView *view) {
    Standing rows[MAX_SEATS];
    view->world.setup.mode->standings(&view->world, rows);
    view->world.setup.mode->hud(&view->world, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Level *level;
    static Setup setup;
    static Middle *middle;
    if (size < 2 || size > MESSAGE_SIZE) {
        return 0;
    }
    if (!level) {
        static Track track;
        track_generate(&track, 1, THEME_NIGHT);
        rig_strew(&track, 8, 0, 5);
        level = level_build(&track);
        setup = rig_setup(2, 1, SKILL_HARD, 1);
    }
    middle = middle ? middle : start_race(level, &setup);

    // One that cannot be read only ends the session, and the other target tries those.
    Connection *to = data[0] & TO_SERVER ? &middle->to_server : &middle->to_client;
    Message message;
    if (!(data[0] & AS_MESSAGE)) {
        send_payload(middle, to, data + 1, size - 1);
    } else if (message_read(data + 1, (int)size - 1, &message)) {
        stream_put(&to->stream, data + 1, (int)size - 1);
    }
    tick(middle);
    show(&middle->view);
    if (!middle->view.playing || middle->view.status == CLIENT_ENDED || ++middle->inputs == INPUTS_A_RACE) {
        client_free(middle->client, middle->net->now_s);
        server_free(middle->server, middle->net->now_s);
        arena_free(&middle->arena);
        middle = NULL;
    }
    return 0;
}
