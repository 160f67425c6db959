// The replay reader and the player behind it. The first byte chooses what the rest stands for, since mutation
// alone would seldom get through the checksum and the arithmetic coder.
#include "fuzz/fuzz.h"

#include "core/json.h"
#include "level/track_file.h"
#include "replay/ghost.h"
#include "replay/playback.h"
#include "replay/reel_code.h"
#include "replay/replay_file.h"
#include "replay/summary.h"

enum { AS_KEYS, AS_CODED_KEYS, AS_FILE, AS_SUMMARY, USE_COUNT };
static_assert('N' % USE_COUNT == AS_FILE, "a real file must be taken as one");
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

static Replay *blank_replay(void) {
    Replay *replay = replay_create();
    replay->setup.seat_count = SEATS;
    replay->standings[0].record_ms = 100;
    replay->standings[1].seat = 1;
    replay->label.last_tick = 2 * KEYED_TICKS;
    return replay;
}

// As it is, and then with its head put right.
static Replay *read_file(const uint8_t *data, size_t size) {
    Arena arena = {0};
    uint8_t *file = memcpy(ARENA_ARRAY(&arena, uint8_t, size), data, size);
    Replay *replay = replay_decode("fuzz", file, size, &(Error){0});
    if (!replay && size >= REPLAY_HEAD_SIZE) {
        replay_seal(file, size);
        replay = replay_decode("fuzz", file, size, &(Error){0});
    }
    arena_free(&arena);
    return replay;
}

static Replay *read_summary(const uint8_t *data, size_t size) {
    Replay *replay = replay_create();
    char *text = memcpy(ARENA_ARRAY(&replay->arena, char, size + 1), data, size);
    if (!summary_parse("fuzz", text, replay, &(Error){0})) {
        replay_free(replay);
        return NULL;
    }
    return replay;
}

static Replay *read_keys(const uint8_t *data, size_t size) {
    Replay *replay = blank_replay();
    add_keys(replay->reels, data, data + size);
    return replay;
}

// The same by way of the coder. The last three bytes are a place in its output, and the bits to flip there.
static Replay *read_coded_keys(const uint8_t *data, size_t size) {
    Replay *written = read_keys(data, size), *replay = blank_replay();
    Coder writer = coder_writer(0);
    reels_write(&writer, written->reels);
    coder_finish(&writer);
    bool damaged = size >= 3 && data[size - 1] != 0;
    if (damaged) {
        writer.out[(data[size - 3] << 8 | data[size - 2]) % writer.at] ^= data[size - 1];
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
    Replay *replay = use == AS_FILE      ? read_file(data, size)
                     : use == AS_SUMMARY ? read_summary(data + 1, size - 1)
                     : use == AS_KEYS    ? read_keys(data + 1, size - 1)
                                         : read_coded_keys(data + 1, size - 1);
    if (replay) {
        play(replay);
    }
    replay_free(replay);
    return 0;
}

static void sample_summary(const Replay *replay) {
    char *text = summary_print(replay);
    fuzz_sample_after(AS_SUMMARY, text, strlen(text));
    cJSON_free(text);
}

static void make_samples(void) {
    Error error;
    Replay *taxi = replay_load(FIXTURES "/taxi-v1.replay", &error);
    fuzz_require(taxi, &error);
    sample_summary(taxi);
    replay_free(taxi);

    Replay *small = blank_replay();
    sample_summary(small);
    for (int kind = 0; kind < layout_count; kind++) {
        // Of the first seat, or the first entity that is no seat's.
        uint8_t key[3 + MAX_CHANNELS * sizeof(int32_t)] = {kind, layouts[kind].role == ROLE_EVENT, 1};
        key[1] += layouts[kind].role == ROLE_ENTITY && layouts[kind].type != ENTITY_CAR ? SEATS : 0;
        size_t size = 3 + layouts[kind].channel_count * sizeof(int32_t);
        fuzz_sample_after(AS_KEYS, key, size);
        if (kind == LAYOUT_CAR) {
            fuzz_sample_after(AS_CODED_KEYS, key, size);
            add_keys(small->reels, key, key + size);
        }
    }
    char path[PATH_SIZE];
    fuzz_sample_path(path);
    fuzz_require(track_read(FIXTURES "/track-v2.json", &small->track, &error) &&
                     replay_save(path, small, &error),
                 &error);
    replay_free(small);
}
