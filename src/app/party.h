// A network game as one player's window knows it: their guest, what it last saw, and their server if they
// host.
#pragma once

#include "app/course.h"
#include "session/guest.h"
#include "session/host.h"

enum { PASSWORD_SIZE = 64, PARTY_ADDRESS_SIZE = 300, PARTY_MAX_ADDRESSES = 4 };

// Zero is no party.
typedef struct {
    Guest *guest;
    ClientDesc client;
    char address[PARTY_ADDRESS_SIZE];
    char password[PASSWORD_SIZE];
    bool joined; // at any time; otherwise an ending is a failure to connect
    ClientView view;
    double chat_heard_s[CHAT_LOG_SIZE];
    Course course; // of the round, or else of the rules as far as this machine can know it

    // The screens change these, and party_update tells the server. Only a host's rules count.
    Profile profile, sent_profile;
    Rules rules, sent_rules;
    // The other players in front of this window. Changes to them wait for the lobby.
    Profile companions[MAX_LOCAL_PLAYERS - 1], sent_companions[MAX_LOCAL_PLAYERS - 1];
    int companion_count, sent_companion_count;
    bool admitted[MAX_LOCAL_PLAYERS - 1]; // the server has had them in its lobby

    Host *host;
    Address own_addresses[PARTY_MAX_ADDRESSES];
    int own_address_count;
} Party;

// Starts connecting, in place of any other party.
void party_join(Party *party, const char *address, ClientDesc client);
// Tries the same server again.
void party_retry(Party *party, const char *password);
// Opens a server on the usual port, and is in its lobby on return. With no `track`, the rules' seed is raced.
bool party_host(Party *party, ClientDesc client, Rules rules, const Track *track, Error *error);
// Any game that was made from its guest must have been freed.
void party_leave(Party *party);

// Sends what has changed, and reads the view. Call it every frame.
void party_update(Party *party);
// Takes a local player whom the host has removed, or else returns 0.
int party_take_dismissed(Party *party);
void party_say(Party *party, const char *text);
// One of the host's requests: to start, to end the round, or to kick `player`.
void party_ask(Party *party, MessageType request, int player);

// The rules to show.
const Rules *party_rules(const Party *party);
// Their mode. A cup has several, and counts as a race, which allows every car.
const Mode *party_mode(const Party *party);
// Whether `course` is what those rules will race on.
bool party_knows_course(const Party *party);
// Null on a dedicated server.
const Player *party_find_host(const Party *party);

// For the host.
void party_choose_track(Party *party, const Track *track);
void party_roll(Party *party);
// For a host who is alone, because it restarts the server. After a failure the party has ended.
void party_set_password(Party *party, const char *password);
