#include "net/handshake.h"

#include <sodium.h>
#include <string.h>

enum { MAGIC = 0x5446534e, REQUEST_SIZE = 64 }; // "NSFT"

_Static_assert((int)TOKEN_SIZE == (int)COOKIE_SIZE, "one derivation makes proofs and tokens");

static bool is_request(PacketKind kind) {
    return kind == PACKET_HELLO || kind == PACKET_JOIN || kind == PACKET_QUERY;
}

static void code_body(Bits *bits, Greeting *greeting) {
    Advert *advert = &greeting->advert;
    switch (greeting->kind) {
    case PACKET_REFUSAL:
        greeting->refusal = bits_int(bits, greeting->refusal, 0, REFUSAL_COUNT - 1);
        break;
    case PACKET_JOIN:
        bits_bytes(bits, greeting->proof, COOKIE_SIZE);
        bits_bytes(bits, greeting->cookie, COOKIE_SIZE);
        break;
    case PACKET_CHALLENGE:
        bits_bytes(bits, greeting->cookie, COOKIE_SIZE);
        break;
    case PACKET_WELCOME:
        bits_bytes(bits, greeting->salt, COOKIE_SIZE);
        break;
    case PACKET_ADVERT:
        advert->players = bits_int(bits, advert->players, 0, MAX_PLAYERS);
        advert->locked = bits_flag(bits, advert->locked);
        advert->racing = bits_flag(bits, advert->racing);
        break;
    default:
        break;
    }
}

// All that comes before the body is the same in every version, so that any two can tell each other apart.
static void code_greeting(Bits *bits, Greeting *greeting) {
    greeting->kind = bits_unsigned(bits, greeting->kind, 8);
    bits_require(bits, greeting->kind >= PACKET_HELLO && greeting->kind <= PACKET_ADVERT);
    bits_require(bits, bits_unsigned(bits, MAGIC, 32) == MAGIC);
    greeting->version = (int)bits_unsigned(bits, greeting->version, 16);
    greeting->nonce = bits_wide(bits, greeting->nonce);
    if (greeting->kind == PACKET_ADVERT) {
        greeting->advert.id = bits_wide(bits, greeting->advert.id);
        bits_text(bits, greeting->advert.name, NAME_SIZE);
    }
    if (greeting->version == PROTOCOL_VERSION) {
        code_body(bits, greeting);
    }
}

void greeting_send(Link link, const Address *to, Greeting greeting) {
    Packet packet = {.address = *to};
    Bits bits = bits_writer(packet.bytes, REQUEST_SIZE);
    greeting.version = greeting.version ? greeting.version : PROTOCOL_VERSION;
    code_greeting(&bits, &greeting);
    assert(!bits.failed);
    packet.size = is_request(greeting.kind) ? REQUEST_SIZE : bits_size(&bits);
    link_send(link, &packet);
}

bool greeting_read(const Packet *packet, Greeting *greeting) {
    *greeting = (Greeting){0};
    Bits bits = bits_reader(packet->bytes, packet->size);
    code_greeting(&bits, greeting);
    return !bits.failed && (!is_request(greeting->kind) || packet->size >= REQUEST_SIZE);
}

static void start_sodium(void) {
    if (sodium_init() < 0) {
        fatal("libsodium cannot start");
    }
}

void password_key(const char *password, uint8_t key[PASSWORD_KEY_SIZE]) {
    start_sodium();
    password = password ? password : "";
    crypto_generichash(key, PASSWORD_KEY_SIZE, (const uint8_t *)password, strlen(password), NULL, 0);
}

// The cookie already stands for the client's address and nonce.
void password_derive(const uint8_t key[PASSWORD_KEY_SIZE], const Greeting *join, const uint8_t *salt,
                     uint8_t out[COOKIE_SIZE]) {
    uint8_t input[2 * COOKIE_SIZE];
    memcpy(input, join->cookie, COOKIE_SIZE);
    if (salt) {
        memcpy(input + COOKIE_SIZE, salt, COOKIE_SIZE);
    }
    crypto_generichash(out, COOKIE_SIZE, input, salt ? sizeof input : COOKIE_SIZE, key, PASSWORD_KEY_SIZE);
}

void secret_fill(void *bytes, size_t size) {
    start_sodium();
    randombytes_buf(bytes, size);
}
