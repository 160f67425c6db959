// Solo play: a server and one client in this thread, over a perfect link, a tick at a time.
#pragma once

#include "session/client.h"

typedef struct {
    const Level *level; // borrowed
    // Local player n has seat n, for up to MAX_LOCAL_PLAYERS people. With none, player 0 spectates.
    Setup setup;
    bool autopilot;
    TickHook on_tick; // with the server's poses
} SoloDesc;

typedef struct Solo Solo;

// Returns at the start of the countdown.
Solo *solo_create(const SoloDesc *desc);
void solo_free(Solo *solo);
// The command is player 0's. Give the others theirs first, with client_drive_player on solo_client.
void solo_step(Solo *solo, Command command);
Client *solo_client(Solo *solo);
// The server's own.
const World *solo_world(const Solo *solo);
