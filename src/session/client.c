#include "session/client_state.h"

#include "core/text.h"
#include "modes/modes.h"

#include <string.h>

enum { MAX_PACKETS_AN_UPDATE = 512, STREAM_BUDGET_BESIDE_COMMANDS = 600 };
static const double idle_wait_s = 0.02;

Client *client_create(const ClientDesc *desc, double now_s) {
    Arena arena = {0};
    Client *client = ARENA_NEW(&arena, Client);
    client->arena = arena;
    assert(desc->companion_count >= 0 && desc->companion_count < MAX_LOCAL_PLAYERS);
    client->desc = *desc;
    client->metered_s = now_s;
    text_copy(client->server_name, sizeof client->server_name,
              desc->server_name ? desc->server_name : "the server");
    dialler_open(&client->dialler, desc->link, desc->addresses, desc->address_count, desc->password, now_s);
    client->has_password = desc->password && desc->password[0];
    return client;
}

static bool is_connected(const Client *client) {
    return client->dialler.state == DIAL_CONNECTED && client->status != CLIENT_ENDED;
}

void client_free(Client *client, double now_s) {
    if (!client) {
        return;
    }
    if (client->dialler.state == DIAL_CONNECTED) {
        connection_close(&client->connection, PARTING_LEFT, now_s);
    }
    client_drop_round(client);
    parcel_want(&client->parcel, (ModelHash){0});
    arena_free(&client->arena);
}

static void end_dialling(Client *client) {
    const char *server = client->server_name;
    Error *ending = &client->ending;
    client->status = CLIENT_ENDED;
    if (client->dialler.state == DIAL_WRONG_VERSION) {
        error_set(ending, "%s runs %s version of Nightshift (protocol %d; this is %d)", server,
                  client->dialler.server_version > PROTOCOL_VERSION ? "a newer" : "an older",
                  client->dialler.server_version, PROTOCOL_VERSION);
    } else if (client->dialler.state == DIAL_WRONG_PASSWORD) {
        error_set(ending, client->has_password ? "wrong password for %s" : "%s needs a password", server);
        client->needs_password = true;
    } else if (client->dialler.state == DIAL_FULL) {
        error_set(ending, "%s is full (%d players)", server, MAX_PLAYERS);
    } else {
        error_set(ending, "no answer from %s: check the address, and that its UDP port is open", server);
    }
}

static void end_session(Client *client) {
    static const char *const reasons[] = {
        [PARTING_LEFT] = "the server ended the session",
        [PARTING_HOST_LEFT] = "the host left the game",
        [PARTING_SERVER_CLOSED] = "the server closed",
        [PARTING_NO_ROOM] = "the server has no room for all of your players",
        [PARTING_KICKED] = "the host removed you from the game",
        [PARTING_SILENCE] = "the connection to the server was lost",
        [PARTING_GARBLED] = "the server sent something that this version cannot read",
    };
    client->status = CLIENT_ENDED;
    error_set(&client->ending, "%s", reasons[client->connection.parting]);
}

static void dial(Client *client, double now_s) {
    DialState state = dialler_update(&client->dialler, &client->connection, now_s);
    if (state == DIAL_CONNECTED) {
        for (int i = 0; i < client->desc.companion_count; i++) {
            tell(client,
                 (Message){.type = MESSAGE_PROFILE, .number = 1 + i, .profile = client->desc.companions[i]});
        }
        tell(client, (Message){.type = MESSAGE_PROFILE,
                               .host_key = client->desc.host_key,
                               .profile = client->desc.profile});
    } else if (state != DIAL_WAITING) {
        end_dialling(client);
    }
}

static void hear_message(Client *client, const Message *message) {
    int seat_count = client->brief.setup.seat_count;
    switch (message->type) {
    case MESSAGE_LOBBY:
        client_foresee_arena(client, message->lobby.arena);
        client->lobby = message->lobby;
        client->lobby.rules.mode = min_int(client->lobby.rules.mode, MODE_COUNT - 1);
        memcpy(client->selves, message->selves, sizeof client->selves);
        client->status = CLIENT_JOINED;
        break;
    case MESSAGE_PINGS:
        for (int i = 0; i < MAX_PLAYERS; i++) {
            client->lobby.players[i].ping_ms = message->lobby.players[i].ping_ms;
        }
        break;
    case MESSAGE_CHAT:
        client->chat[client->chat_count++ % CHAT_LOG_SIZE] = message->chat;
        break;
    case MESSAGE_ROUND:
        client_hear_brief(client, &message->round);
        break;
    case MESSAGE_TRACK:
        client_hear_track(client, &message->track);
        break;
    case MESSAGE_MODE:
        for (const ModeChange *change = message->mode.changes;
             change < message->mode.changes + message->mode.count; change++) {
            client->mode_seats[change->seat].words[change->word] = change->value;
        }
        client_apply_rulings(client);
        break;
    case MESSAGE_EVENT:
        if (message->event.seat < seat_count && message->event.other < seat_count) {
            event_log_add(&client->events, &message->event);
        }
        break;
    case MESSAGE_RESULT:
        client->over = true;
        client->end_tick = message->number;
        client_apply_rulings(client);
        break;
    default:
        break;
    }
}

void client_listen(Client *client, double now_s) {
    if (client->dialler.state == DIAL_WAITING) {
        dial(client, now_s);
    }
    Packet packet;
    for (int i = 0;
         i < MAX_PACKETS_AN_UPDATE && is_connected(client) && link_receive(client->desc.link, &packet); i++) {
        Bits payload;
        if (connection_receive_loose(&client->connection, &packet, &payload)) {
            client_hear_block(client, &payload);
            continue;
        }
        if (!connection_receive(&client->connection, &packet, now_s, &payload)) {
            continue;
        }
        for (Message message;
             is_connected(client) && message_receive(&client->connection.stream, &message);) {
            hear_message(client, &message);
        }
        if (bits_flag(&payload, false) && client->round) {
            client_round_hear(client->round, &payload, now_s - packet.waited_s);
        }
    }
    if (is_connected(client) && !connection_check(&client->connection, now_s)) {
        end_session(client);
    }
}

static void send_packet(Client *client, bool ticking, double now_s) {
    bool has_commands = client->round && client_round_has_commands(client->round);
    if (!has_commands && (ticking || !connection_is_due(&client->connection, now_s))) {
        return;
    }
    Packet packet;
    Bits payload =
        connection_begin(&client->connection, &packet,
                         has_commands ? STREAM_BUDGET_BESIDE_COMMANDS : STREAM_BUDGET_ALONE, now_s);
    if (bits_flag(&payload, has_commands)) {
        client_round_write_commands(client->round, &payload);
    }
    connection_send(&client->connection, &packet, &payload);
}

static void measure(Client *client, double now_s) {
    const Connection *connection = &client->connection;
    LinkStats *stats = &client->stats;
    stats->ping_ms = 1000 * connection->rtt_s;
    stats->loss = connection->loss;
    if (client->round) {
        const Prediction *prediction = &client->round->prediction;
        stats->lead_ms = 1000 * TICK_S * (float)(prediction->world->state.tick - prediction->heard_tick);
        stats->corrections = prediction->corrections;
        stats->correction_m = prediction->correction_m;
    }
    float elapsed_s = (float)(now_s - client->metered_s);
    if (elapsed_s >= 1) {
        stats->down_bytes_per_s = (float)(connection->bytes_received - client->metered_down) / elapsed_s;
        stats->up_bytes_per_s = (float)(connection->bytes_sent - client->metered_up) / elapsed_s;
        client->metered_s = now_s;
        client->metered_down = connection->bytes_received;
        client->metered_up = connection->bytes_sent;
    }
}

double client_update(Client *client, double now_s) {
    client_listen(client, now_s);
    if (!is_connected(client)) {
        return client->status == CLIENT_ENDED ? INFINITY : now_s + idle_wait_s;
    }
    double next_s = client->round
                        ? client_round_advance(client->round, &client->connection, &client->lobby, now_s)
                        : INFINITY;
    send_packet(client, next_s < now_s + 2 * TICK_S, now_s);
    parcel_ask(&client->parcel, &client->connection, now_s);
    measure(client, now_s);
    return fmin(next_s, now_s + idle_wait_s);
}

static LocalPlayer local_player(const Client *client, int player) {
    int self = client->selves[player];
    if (client->status == CLIENT_CONNECTING || self < 0) {
        return (LocalPlayer){.self = -1, .seat = -1};
    }
    // Somebody who has taken a departed player's number has not taken their car.
    int seat = client->brief.seats[player];
    return (LocalPlayer){true, self, player == 0 || client->lobby.players[self].seat == seat ? seat : -1};
}

void client_read(const Client *client, ClientView *view) {
    view->status = client->status;
    view->ending = client->ending;
    view->needs_password = client->needs_password;
    view->lobby = client->lobby;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        view->locals[player] = local_player(client, player);
    }
    view->self = client->selves[0];
    memcpy(view->chat, client->chat, sizeof view->chat);
    view->chat_count = client->chat_count;
    view->load = client->load;
    view->missing_percent =
        model_hash_is_set(client->parcel.hash) ? 100 - parcel_percent(&client->parcel) : 0;
    view->playing = client->round != NULL;
    view->seat = client->brief.seats[0];
    for (int i = max_int(view->event_count, client->events.count - EVENT_LOG_SIZE); i < client->events.count;
         i++) {
        view->events[i % EVENT_LOG_SIZE] = client->events.items[i % EVENT_LOG_SIZE];
    }
    view->event_count = client->events.count;
    view->stats = client->stats;
    if (client->round) {
        view->world = *client->round->prediction.world;
        view->world.physics = NULL;
        view->previous = client->round->smoothing.previous;
        view->shown = client->round->smoothing.shown;
        view->shown_s = client->round->shown_s;
    }
}

// Null outside a round.
static Pilot *pilot_of(Client *client, int player) {
    assert(player >= 0 && player < MAX_LOCAL_PLAYERS);
    return client->round ? &client->round->pilots[player] : NULL;
}

void client_drive_player(Client *client, int player, Command command) {
    if (pilot_of(client, player)) {
        pilot_drive(pilot_of(client, player), command);
    }
}

void client_tap_player(Client *client, int player, Command command, int ticks) {
    if (pilot_of(client, player)) {
        pilot_tap(pilot_of(client, player), command, ticks);
    }
}

void client_watch_player(Client *client, int player, int seat) {
    if (pilot_of(client, player)) {
        pilot_of(client, player)->watched_seat = seat;
    }
}

void client_send(Client *client, const Message *message) {
    if (client->status == CLIENT_JOINED) {
        tell(client, *message);
    }
}

void client_send_track(Client *client, const Track *track) {
    if (client->status == CLIENT_JOINED) {
        message_send_track(&client->connection.stream, track);
    }
}
