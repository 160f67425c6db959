#include "session/client_state.h"

#include "level/court/imported.h"
#include "level/track_check.h"
#include "model/library.h"
#include "modes/modes.h"
#include "session/match.h"

#include <string.h>

void client_drop_round(Client *client) {
    client_round_free(client->round);
    client->round = NULL;
}

static void ask_for_track(Client *client) {
    client->load = 0;
    client->track_hash = 0;
    client->track_was_sent = true;
    tell(client, (Message){.type = MESSAGE_WANT_TRACK, .number = client->brief.number});
}

static bool is_playable(const RoundBrief *brief) {
    if (brief->mode >= MODE_COUNT) {
        return false;
    }
    Setup setup = brief->setup;
    setup.mode = modes[brief->mode];
    return match_allows_cars(&setup);
}

void client_hear_brief(Client *client, const RoundBrief *brief) {
    client_drop_round(client);
    client->brief = *brief;
    client->over = false;
    client->track_was_sent = client->awaits_arena = false;
    memset(client->mode_seats, 0, sizeof client->mode_seats);
    if (!is_playable(brief)) {
        client->connection.stream.broken = true;
    } else if (client->track_hash != 0 && brief->hash == client->track_hash &&
               mode_fits(modes[brief->mode], &client->track)) {
        client->load = ++client->loads;
    } else if (brief->custom) {
        ask_for_track(client);
    } else {
        client->track_hash = 0;
        modes[brief->mode]->generate(&client->track, brief->seed, brief->theme);
        client->load = ++client->loads;
    }
}

static void take_track(Client *client) {
    if (client->desc.solo || (track_check(&client->track, &client->ending) &&
                              mode_check(modes[client->brief.mode], &client->track, &client->ending))) {
        client->load = ++client->loads;
    } else {
        client->status = CLIENT_ENDED;
        error_within(&client->ending, "the server's track");
    }
}

static void fetch(Client *client, ModelHash hash) {
    if (!model_hash_equal(client->parcel.hash, hash)) {
        parcel_want(&client->parcel, hash);
    }
}

void client_hear_track(Client *client, const TrackPiece *piece) {
    if (!client->track_was_sent || client->load != 0 || client->awaits_arena ||
        !message_add_track_piece(&client->track, piece)) {
        return;
    }
    // A copy that is damaged is fetched again, like one that is missing.
    client->awaits_arena = !client->desc.solo && track_is_imported(&client->track) &&
                           !imported_check(&client->track, &(Error){0});
    if (client->awaits_arena) {
        fetch(client, client->track.model);
    } else {
        take_track(client);
    }
}

void client_foresee_arena(Client *client, ModelHash arena) {
    if (!client->awaits_arena && !model_hash_equal(arena, client->lobby.arena)) {
        fetch(client, model_hash_is_set(arena) && !model_library_has(arena) ? arena : (ModelHash){0});
    }
}

void client_hear_block(Client *client, Bits *payload) {
    Parcel *parcel = &client->parcel;
    if (!parcel_hear_block(parcel, payload)) {
        return;
    }
    if (!model_library_keep(parcel->hash, parcel->bytes, parcel->size, &client->ending)) {
        client->status = CLIENT_ENDED;
        error_within(&client->ending, "the server's arena");
    } else if (client->awaits_arena) {
        client->awaits_arena = false;
        take_track(client);
    }
    parcel_want(parcel, (ModelHash){0});
}

// Rounding holds every word within its field, whatever the server sent.
void client_apply_rulings(Client *client) {
    if (!client->round) {
        return;
    }
    World *world = client->round->prediction.world;
    for (int slot = 0; slot < MODE_SLOTS; slot++) {
        world->state.mode_seats[slot] = client->mode_seats[slot];
        fields_round(mode_fields(&world->setup, slot), &world->state.mode_seats[slot]);
    }
    world->state.over = client->over;
    world->state.end_tick = client->end_tick;
}

int client_wanted_load(const Client *client) {
    return client->load;
}

const Track *client_track(const Client *client) {
    return &client->track;
}

void client_load(Client *client, int load, const Level *level) {
    if (load != client->load) {
        return;
    }
    client_drop_round(client);
    if (!level || client->status != CLIENT_JOINED) {
        return;
    }
    if (brief_hash(level) == client->brief.hash) {
        client->track_hash = client->brief.hash;
        client->round = client_round_create(level, &client->brief, &client->desc, &client->events);
        client_apply_rulings(client);
        tell(client, (Message){.type = MESSAGE_LOADED, .number = client->brief.number});
    } else if (!client->track_was_sent) {
        ask_for_track(client);
    } else {
        client->status = CLIENT_ENDED;
        error_set(&client->ending,
                  "this machine builds the track differently from the server: are both the same release?");
    }
}
