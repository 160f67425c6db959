#include "session/server_state.h"

#include "core/text.h"
#include "level/track_check.h"
#include "modes/modes.h"

#include <string.h>

static const double lobby_every_s = 0.2;
static const double pings_every_s = 2;
static const double chat_lines_per_s = 1;
static const int chat_burst = 5;

void lobby_set_phase(Server *server, Phase phase) {
    for (Player *player = server->lobby.players; player < server->lobby.players + MAX_PLAYERS; player++) {
        if (phase == PHASE_LOBBY && player->presence == PLAYER_DROPPED && !player_has_scored(player)) {
            player->presence = PLAYER_NONE;
        }
    }
    server->lobby.phase = phase;
    server->lobby_changed = true;
    server->lobby_sent_s = -INFINITY;
}

void lobby_tell(Server *server, Peer *peer) {
    peer->lobby_is_stale = false;
    Message message = {.type = MESSAGE_LOBBY, .lobby = server->lobby};
    memcpy(message.selves, peer->players, sizeof message.selves);
    server_tell(peer, &message);
}

static void set_rules(Server *server, const Rules *rules) {
    if (rules->mode < MODE_COUNT && (!rules->custom || server->track.point_count > 0)) {
        server->lobby.rules = *rules;
        text_copy(server->lobby.rules.track_name, TRACK_NAME_SIZE, rules->custom ? server->track.name : "");
        series_follow_rules(server);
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
    } else if (message->type == MESSAGE_KICK && message->number != host->players[0]) {
        players_kick(server, message->number);
    } else if (message->type == MESSAGE_TRACK &&
               message_add_track_piece(&server->arriving_track, &message->track) &&
               track_check(&server->arriving_track, &error)) {
        server->track = server->arriving_track;
        arena_offer_track(server);
    }
}

static void hear_chat(Server *server, Peer *peer, Message line) {
    const Player *speaker = local_player_of(server, peer, line.number);
    if (speaker && line.chat.text[0] &&
        throttle_allows(&peer->chat, server->now_s, chat_lines_per_s, chat_burst)) {
        memcpy(line.chat.name, speaker->profile.name, NAME_SIZE);
        server_tell_all(server, &line);
    }
}

static void hear_loaded(Server *server, Peer *peer) {
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        if (local_player_of(server, peer, local)) {
            local_player_of(server, peer, local)->loaded = server->lobby_changed = true;
        }
    }
    replica_forget(&peer->replica);
}

void lobby_hear(Server *server, Peer *peer, const Message *message) {
    const Player *player = player_of(server, peer);
    bool of_this_round = server->round.level && message->number == server->round.brief.number;
    if (!player && message->type != MESSAGE_PROFILE) {
        return;
    }
    if (message->type == MESSAGE_PROFILE) {
        players_hear_profile(server, peer, message);
    } else if (message->type == MESSAGE_WITHDRAW) {
        players_withdraw(server, peer, message->number, PARTING_LEFT);
    } else if (message->type == MESSAGE_CHAT) {
        hear_chat(server, peer, *message);
    } else if (message->type == MESSAGE_WANT_TRACK && of_this_round && !peer->was_sent_track) {
        peer->was_sent_track = true;
        message_send_track(&peer->connection->stream, &server->round.level->track);
    } else if (message->type == MESSAGE_LOADED && of_this_round) {
        hear_loaded(server, peer);
    } else if (player->host) {
        hear_host(server, peer, message);
    }
}

bool lobby_wants_round(const Server *server) {
    const Lobby *lobby = &server->lobby;
    int present = lobby_present(lobby);
    bool has_rounds_left = !server->desc.rounds || lobby->rounds_played < server->desc.rounds;
    bool rested = server->now_s >= server->interval_ends_s;
    if (cup_is_on(&lobby->cup) && has_rounds_left) {
        return (rested || server->start_asked) && present > 0;
    }
    if (server->desc.host_key || present == 0 || !has_rounds_left || !rested) {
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
        for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
            Player *player = local_player_of(server, peer, local);
            if (player) {
                player->ping_ms = clamp_int((int)lroundf(1000 * peer->connection->rtt_s), 1, MAX_PING_MS);
            }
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
            lobby_tell(server, peer);
        }
    }
}
