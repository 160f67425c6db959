// Solo play: a server and one client in this thread, over a perfect link, a tick at a time.
#pragma once

#include "session/client.h"

typedef struct {
    const Level *level; // borrowed
    Setup setup;        // the client has seat 0 if that is a person's, and otherwise spectates
    bool autopilot;
    TickHook on_tick; // with the server's poses
} SoloDesc;

typedef struct Solo Solo;

// Returns at the start of the countdown.
Solo *solo_create(const SoloDesc *desc);
void solo_free(Solo *solo);
void solo_step(Solo *solo, Command command);
Client *solo_client(Solo *solo);
// The server's own.
const World *solo_world(const Solo *solo);
