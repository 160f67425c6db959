#include "session/server_state.h"

// Others' impacts are not sent from further away than this.
static const float notable_impact_m = 80;

// Sends the seen words of the mode's state that differ from `known`, to one peer or, with null, to all.
static void tell_mode(Server *server, Peer *peer, ModeSeat known[MODE_SLOTS]) {
    const World *world = world_of(server);
    Message message = {.type = MESSAGE_MODE, .mode.count = 0};
    ModeChanges *mode = &message.mode;
    for (int seat = 0; seat < MODE_SLOTS; seat++) {
        FieldTable table = mode_fields(&world->setup, seat);
        const int32_t *words = world->state.mode_seats[seat].words;
        for (const Field *field = table.fields; field < table.fields + table.count; field++) {
            int first = (int)(field->offset / sizeof *words);
            for (int word = first; word < first + field->count && (field->flags & FIELD_SEEN); word++) {
                if (known[seat].words[word] != words[word]) {
                    known[seat].words[word] = words[word];
                    mode->changes[mode->count++] = (ModeChange){seat, word, words[word]};
                }
            }
        }
        bool last = seat == MODE_SLOTS - 1;
        if (mode->count > (last ? 0 : MAX_MODE_CHANGES - MODE_SEAT_WORDS)) {
            peer ? server_tell(peer, &message) : server_tell_all(server, &message);
            mode->count = 0;
        }
    }
}

// A client makes the countdown, its own cars' resets and impacts, and every knock and shot by itself.
static bool is_news_to(const Server *server, const Peer *peer, const Event *event) {
    const Replica *replica = &peer->replica;
    Seats driven = replica_driven_seats(replica);
    switch (event->type) {
    case EVENT_COUNTDOWN:
    case EVENT_TRIGGER:
    case EVENT_KNOCK:
    case EVENT_SHOT:
        return false;
    case EVENT_IMPACT:
        return !(driven & (seats_only(event->seat) | seats_only(event->other))) &&
               event->value >= server->service.notable_impact_cmps &&
               replica_distance_m(replica, world_of(server), event->position) < notable_impact_m;
    case EVENT_RESET:
    case EVENT_SHIFT:
    case EVENT_RESPAWN:
        return !(driven & seats_only(event->seat));
    case EVENT_OVERHEAT:
        return replica_followed_seats(replica) & ~driven & seats_only(event->seat);
    case EVENT_HIT:
        return replica_followed_seats(replica) & (seats_only(event->seat) | seats_only(event->other));
    case EVENT_KILL:
    case EVENT_DELIVERY:
    case EVENT_FARE_LOST:
    case EVENT_WRECK:
    case EVENT_FINISH:
        return true;
    default:
        return replica_followed_seats(replica) & seats_only(event->seat);
    }
}

static void tell_events(Server *server) {
    const World *world = world_of(server);
    for (const Event *event = world->events.items; event < world->events.items + world->events.count;
         event++) {
        EACH_PEER (server) {
            if (player_of(server, peer) && player_of(server, peer)->loaded) {
                replica_note_event(&peer->replica, event, world->state.tick);
                if (is_news_to(server, peer, event)) {
                    server_tell(peer, &(Message){.type = MESSAGE_EVENT, .event = *event});
                }
            }
        }
    }
}

void news_publish(Server *server) {
    tell_mode(server, NULL, server->round.published);
    tell_events(server);
}

void news_catch_up(Server *server, Peer *peer) {
    ModeSeat nothing[MODE_SLOTS] = {0};
    tell_mode(server, peer, nothing);
}
