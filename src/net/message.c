#include "net/message.h"

#include "core/hash.h"

#include <string.h>

// Well beyond any place that an entity can be in, and small enough to do sums with.
static const float furthest_event_m = 1e5f;

static int32_t code_unless_zero(Bits *bits, int32_t value, int32_t most) {
    return bits_flag(bits, value != 0) ? bits_int(bits, value, 1, most) : 0;
}

static void code_model_hash(Bits *bits, ModelHash *hash) {
    if (bits_flag(bits, model_hash_is_set(*hash))) {
        bits_bytes(bits, hash->bytes, sizeof hash->bytes);
    }
}

static void code_profile(Bits *bits, Profile *profile) {
    bits_text(bits, profile->name, NAME_SIZE);
    profile->car_model = bits_int(bits, profile->car_model, 0, CAR_MODEL_COUNT - 1);
    profile->paint = bits_unsigned(bits, profile->paint, 24);
    profile->body = code_unless_zero(bits, profile->body, INT32_MAX);
    profile->ready = bits_flag(bits, profile->ready);
}

static void code_twists(Bits *bits, Twists *twists) {
    for (int i = 0; i < TWIST_COUNT; i++) {
        twists->choices[i] = bits_int(bits, twists->choices[i], 0, twist_plans[i].choice_count - 1);
    }
}

static void code_rules(Bits *bits, Rules *rules) {
    rules->mode = bits_int(bits, rules->mode, 0, UINT8_MAX);
    rules->custom = bits_flag(bits, rules->custom);
    rules->seed = bits_unsigned(bits, rules->seed, 32);
    bits_text(bits, rules->track_name, TRACK_NAME_SIZE);
    rules->theme = bits_int(bits, rules->theme, THEME_BY_SEED, THEME_COUNT - 1);
    rules->weather = bits_int(bits, rules->weather, 0, WEATHER_COUNT - 1);
    rules->laps = bits_int(bits, rules->laps, 1, MAX_LAPS);
    rules->bots = bits_int(bits, rules->bots, BOTS_FILL_GRID, MAX_SEATS);
    rules->skill = bits_int(bits, rules->skill, 0, SKILL_COUNT - 1);
    rules->bot_car_model = bits_int(bits, rules->bot_car_model, -1, CAR_MODEL_COUNT - 1);
    rules->limit_ticks = bits_int(bits, rules->limit_ticks, 0, MAX_TICK);
    code_twists(bits, &rules->twists);
    rules->cup = bits_int(bits, rules->cup, CUP_NONE, CUP_COUNT - 1);
}

static void code_places(Bits *bits, CupPlaces *places, int events) {
    for (int event = 0; event < events; event++) {
        places->in[event] = (uint8_t)bits_int(bits, places->in[event], 0, MAX_SEATS);
    }
}

static void code_cup(Bits *bits, CupRun *run) {
    run->cup = bits_int(bits, run->cup, CUP_NONE, CUP_COUNT - 1);
    if (run->cup == CUP_NONE) {
        return;
    }
    run->seed = bits_unsigned(bits, run->seed, 32);
    run->skill = bits_int(bits, run->skill, 0, SKILL_COUNT - 1);
    run->events_run = bits_int(bits, run->events_run, 0, CUP_EVENTS);
    run->rival_count = bits_int(bits, run->rival_count, 0, CUP_MAX_RIVALS);
    for (CupEntrant *rival = run->rivals; rival < run->rivals + run->rival_count; rival++) {
        bits_text(bits, rival->driver.name, NAME_SIZE);
        rival->driver.car_model = bits_int(bits, rival->driver.car_model, 0, CAR_MODEL_COUNT - 1);
        rival->driver.paint = bits_unsigned(bits, rival->driver.paint, 24);
        code_places(bits, &rival->places, run->events_run);
    }
}

static void code_lobby(Bits *bits, Lobby *lobby) {
    bits_text(bits, lobby->name, NAME_SIZE);
    lobby->phase = bits_int(bits, lobby->phase, 0, PHASE_COUNT - 1);
    lobby->rounds_played = bits_int(bits, lobby->rounds_played, 0, INT32_MAX);
    lobby->roll_seeds = bits_flag(bits, lobby->roll_seeds);
    lobby->start_with = bits_int(bits, lobby->start_with, 0, MAX_PLAYERS);
    code_rules(bits, &lobby->rules);
    code_model_hash(bits, &lobby->arena);
    code_cup(bits, &lobby->cup);
    for (Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        player->presence = bits_int(bits, player->presence, PLAYER_NONE, PLAYER_DROPPED);
        if (player->presence != PLAYER_NONE) {
            code_profile(bits, &player->profile);
            player->host = bits_flag(bits, player->host);
            player->loaded = bits_flag(bits, player->loaded);
            player->missing_percent = code_unless_zero(bits, player->missing_percent, 100);
            player->seat = bits_int(bits, player->seat, -1, MAX_SEATS - 1);
            player->points = bits_int(bits, player->points, 0, INT32_MAX);
            code_places(bits, &player->places, lobby->cup.events_run);
            player->ping_ms = bits_int(bits, player->ping_ms, 0, MAX_PING_MS);
        }
    }
}

static void code_pings(Bits *bits, Lobby *lobby) {
    for (Player *player = lobby->players; player < lobby->players + MAX_PLAYERS; player++) {
        if (bits_flag(bits, player->ping_ms > 0)) {
            player->ping_ms = bits_int(bits, player->ping_ms, 0, MAX_PING_MS);
        }
    }
}

static void code_setup(Bits *bits, Setup *setup) {
    setup->laps = bits_int(bits, setup->laps, 1, MAX_LAPS);
    setup->skill = bits_int(bits, setup->skill, 0, SKILL_COUNT - 1);
    setup->weather = bits_int(bits, setup->weather, 0, WEATHER_COUNT - 1);
    setup->limit_ticks = bits_int(bits, setup->limit_ticks, 0, MAX_TICK);
    code_twists(bits, &setup->twists);
    setup->seat_count = bits_int(bits, setup->seat_count, 1, MAX_SEATS);
    for (SeatSetup *seat = setup->seats; seat < setup->seats + setup->seat_count; seat++) {
        bits_text(bits, seat->name, NAME_SIZE);
        seat->car_model = bits_int(bits, seat->car_model, 0, CAR_MODEL_COUNT - 1);
        seat->paint = bits_unsigned(bits, seat->paint, 24);
        seat->body = code_unless_zero(bits, seat->body, INT32_MAX);
        seat->person = bits_flag(bits, seat->person);
    }
}

static void code_round(Bits *bits, RoundBrief *round) {
    round->number = bits_int(bits, round->number, 1, INT32_MAX);
    round->mode = bits_int(bits, round->mode, 0, UINT8_MAX);
    round->custom = bits_flag(bits, round->custom);
    round->seed = bits_unsigned(bits, round->seed, 32);
    round->theme = bits_int(bits, round->theme, 0, THEME_COUNT - 1);
    round->hash = bits_wide(bits, round->hash);
    code_setup(bits, &round->setup);
    Seats taken = 0;
    for (int *seat = round->seats; seat < round->seats + MAX_LOCAL_PLAYERS; seat++) {
        *seat = bits_int(bits, *seat, -1, round->setup.seat_count - 1);
        bits_require(bits, !(taken & seats_only(*seat)));
        taken |= seats_only(*seat);
    }
}

uint64_t brief_hash(const Level *level) {
    const Track *track = &level->track;
    return hash_bytes(level->hash, track->obstacles, track->obstacle_count * sizeof *track->obstacles);
}

static void code_vector(Bits *bits, vec3s *vector, float limit_m) {
    for (int axis = 0; axis < 3; axis++) {
        vector->raw[axis] = bits_float(bits, vector->raw[axis], limit_m);
    }
}

static int piece_size(const TrackPiece *piece) {
    return min_int(piece->point_count + piece->obstacle_count - piece->first, TRACK_PIECE_ITEMS);
}

static void code_track_point(Bits *bits, TrackPoint *point) {
    code_vector(bits, &point->position, TRACK_FURTHEST_M);
    code_vector(bits, &point->handle_in, TRACK_LONGEST_HANDLE_M);
    code_vector(bits, &point->handle_out, TRACK_LONGEST_HANDLE_M);
    point->width_m = bits_float(bits, point->width_m, TRACK_WIDEST_M);
    bits_require(bits, point->width_m >= TRACK_NARROWEST_M);
    point->bank_rad = bits_float(bits, point->bank_rad, TRACK_STEEPEST_BANK_RAD);
    point->surface = bits_int(bits, point->surface, 0, SURFACE_COUNT - 1);
}

static void code_obstacle(Bits *bits, Obstacle *obstacle) {
    obstacle->kind = bits_int(bits, obstacle->kind, 0, OBSTACLE_KIND_COUNT - 1);
    code_vector(bits, &obstacle->position, TRACK_FURTHEST_M);
}

static void code_track_piece(Bits *bits, TrackPiece *piece) {
    bits_text(bits, piece->name, TRACK_NAME_SIZE);
    piece->setting = bits_int(bits, piece->setting, 0, SETTING_COUNT - 1);
    if (piece->setting == SETTING_COURT) {
        piece->design = bits_int(bits, piece->design, 0, DESIGN_COUNT - 1);
        code_model_hash(bits, &piece->model);
    }
    piece->theme = bits_int(bits, piece->theme, 0, THEME_COUNT - 1);
    piece->terrain_seed = bits_unsigned(bits, piece->terrain_seed, 32);
    piece->generator_version = bits_int(bits, piece->generator_version, 1, TRACK_GENERATOR_VERSION);
    piece->laps = bits_int(bits, piece->laps, 1, MAX_LAPS);
    piece->closed = bits_flag(bits, piece->closed);
    piece->point_count = bits_int(bits, piece->point_count, 2, TRACK_MAX_POINTS);
    piece->obstacle_count = bits_int(bits, piece->obstacle_count, 0, TRACK_MAX_OBSTACLES);
    piece->first = bits_int(bits, piece->first, 0, piece->point_count + piece->obstacle_count - 1);
    for (int i = 0; i < piece_size(piece); i++) {
        if (piece->first + i < piece->point_count) {
            code_track_point(bits, &piece->items[i].point);
        } else {
            code_obstacle(bits, &piece->items[i].obstacle);
        }
    }
}

// Most of these numbers are small.
static int32_t code_number(Bits *bits, int32_t value) {
    if (bits_flag(bits, value >= 0 && value < 64)) {
        return bits_int(bits, value, 0, 63);
    }
    return bits_int(bits, value, INT32_MIN, INT32_MAX);
}

static void code_mode_changes(Bits *bits, ModeChanges *mode) {
    mode->count = bits_int(bits, mode->count, 1, MAX_MODE_CHANGES);
    for (int i = 0; i < mode->count; i++) {
        mode->changes[i].seat = bits_int(bits, mode->changes[i].seat, 0, MODE_SLOTS - 1);
        mode->changes[i].word = bits_int(bits, mode->changes[i].word, 0, MODE_SEAT_WORDS - 1);
        mode->changes[i].value = code_number(bits, mode->changes[i].value);
    }
}

static void code_event(Bits *bits, Event *event) {
    event->type = bits_int(bits, event->type, 0, EVENT_TYPE_COUNT - 1);
    event->seat = bits_int(bits, event->seat, 0, MAX_SEATS - 1);
    event->other = bits_int(bits, event->other, -1, MAX_SEATS - 1);
    event->value = code_number(bits, event->value);
    event->time_ms = code_number(bits, event->time_ms);
    event->gap_ms = code_number(bits, event->gap_ms);
    event->combo = bits_flag(bits, event->combo > 0) ? bits_int(bits, event->combo, 1, UINT8_MAX) : 0;
    bits_require(bits, event->value >= 0 && event->time_ms >= 0 && event->gap_ms > INT32_MIN);
    // Clients make their own knocks and shots.
    bits_require(bits, event->type != EVENT_KNOCK && event->type != EVENT_SHOT);
    bool has_frequency = event->type == EVENT_KILL || event->type == EVENT_SHIFT;
    bool has_victim = event->type == EVENT_HIT || event->type == EVENT_KILL;
    bits_require(bits,
                 (!has_frequency || event->value < FREQUENCY_COUNT) && (!has_victim || event->other >= 0));
    if (event->type == EVENT_IMPACT || (event->type >= EVENT_HIT && event->type <= EVENT_OVERHEAT)) {
        code_vector(bits, &event->position, furthest_event_m);
    }
    if (event->type == EVENT_HIT) {
        code_vector(bits, &event->end, furthest_event_m);
    }
}

static void code_message(Bits *bits, Message *message) {
    message->type = bits_int(bits, message->type, 0, MESSAGE_TYPE_COUNT - 1);
    message->number = code_number(bits, message->number);
    bool names_local_player = message->number >= 0 && message->number < MAX_LOCAL_PLAYERS;
    switch (message->type) {
    case MESSAGE_PROFILE:
        message->host_key = bits_wide(bits, message->host_key);
        code_profile(bits, &message->profile);
        bits_require(bits, names_local_player);
        break;
    case MESSAGE_WITHDRAW:
        bits_require(bits, names_local_player);
        break;
    case MESSAGE_RULES:
        code_rules(bits, &message->rules);
        break;
    case MESSAGE_CHAT:
        bits_text(bits, message->chat.name, NAME_SIZE);
        bits_text(bits, message->chat.text, CHAT_SIZE);
        bits_require(bits, names_local_player);
        break;
    case MESSAGE_TRACK:
        code_track_piece(bits, &message->track);
        break;
    case MESSAGE_LOBBY:
        code_lobby(bits, &message->lobby);
        for (int i = 0; i < MAX_LOCAL_PLAYERS; i++) {
            message->selves[i] = bits_int(bits, message->selves[i], i == 0 ? 0 : -1, MAX_PLAYERS - 1);
        }
        break;
    case MESSAGE_PINGS:
        code_pings(bits, &message->lobby);
        break;
    case MESSAGE_ROUND:
        code_round(bits, &message->round);
        break;
    case MESSAGE_MODE:
        code_mode_changes(bits, &message->mode);
        break;
    case MESSAGE_EVENT:
        code_event(bits, &message->event);
        break;
    case MESSAGE_KICK:
        bits_require(bits, message->number >= 0 && message->number < MAX_PLAYERS);
        break;
    case MESSAGE_RESULT:
        bits_require(bits, message->number >= -COUNTDOWN_TICKS && message->number <= MAX_TICK);
        break;
    default:
        break;
    }
}

void message_send(Stream *stream, Message message) {
    uint8_t bytes[MESSAGE_SIZE];
    Bits bits = bits_writer(bytes, sizeof bytes);
    code_message(&bits, &message);
    assert(!bits.failed);
    stream_put(stream, bytes, bits_size(&bits));
}

bool message_read(const uint8_t *bytes, int size, Message *message) {
    memset(message, 0, sizeof *message);
    Bits bits = bits_reader(bytes, size);
    code_message(&bits, message);
    return !bits.failed && bits_size(&bits) == size;
}

bool message_receive(Stream *stream, Message *message) {
    uint8_t bytes[MESSAGE_SIZE];
    int size = stream_take(stream, bytes);
    stream->broken = stream->broken || (size > 0 && !message_read(bytes, size, message));
    return size > 0 && !stream->broken;
}

void message_send_track(Stream *stream, const Track *track) {
    Message message = {
        .type = MESSAGE_TRACK,
        .track = {.setting = track->setting,
                  .design = track->design,
                  .model = track->model,
                  .theme = track->theme,
                  .terrain_seed = track->terrain_seed,
                  .generator_version = track->generator_version,
                  .laps = track->laps,
                  .closed = track->closed,
                  .point_count = track->point_count,
                  .obstacle_count = track->obstacle_count},
    };
    TrackPiece *piece = &message.track;
    memcpy(piece->name, track->name, sizeof piece->name);
    for (; piece_size(piece) > 0; piece->first += TRACK_PIECE_ITEMS) {
        for (int i = 0; i < piece_size(piece); i++) {
            int item = piece->first + i;
            if (item < track->point_count) {
                piece->items[i].point = track->points[item];
            } else {
                piece->items[i].obstacle = track->obstacles[item - track->point_count];
            }
        }
        message_send(stream, message);
    }
}

bool message_add_track_piece(Track *track, const TrackPiece *piece) {
    if (piece->first == 0) {
        track->point_count = track->obstacle_count = 0;
    }
    if (track->point_count != min_int(piece->first, piece->point_count) ||
        track->point_count + track->obstacle_count != piece->first) {
        return false;
    }
    memcpy(track->name, piece->name, sizeof track->name);
    track->setting = piece->setting;
    track->design = piece->design;
    track->model = piece->model;
    track->theme = piece->theme;
    track->terrain_seed = piece->terrain_seed;
    track->generator_version = piece->generator_version;
    track->laps = piece->laps;
    track->closed = piece->closed;
    for (int i = 0; i < piece_size(piece); i++) {
        if (track->point_count < piece->point_count) {
            track->points[track->point_count++] = piece->items[i].point;
        } else {
            track->obstacles[track->obstacle_count++] = piece->items[i].obstacle;
        }
    }
    return track->point_count == piece->point_count && track->obstacle_count == piece->obstacle_count;
}
