// The replay reader and the player behind it. The first byte chooses what the rest stands for, since mutation
// alone would seldom get through the checksum and the arithmetic coder.
#include "fuzz.h"

#include "core/json.h"
#include "replay/ghost.h"
#include "replay/playback.h"
#include "replay/reel_code.h"
#include "replay/replay_file.h"
#include "replay/summary.h"

enum { AS_FILE, AS_DAMAGE, AS_SUMMARY, AS_KEYS, USE_COUNT };
enum { SEATS = 2, KEYED_TICKS = 4 };

static const Level *shared_level(void) {
    static const Level *level;
    return level = level ? level : level_from_seed(1, THEME_NIGHT);
}

static void play(const Replay *replay) {
    Playback *playback = playback_create(replay, shared_level(), NULL);
    for (int tick = 0; tick < 2 * KEYED_TICKS; tick++) {
        const World *world = playback_show(playback, tick);
        Standing rows[MAX_SEATS];
        world->setup.mode->standings(world, rows);
        for (int place = 0; place < world->setup.seat_count; place++) {
            assert(rows[place].seat < world->setup.seat_count && rows[place].laps <= MAX_LAPS);
            assert(isfinite(world->state.entities[place].body.position.x));
        }
    }
    playback_free(playback);
    Ghost *ghost = ghost_of_best_lap(replay, 0);
    assert(!ghost || isfinite(ghost_car(ghost, 0.025).body.orientation.w));
    ghost_free(ghost);
}

// Each key is a layout, an index and a number of ticks, then as many of its values as there are bytes for.
static void add_keys(Reels *reels, const uint8_t *data, const uint8_t *end) {
    while (end - data >= 3) {
        Reel *reel = &reels->of[data[0] % layout_count][data[1] % (SEATS + 1)];
        int32_t last_tick = reel->count > 0 ? reel_key(reel, reel->count - 1)[KEY_TICK] : 0;
        int32_t key[MAX_KEY_WORDS] = {last_tick + data[2] % KEYED_TICKS, data[2] < 240};
        data += 3;
        size_t size = min_int((int)(end - data), reel->layout->channel_count * (int)sizeof *key);
        memcpy(key + KEY_VALUES, data, size);
        data += size;
        reel_add(reel, key);
    }
}

// Each three bytes are a place and what is put there.
static void damage(uint8_t *bytes, size_t size, const uint8_t *data, const uint8_t *end) {
    for (; end - data >= 3; data += 3) {
        bytes[(data[0] << 8 | data[1]) % size] = data[2];
    }
}

static Replay *blank_replay(void) {
    Replay *replay = replay_create();
    replay->setup.seat_count = SEATS;
    replay->standings[0].record_ms = 100;
    replay->standings[1].seat = 1;
    replay->label.last_tick = 2 * KEYED_TICKS;
    return replay;
}

static Replay *read_file(const uint8_t *data, size_t size) {
    Error error;
    replay_free(replay_decode("fuzz", data, size, &error));
    Coder file = coder_writer(REPLAY_HEAD_SIZE + size);
    memcpy(file.out + REPLAY_HEAD_SIZE, data, size);
    replay_seal(file.out, file.at);
    Replay *replay = replay_decode("fuzz", file.out, file.at, &error);
    coder_free(&file);
    return replay;
}

static Replay *read_summary(const uint8_t *data, const uint8_t *end) {
    Replay *written = blank_replay(), *replay = replay_create();
    char *text = summary_print(written);
    damage((uint8_t *)text, strlen(text), data, end);
    Error error;
    if (!summary_parse("fuzz", text, replay, &error)) {
        replay_free(replay);
        replay = NULL;
    }
    cJSON_free(text);
    replay_free(written);
    return replay;
}

static Replay *read_keys(const uint8_t *data, const uint8_t *end, bool damaged) {
    Replay *written = replay_create(), *replay = blank_replay();
    add_keys(written->reels, data, end);
    Coder writer = coder_writer(0);
    reels_write(&writer, written->reels);
    coder_finish(&writer);
    if (damaged && end - data >= 3) {
        damage(writer.out, writer.at, end - 3, end);
    }
    Coder reader = coder_reader(writer.out, writer.at);
    reels_read(&reader, replay->reels);
    assert(damaged || !reader.failed);
    coder_free(&reader);
    coder_free(&writer);
    replay_free(written);
    return replay;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    int use = data[0] % USE_COUNT;
    Replay *replay = use == AS_FILE      ? read_file(data + 1, size - 1)
                     : use == AS_SUMMARY ? read_summary(data + 1, data + size)
                                         : read_keys(data + 1, data + size, use == AS_DAMAGE);
    if (replay) {
        play(replay);
    }
    replay_free(replay);
    return 0;
}
