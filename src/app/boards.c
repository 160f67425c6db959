#include "app/boards.h"

#include "core/text.h"
#include "modes/modes.h"
#include "sim/car_spec.h"

#include <stdio.h>
#include <string.h>

Contest contest_of(const Setup *setup, int seat) {
    Contest contest = {.weather = setup->weather,
                       .car_model = setup->seats[seat].car_model,
                       .laps = setup->laps,
                       .seconds = (setup->limit_ticks + TICK_HZ - 1) / TICK_HZ,
                       .twists = setup->twists};
    while (contest.mode < MODE_COUNT - 1 && modes[contest.mode] != setup->mode) {
        contest.mode++;
    }
    return contest;
}

// Twists are part of the mode's name, so that a version which lacks one leaves its boards alone.
static void name_rules(int mode, Twists twists, char name[RECORD_MODE_SIZE]) {
    text_copy(name, RECORD_MODE_SIZE, mode_names[mode]);
    twists = twists_within(twists, modes[mode]->twists);
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        const TwistPlan *plan = &twist_plans[twist];
        size_t length = strlen(name);
        if (twists.choices[twist] != 0) {
            snprintf(name + length, RECORD_MODE_SIZE - length, "+%s=%s", plan->name,
                     plan->choices[twists.choices[twist]]);
        }
    }
}

static bool read_rules(const char *name, Contest *contest) {
    char words[RECORD_MODE_SIZE], *rest;
    text_copy(words, sizeof words, name);
    const char *word = strtok_r(words, "+", &rest);
    contest->mode = word ? text_find(word, mode_names, MODE_COUNT) : -1;
    if (contest->mode < 0) {
        return false;
    }
    word = strtok_r(NULL, "=", &rest);
    for (Twist twist = 0; word && twist < TWIST_COUNT; twist++) {
        const TwistPlan *plan = &twist_plans[twist];
        const char *choice = strcmp(word, plan->name) == 0 ? strtok_r(NULL, "+", &rest) : NULL;
        if (choice) {
            contest->twists.choices[twist] = max_int(text_find(choice, plan->choices, plan->choice_count), 0);
            word = strtok_r(NULL, "=", &rest);
        }
    }
    // Whatever was not understood makes a difference here.
    name_rules(contest->mode, contest->twists, words);
    return strcmp(words, name) == 0;
}

BoardKey contest_key(Contest contest, const Track *track) {
    const Mode *mode = modes[contest.mode];
    BoardKey key = {.laps = mode->against_the_clock ? 0 : mode_laps(mode, track->closed, contest.laps)};
    if (mode_by_score(mode)) {
        key = (BoardKey){.seconds = contest.seconds, .by_score = true};
    }
    name_rules(contest.mode, contest.twists, key.mode);
    text_copy(key.weather, sizeof key.weather, weather_names[contest.weather]);
    text_copy(key.car, sizeof key.car,
              contest.car_model == ANY_CAR ? "" : car_model_names[contest.car_model]);
    return key;
}

bool contest_from_key(const BoardKey *key, Contest *contest) {
    int weather = text_find(key->weather, weather_names, WEATHER_COUNT);
    *contest = (Contest){.weather = max_int(weather, 0),
                         .car_model = text_find(key->car, car_model_names, CAR_MODEL_COUNT),
                         .laps = key->laps,
                         .seconds = key->seconds};
    return read_rules(key->mode, contest) && weather >= 0 && contest->car_model >= 0 && key->laps <= MAX_LAPS;
}

Medal record_medal(const Record *record) {
    return max_int(text_find(record->medal, medal_names, MEDAL_COUNT), MEDAL_NONE);
}

bool ledger_open(Ledger *ledger, uint64_t fingerprint, Error *error) {
    if (ledger->loaded && ledger->records.fingerprint == fingerprint) {
        return true;
    }
    ledger_close(ledger);
    ledger->loaded = true;
    return records_load(fingerprint, &ledger->arena, &ledger->records, error);
}

void ledger_close(Ledger *ledger) {
    arena_free(&ledger->arena);
    *ledger = (Ledger){0};
}
