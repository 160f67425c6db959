#include "net/dialler.h"

#include "core/maths.h"

#include <string.h>

static const double patience_s = 8;
static const double repeat_every_s = 0.2;

enum { MAX_PACKETS_AN_UPDATE = 64 };

void dialler_open(Dialler *dialler, Link link, const Address *addresses, int count, const char *password,
                  double now_s) {
    *dialler = (Dialler){
        .link = link,
        .address_count = min_int(count, DIALLER_MAX_ADDRESSES),
        .request.kind = PACKET_HELLO,
        .give_up_s = now_s + patience_s,
        .repeat_s = now_s,
    };
    memcpy(dialler->addresses, addresses, dialler->address_count * sizeof *addresses);
    password_key(password, dialler->password_key);
    secret_fill(&dialler->request.nonce, sizeof dialler->request.nonce);
}

static void accept_challenge(Dialler *dialler, const Address *from, const Greeting *challenge, double now_s) {
    // A server with several addresses may answer from another than the one that was dialled.
    dialler->addresses[0] = *from;
    dialler->address_count = 1;
    dialler->request.kind = PACKET_JOIN;
    memcpy(dialler->request.cookie, challenge->cookie, COOKIE_SIZE);
    password_derive(dialler->password_key, &dialler->request, NULL, dialler->request.proof);
    dialler->repeat_s = now_s;
}

static void hear(Dialler *dialler, const Packet *packet, Connection *connection, double now_s) {
    Greeting answer;
    if (!greeting_read(packet, &answer) || answer.nonce != dialler->request.nonce) {
        return;
    }
    if (answer.kind == PACKET_REFUSAL) {
        static const DialState states[REFUSAL_COUNT] = {DIAL_WRONG_VERSION, DIAL_WRONG_PASSWORD, DIAL_FULL};
        dialler->state = states[answer.refusal];
        dialler->server_version = answer.version;
    } else if (answer.kind == PACKET_CHALLENGE && dialler->request.kind == PACKET_HELLO) {
        accept_challenge(dialler, &packet->address, &answer, now_s);
    } else if (answer.kind == PACKET_WELCOME && dialler->request.kind == PACKET_JOIN) {
        uint8_t token[TOKEN_SIZE];
        password_derive(dialler->password_key, &dialler->request, answer.salt, token);
        connection_open(connection, dialler->link, &dialler->addresses[0], END_CLIENT, token, now_s);
        dialler->state = DIAL_CONNECTED;
    }
}

DialState dialler_update(Dialler *dialler, Connection *connection, double now_s) {
    Packet packet;
    for (int i = 0;
         i < MAX_PACKETS_AN_UPDATE && dialler->state == DIAL_WAITING && link_receive(dialler->link, &packet);
         i++) {
        hear(dialler, &packet, connection, now_s);
    }
    if (dialler->state == DIAL_WAITING && now_s > dialler->give_up_s) {
        dialler->state = DIAL_NO_ANSWER;
    }
    if (dialler->state == DIAL_WAITING && now_s >= dialler->repeat_s) {
        dialler->repeat_s = now_s + repeat_every_s;
        for (int i = 0; i < dialler->address_count; i++) {
            greeting_send(dialler->link, &dialler->addresses[i], dialler->request);
        }
    }
    return dialler->state;
}
