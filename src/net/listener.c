#include "net/listener.h"

#include <sodium.h>
#include <string.h>

// A cookie is good in the period in which it was made, and in the next.
static const double cookie_period_s = 10;
// Enough for a full grid behind one router.
static const double requests_per_s = 100;
static const int request_burst = 200;
static const double guesses_per_s = 1;
static const int guess_burst = 10;

void listener_open(Listener *listener, Link link, const char *password) {
    *listener = (Listener){.link = link};
    secret_fill(listener->secret, sizeof listener->secret);
    password_key(password, listener->password_key);
}

static void make_cookie(const Listener *listener, const Address *address, uint64_t nonce, double now_s,
                        uint8_t cookie[COOKIE_SIZE]) {
    struct {
        Address address;
        uint64_t nonce;
        int64_t period;
    } input = {*address, nonce, (int64_t)floor(now_s / cookie_period_s)};
    _Static_assert(sizeof input == 40, "padding would be hashed");
    crypto_generichash(cookie, COOKIE_SIZE, (const uint8_t *)&input, sizeof input, listener->secret,
                       sizeof listener->secret);
}

static bool has_good_cookie(const Listener *listener, const Address *address, const Greeting *join,
                            double now_s) {
    for (int age = 0; age < 2; age++) {
        uint8_t cookie[COOKIE_SIZE];
        make_cookie(listener, address, join->nonce, now_s - age * cookie_period_s, cookie);
        if (sodium_memcmp(cookie, join->cookie, COOKIE_SIZE) == 0) {
            return true;
        }
    }
    return false;
}

static int bucket_of(const Listener *listener, const Address *address) {
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, address->ip, sizeof address->ip, listener->secret);
    return hash[0] % LISTENER_BUCKETS;
}

static bool knows_password(Listener *listener, const Address *address, const Greeting *join, double now_s) {
    // Only a wrong guess is charged, but with none left even the right one gets no answer.
    Throttle *guesses = &listener->guesses[bucket_of(listener, address)];
    Throttle charged = *guesses;
    if (!throttle_allows(&charged, now_s, guesses_per_s, guess_burst)) {
        return false;
    }
    uint8_t proof[COOKIE_SIZE];
    password_derive(listener->password_key, join, NULL, proof);
    if (sodium_memcmp(proof, join->proof, COOKIE_SIZE) != 0) {
        *guesses = charged;
        listener_refuse(listener, address, join, REFUSAL_PASSWORD);
        return false;
    }
    return true;
}

bool listener_answer(Listener *listener, const Packet *packet, const Advert *advert, double now_s,
                     Greeting *join) {
    const Address *from = &packet->address;
    if (!greeting_read(packet, join) || !throttle_allows(&listener->requests[bucket_of(listener, from)],
                                                         now_s, requests_per_s, request_burst)) {
        return false;
    }
    if (join->kind == PACKET_QUERY) {
        greeting_send(listener->link, from,
                      (Greeting){.kind = PACKET_ADVERT, .nonce = join->nonce, .advert = *advert});
    } else if (join->kind == PACKET_HELLO && join->version != PROTOCOL_VERSION) {
        listener_refuse(listener, from, join, REFUSAL_VERSION);
    } else if (join->kind == PACKET_HELLO) {
        Greeting challenge = {.kind = PACKET_CHALLENGE, .nonce = join->nonce};
        make_cookie(listener, from, join->nonce, now_s, challenge.cookie);
        greeting_send(listener->link, from, challenge);
    }
    return join->kind == PACKET_JOIN && has_good_cookie(listener, from, join, now_s) &&
           knows_password(listener, from, join, now_s);
}

Admission listener_admit(const Listener *listener, const Address *address, const Greeting *join,
                         Connection *connection, double now_s) {
    Admission admission = {.nonce = join->nonce};
    secret_fill(admission.salt, sizeof admission.salt);
    uint8_t token[TOKEN_SIZE];
    password_derive(listener->password_key, join, admission.salt, token);
    connection_open(connection, listener->link, address, END_SERVER, token, now_s);
    return admission;
}

void listener_welcome(const Listener *listener, const Address *address, const Admission *admission) {
    Greeting welcome = {.kind = PACKET_WELCOME, .nonce = admission->nonce};
    memcpy(welcome.salt, admission->salt, sizeof welcome.salt);
    greeting_send(listener->link, address, welcome);
}

void listener_refuse(const Listener *listener, const Address *address, const Greeting *request,
                     Refusal refusal) {
    greeting_send(listener->link, address,
                  (Greeting){.kind = PACKET_REFUSAL, .nonce = request->nonce, .refusal = refusal});
}
