// Valid messages of every type, as samples. A long one must end on the right byte, which chance seldom
// manages.
#pragma once

#include "fuzz/fuzz.h"
#include "level/track_file.h"
#include "net/message.h"
#include "support/session/rig.h"

static inline void send_every_message(Stream *stream) {
    const Profile profile = {.name = "Zoë", .body = 1, .ready = true};
    Lobby lobby = {
        .rules.laps = 1,
        .cup = {.cup = CUP_FIRST, .events_run = 1, .rival_count = 1},
        .players = {{PLAYER_PRESENT, profile, .ping_ms = 20}, {PLAYER_PRESENT, profile, .seat = 1}}};
    for (MessageType type = 0; type < MESSAGE_TYPE_COUNT; type++) {
        Message message = {.type = type, .number = 1, .selves = {0, 1, -1, -1}};
        if (type == MESSAGE_PROFILE) {
            message.profile = profile;
        } else if (type == MESSAGE_RULES) {
            message.rules = lobby.rules;
        } else if (type == MESSAGE_CHAT) {
            message.chat = (ChatLine){"Zoë", "Good race"};
        } else if (type == MESSAGE_LOBBY || type == MESSAGE_PINGS) {
            message.lobby = lobby;
        } else if (type == MESSAGE_ROUND) {
            message.round =
                (RoundBrief){.number = 2, .seats = {0, 1, -1, -1}, .setup = rig_setup(2, 1, SKILL_HARD, 1)};
        } else if (type == MESSAGE_MODE) {
            message.mode = (ModeChanges){2, {{0, 0, 1}, {1, 2, 1000}}};
        } else if (type == MESSAGE_EVENT) {
            message.event = (Event){.type = EVENT_HIT, .other = 1};
        } else if (type == MESSAGE_TRACK) {
            static Track track;
            Error error;
            fuzz_require(track_read(FIXTURES "/track-v2.json", &track, &error), &error);
            message_send_track(stream, &track);
            continue;
        }
        message_send(stream, message);
    }
}

// `first` is as for fuzz_sample_after.
static inline void fuzz_sample_messages(int first) {
    Arena arena = {0};
    Stream *from = ARENA_NEW(&arena, Stream), *to = ARENA_NEW(&arena, Stream);
    send_every_message(from);
    uint8_t packet[PACKET_SIZE], message[MESSAGE_SIZE];
    Bits bits = bits_writer(packet, sizeof packet);
    stream_write(from, &bits, from->backlog_size, 0, 1);
    assert(!bits.failed);
    bits = bits_reader(packet, bits_size(&bits));
    stream_read(to, &bits, 0);
    for (int size; (size = stream_take(to, message)) > 0;) {
        fuzz_sample_after(first, message, size);
    }
    arena_free(&arena);
}
