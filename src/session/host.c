#include "session/host.h"

#include "net/browser.h"
#include "os/clock.h"
#include "os/thread.h"

#include <stdatomic.h>

struct Host {
    Arena arena;
    Socket socket, discovery;
    ServerDesc desc;
    Server *server;
    Thread *thread;
    atomic_bool stopping, done;
};

static void serve(void *context) {
    Host *host = context;
    while (!host->stopping && !server_is_done(host->server)) {
        double next_s = server_update(host->server, clock_now_s());
        // Commands are of no use before the next tick, and waking for each would cost more than the race.
        if (server_lobby(host->server)->phase == PHASE_RACING) {
            clock_sleep_s(next_s - clock_now_s());
        } else {
            socket_wait(&host->socket, next_s - clock_now_s());
        }
    }
    if (server_lobby(host->server)->phase == PHASE_RACING && host->desc.on_result) {
        host->desc.on_result(host->desc.result_context, server_world(host->server));
    }
    server_free(host->server, clock_now_s());
    host->done = true;
}

Host *host_start(ServerDesc server, SocketDesc socket, Error *error) {
    Arena arena = {0};
    Host *host = ARENA_NEW(&arena, Host);
    host->arena = arena;
    if (!socket_open(&host->socket, socket, error)) {
        arena_free(&host->arena);
        return NULL;
    }
    server.link = link_over_socket(&host->socket);
    Address address = socket_address(&host->socket);
    if (!address_is_loopback(&address)) {
        Error hidden;
        if (socket_open(&host->discovery, (SocketDesc){.port = DISCOVERY_PORT, .shared = true}, &hidden)) {
            server.discovery = link_over_socket(&host->discovery);
        } else {
            log_line("players will have to join by address: %s", hidden.message);
        }
    }
    host->desc = server;
    host->server = server_create(&server);
    host->thread = thread_start(serve, host);
    return host;
}

void host_stop(Host *host) {
    if (!host) {
        return;
    }
    host->stopping = true;
    thread_join(host->thread);
    socket_close(&host->socket);
    if (host->desc.discovery.receive) {
        socket_close(&host->discovery);
    }
    arena_free(&host->arena);
}

bool host_is_done(const Host *host) {
    return host->done;
}
