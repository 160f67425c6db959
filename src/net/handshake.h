// The packets that travel outside a session, to find a server and to be let in. docs/protocol.md has the
// sequence.
#pragma once

#include "net/connection.h"
#include "net/lobby.h"

enum { PROTOCOL_VERSION = 4, COOKIE_SIZE = 16, PASSWORD_KEY_SIZE = 32 };

// The first byte of every packet. These numbers never change.
typedef enum {
    PACKET_SESSION = 1,
    PACKET_HELLO = 2,
    PACKET_REFUSAL = 3,
    PACKET_CHALLENGE = 4,
    PACKET_JOIN = 5,
    PACKET_WELCOME = 6,
    PACKET_QUERY = 7,
    PACKET_ADVERT = 8,
    PACKET_LOOSE = 9,
} PacketKind;

typedef enum { REFUSAL_VERSION, REFUSAL_PASSWORD, REFUSAL_FULL, REFUSAL_COUNT } Refusal;

// What a server says of itself to those who look for games.
typedef struct {
    uint64_t id; // the same on all of its addresses
    char name[NAME_SIZE];
    int players;
    bool locked, racing;
} Advert;

typedef struct {
    PacketKind kind;
    int version;
    uint64_t nonce;              // the client's; every answer repeats it
    uint8_t cookie[COOKIE_SIZE]; // challenge and join
    uint8_t proof[COOKIE_SIZE];  // join
    uint8_t salt[COOKIE_SIZE];   // welcome
    Refusal refusal;
    Advert advert;
} Greeting;

// Requests are padded to be at least as large as any answer, so a forged sender gains nothing.
void greeting_send(Link link, const Address *to, Greeting greeting);
// A greeting of another version has only its kind, version and nonce; an advert has its id and name too.
bool greeting_read(const Packet *packet, Greeting *greeting);

// No password is the empty one.
void password_key(const char *password, uint8_t key[PASSWORD_KEY_SIZE]);
// What only somebody who knows the password can make of a join: with no salt its proof, and with the
// welcome's salt the session's token.
void password_derive(const uint8_t key[PASSWORD_KEY_SIZE], const Greeting *join, const uint8_t *salt,
                     uint8_t out[COOKIE_SIZE]);

// From the system's secure generator.
void secret_fill(void *bytes, size_t size);
