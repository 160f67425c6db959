#include "replay/replay_file.h"

#include "core/bits.h"
#include "core/hash.h"
#include "core/json.h"
#include "level/track_check.h"
#include "level/track_file.h"
#include "os/file.h"
#include "replay/reel_code.h"
#include "replay/summary.h"

#include <string.h>

enum { MAX_FILE_BYTES = 64 << 20, MAX_TEXT_BYTES = 1 << 20, SIGNATURE_SIZE = 8 };
static const char signature[] = "NSREPLAY";

typedef struct {
    uint32_t version, size;
    uint64_t checksum;
} Head;

static Head code_head(Bits bits, Head head) {
    head.version = bits_unsigned(&bits, head.version, 32);
    head.size = bits_unsigned(&bits, head.size, 32);
    head.checksum = bits_wide(&bits, head.checksum);
    return head;
}

static Head head_of(const uint8_t *bytes) {
    return code_head(bits_reader(bytes + SIGNATURE_SIZE, REPLAY_HEAD_SIZE - SIGNATURE_SIZE), (Head){0});
}

static uint64_t checksum_of(const uint8_t *bytes, size_t size) {
    return hash_bytes(HASH_START, bytes + REPLAY_HEAD_SIZE, size - REPLAY_HEAD_SIZE);
}

void replay_seal(uint8_t *bytes, size_t size) {
    memcpy(bytes, signature, SIGNATURE_SIZE);
    code_head(bits_writer(bytes + SIGNATURE_SIZE, REPLAY_HEAD_SIZE - SIGNATURE_SIZE),
              (Head){REPLAY_VERSION, (uint32_t)size, checksum_of(bytes, size)});
}

bool replay_save(const char *path, const Replay *replay, Error *error) {
    Coder coder = coder_writer(REPLAY_HEAD_SIZE);
    char *summary = summary_print(replay);
    coder_text(&coder, summary, MAX_TEXT_BYTES);
    cJSON_free(summary);
    TextBuffer track = {0};
    track_print(&replay->track, &track);
    coder_text(&coder, track.text, MAX_TEXT_BYTES);
    text_buffer_free(&track);
    reels_write(&coder, replay->reels);
    coder_finish(&coder);

    replay_seal(coder.out, coder.at);
    bool saved = coder.failed || coder.at > MAX_FILE_BYTES
                     ? error_set(error, "cannot write %s: the replay is too long", path)
                     : file_save(path, coder.out, coder.at, error);
    coder_free(&coder);
    return saved;
}

static bool check_head(const uint8_t *bytes, size_t size, Error *error) {
    if (size == 0) {
        return error_set(error, "the file is empty");
    }
    if (memcmp(bytes, signature, size < SIGNATURE_SIZE ? size : SIGNATURE_SIZE) != 0) {
        return error_set(error, "it is not a Nightshift replay or ghost");
    }
    if (size < REPLAY_HEAD_SIZE) {
        return error_set(error, "it is cut off after %zu bytes", size);
    }
    Head head = head_of(bytes);
    if (head.version > REPLAY_VERSION) {
        return error_set(error, "it is version %u, from a newer Nightshift; this one reads up to version %d",
                         head.version, REPLAY_VERSION);
    }
    if (size < head.size) {
        return error_set(error, "it is cut off after %zu of its %u bytes", size, head.size);
    }
    return (head.version > 0 && size == head.size && head.checksum == checksum_of(bytes, size)) ||
           error_set(error, "it is damaged: its checksum does not match");
}

static bool check_coder(const Coder *coder, const char *name, Error *error) {
    return !coder->failed || error_set(error, "%s: it is damaged, or holds more than a replay may", name);
}

static bool read_summary(Coder *coder, const char *name, Replay *replay, Error *error) {
    char *text = ARENA_ARRAY(&coder->arena, char, MAX_TEXT_BYTES);
    coder_text(coder, text, MAX_TEXT_BYTES);
    return check_coder(coder, name, error) && summary_parse(name, text, replay, error);
}

static bool read_track(Coder *coder, const char *name, Track *track, Error *error) {
    char *text = ARENA_ARRAY(&coder->arena, char, MAX_TEXT_BYTES);
    coder_text(coder, text, MAX_TEXT_BYTES);
    return check_coder(coder, name, error) &&
           ((track_parse("its track", text, strlen(text), track, error) && track_check(track, error)) ||
            error_within(error, name));
}

static bool read_reels(Coder *coder, const char *name, Replay *replay, Error *error) {
    reels_read(coder, replay->reels);
    return check_coder(coder, name, error);
}

static Replay *decode(const char *name, const uint8_t *bytes, size_t size, bool whole, Error *error) {
    if (!check_head(bytes, size, error)) {
        error_within(error, name);
        return NULL;
    }
    Replay *replay = replay_create();
    Coder coder = coder_reader(bytes + REPLAY_HEAD_SIZE, size - REPLAY_HEAD_SIZE);
    bool read = read_summary(&coder, name, replay, error) &&
                (!whole || (read_track(&coder, name, &replay->track, error) &&
                            read_reels(&coder, name, replay, error)));
    coder_free(&coder);
    if (!read) {
        replay_free(replay);
        return NULL;
    }
    return replay;
}

Replay *replay_decode(const char *name, const uint8_t *bytes, size_t size, Error *error) {
    return decode(name, bytes, size, true, error);
}

static Replay *load(const char *path, bool whole, Error *error) {
    Arena scratch = {0};
    FileBytes file;
    Replay *replay = file_read(path, MAX_FILE_BYTES, &scratch, &file, error)
                         ? decode(path, (const uint8_t *)file.data, file.size, whole, error)
                         : NULL;
    arena_free(&scratch);
    return replay;
}

Replay *replay_load(const char *path, Error *error) {
    return load(path, true, error);
}

bool replay_is_newer(const char *path) {
    Arena scratch = {0};
    FileBytes file;
    Error error;
    bool newer = file_read(path, MAX_FILE_BYTES, &scratch, &file, &error) && file.size >= REPLAY_HEAD_SIZE &&
                 memcmp(file.data, signature, SIGNATURE_SIZE) == 0 &&
                 head_of((const uint8_t *)file.data).version > REPLAY_VERSION;
    arena_free(&scratch);
    return newer;
}

bool replay_load_label(const char *path, ReplayLabel *label, Error *error) {
    Replay *replay = load(path, false, error);
    if (!replay) {
        return false;
    }
    *label = replay->label;
    replay_free(replay);
    return true;
}
