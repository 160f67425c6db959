#include "session/server_state.h"

#include "model/library.h"

// Blocks of a kilobyte, to everybody together. A round that is on leaves them less of the link.
static const double blocks_per_s = 8000, blocks_per_s_in_a_round = 2000;
static const int block_burst = 4 * PARCEL_MOST_ASKED, ask_burst = 4;
// One who has not asked for this long has it all, or has given up.
static const double quiet_s = 3;
// One who has asked this lately has a share of the link.
static const double asking_s = 0.25;
// How long those who are ready wait for those who are still fetching.
static const double grace_s = 3;

void arena_offer_track(Server *server) {
    Error error;
    model_close(&server->offered);
    char path[PATH_SIZE];
    if (track_is_imported(&server->track) && !(model_library_find(server->track.model, path, &error) &&
                                               model_reopen(path, &server->offered, &error))) {
        log_line("%s", error.message);
    }
}

// Only the round's arena and the host's choice are to be had, whatever else this machine holds.
static const Model *find_offered(const Server *server, ModelHash hash) {
    const Model *models[] = {server->round.level ? server->round.level->model : NULL, &server->offered};
    for (int i = 0; i < COUNT_OF(models); i++) {
        if (models[i] && models[i]->header && model_hash_equal(models[i]->header->hash, hash)) {
            return models[i];
        }
    }
    return NULL;
}

static void show_progress(Server *server, Peer *peer, int missing_percent) {
    for (int local = 0; local < MAX_LOCAL_PLAYERS; local++) {
        Player *player = local_player_of(server, peer, local);
        if (player && player->missing_percent != missing_percent) {
            player->missing_percent = missing_percent;
            server->lobby_changed = true;
        }
    }
}

// Of the blocks that one ask may have. Without it, whoever is heard first would take them all.
static int fair_share(Server *server, double per_s, double waited_s) {
    int asking = 0;
    EACH_PEER (server) {
        asking += player_of(server, peer) && server->now_s - peer->asked_s <= asking_s;
    }
    return max_int(1, (int)(per_s * fmin(fmax(waited_s, PARCEL_ASK_EVERY_S), asking_s) / max_int(asking, 1)));
}

void arena_hear_ask(Server *server, Peer *peer, Bits *bits) {
    ParcelAsk ask = {0};
    parcel_ask_code(bits, &ask);
    const Model *model = find_offered(server, ask.hash);
    if (bits->failed || !model || !player_of(server, peer) ||
        !throttle_allows(&peer->asks, server->now_s, 1 / PARCEL_ASK_EVERY_S, ask_burst)) {
        return;
    }
    double waited_s = server->now_s - peer->asked_s;
    peer->asked_s = server->now_s;
    show_progress(server, peer, 100 - ask.percent);
    double per_s = round_is_running(server) ? blocks_per_s_in_a_round : blocks_per_s;
    int count = min_int(ask.count, fair_share(server, per_s, waited_s));
    for (int i = 0; i < count && throttle_allows(&server->blocks, server->now_s, per_s, block_burst); i++) {
        parcel_send_block(peer->connection, model, ask.blocks[i]);
    }
}

void arena_update(Server *server) {
    ModelHash chosen =
        server->lobby.rules.custom && server->offered.header ? server->track.model : (ModelHash){0};
    server->lobby_changed |= !model_hash_equal(chosen, server->lobby.arena);
    server->lobby.arena = chosen;
    bool anybody_is_ready = false;
    EACH_PEER (server) {
        const Player *player = player_of(server, peer);
        anybody_is_ready |= player && player->loaded;
        if (server->now_s - peer->asked_s > quiet_s) {
            show_progress(server, peer, 0);
        }
    }
    if (server->lobby.phase != PHASE_LOADING || !anybody_is_ready) {
        server->nobody_ready_s = server->now_s;
    }
}

bool arena_would_delay(const Server *server, const Player *player) {
    return player->missing_percent > 0 && server->now_s - server->nobody_ready_s > grace_s;
}
