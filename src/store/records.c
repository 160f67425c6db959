#include "store/records.h"

#include "core/text.h"
#include "level/track_file.h"
#include "store/document.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FINGERPRINT_DIGITS = 16, MAX_RECORDED_LAPS = 9999 };

typedef struct {
    Arena *arena;
    TrackRecords *records;
} Reading;

static bool path_in(const char *folder, uint64_t fingerprint, char out[PATH_SIZE], Error *error) {
    char name[FILE_NAME_SIZE];
    snprintf(name, sizeof name, "%s/%016" PRIx64 ".json", folder, fingerprint);
    return file_player_path(FOLDER_DATA, name, out, error);
}

static bool is_better(const BoardKey *key, int32_t value, int32_t than) {
    return key->by_score ? value > than : value < than;
}

// Returns its rank, or 0.
static int insert(Board *board, Record record) {
    int place = board->count;
    while (place > 0 && is_better(&board->key, record.value, board->records[place - 1].value)) {
        place--;
    }
    if (place == BOARD_SIZE) {
        return 0;
    }
    board->count = min_int(board->count + 1, BOARD_SIZE);
    memmove(&board->records[place + 1], &board->records[place], (board->count - 1 - place) * sizeof record);
    board->records[place] = record;
    return place + 1;
}

// These become part of a ghost's file name.
static void read_name(JsonReader *reader, const cJSON *parent, const char *key, char *out, size_t size) {
    text_copy(out, size, json_string(reader, parent, key));
    for (char *letter = out; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    if (!out[0] || strchr(out, '/')) {
        json_fail(reader, "\"%s\" must be a name", key);
    }
}

static Record read_record(JsonReader *reader, const cJSON *item, bool by_score) {
    Record record = {0};
    text_copy(record.player, sizeof record.player, json_string(reader, item, "player"));
    record.value = (int32_t)(by_score ? json_integer(reader, item, "score", INT32_MIN, INT32_MAX)
                                      : json_integer(reader, item, "time_ms", 1, INT32_MAX));
    text_copy(record.date.text, sizeof record.date.text, json_string(reader, item, "date"));
    if (json_has(item, "medal")) {
        read_name(reader, item, "medal", record.medal, sizeof record.medal);
    }
    return record;
}

static void read_board(JsonReader *reader, const cJSON *item, Board *board) {
    read_name(reader, item, "mode", board->key.mode, sizeof board->key.mode);
    read_name(reader, item, "weather", board->key.weather, sizeof board->key.weather);
    read_name(reader, item, "car", board->key.car, sizeof board->key.car);
    if (json_has(item, "laps")) {
        board->key.laps = (int)json_integer(reader, item, "laps", 1, MAX_RECORDED_LAPS);
    }
    if (json_has(item, "seconds")) {
        board->key.seconds = (int)json_integer(reader, item, "seconds", 1, INT32_MAX);
    }
    const cJSON *best = json_array(reader, item, "best", 0, BOARD_SIZE), *record;
    board->key.by_score = json_has(cJSON_GetArrayItem(best, 0), "score");
    cJSON_ArrayForEach(record, best) {
        insert(board, read_record(reader, record, board->key.by_score));
    }
}

// Leaves room for one more board.
static void read_records(JsonReader *reader, void *context) {
    const Reading *reading = context;
    TrackRecords *records = reading->records;
    text_copy(records->name, sizeof records->name, json_string(reader, reader->root, "track"));
    const cJSON *boards = json_array(reader, reader->root, "boards", 0, RECORDS_MAX_BOARDS), *item;
    records->boards = ARENA_ARRAY(reading->arena, Board, cJSON_GetArraySize(boards) + 1);
    cJSON_ArrayForEach(item, boards) {
        Board board = {0};
        read_board(reader, item, &board);
        if (board.count > 0) {
            records->boards[records->board_count++] = board;
        }
    }
}

static const DocumentKind kind = {1, "records on this track will not be saved", read_records};

static void write_board(cJSON *boards, const Board *board) {
    cJSON *item = document_append(boards);
    cJSON_AddStringToObject(item, "mode", board->key.mode);
    cJSON_AddStringToObject(item, "weather", board->key.weather);
    cJSON_AddStringToObject(item, "car", board->key.car);
    if (board->key.laps > 0) {
        cJSON_AddNumberToObject(item, "laps", board->key.laps);
    }
    if (board->key.seconds > 0) {
        cJSON_AddNumberToObject(item, "seconds", board->key.seconds);
    }
    cJSON *best = cJSON_AddArrayToObject(item, "best");
    for (const Record *record = board->records; record < board->records + board->count; record++) {
        cJSON *row = document_append(best);
        cJSON_AddStringToObject(row, "player", record->player);
        cJSON_AddNumberToObject(row, board->key.by_score ? "score" : "time_ms", record->value);
        cJSON_AddStringToObject(row, "date", record->date.text);
        if (record->medal[0]) {
            cJSON_AddStringToObject(row, "medal", record->medal);
        }
    }
}

static bool save(const char *path, const TrackRecords *records, Error *error) {
    cJSON *root = document_create(&kind);
    cJSON_AddStringToObject(root, "track", records->name);
    cJSON *boards = cJSON_AddArrayToObject(root, "boards");
    for (int i = 0; i < records->board_count; i++) {
        write_board(boards, &records->boards[i]);
    }
    return document_save(path, root, error);
}

static DocumentState read_file(const char *path, uint64_t fingerprint, Arena *arena, TrackRecords *out,
                               Error *error) {
    *out = (TrackRecords){.fingerprint = fingerprint};
    DocumentState state = document_read(&kind, path, &(Reading){arena, out}, error);
    if (state != DOCUMENT_READ) {
        *out = (TrackRecords){.fingerprint = fingerprint, .boards = ARENA_NEW(arena, Board)};
    }
    return state;
}

// Reading takes the lock too, because it may set a file aside.
bool records_load(uint64_t fingerprint, Arena *arena, TrackRecords *out, Error *error) {
    *out = (TrackRecords){.fingerprint = fingerprint};
    char path[PATH_SIZE];
    FileLock lock;
    if (!path_in("records", fingerprint, path, error) || !file_lock(path, &lock, error)) {
        return false;
    }
    DocumentState state = read_file(path, fingerprint, arena, out, error);
    file_unlock(lock);
    return document_is_sound(state);
}

typedef struct {
    uint64_t fingerprint;
    int64_t modified_s;
} Listed;

static int newest_first(const void *first, const void *second) {
    const Listed *a = first, *b = second;
    if (a->modified_s != b->modified_s) {
        return a->modified_s > b->modified_s ? -1 : 1;
    }
    return (a->fingerprint > b->fingerprint) - (a->fingerprint < b->fingerprint);
}

static int list_files(const char *folder, Arena *scratch, Listed *out) {
    char(*names)[FILE_NAME_SIZE] = arena_alloc(scratch, RECORDS_MAX_TRACKS, FILE_NAME_SIZE);
    int found = file_list(folder, ".json", names, RECORDS_MAX_TRACKS), count = 0;
    for (int i = 0; i < found; i++) {
        char *end, path[PATH_SIZE + FILE_NAME_SIZE];
        uint64_t fingerprint = strtoull(names[i], &end, 16);
        snprintf(path, sizeof path, "%s%s", folder, names[i]);
        if (end == names[i] + FINGERPRINT_DIGITS && strcmp(end, ".json") == 0) {
            out[count++] = (Listed){fingerprint, file_modified_s(path)};
        }
    }
    qsort(out, count, sizeof *out, newest_first);
    return count;
}

bool records_load_all(Arena *arena, TrackRecords **out, int *count, Error *error) {
    Arena scratch = {0};
    Listed *listed = ARENA_ARRAY(&scratch, Listed, RECORDS_MAX_TRACKS);
    char folder[PATH_SIZE];
    bool sound = file_player_path(FOLDER_DATA, "records/", folder, error);
    int found = sound ? list_files(folder, &scratch, listed) : 0;
    *out = ARENA_ARRAY(arena, TrackRecords, found);
    *count = 0;
    for (int i = 0; i < found; i++) {
        TrackRecords *records = &(*out)[*count];
        sound &= records_load(listed[i].fingerprint, arena, records, error);
        *count += records->board_count > 0;
    }
    arena_free(&scratch);
    return sound;
}

bool records_load_track(uint64_t fingerprint, Track *track, Error *error) {
    char path[PATH_SIZE];
    if (!path_in("records/tracks", fingerprint, path, error) || !track_load(path, track, error)) {
        return false;
    }
    return track_fingerprint(track) == fingerprint ||
           error_set(error, "%s: it is no longer the track that the records were set on", path);
}

static bool matches(const BoardKey *key, const BoardKey *wanted) {
    return strcmp(key->mode, wanted->mode) == 0 && strcmp(key->weather, wanted->weather) == 0 &&
           (!wanted->car[0] || strcmp(key->car, wanted->car) == 0) && key->laps == wanted->laps &&
           key->seconds == wanted->seconds && key->by_score == wanted->by_score;
}

const Board *records_find(const TrackRecords *records, const BoardKey *key) {
    const Board *found = NULL;
    for (int i = 0; i < records->board_count; i++) {
        const Board *board = &records->boards[i];
        if (matches(&board->key, key) &&
            (!found || is_better(key, board->records[0].value, found->records[0].value))) {
            found = board;
        }
    }
    return found;
}

static Placing place(TrackRecords *records, const BoardKey *key, Record record) {
    const Board *found = records_find(records, key);
    Board *board = &records->boards[found ? found - records->boards : records->board_count++];
    board->key = *key;
    Placing placing = {.had_best = found != NULL, .old_best = board->records[0].value};
    placing.rank = insert(board, record);
    placing.board = *board;
    return placing;
}

static bool keep_track(const Track *track, Error *error) {
    char path[PATH_SIZE];
    return path_in("records/tracks", track_fingerprint(track), path, error) &&
           (file_exists(path) || track_save(path, track, error));
}

static bool add_to_file(const char *path, const Track *track, const BoardKey *key, Record record,
                        Placing *placing, Error *error) {
    Arena arena = {0};
    TrackRecords records;
    DocumentState state = read_file(path, track_fingerprint(track), &arena, &records, error);
    bool saved = false;
    if (state != DOCUMENT_LEFT_ALONE) {
        text_copy(records.name, sizeof records.name, track->name);
        *placing = place(&records, key, record);
        saved = records.board_count > RECORDS_MAX_BOARDS
                    ? error_set(error, "%s: it has the limit of %d boards", path, RECORDS_MAX_BOARDS)
                    : placing->rank == 0 || (save(path, &records, error) && keep_track(track, error));
    }
    arena_free(&arena);
    return saved && document_is_sound(state);
}

bool records_add(const Track *track, const BoardKey *key, Record record, Placing *placing, Error *error) {
    assert(key->car[0] && (key->by_score || record.value > 0));
    *placing = (Placing){0};
    char path[PATH_SIZE];
    FileLock lock;
    if (!path_in("records", track_fingerprint(track), path, error) || !file_lock(path, &lock, error)) {
        return false;
    }
    bool added = add_to_file(path, track, key, record, placing, error);
    file_unlock(lock);
    return added;
}

bool records_ghost_path(uint64_t fingerprint, const BoardKey *key, char out[PATH_SIZE], Error *error) {
    char name[FILE_NAME_SIZE];
    snprintf(name, sizeof name, "ghosts/%016" PRIx64 "-%s-%s-%s.ghost", fingerprint, key->mode, key->weather,
             key->car);
    return file_player_path(FOLDER_DATA, name, out, error);
}
