// A server on a socket and a thread of its own, so that nothing else that the program does can stall it.
#pragma once

#include "session/server.h"

typedef struct Host Host;

// Fills in the links of `server`. Unless it is bound to loopback, the server can be found on the network.
// Returns null if the port cannot be had.
Host *host_start(ServerDesc server, SocketDesc socket, Error *error);
// Says goodbye to every client. If a round is on, the server's on_result gets its standings so far.
void host_stop(Host *host);

bool host_is_done(const Host *host);
