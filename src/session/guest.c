#include "session/guest.h"

#include "net/dialler.h"
#include "os/clock.h"
#include "os/thread.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

struct Guest {
    Arena arena;
    char address[300];
    ClientDesc desc;
    Socket socket;
    Thread *thread;
    atomic_bool stopping;
    // Looking up a name cannot be interrupted. Whichever of the thread and guest_stop sets this second
    // learns that the other got there first.
    atomic_bool past_lookup;

    Mutex *mutex; // over all that follows
    Client *client;
    bool failed;
    Error failure;
};

static Client *connect_to_server(Guest *guest, Error *error) {
    char host[256];
    int port = DEFAULT_PORT;
    Address addresses[DIALLER_MAX_ADDRESSES];
    ClientDesc desc = guest->desc;
    if (!address_split(guest->address, host, sizeof host, &port, error)) {
        return NULL;
    }
    desc.addresses = addresses;
    desc.address_count = address_resolve(host, port, addresses, COUNT_OF(addresses), error);
    if (desc.address_count == 0 || !socket_open(&guest->socket, (SocketDesc){0}, error)) {
        return NULL;
    }
    desc.link = link_over_socket(&guest->socket);
    desc.server_name = guest->address;
    return client_create(&desc, clock_now_s());
}

static void release(Guest *guest) {
    if (guest->client) {
        client_free(guest->client, clock_now_s());
        socket_close(&guest->socket);
    }
    arena_free(&guest->arena);
}

static void attend(void *context) {
    Guest *guest = context;
    Error failure = {0};
    Client *client = connect_to_server(guest, &failure);
    mutex_lock(guest->mutex);
    guest->client = client;
    guest->failed = !client;
    guest->failure = failure;
    mutex_unlock(guest->mutex);
    if (atomic_exchange(&guest->past_lookup, true)) {
        release(guest);
        return;
    }

    while (client && !guest->stopping) {
        mutex_lock(guest->mutex);
        double next_s = client_update(client, clock_now_s());
        mutex_unlock(guest->mutex);
        if (isinf(next_s)) {
            return;
        }
        socket_wait(&guest->socket, next_s - clock_now_s());
    }
}

Guest *guest_start(const char *address, ClientDesc client) {
    Arena arena = {0};
    Guest *guest = ARENA_NEW(&arena, Guest);
    guest->arena = arena;
    snprintf(guest->address, sizeof guest->address, "%s", address);
    guest->desc = client;
    if (client.password) {
        size_t size = strlen(client.password) + 1;
        guest->desc.password = memcpy(ARENA_ARRAY(&guest->arena, char, size), client.password, size);
    }
    guest->mutex = mutex_create(&guest->arena);
    guest->thread = thread_start(attend, guest);
    return guest;
}

void guest_stop(Guest *guest) {
    if (!guest) {
        return;
    }
    Thread *thread = guest->thread;
    guest->stopping = true;
    if (atomic_exchange(&guest->past_lookup, true)) {
        thread_join(thread);
        release(guest);
    } else {
        thread_abandon(thread);
    }
}

// Takes the mutex, which the caller gives back. Returns null while there is no client.
static Client *borrow(Guest *guest) {
    mutex_lock(guest->mutex);
    return guest->client;
}

void guest_read(Guest *guest, ClientView *view) {
    if (borrow(guest)) {
        client_read(guest->client, view);
    } else if (guest->failed) {
        view->status = CLIENT_ENDED;
        view->ending = guest->failure;
    }
    mutex_unlock(guest->mutex);
}

void guest_drive_player(Guest *guest, int player, Command command, int watched_seat) {
    if (borrow(guest)) {
        client_drive_player(guest->client, player, command);
        client_watch_player(guest->client, player, watched_seat);
    }
    mutex_unlock(guest->mutex);
}

void guest_tap_player(Guest *guest, int player, Command command, int ticks) {
    if (borrow(guest)) {
        client_tap_player(guest->client, player, command, ticks);
    }
    mutex_unlock(guest->mutex);
}

void guest_send(Guest *guest, const Message *message) {
    if (borrow(guest)) {
        client_send(guest->client, message);
    }
    mutex_unlock(guest->mutex);
}

void guest_send_track(Guest *guest, const Track *track) {
    if (borrow(guest)) {
        client_send_track(guest->client, track);
    }
    mutex_unlock(guest->mutex);
}

int guest_track(Guest *guest, Track *track) {
    int load = borrow(guest) ? client_wanted_load(guest->client) : 0;
    if (load != 0) {
        *track = *client_track(guest->client);
    }
    mutex_unlock(guest->mutex);
    return load;
}

void guest_load(Guest *guest, int load, const Level *level) {
    if (borrow(guest)) {
        client_load(guest->client, load, level);
    }
    mutex_unlock(guest->mutex);
}
