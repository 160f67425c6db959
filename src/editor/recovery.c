// Not a track file, because a draft has pins and may be too unfinished for one.
#include "editor/recovery.h"

#include "core/bits.h"

#include <stdio.h>
#include <string.h>

enum { VERSION = 1, MAX_BYTES = 256 << 10, MAX_LAPS = 99, MAX_EDITORS = 8 };
static const uint32_t signature = 0x5244534e; // "NSDR"

static void describe_vector(Bits *bits, vec3s *vector, float limit) {
    for (int i = 0; i < 3; i++) {
        vector->raw[i] = bits_float(bits, vector->raw[i], limit);
    }
}

static void describe_point(Bits *bits, TrackPoint *point) {
    describe_vector(bits, &point->position, TRACK_FURTHEST_M);
    describe_vector(bits, &point->handle_in, TRACK_LONGEST_HANDLE_M);
    describe_vector(bits, &point->handle_out, TRACK_LONGEST_HANDLE_M);
    point->width_m = bits_float(bits, point->width_m, TRACK_WIDEST_M);
    bits_require(bits, point->width_m >= TRACK_NARROWEST_M);
    point->bank_rad = bits_float(bits, point->bank_rad, TRACK_STEEPEST_BANK_RAD);
    point->surface = bits_int(bits, point->surface, 0, SURFACE_COUNT - 1);
}

static void describe(Bits *bits, Draft *draft, char home[PATH_SIZE]) {
    int home_size = bits_int(bits, (int)strlen(home), 0, PATH_SIZE - 1);
    bits_bytes(bits, (uint8_t *)home, home_size);
    home[home_size] = '\0';
    Track *track = &draft->track;
    bits_text(bits, track->name, sizeof track->name);
    track->theme = bits_int(bits, track->theme, 0, THEME_COUNT - 1);
    track->terrain_seed = bits_unsigned(bits, track->terrain_seed, 32);
    track->generator_version = bits_int(bits, track->generator_version, 1, UINT8_MAX);
    track->laps = bits_int(bits, track->laps, 1, MAX_LAPS);
    track->closed = bits_flag(bits, track->closed);
    track->point_count = bits_int(bits, track->point_count, 0, TRACK_MAX_POINTS);
    bits_require(bits, track->generator_version <= TRACK_GENERATOR_VERSION);
    bits_require(bits, !track->closed || track->point_count > 1);
    for (int i = 0; i < track->point_count; i++) {
        describe_point(bits, &track->points[i]);
        draft->pins[i] = (uint8_t)bits_int(bits, draft->pins[i], 0, PIN_HANDLES | PIN_HEIGHT);
    }
    track->obstacle_count = bits_int(bits, track->obstacle_count, 0, TRACK_MAX_OBSTACLES);
    for (Obstacle *obstacle = track->obstacles; obstacle < track->obstacles + track->obstacle_count;
         obstacle++) {
        obstacle->kind = bits_int(bits, obstacle->kind, 0, OBSTACLE_KIND_COUNT - 1);
        describe_vector(bits, &obstacle->position, TRACK_FURTHEST_M);
    }
}

bool recovery_save(const char *path, const Draft *draft, const char *home, Error *error) {
    Arena scratch = {0};
    Draft *copy = ARENA_NEW(&scratch, Draft);
    *copy = *draft;
    char *home_copy = memcpy(arena_alloc(&scratch, PATH_SIZE, 1), home, strlen(home) + 1);
    uint8_t *bytes = arena_alloc(&scratch, MAX_BYTES, 1);
    Bits bits = bits_writer(bytes, MAX_BYTES);
    bits_unsigned(&bits, signature, 32);
    bits_unsigned(&bits, VERSION, 8);
    describe(&bits, copy, home_copy);
    bool saved = bits.failed ? error_set(error, "cannot write %s: a number is out of range", path)
                             : file_save(path, bytes, bits_size(&bits), error);
    arena_free(&scratch);
    return saved;
}

static bool decode(FileBytes file, Draft *draft, char home[PATH_SIZE], Error *error) {
    Bits bits = bits_reader((const uint8_t *)file.data, (int)file.size);
    bits_require(&bits, bits_unsigned(&bits, 0, 32) == signature);
    if (bits_unsigned(&bits, 0, 8) > VERSION && !bits.failed) {
        return error_set(error, "it is from a newer Nightshift");
    }
    memset(draft, 0, sizeof *draft);
    home[0] = '\0';
    describe(&bits, draft, home);
    return !bits.failed || error_set(error, "it is damaged");
}

bool recovery_load(const char *path, Draft *draft, char home[PATH_SIZE], Error *error) {
    Arena scratch = {0};
    FileBytes file;
    bool loaded = file_read(path, MAX_BYTES, &scratch, &file, error) &&
                  (decode(file, draft, home, error) || error_within(error, path));
    arena_free(&scratch);
    return loaded;
}

// The lock is a file of its own, because saving replaces the draft.
static bool claim_numbered(RecoverySlot *slot, int number, bool needs_work, Error *error) {
    char name[FILE_NAME_SIZE] = "unsaved-track.draft", lock_path[PATH_SIZE];
    if (number > 1) {
        snprintf(name, sizeof name, "unsaved-track-%d.draft", number);
    }
    if (!file_player_path(FOLDER_DATA, name, slot->path, error) || (needs_work && !file_exists(slot->path))) {
        return false;
    }
    snprintf(name, sizeof name, ".editor-%d.lock", number);
    return file_player_path(FOLDER_DATA, name, lock_path, error) &&
           file_try_lock(lock_path, &slot->lock, error);
}

bool recovery_claim(RecoverySlot *slot, Error *error) {
    for (int pass = 0; pass < 2; pass++) {
        for (int number = 1; number <= MAX_EDITORS; number++) {
            if (claim_numbered(slot, number, pass == 0, error)) {
                return true;
            }
        }
    }
    slot->path[0] = '\0';
    return error_within(error, "Unsaved work cannot be kept");
}

void recovery_release(RecoverySlot *slot) {
    if (slot->path[0]) {
        file_unlock(slot->lock);
        slot->path[0] = '\0';
    }
}
