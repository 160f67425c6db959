#include "session/server_state.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

static const double additions_per_s = 2;
static const int addition_burst = 12;

static void announce(Server *server, const Player *player, const char *news) {
    if (server->desc.logs) {
        log_line("%s %s", player->profile.name, news);
    }
    Message notice = {.type = MESSAGE_CHAT};
    snprintf(notice.chat.text, sizeof notice.chat.text, "%s %s", player->profile.name, news);
    server_tell_all(server, &notice);
}

static bool is_name_taken(const Lobby *lobby, const Player *except, const char *name) {
    for (const Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        if (player != except && player->presence != PLAYER_NONE && strcmp(player->profile.name, name) == 0) {
            return true;
        }
    }
    return false;
}

static const char *name_or_default(const char *name) {
    name += strspn(name, " ");
    return name[0] ? name : "Player";
}

static void set_profile(Server *server, Player *player, const Profile *profile) {
    memcpy(server->arrivals[player - server->lobby.players].name, profile->name, NAME_SIZE);
    player->profile = *profile;
    char *name = player->profile.name;
    text_copy(name, NAME_SIZE, name_or_default(profile->name));
    char stem[NAME_SIZE - 3];
    text_copy(stem, sizeof stem, name);
    for (unsigned number = 2; number < 100 && is_name_taken(&server->lobby, player, name); number++) {
        snprintf(name, NAME_SIZE, "%s %u", stem, number);
    }
    server->lobby_changed = true;
}

// Which of its local players that one is, or -1.
static int local_of(const Peer *peer, int player) {
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        if (peer->players[local] == player) {
            return local;
        }
    }
    return -1;
}

static Peer *peer_of(Server *server, int player) {
    EACH_PEER (server) {
        if (peer->open && local_of(peer, player) >= 0) {
            return peer;
        }
    }
    return NULL;
}

static void vacate(Server *server, Player *player, Parting parting) {
    bool has_stake = player_has_scored(player) || (player->seat >= 0 && server->lobby.phase != PHASE_LOBBY);
    player->presence = has_stake && parting != PARTING_KICKED ? PLAYER_DROPPED : PLAYER_NONE;
    player->loaded = player->profile.ready = false;
    player->ping_ms = 0;
    server->lobby_changed = true;
}

static void see_off(Server *server, Peer *peer, int local, Parting parting) {
    Player *player = &server->lobby.players[peer->players[local]];
    peer->players[local] = -1;
    vacate(server, player, parting);
    const char *news = parting == PARTING_LEFT ? "left" : "lost the connection";
    announce(server, player, parting == PARTING_KICKED ? "was removed by the host" : news);
}

void players_withdraw(Server *server, Peer *peer, int local, Parting parting) {
    if (local > 0 && peer->players[local] >= 0) {
        see_off(server, peer, local, parting);
        peer->replica.viewers[local].watched_seat = -1;
    }
}

void players_part(Server *server, Peer *peer) {
    peer->open = false;
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        if (peer->players[local] >= 0) {
            see_off(server, peer, local, peer->connection->parting);
        }
    }
}

void players_kick(Server *server, int player) {
    Peer *peer = peer_of(server, player);
    if (!peer) {
        vacate(server, &server->lobby.players[player], PARTING_KICKED);
    } else if (local_of(peer, player) == 0) {
        connection_close(peer->connection, PARTING_KICKED, server->now_s);
    } else {
        players_withdraw(server, peer, local_of(peer, player), PARTING_KICKED);
    }
}

enum { NEWCOMER = -1, UNDECIDED = -2 };

// The same name from the same machine is the same player, unless that player is still being heard from. Bit n
// of `claimed` is a place that one of their companions is returning to.
static int find_returning(Server *server, const Peer *peer, const char *name, uint32_t claimed) {
    int found = NEWCOMER;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Arrival *arrival = &server->arrivals[i];
        if (server->lobby.players[i].presence == PLAYER_NONE || (claimed >> i & 1) ||
            strcmp(arrival->name, name) != 0 ||
            !address_same_host(&arrival->address, &peer->connection->address)) {
            continue;
        }
        const Peer *old = peer_of(server, i);
        if (!old || peer_has_gone_quiet(server, old)) {
            return i;
        }
        found = old->connection->newest_heard_s < peer->entry.since_s ? UNDECIDED : found;
    }
    return found;
}

// The lobby is not full, so a newcomer finds a place: at worst a dropped player's.
static int claim_place(Lobby *lobby) {
    int place = 0;
    for (int i = MAX_PLAYERS - 1; i >= 0; i--) {
        Presence presence = lobby->players[i].presence;
        if (presence == PLAYER_NONE ||
            (presence == PLAYER_DROPPED && lobby->players[place].presence != PLAYER_NONE)) {
            place = i;
        }
    }
    lobby->players[place] = (Player){.seat = -1};
    return place;
}

static void install(Server *server, Peer *peer, int local, int place, const Profile *profile) {
    peer->players[local] = place;
    server->arrivals[place].address = peer->connection->address;
    Player *player = &server->lobby.players[place];
    player->presence = PLAYER_PRESENT;
    player->loaded = false;
    player->host = local == 0 && server->desc.host_key != 0 && peer->entry.host_key == server->desc.host_key;
    set_profile(server, player, profile);
}

// Ends the dead connection that a returning player still has, if they have one. Any of its players who are
// not in `returning` are dropped.
static void replace_connection(Server *server, int place, uint32_t returning) {
    Peer *old = peer_of(server, place);
    if (!old) {
        return;
    }
    for (int *player = old->players; player < old->players + MAX_LOCAL_PLAYERS; player++) {
        if (*player >= 0 && (returning >> *player & 1)) {
            server->lobby.players[*player].presence = PLAYER_DROPPED;
            *player = -1;
        }
    }
    old->connection->parting = PARTING_SILENCE;
    players_part(server, old);
}

static void let_in(Server *server, Peer *peer, const int places[MAX_LOCAL_PLAYERS]) {
    const Entry *entry = &peer->entry;
    // Those who are returning go first, or a newcomer might be given one of their places.
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        if (places[local] >= 0) {
            install(server, peer, local, places[local], &entry->profiles[local]);
        }
    }
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        if (entry->wanted[local] && places[local] < 0) {
            install(server, peer, local, claim_place(&server->lobby), &entry->profiles[local]);
        }
    }
    lobby_tell(server, peer);
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        if (entry->wanted[local]) {
            announce(server, local_player_of(server, peer, local), places[local] >= 0 ? "is back" : "joined");
        }
    }
    round_brief(server, peer);
}

void players_consider(Server *server, Peer *peer) {
    Entry *entry = &peer->entry;
    int places[MAX_LOCAL_PLAYERS];
    uint32_t returning = 0;
    int count = 0;
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        places[local] = entry->wanted[local]
                            ? find_returning(server, peer, entry->profiles[local].name, returning)
                            : NEWCOMER;
        if (places[local] == UNDECIDED) {
            return;
        }
        returning |= places[local] >= 0 ? 1U << places[local] : 0;
        count += entry->wanted[local];
    }
    entry->waiting = false;
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        if (places[local] >= 0) {
            replace_connection(server, places[local], returning);
        }
    }
    if (lobby_present(&server->lobby) + count > MAX_PLAYERS) {
        connection_close(peer->connection, PARTING_NO_ROOM, server->now_s);
    } else {
        let_in(server, peer, places);
    }
}

static void add_companion(Server *server, Peer *peer, int local, const Profile *profile) {
    // Everybody is told of it, so it is rationed as chat is.
    if (!throttle_allows(&peer->additions, server->now_s, additions_per_s, addition_burst)) {
        return;
    }
    if (lobby_present(&server->lobby) == MAX_PLAYERS) {
        server_tell(peer,
                    &(Message){.type = MESSAGE_CHAT, .chat.text = "There is no room for another player"});
        return;
    }
    int place = find_returning(server, peer, profile->name, 0);
    bool returning = place >= 0 && !peer_of(server, place);
    install(server, peer, local, returning ? place : claim_place(&server->lobby), profile);
    Player *player = local_player_of(server, peer, local);
    player->loaded = player_of(server, peer)->loaded;
    announce(server, player, returning ? "is back" : "joined");
}

void players_hear_profile(Server *server, Peer *peer, const Message *message) {
    int local = message->number;
    Entry *entry = &peer->entry;
    if (peer->players[local] >= 0) {
        set_profile(server, &server->lobby.players[peer->players[local]], &message->profile);
    } else if (peer->players[0] >= 0) {
        add_companion(server, peer, local, &message->profile);
    } else {
        entry->wanted[local] = true;
        entry->profiles[local] = message->profile;
        if (local == 0) {
            entry->waiting = true;
            entry->since_s = server->now_s;
            entry->host_key = message->host_key;
        }
    }
}
