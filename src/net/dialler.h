// The client's side of the handshake.
#pragma once

#include "net/handshake.h"

enum { DIALLER_MAX_ADDRESSES = 8 };

typedef enum {
    DIAL_WAITING,
    DIAL_CONNECTED,
    DIAL_NO_ANSWER,
    DIAL_WRONG_VERSION,
    DIAL_WRONG_PASSWORD,
    DIAL_FULL
} DialState;

typedef struct {
    Link link;
    Address addresses[DIALLER_MAX_ADDRESSES];
    int address_count;
    uint8_t password_key[PASSWORD_KEY_SIZE];
    Greeting request; // a hello until it has a cookie, then a join
    double give_up_s, repeat_s;
    DialState state;
    int server_version;
} Dialler;

// The addresses are those of one server. The first to answer is used.
void dialler_open(Dialler *dialler, Link link, const Address *addresses, int count, const char *password,
                  double now_s);
// Sends and receives while the state is DIAL_WAITING. It opens the connection when it is welcomed.
DialState dialler_update(Dialler *dialler, Connection *connection, double now_s);
