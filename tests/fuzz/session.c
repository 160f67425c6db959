// Well-signed packets with any contents, to a racing client and to its server. The test stands between the
// two, so it can sign for either. One round runs on from input to input, and starts again when it breaks.
#include "fuzz/messages.h"
#include "modes/modes.h"
#include "net/dialler.h"
#include "net/listener.h"
#include "net/memory_net.h"
#include "support/session/lan.h"

enum { SERVER, AS_CLIENT, AS_SERVER, CLIENT };
// An input's first byte says where the rest goes, and as what: a message, bits to flip in the last real
// payload, or else a payload.
enum { TO_SERVER = 1, AS_MESSAGE = 2, AS_FLIPS = 4 };
enum { INPUTS_A_MODE = 4000 };

typedef struct {
    uint8_t bytes[PACKET_SIZE];
    int size;
} Payload;

typedef struct {
    Arena arena;
    MemoryNet *net;
    Server *server;
    Client *client;
    Connection to_server, to_client;
    Payload for_server, for_client;
    ClientView view;
} Middle;

static void send_payload(Middle *middle, Connection *to, const uint8_t *data, size_t size) {
    Packet packet;
    Bits bits = connection_begin(to, &packet, PACKET_SIZE / 2, middle->net->now_s);
    for (size_t i = 0; i < size && bits_size(&bits) < bits.size_bits / 8; i++) {
        bits_unsigned(&bits, data[i], 8);
    }
    connection_send(to, &packet, &bits);
}

static void keep_payload(Payload *kept, Bits *payload) {
    for (kept->size = 0; payload->at < payload->size_bits; kept->size++) {
        kept->bytes[kept->size] = bits_unsigned(payload, 0, min_int(payload->size_bits - payload->at, 8));
    }
}

static void send_flipped(Middle *middle, Connection *to, Payload payload, const uint8_t *flips, size_t size) {
    for (size_t i = 0; i < size && i < (size_t)payload.size; i++) {
        payload.bytes[i] ^= flips[i];
    }
    send_payload(middle, to, payload.bytes, payload.size);
}

static void pass_messages(Middle *middle, Connection *from, Connection *to, Payload *kept) {
    Bits payload;
    uint8_t message[MESSAGE_SIZE];
    for (Packet packet; link_receive(from->link, &packet);) {
        if (connection_receive(from, &packet, middle->net->now_s, &payload) &&
            payload.size_bits - payload.at > 8) {
            keep_payload(kept, &payload);
        }
        for (int size; (size = stream_take(&from->stream, message)) > 0;) {
            stream_put(&to->stream, message, size);
        }
    }
    send_payload(middle, to, NULL, 0);
}

static void tick(Middle *middle) {
    middle->net->now_s += TICK_S;
    client_update(middle->client, middle->net->now_s);
    pass_messages(middle, &middle->to_client, &middle->to_server, &middle->for_server);
    server_update(middle->server, middle->net->now_s);
    pass_messages(middle, &middle->to_server, &middle->to_client, &middle->for_client);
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

static Middle *start_round(const Level *level, const Setup *setup) {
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

// Between them these have every type of entity.
static const struct {
    const Mode *mode;
    Twists twists;
} games[] = {
    {&race_mode, {.choices[TWIST_ITEMS] = 1}},
    {&taxi_mode, {{0}}},
    {&tag_mode, {.choices[TWIST_TEAMS] = 1}},
    {&time_trial_mode, {.choices[TWIST_PURSUIT] = 1}},
};

static Middle *start_game(int game) {
    static Level *levels[COUNT_OF(games)];
    static Setup setup;
    if (!levels[game]) {
        static Track track;
        // Bots plan their route at every start, so the road is a short one. It has obstacles.
        Error error;
        fuzz_require(track_read(FIXTURES "/track-v2.json", &track, &error), &error);
        if (!mode_fits(games[game].mode, &track)) {
            games[game].mode->generate(&track, 1, THEME_NIGHT);
        }
        levels[game] = level_build(&track);
    }
    setup = rig_setup(2, 0, SKILL_HARD, 1);
    setup.mode = games[game].mode;
    setup.twists = games[game].twists;
    match_add_bots_like(&setup, 1, 1, match_next_model(setup.mode, 0, 0));
    return start_round(levels[game], &setup);
}

static void deliver(Middle *middle, int use, const uint8_t *data, size_t size) {
    Connection *to = use & TO_SERVER ? &middle->to_server : &middle->to_client;
    Message message;
    if (use & AS_MESSAGE) {
        // One that cannot be read only ends the session, and the other target tries those.
        if (message_read(data, (int)size, &message)) {
            stream_put(&to->stream, data, (int)size);
        }
    } else if (use & AS_FLIPS) {
        send_flipped(middle, to, use & TO_SERVER ? middle->for_server : middle->for_client, data, size);
    } else {
        send_payload(middle, to, data, size);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Middle *middle;
    static int inputs;
    if (size < 2 || size > MESSAGE_SIZE) {
        return 0;
    }
    middle = middle ? middle : start_game(inputs / INPUTS_A_MODE % COUNT_OF(games));
    deliver(middle, data[0], data + 1, size - 1);
    tick(middle);
    show(&middle->view);
    if (++inputs % INPUTS_A_MODE == 0 || !middle->view.playing || middle->view.status == CLIENT_ENDED) {
        client_free(middle->client, middle->net->now_s);
        server_free(middle->server, middle->net->now_s);
        arena_free(&middle->arena);
        middle = NULL;
    }
    return 0;
}

static void make_samples(void) {
    static const uint8_t no_flips[256];
    for (int to = 0; to <= TO_SERVER; to++) {
        fuzz_sample_after(to | AS_FLIPS, no_flips, sizeof no_flips);
        fuzz_sample_messages(to | AS_MESSAGE);
    }
}
