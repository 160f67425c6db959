#include "replay/summary.h"

#include "core/json.h"
#include "core/text.h"
#include "replay/reel.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 1000000000 };
#define LATEST_DATE_S INT64_C(250000000000)

static void add_hash(cJSON *object, const char *key, uint64_t hash) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    cJSON_AddStringToObject(object, key, digits);
}

static cJSON *print_standing(const Standing *standing, const SeatSetup *seat, const TallyNames *tallies) {
    cJSON *row = cJSON_CreateObject();
    cJSON_AddNumberToObject(row, "seat", standing->seat);
    cJSON_AddStringToObject(row, "name", seat->name);
    cJSON_AddStringToObject(row, "car", car_model_names[seat->car_model]);
    cJSON_AddNumberToObject(row, "paint", seat->paint);
    if (seat->body) {
        cJSON_AddNumberToObject(row, "body", seat->body);
    }
    cJSON_AddBoolToObject(row, "person", seat->person);
    cJSON_AddBoolToObject(row, "finished", standing->finished);
    cJSON_AddNumberToObject(row, "time_ms", standing->time_ms);
    cJSON_AddNumberToObject(row, "resets", standing->resets);
    cJSON_AddNumberToObject(row, "score", standing->score);
    cJSON_AddNumberToObject(row, "best_lap_ms", standing->best_lap_ms);
    cJSON_AddNumberToObject(row, "record_ms", standing->record_ms);
    cJSON_AddNumberToObject(row, "record_lap", standing->record_lap);
    cJSON_AddNumberToObject(row, "record_start_ms", standing->record_start_ms);
    cJSON_AddItemToObject(row, "lap_ms", cJSON_CreateIntArray(standing->lap_ms, standing->laps));
    cJSON *named = tallies->count > 0 ? cJSON_AddObjectToObject(row, "tallies") : NULL;
    for (int i = 0; i < tallies->count; i++) {
        cJSON_AddNumberToObject(named, tallies->names[i], standing->tallies[i]);
    }
    return row;
}

char *summary_print(const Replay *replay) {
    const ReplayLabel *label = &replay->label;
    const Setup *setup = &replay->setup;
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", REPLAY_VERSION);
    cJSON_AddStringToObject(root, "track", label->track_name);
    cJSON_AddStringToObject(root, "mode", label->mode_name);
    cJSON_AddStringToObject(root, "mode_title", label->mode_title);
    cJSON_AddNumberToObject(root, "date_s", (double)label->date_s);
    cJSON_AddNumberToObject(root, "first_tick", label->first_tick);
    cJSON_AddNumberToObject(root, "last_tick", label->last_tick);
    cJSON_AddBoolToObject(root, "ghost", label->is_ghost);
    add_hash(root, "track_hash", replay->track_hash);
    add_hash(root, "fingerprint", replay->fingerprint);
    cJSON_AddNumberToObject(root, "laps", setup->laps);
    cJSON_AddStringToObject(root, "skill", skill_names[setup->skill]);
    cJSON_AddStringToObject(root, "weather", weather_names[setup->weather]);
    cJSON_AddNumberToObject(root, "limit_ticks", setup->limit_ticks);
    for (int i = 0; i < TWIST_COUNT; i++) {
        if (setup->twists.choices[i] != 0) {
            cJSON_AddStringToObject(root, twist_plans[i].name,
                                    twist_plans[i].choices[setup->twists.choices[i]]);
        }
    }
    cJSON_AddNumberToObject(root, "clock_ms", replay->clock_ms);
    cJSON *rows = cJSON_AddArrayToObject(root, "standings");
    for (const Standing *row = replay->standings; row < replay->standings + setup->seat_count; row++) {
        cJSON_AddItemToArray(rows, print_standing(row, &setup->seats[row->seat], &replay->tallies));
    }
    char *text = cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    return text;
}

static int32_t read_int(JsonReader *reader, const cJSON *parent, const char *key, int32_t low, int32_t high) {
    return (int32_t)json_integer(reader, parent, key, low, high);
}

// A name that this build does not know, such as a newer car's, stands for the first that it does.
static int read_name(JsonReader *reader, const cJSON *parent, const char *key, const char *const *names,
                     int count) {
    return max_int(text_find(json_string(reader, parent, key), names, count), 0);
}

static uint64_t read_hash(JsonReader *reader, const char *key) {
    return strtoull(json_string(reader, reader->root, key), NULL, 16);
}

static void read_label(JsonReader *reader, ReplayLabel *label) {
    const cJSON *root = reader->root;
    text_copy(label->track_name, sizeof label->track_name, json_string(reader, root, "track"));
    text_copy(label->mode_name, sizeof label->mode_name, json_string(reader, root, "mode"));
    text_copy(label->mode_title, sizeof label->mode_title, json_string(reader, root, "mode_title"));
    label->date_s = json_integer(reader, root, "date_s", 0, LATEST_DATE_S);
    label->first_tick = read_int(reader, root, "first_tick", -REELS_LAST_TICK, REELS_LAST_TICK);
    label->last_tick = read_int(reader, root, "last_tick", label->first_tick, REELS_LAST_TICK);
    label->is_ghost = json_bool(reader, root, "ghost");
}

static void read_standing(JsonReader *reader, const cJSON *row, Standing *standing, Setup *setup) {
    json_object(reader, row, NULL);
    standing->seat = read_int(reader, row, "seat", 0, setup->seat_count - 1);
    SeatSetup *seat = &setup->seats[standing->seat];
    text_copy(seat->name, sizeof seat->name, json_string(reader, row, "name"));
    seat->car_model = read_name(reader, row, "car", car_model_names, CAR_MODEL_COUNT);
    seat->paint = read_int(reader, row, "paint", 0, 0xffffff);
    seat->body = json_has(row, "body") ? read_int(reader, row, "body", 0, INT32_MAX) : 0;
    seat->person = json_bool(reader, row, "person");
    standing->finished = json_bool(reader, row, "finished");
    standing->time_ms = read_int(reader, row, "time_ms", 0, MOST);
    standing->resets = read_int(reader, row, "resets", 0, MOST);
    standing->score = read_int(reader, row, "score", -MOST, MOST);
    standing->best_lap_ms = read_int(reader, row, "best_lap_ms", 0, MOST);
    standing->record_ms = read_int(reader, row, "record_ms", 0, MOST);
    standing->record_lap = read_int(reader, row, "record_lap", 0, MAX_LAPS - 1);
    standing->record_start_ms = read_int(reader, row, "record_start_ms", 0, MOST);
    const cJSON *laps = json_array(reader, row, "lap_ms", 0, MAX_LAPS);
    for (const cJSON *lap = laps ? laps->child : NULL; lap && !reader->failed; lap = lap->next) {
        standing->lap_ms[standing->laps++] = read_int(reader, lap, NULL, 0, MOST);
    }
}

// Every row has the same ones, in the same order.
static void read_tallies(JsonReader *reader, const cJSON *row, Standing *standing, TallyNames *tallies) {
    const cJSON *named = json_has(row, "tallies") ? json_object(reader, row, "tallies") : NULL;
    tallies->count = 0;
    for (const cJSON *item = named ? named->child : NULL;
         item && !reader->failed && tallies->count < MAX_TALLIES; item = item->next) {
        text_copy(tallies->names[tallies->count], NAME_SIZE, item->string);
        standing->tallies[tallies->count++] = read_int(reader, item, NULL, 0, MOST);
    }
}

bool summary_parse(const char *name, const char *text, Replay *replay, Error *error) {
    JsonReader json = json_open(name, text, strlen(text), REPLAY_VERSION);
    JsonReader *reader = &json;
    const cJSON *root = reader->root;
    Setup *setup = &replay->setup;
    read_label(reader, &replay->label);
    replay->track_hash = read_hash(reader, "track_hash");
    replay->fingerprint = read_hash(reader, "fingerprint");
    replay->clock_ms = read_int(reader, root, "clock_ms", 0, MOST);
    setup->laps = read_int(reader, root, "laps", 0, MAX_LAPS);
    setup->limit_ticks = json_has(root, "limit_ticks") ? read_int(reader, root, "limit_ticks", 0, MOST) : 0;
    for (const TwistPlan *plan = twist_plans; plan < twist_plans + TWIST_COUNT; plan++) {
        if (json_has(root, plan->name)) {
            setup->twists.choices[plan - twist_plans] =
                read_name(reader, root, plan->name, plan->choices, plan->choice_count);
        }
    }
    setup->skill = read_name(reader, root, "skill", skill_names, SKILL_COUNT);
    setup->weather = read_name(reader, root, "weather", weather_names, WEATHER_COUNT);
    const cJSON *rows = json_array(reader, root, "standings", 1, MAX_SEATS);
    setup->seat_count = reader->failed ? 0 : cJSON_GetArraySize(rows);
    for (int place = 0; place < setup->seat_count && !reader->failed; place++) {
        read_standing(reader, cJSON_GetArrayItem(rows, place), &replay->standings[place], setup);
        read_tallies(reader, cJSON_GetArrayItem(rows, place), &replay->standings[place], &replay->tallies);
    }
    return json_close(reader, error);
}
