// The server's side of the handshake. It keeps nothing about an address until that has shown, by returning
// a cookie, that it receives what is sent to it.
#pragma once

#include "net/handshake.h"
#include "net/throttle.h"

enum { LISTENER_BUCKETS = 64 };

typedef struct {
    Link link;
    uint8_t secret[32];
    uint8_t password_key[PASSWORD_KEY_SIZE];
    // Hosts share these by a keyed hash, so that one noisy host does not shut out the rest.
    Throttle requests[LISTENER_BUCKETS], guesses[LISTENER_BUCKETS];
} Listener;

void listener_open(Listener *listener, Link link, const char *password);

// Answers a packet that belongs to no session. Returns true for a join with a good cookie and password,
// which the caller must then welcome or refuse.
bool listener_answer(Listener *listener, const Packet *packet, const Advert *advert, double now_s,
                     Greeting *join);

// What a welcome was made from, so that it can be sent again if it is lost.
typedef struct {
    uint64_t nonce;
    uint8_t salt[COOKIE_SIZE];
} Admission;

// Opens the connection under a token that no earlier session has had.
Admission listener_admit(const Listener *listener, const Address *address, const Greeting *join,
                         Connection *connection, double now_s);
void listener_welcome(const Listener *listener, const Address *address, const Admission *admission);
void listener_refuse(const Listener *listener, const Address *address, const Greeting *request,
                     Refusal refusal);
