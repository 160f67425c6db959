// Finds the servers on every network that this machine is on.
#pragma once

#include "net/handshake.h"

// Every server on a machine listens here for queries, whatever its own port.
enum { DISCOVERY_PORT = 47799, BROWSER_MAX_SERVERS = 32 };

typedef struct {
    Advert advert;
    Address address;
    bool compatible; // otherwise only its name and address are known
    double heard_s;
} Listing;

typedef struct {
    Link link;
    uint64_t nonce;
    double asked_s;
    Listing servers[BROWSER_MAX_SERVERS]; // one for each, in the order in which they were found
    int count;
} Browser;

void browser_open(Browser *browser, Link link);
void browser_ask(Browser *browser, const Address *targets, int count, double now_s);
// Lists the servers that have answered, and forgets those that have stopped.
void browser_listen(Browser *browser, double now_s);
// Asks every network when it is time to, and listens.
void browser_search(Browser *browser, double now_s);
