#include "session/server_state.h"

#include "core/text.h"

#include <string.h>

// A flood must not keep the server from its ticks.
enum { MAX_PACKETS_AN_UPDATE = 1024 };
// Several times what a client sends.
static const double peer_packets_per_s = 200;
static const int peer_packet_burst = 400;
static const double idle_wait_s = 0.02;
static const double usual_results_s = 8;

static Service service_for(const ServerDesc *desc) {
    if (desc->solo_setup) {
        return (Service){.in_step = true,
                         .loading_limit_s = INFINITY,
                         .results_s = INFINITY,
                         .waits_for_spectators = true};
    }
    return (Service){.loading_limit_s = 15,
                     .results_s = desc->results_s > 0 ? desc->results_s : usual_results_s,
                     .ends_abandoned_rounds = desc->host_key == 0,
                     .notable_impact_cmps = 150};
}

Server *server_create(const ServerDesc *desc) {
    Arena arena = {0};
    Server *server = ARENA_NEW(&arena, Server);
    server->arena = arena;
    server->desc = *desc;
    server->service = service_for(desc);
    listener_open(&server->listener, desc->link, desc->password);
    secret_fill(&server->id, sizeof server->id);
    server->lobby =
        (Lobby){.start_with = desc->start_with, .roll_seeds = desc->roll_seeds, .rules = desc->rules};
    text_copy(server->lobby.name, sizeof server->lobby.name, desc->name ? desc->name : "");
    if (desc->track) {
        server->track = *desc->track;
        arena_offer_track(server);
        server->lobby.rules.custom = true;
        text_copy(server->lobby.rules.track_name, TRACK_NAME_SIZE, desc->track->name);
    }
    server->locked = desc->password && desc->password[0];
    return server;
}

void server_free(Server *server, double now_s) {
    if (!server) {
        return;
    }
    EACH_PEER (server) {
        if (peer->open) {
            connection_close(peer->connection,
                             server->desc.host_key ? PARTING_HOST_LEFT : PARTING_SERVER_CLOSED, now_s);
        }
    }
    round_free(&server->round);
    model_close(&server->offered);
    arena_free(&server->arena);
}

void server_tell_all(Server *server, const Message *message) {
    EACH_PEER (server) {
        if (player_of(server, peer)) {
            server_tell(peer, message);
        }
    }
}

static Peer *peer_at(Server *server, const Address *address) {
    EACH_PEER (server) {
        if (peer->open && address_equal(&peer->connection->address, address)) {
            return peer;
        }
    }
    return NULL;
}

static Peer *admit(Server *server, const Address *address, const Greeting *join) {
    if (lobby_present(&server->lobby) == MAX_PLAYERS) {
        return NULL;
    }
    Peer *peer = server->peers;
    while (peer < server->peers + MAX_PLAYERS && peer->open) {
        peer++;
    }
    if (peer == server->peers + MAX_PLAYERS) {
        return NULL;
    }
    server->peer_count = max_int(server->peer_count, (int)(peer - server->peers) + 1);
    Connection *connection = peer->connection ? peer->connection : ARENA_NEW(&server->arena, Connection);
    memset(peer, 0, sizeof *peer);
    peer->open = true;
    peer->connection = connection;
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        peer->players[local] = -1;
    }
    // It has no seats until it is briefed on a round.
    replica_start(&peer->replica, peer->players);
    peer->admission = listener_admit(&server->listener, address, join, connection, server->now_s);
    return peer;
}

// A player who is back after a crash must not be kept out of a full server by their own old connection.
static void drop_silent_peers_of(Server *server, const Address *address) {
    EACH_PEER (server) {
        if (peer->open && address_same_host(&peer->connection->address, address) &&
            peer_has_gone_quiet(server, peer)) {
            peer->connection->parting = PARTING_SILENCE;
            players_part(server, peer);
        }
    }
}

static void hear_stranger(Server *server, const Packet *packet) {
    const Lobby *lobby = &server->lobby;
    Advert advert = {.id = server->id,
                     .players = lobby_present(lobby),
                     .locked = server->locked,
                     .racing = lobby->phase != PHASE_LOBBY};
    memcpy(advert.name, lobby->name, sizeof advert.name);
    Greeting join;
    if (!listener_answer(&server->listener, packet, &advert, server->now_s, &join)) {
        return;
    }
    Peer *peer = peer_at(server, &packet->address);
    peer = peer ? peer : admit(server, &packet->address, &join);
    if (!peer) {
        drop_silent_peers_of(server, &packet->address);
        peer = admit(server, &packet->address, &join);
    }
    if (!peer) {
        listener_refuse(&server->listener, &packet->address, &join, REFUSAL_FULL);
    } else if (peer->admission.nonce == join.nonce) {
        listener_welcome(&server->listener, &packet->address, &peer->admission);
    }
}

static void hear_peer(Server *server, Peer *peer, const Packet *packet) {
    // Only packets that prove to be the peer's own use up its allowance.
    Throttle charged = peer->packets;
    Bits payload;
    if (connection_receive_loose(peer->connection, packet, &payload)) {
        arena_hear_ask(server, peer, &payload);
        return;
    }
    if (!throttle_allows(&charged, server->now_s, peer_packets_per_s, peer_packet_burst) ||
        !connection_receive(peer->connection, packet, server->now_s, &payload)) {
        return;
    }
    peer->packets = charged;
    for (Message message; message_receive(&peer->connection->stream, &message);) {
        lobby_hear(server, peer, &message);
    }
    if (bits_flag(&payload, false)) {
        round_hear_commands(server, peer, &payload);
    }
}

static void receive(Server *server) {
    Packet packet;
    for (int i = 0; i < MAX_PACKETS_AN_UPDATE && link_receive(server->desc.link, &packet); i++) {
        bool is_signed =
            packet.size > 0 && (packet.bytes[0] == PACKET_SESSION || packet.bytes[0] == PACKET_LOOSE);
        Peer *peer = is_signed ? peer_at(server, &packet.address) : NULL;
        if (peer) {
            hear_peer(server, peer, &packet);
        } else {
            hear_stranger(server, &packet);
        }
    }
    EACH_PEER (server) {
        if (peer->open && !connection_check(peer->connection, server->now_s)) {
            players_part(server, peer);
        } else if (peer->open && peer->entry.waiting) {
            players_consider(server, peer);
        }
    }
}

static void answer_queries(Server *server) {
    Link link = server->desc.discovery;
    Packet packet;
    for (int i = 0; link.receive && i < MAX_PACKETS_AN_UPDATE && link_receive(link, &packet); i++) {
        if (packet.size > 0 && packet.bytes[0] == PACKET_QUERY) {
            hear_stranger(server, &packet);
        }
    }
}

static void send_to(Server *server, Peer *peer) {
    // Nothing but the welcome goes to a peer until it has used its token.
    Connection *connection = peer->connection;
    if (!round_send(server, peer) && connection->newest_heard > 0 &&
        connection_is_due(connection, server->now_s)) {
        Packet packet;
        Bits payload = connection_begin(connection, &packet, STREAM_BUDGET_ALONE, server->now_s);
        bits_flag(&payload, false);
        connection_send(connection, &packet, &payload);
    }
}

double server_update(Server *server, double now_s) {
    server->now_s = now_s;
    receive(server);
    arena_update(server);
    round_update(server);
    answer_queries(server);
    lobby_publish(server);
    bool sending = round_takes_turn(server);
    EACH_PEER (server) {
        if (peer->open && sending) {
            send_to(server, peer);
        }
    }
    return round_is_running(server) ? round_next_turn_s(server) : now_s + idle_wait_s;
}

bool server_is_done(const Server *server) {
    if (server->desc.rounds == 0 || server->lobby.rounds_played < server->desc.rounds) {
        return false;
    }
    bool delivered = true;
    for (const Peer *peer = server->peers; peer < server->peers + server->peer_count; peer++) {
        delivered = delivered && (!peer->open || peer->connection->stream.backlog_size == 0);
    }
    return delivered || server->lobby.phase != PHASE_RESULTS;
}

const Lobby *server_lobby(const Server *server) {
    return &server->lobby;
}

const World *server_world(const Server *server) {
    return server->round.match ? match_world(server->round.match) : NULL;
}
