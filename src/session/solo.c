#include "session/solo.h"

#include "net/memory_net.h"
#include "session/server.h"

enum { SERVER_HOST, CLIENT_HOST };
enum { PACKETS_IN_FLIGHT = 16 };

struct Solo {
    Arena arena;
    Setup setup;
    MemoryNet *net;
    Server *server;
    Client *client;
};

static void exchange(Solo *solo) {
    double now_s = solo->net->now_s += 1.0 / TICK_HZ;
    client_update(solo->client, now_s);
    server_update(solo->server, now_s);
    client_listen(solo->client, now_s);
}

static int count_companions(const Setup *setup) {
    int people = 1;
    while (people < min_int(setup->seat_count, MAX_LOCAL_PLAYERS) && setup->seats[people].person) {
        people++;
    }
    return people - 1;
}

Solo *solo_create(const SoloDesc *desc) {
    Arena arena = {0};
    Solo *solo = ARENA_NEW(&arena, Solo);
    solo->arena = arena;
    solo->setup = desc->setup;
    solo->net = memory_net_create(&solo->arena, PACKETS_IN_FLIGHT, 0);
    solo->server = server_create(&(ServerDesc){
        .link = memory_net_link(solo->net, SERVER_HOST),
        .rules = {.laps = desc->setup.laps},
        .start_with = 1,
        .solo_level = desc->level,
        .solo_setup = &solo->setup,
        .tolerance = -1,
        .on_tick = desc->on_tick,
    });
    solo->client = client_create(
        &(ClientDesc){
            .link = memory_net_link(solo->net, CLIENT_HOST),
            .addresses = &solo->net->hosts[SERVER_HOST].address,
            .address_count = 1,
            .companion_count = count_companions(&desc->setup),
            .autopilot = desc->autopilot,
            .solo = true,
        },
        0);
    while (client_wanted_load(solo->client) == 0) {
        exchange(solo);
    }
    client_load(solo->client, client_wanted_load(solo->client), desc->level);
    while (server_lobby(solo->server)->phase != PHASE_RACING) {
        exchange(solo);
    }
    return solo;
}

void solo_free(Solo *solo) {
    if (solo) {
        client_free(solo->client, solo->net->now_s);
        server_free(solo->server, solo->net->now_s);
        arena_free(&solo->arena);
    }
}

void solo_step(Solo *solo, Command command) {
    client_drive(solo->client, command);
    exchange(solo);
}

Client *solo_client(Solo *solo) {
    return solo->client;
}

const World *solo_world(const Solo *solo) {
    return server_world(solo->server);
}
