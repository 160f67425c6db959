// A client on a socket and a thread of its own. It ticks, sends commands and keeps the session alive however
// slowly the window draws. No call waits for the network. Each is the client's call of the same name.
#pragma once

#include "session/client.h"

typedef struct Guest Guest;

// `address` is as address_split reads it. Fills in the link and addresses of `client`, and copies its
// strings. A failure to find or reach the server shows as CLIENT_ENDED.
Guest *guest_start(const char *address, ClientDesc client);
void guest_stop(Guest *guest);

void guest_read(Guest *guest, ClientView *view);
void guest_drive_player(Guest *guest, int player, Command command, int watched_seat);
void guest_tap_player(Guest *guest, int player, Command command, int ticks);
void guest_send(Guest *guest, const Message *message);
void guest_send_track(Guest *guest, const Track *track);
// Copies the track, and returns the load that it is for, or 0 if none is wanted.
int guest_track(Guest *guest, Track *track);
void guest_load(Guest *guest, int load, const Level *level);

static inline void guest_drive(Guest *guest, Command command, int watched_seat) {
    guest_drive_player(guest, 0, command, watched_seat);
}
