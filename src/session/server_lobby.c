#include "session/server_state.h"

#include "core/text.h"
#include "level/track_check.h"
#include "modes/modes.h"

#include <stdio.h>
#include <string.h>

static const double lobby_every_s = 0.2;
static const double pings_every_s = 2;
static const double chat_lines_per_s = 1;
static const int chat_burst = 5;

static void announce(Server *server, const Player *player, const char *news) {
    if (server->desc.logs) {
        log_line("%s %s", player->profile.name, news);
    }
    Message notice = {.type = MESSAGE_CHAT};
    snprintf(notice.chat.text, sizeof notice.chat.text, "%s %s", player->profile.name, news);
    server_tell_all(server, &notice);
}

void lobby_set_phase(Server *server, Phase phase) {
    for (Player *player = server->lobby.players; player < server->lobby.players + MAX_PLAYERS; player++) {
        if (phase == PHASE_LOBBY && player->presence == PLAYER_DROPPED && player->points == 0) {
            player->presence = PLAYER_NONE;
        }
    }
    server->lobby.phase = phase;
    server->lobby_changed = true;
    server->lobby_sent_s = -INFINITY;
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

static Peer *peer_of(Server *server, int player) {
    EACH_PEER (server) {
        if (peer->open && peer->player == player) {
            return peer;
        }
    }
    return NULL;
}

enum { NEWCOMER = -1, UNDECIDED = -2 };

// The same name from the same machine is the same player, unless that player is still being heard from.
static int find_returning(Server *server, const Peer *peer) {
    int found = NEWCOMER;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Arrival *arrival = &server->arrivals[i];
        if (server->lobby.players[i].presence == PLAYER_NONE ||
            strcmp(arrival->name, peer->entry.profile.name) != 0 ||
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

// There are no more peers than players, so a newcomer always finds a place: at worst a dropped player's.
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

static void tell_lobby(Server *server, Peer *peer) {
    peer->lobby_is_stale = false;
    server_tell(peer, &(Message){.type = MESSAGE_LOBBY, .number = peer->player, .lobby = server->lobby});
}

void lobby_consider(Server *server, Peer *peer) {
    int returning = find_returning(server, peer);
    if (returning == UNDECIDED) {
        return;
    }
    if (returning >= 0 && peer_of(server, returning)) {
        peer_of(server, returning)->open = false;
    }
    peer->entry.waiting = false;
    peer->player = returning >= 0 ? returning : claim_place(&server->lobby);
    server->arrivals[peer->player].address = peer->connection->address;
    Player *player = player_of(server, peer);
    player->presence = PLAYER_PRESENT;
    player->loaded = false;
    player->host = server->desc.host_key != 0 && peer->entry.host_key == server->desc.host_key;
    set_profile(server, player, &peer->entry.profile);
    tell_lobby(server, peer);
    announce(server, player, returning >= 0 ? "is back" : "joined");
    round_brief(server, peer);
}

void lobby_part(Server *server, Peer *peer) {
    Player *player = player_of(server, peer);
    peer->open = false;
    if (!player) {
        return;
    }
    Parting parting = peer->connection->parting;
    bool has_stake = player->points > 0 || (player->seat >= 0 && server->lobby.phase != PHASE_LOBBY);
    player->presence = has_stake && parting != PARTING_KICKED ? PLAYER_DROPPED : PLAYER_NONE;
    player->loaded = player->profile.ready = false;
    player->ping_ms = 0;
    server->lobby_changed = true;
    const char *news = parting == PARTING_LEFT ? "left" : "lost the connection";
    announce(server, player, parting == PARTING_KICKED ? "was removed by the host" : news);
}

static void set_rules(Server *server, const Rules *rules) {
    if (rules->mode < MODE_COUNT && (!rules->custom || server->track.point_count > 0)) {
        server->lobby.rules = *rules;
        text_copy(server->lobby.rules.track_name, TRACK_NAME_SIZE, rules->custom ? server->track.name : "");
        server->lobby_changed = true;
    }
}

static void kick(Server *server, int player) {
    Peer *peer = peer_of(server, player);
    if (peer) {
        connection_close(peer->connection, PARTING_KICKED, server->now_s);
    } else {
        server->lobby.players[player].presence = PLAYER_NONE;
        server->lobby_changed = true;
    }
}

static void hear_host(Server *server, const Peer *host, const Message *message) {
    Error error;
    if (message->type == MESSAGE_RULES) {
        set_rules(server, &message->rules);
    } else if (message->type == MESSAGE_START) {
        server->start_asked = server->lobby.phase == PHASE_LOBBY || server->lobby.phase == PHASE_RESULTS;
    } else if (message->type == MESSAGE_END_ROUND) {
        round_end_early(server);
    } else if (message->type == MESSAGE_KICK && message->number != host->player) {
        kick(server, message->number);
    } else if (message->type == MESSAGE_TRACK &&
               message_add_track_piece(&server->arriving_track, &message->track) &&
               track_check(&server->arriving_track, &error)) {
        server->track = server->arriving_track;
    }
}

static void hear_chat(Server *server, Peer *peer, Message line) {
    if (line.chat.text[0] && throttle_allows(&peer->chat, server->now_s, chat_lines_per_s, chat_burst)) {
        memcpy(line.chat.name, player_of(server, peer)->profile.name, NAME_SIZE);
        server_tell_all(server, &line);
    }
}

void lobby_hear(Server *server, Peer *peer, const Message *message) {
    Player *player = player_of(server, peer);
    bool of_this_round = server->round.level && message->number == server->round.brief.number;
    if (!player) {
        if (message->type == MESSAGE_PROFILE) {
            peer->entry = (Entry){true, server->now_s, message->profile, message->host_key};
        }
    } else if (message->type == MESSAGE_PROFILE) {
        set_profile(server, player, &message->profile);
    } else if (message->type == MESSAGE_CHAT) {
        hear_chat(server, peer, *message);
    } else if (message->type == MESSAGE_WANT_TRACK && of_this_round && !peer->was_sent_track) {
        peer->was_sent_track = true;
        message_send_track(&peer->connection->stream, &server->round.level->track);
    } else if (message->type == MESSAGE_LOADED && of_this_round) {
        player->loaded = server->lobby_changed = true;
    } else if (player->host) {
        hear_host(server, peer, message);
    }
}

bool lobby_wants_round(const Server *server) {
    const Lobby *lobby = &server->lobby;
    int present = lobby_present(lobby);
    if (server->desc.host_key || present == 0 ||
        (server->desc.rounds && lobby->rounds_played >= server->desc.rounds)) {
        return server->start_asked && present > 0;
    }
    // Those who have raced together need not wait for the full number again when one of them leaves.
    bool all_ready = true;
    bool has_raced = false;
    for (const Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        if (player->presence == PLAYER_PRESENT) {
            all_ready = all_ready && player->profile.ready;
            has_raced = has_raced || player->seat >= 0;
        }
    }
    return (all_ready && (lobby->start_with == 0 || has_raced)) ||
           (lobby->start_with > 0 && present >= lobby->start_with);
}

static void measure_pings(Server *server) {
    EACH_PEER (server) {
        if (player_of(server, peer)) {
            player_of(server, peer)->ping_ms =
                clamp_int((int)lroundf(1000 * peer->connection->rtt_s), 1, MAX_PING_MS);
        }
    }
}

void lobby_publish(Server *server) {
    measure_pings(server);
    if (server->now_s - server->pings_sent_s >= pings_every_s) {
        server->pings_sent_s = server->now_s;
        server_tell_all(server, &(Message){.type = MESSAGE_PINGS, .lobby = server->lobby});
    }
    if (server->lobby_changed && server->now_s - server->lobby_sent_s >= lobby_every_s) {
        server->lobby_changed = false;
        server->lobby_sent_s = server->now_s;
        EACH_PEER (server) {
            peer->lobby_is_stale = true;
        }
    }
    // Each copy replaces the last, so one that would only queue behind others waits for the newest.
    EACH_PEER (server) {
        if (player_of(server, peer) && peer->lobby_is_stale &&
            peer->connection->stream.backlog_size < MESSAGE_SIZE) {
            tell_lobby(server, peer);
        }
    }
}
