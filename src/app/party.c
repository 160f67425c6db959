#include "app/party.h"

#include "core/text.h"
#include "modes/modes.h"
#include "net/handshake.h"
#include "os/clock.h"
#include "session/match.h"

#include <stdio.h>
#include <string.h>

#define OWN_SERVER_POLL_S 0.002

static void dial(Party *party, const char *password) {
    guest_stop(party->guest);
    memset(&party->view, 0, sizeof party->view);
    ClientDesc client = party->client;
    client.password = password;
    client.profile = party->sent_profile = party->profile;
    client.companion_count = party->sent_companion_count = party->companion_count;
    for (int i = 0; i < party->companion_count; i++) {
        client.companions[i] = party->sent_companions[i] = party->companions[i];
        party->admitted[i] = false;
    }
    party->guest = guest_start(party->address, client);
}

static void begin(Party *party, const char *address, ClientDesc client) {
    party_leave(party);
    snprintf(party->address, sizeof party->address, "%s", address);
    party->client = client;
    party->profile = client.profile;
    party->companion_count = client.companion_count;
    memcpy(party->companions, client.companions, sizeof party->companions);
}

void party_join(Party *party, const char *address, ClientDesc client) {
    begin(party, address, client);
    dial(party, client.password);
}

void party_retry(Party *party, const char *password) {
    dial(party, password);
}

static bool open_server(Party *party, Error *error) {
    char title[2 * NAME_SIZE], name[NAME_SIZE];
    snprintf(title, sizeof title, "%s's game", party->profile.name[0] ? party->profile.name : "Player");
    text_copy(name, sizeof name, title);
    ServerDesc server = {
        .name = name,
        .password = party->password[0] ? party->password : NULL,
        .host_key = party->client.host_key,
        .rules = party->sent_rules = party->rules,
        .track = party->rules.custom ? &party->course.track : NULL,
    };
    party->host = host_start(server, (SocketDesc){.port = DEFAULT_PORT}, error);
    if (!party->host) {
        return false;
    }
    dial(party, server.password);
    while (party->view.status == CLIENT_CONNECTING) {
        clock_sleep_s(OWN_SERVER_POLL_S);
        party_update(party);
    }
    return true;
}

bool party_host(Party *party, ClientDesc client, Rules rules, const Track *track, Error *error) {
    secret_fill(&client.host_key, sizeof client.host_key);
    client.host_key |= 1;
    begin(party, "127.0.0.1", client);
    party->rules = rules;
    party->own_address_count = address_list_own(DEFAULT_PORT, party->own_addresses, PARTY_MAX_ADDRESSES);
    if (!open_server(party, error)) {
        return false;
    }
    if (track) {
        party_choose_track(party, track);
    }
    return true;
}

void party_leave(Party *party) {
    host_stop(party->host); // first, so that the others hear that the host left and not just a player
    guest_stop(party->guest);
    memset(party, 0, sizeof *party);
}

static bool same_profile(const Profile *a, const Profile *b) {
    return strcmp(a->name, b->name) == 0 && a->car_model == b->car_model && a->paint == b->paint &&
           a->body == b->body && a->ready == b->ready;
}

static bool same_rules(const Rules *a, const Rules *b) {
    return a->mode == b->mode && a->custom == b->custom && a->seed == b->seed && a->theme == b->theme &&
           a->weather == b->weather && a->laps == b->laps && a->bots == b->bots && a->skill == b->skill &&
           a->cup == b->cup && a->limit_ticks == b->limit_ticks &&
           memcmp(&a->twists, &b->twists, sizeof a->twists) == 0;
}

static void send_rules(Party *party) {
    party->sent_rules = party->rules;
    guest_send(party->guest, &(Message){.type = MESSAGE_RULES, .rules = party->rules});
}

static void send_companions(Party *party) {
    for (int i = 0; i < party->companion_count; i++) {
        if (i >= party->sent_companion_count ||
            !same_profile(&party->companions[i], &party->sent_companions[i])) {
            party->sent_companions[i] = party->companions[i];
            guest_send(party->guest,
                       &(Message){.type = MESSAGE_PROFILE, .number = i + 1, .profile = party->companions[i]});
        }
    }
    for (int i = party->companion_count; i < party->sent_companion_count; i++) {
        party->admitted[i] = false;
        guest_send(party->guest, &(Message){.type = MESSAGE_WITHDRAW, .number = i + 1});
    }
    party->sent_companion_count = party->companion_count;
}

int party_take_dismissed(Party *party) {
    for (int i = 0; i < party->companion_count; i++) {
        if (party->admitted[i] && !party->view.locals[i + 1].present) {
            party->admitted[i] = false;
            party->sent_companions[i] = (Profile){0}; // whoever takes their number must be announced
            return i + 1;
        }
    }
    return 0;
}

static void send_changes(Party *party) {
    if (party->view.lobby.phase == PHASE_LOBBY) {
        send_companions(party);
    }
    if (!same_profile(&party->profile, &party->sent_profile)) {
        party->sent_profile = party->profile;
        guest_send(party->guest, &(Message){.type = MESSAGE_PROFILE, .profile = party->profile});
    }
    if (party->host && !same_rules(&party->rules, &party->sent_rules)) {
        send_rules(party);
    }
}

static bool is_paint_taken(const ClientView *view, uint32_t paint) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Player *player = &view->lobby.players[i];
        if (i != view->self && player->presence == PLAYER_PRESENT && player->profile.paint == paint) {
            return true;
        }
    }
    return false;
}

// Or a room full of new players would all be red.
static void take_free_paint(Party *party) {
    for (int i = 0; i < PAINT_COUNT && is_paint_taken(&party->view, party->profile.paint); i++) {
        if (!is_paint_taken(&party->view, paint_palette[i])) {
            party->profile.paint = paint_palette[i];
        }
    }
}

static void follow_rules(Party *party) {
    const Rules *rules = party_rules(party);
    Course *course = &party->course;
    if (!rules->custom && party_knows_course(party)) {
        course->built = course->built && !course->from_file;
        course->from_file = false;
        course->mode = rules->mode;
        course->seed = rules->seed;
        course->theme = rules->theme;
        course_update(course);
    }
}

void party_update(Party *party) {
    ClientView *view = &party->view;
    int lines_heard = view->chat_count, load = view->load;
    guest_read(party->guest, view);
    for (int line = lines_heard; line < view->chat_count; line++) {
        party->chat_heard_s[line % CHAT_LOG_SIZE] = clock_now_s();
    }
    if (view->status != CLIENT_JOINED) {
        return;
    }
    if (!party->joined) {
        take_free_paint(party);
    }
    party->joined = true;
    for (int i = 0; i < party->companion_count; i++) {
        party->admitted[i] |= view->locals[i + 1].present;
        if (view->lobby.phase != PHASE_LOBBY) { // the server has forgotten it
            party->companions[i].ready = party->sent_companions[i].ready = false;
        }
    }
    if (view->load != load && guest_track(party->guest, &party->course.track) != 0) {
        course_adopt(&party->course);
    }
    if (view->lobby.phase == PHASE_LOBBY) {
        party->profile.ready |= party->client.autopilot;
        follow_rules(party);
    } else if (view->lobby.phase != PHASE_RESULTS) {
        party->profile.ready = false;
    }
    send_changes(party);
}

void party_say(Party *party, const char *text) {
    Message message = {.type = MESSAGE_CHAT};
    text_copy(message.chat.text, sizeof message.chat.text, text + strspn(text, " "));
    guest_send(party->guest, &message);
}

void party_ask(Party *party, MessageType request, int player) {
    send_changes(party);
    guest_send(party->guest, &(Message){.type = request, .number = player});
}

const Rules *party_rules(const Party *party) {
    return party->host ? &party->rules : &party->view.lobby.rules;
}

const Mode *party_mode(const Party *party) {
    const Rules *rules = party_rules(party);
    return rules->cup == CUP_NONE ? modes[rules->mode] : &race_mode;
}

bool party_knows_course(const Party *party) {
    return party->host || !(party->view.lobby.rules.custom || party->view.lobby.roll_seeds);
}

const Player *party_find_host(const Party *party) {
    const Player *players = party->view.lobby.players;
    for (const Player *player = players; player < players + MAX_PLAYERS; player++) {
        if (player->presence == PLAYER_PRESENT && player->host) {
            return player;
        }
    }
    return NULL;
}

void party_choose_track(Party *party, const Track *track) {
    party->course.track = *track;
    course_adopt(&party->course);
    party->rules.custom = true;
    party->rules.laps = track->laps;
    text_copy(party->rules.track_name, sizeof party->rules.track_name, track->name);
    guest_send_track(party->guest, track);
    send_rules(party);
}

void party_roll(Party *party) {
    course_roll(&party->course);
    party->rules.seed = party->course.seed;
    party->rules.custom = false;
}

void party_set_password(Party *party, const char *password) {
    text_copy(party->password, sizeof party->password, password);
    host_stop(party->host);
    Error error;
    if (!open_server(party, &error)) {
        log_line("%s", error.message);
    }
}
