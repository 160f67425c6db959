#include "app/boards.h"

#include "core/text.h"
#include "modes/modes.h"
#include "sim/car_spec.h"

Contest contest_of(const Setup *setup, int seat) {
    Contest contest = {.weather = setup->weather,
                       .car_model = setup->seats[seat].car_model,
                       .laps = setup->laps,
                       .seconds = (setup->limit_ticks + TICK_HZ - 1) / TICK_HZ};
    while (contest.mode < MODE_COUNT - 1 && modes[contest.mode] != setup->mode) {
        contest.mode++;
    }
    return contest;
}

BoardKey contest_key(Contest contest, const Track *track) {
    const Mode *mode = modes[contest.mode];
    BoardKey key = {.laps = mode->against_the_clock ? 0 : mode_laps(mode, track->closed, contest.laps)};
    if (mode_by_score(mode)) {
        key = (BoardKey){.seconds = contest.seconds, .by_score = true};
    }
    text_copy(key.mode, sizeof key.mode, mode_names[contest.mode]);
    text_copy(key.weather, sizeof key.weather, weather_names[contest.weather]);
    text_copy(key.car, sizeof key.car,
              contest.car_model == ANY_CAR ? "" : car_model_names[contest.car_model]);
    return key;
}

bool contest_from_key(const BoardKey *key, Contest *contest) {
    int weather = text_find(key->weather, weather_names, WEATHER_COUNT);
    *contest = (Contest){text_find(key->mode, mode_names, MODE_COUNT), max_int(weather, 0),
                         text_find(key->car, car_model_names, CAR_MODEL_COUNT), key->laps, key->seconds};
    return contest->mode >= 0 && weather >= 0 && contest->car_model >= 0 && key->laps <= MAX_LAPS;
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
