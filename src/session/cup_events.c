#include "session/cup.h"

#include "core/embedded.h"
#include "core/json.h"
#include "core/random.h"
#include "core/text.h"
#include "level/track_file.h"
#include "modes/modes.h"

#include <stdio.h>

enum { EVENT_SEEDS = 1000000, LONGEST_EVENT_S = 3600, SEED_CUP_LAPS = 2, SEED_CUP_FINAL_LAPS = 3 };

const char *const cup_names[CUP_COUNT] = {"none",  "freshers", "lantern",    "gravel",
                                          "metro", "tempest",  "nightshift", "seed"};

static void read_event(JsonReader *reader, const cJSON *item, CupEvent *event) {
    text_copy(event->title, sizeof event->title, json_string(reader, item, "title"));
    event->mode = json_choice(reader, item, "mode", mode_names, MODE_COUNT);
    event->theme = json_choice(reader, item, "theme", theme_names, THEME_COUNT);
    event->weather = json_choice(reader, item, "weather", weather_names, WEATHER_COUNT);
    event->laps = json_has(item, "laps") ? (int)json_integer(reader, item, "laps", 1, MAX_LAPS) : 1;
    if (modes[event->mode]->usual_seconds > 0) {
        event->seconds = (int)json_integer(reader, item, "seconds", 1, LONGEST_EVENT_S);
    }
    if (json_has(item, "track")) {
        snprintf(event->track, sizeof event->track, "tracks/%s.json", json_string(reader, item, "track"));
    } else {
        event->seed = (uint32_t)json_integer(reader, item, "seed", 0, UINT32_MAX);
    }
}

static Cup read_cup(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "assets/cups/%s.json", name);
    JsonReader reader = json_open_asset(path);
    Cup cup = {0};
    text_copy(cup.title, sizeof cup.title, json_string(&reader, reader.root, "title"));
    text_copy(cup.blurb, sizeof cup.blurb, json_string(&reader, reader.root, "blurb"));
    const cJSON *events = json_array(&reader, reader.root, "events", CUP_EVENTS, CUP_EVENTS);
    for (int i = 0; i < CUP_EVENTS; i++) {
        read_event(&reader, cJSON_GetArrayItem(events, i), &cup.events[i]);
    }
    json_close_asset(&reader);
    return cup;
}

static void shuffle(Random *random, int *values, int count) {
    for (int i = count - 1; i > 0; i--) {
        int other = random_below(random, i + 1), value = values[i];
        values[i] = values[other];
        values[other] = value;
    }
}

// Three kinds of event in any order, then a longer race. Each has another theme, and one or two are in bad
// weather. A saved cup holds only its seed, so what a seed gives must not change.
static Cup invent_cup(uint32_t seed) {
    static const char *const kinds[CUP_EVENTS] = {"time-trial", "rally", "street-race", "race"};
    int order[CUP_EVENTS] = {0, 1, 2, 3}, themes[CUP_EVENTS] = {0, 1, 2, 3};
    int weathers[] = {WEATHER_DRY, WEATHER_DRY, WEATHER_DRY, WEATHER_RAIN, WEATHER_FOG};
    Random random = random_stream(seed, "cup");
    shuffle(&random, order, CUP_EVENTS - 1);
    shuffle(&random, themes, CUP_EVENTS);
    shuffle(&random, weathers, COUNT_OF(weathers));
    Cup cup = {.blurb =
                   "Four roads from one number. Give a friend the same number, and they drive the same cup."};
    snprintf(cup.title, sizeof cup.title, "Cup %u", seed);
    for (int i = 0; i < CUP_EVENTS; i++) {
        CupEvent *event = &cup.events[i];
        *event = (CupEvent){.mode = text_find(kinds[order[i]], mode_names, MODE_COUNT),
                            .seed = (uint32_t)random_below(&random, EVENT_SEEDS),
                            .theme = themes[i],
                            .weather = weathers[i]};
        event->laps =
            mode_laps(modes[event->mode], true, i == CUP_EVENTS - 1 ? SEED_CUP_FINAL_LAPS : SEED_CUP_LAPS);
        snprintf(event->title, sizeof event->title, "Seed %u", event->seed);
    }
    return cup;
}

Cup cup_load(int cup, uint32_t seed) {
    assert(cup >= CUP_FIRST && cup < CUP_COUNT);
    return cup == CUP_OF_SEED ? invent_cup(seed) : read_cup(cup_names[cup]);
}

void cup_event_track(const CupEvent *event, Track *track) {
    if (!event->track[0]) {
        modes[event->mode]->generate(track, event->seed, event->theme);
        return;
    }
    const EmbeddedFile *file = embedded_file(event->track);
    Error error;
    if (!track_parse(file->name, file->data, embedded_size(file), track, &error)) {
        fatal("%s", error.message);
    }
    track->theme = event->theme;
}
