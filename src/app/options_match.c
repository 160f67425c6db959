// The place and the round that a command line names.
#include "app/options.h"

#include "level/track_file.h"
#include "model/library.h"
#include "modes/modes.h"
#include "session/match.h"

static int given_or(int value, int otherwise) {
    return value == OPTION_UNSET ? otherwise : value;
}

static int limit_ticks(const Options *options) {
    return (int)lround((double)options->seconds * TICK_HZ);
}

static bool check_body(const char *name, Error *error) {
    Arena scratch = {0};
    ModelLibrary bodies = model_library_bodies(&scratch);
    bool found = false;
    for (int i = 0; i < bodies.count; i++) {
        found |= strcmp(bodies.entries[i].header.name, name) == 0;
    }
    arena_free(&scratch);
    return found || error_set(error, "no car body among your models is named \"%s\"", name);
}

bool options_track(const Options *options, uint32_t default_seed, Track *track, Error *error) {
    if (options->body && !check_body(options->body, error)) {
        return false;
    }
    if (!options->track_path) {
        uint32_t seed = options->has_seed ? options->seed : default_seed;
        modes[options->mode]->generate(track, seed, given_or(options->theme, (int)theme_of_seed(seed)));
    } else if (!track_load(options->track_path, track, error)) {
        return false;
    } else if (!mode_check(modes[options->mode], track, error)) {
        error_within(error, options->track_path);
        return false;
    } else if (options->verb != VERB_TRACK) {
        mode_arrange(modes[options->mode], track);
    }
    track->theme = given_or(options->theme, track->theme);
    return true;
}

Setup options_setup(const Options *options, const Track *track, const SeatSetup *person) {
    Setup setup = {
        .mode = modes[options->mode],
        .laps = given_or(options->laps, track->laps),
        .skill = given_or(options->skill, SKILL_NORMAL),
        .weather = given_or(options->weather, WEATHER_DRY),
        .limit_ticks = limit_ticks(options),
        .twists = options->twists,
    };
    if (person) {
        setup.seats[setup.seat_count++] = *person;
        setup.seats[0].car_model = given_or(options->car_model, person->car_model);
    }
    match_add_bots_like(&setup, given_or(options->bots, BOTS_FILL_GRID), track->terrain_seed,
                        person ? -1 : given_or(options->car_model, -1));
    if (options->body && !person) {
        setup.seats[0].body = model_body_id(options->body);
    }
    return setup;
}

Rules options_rules(const Options *options, const Track *track) {
    return (Rules){
        .mode = options->mode,
        .seed = options->seed,
        .theme = given_or(options->theme, THEME_BY_SEED),
        .weather = given_or(options->weather, WEATHER_DRY),
        .laps = given_or(options->laps, track->laps),
        .bots = given_or(options->bots, BOTS_FILL_GRID),
        .skill = given_or(options->skill, SKILL_NORMAL),
        .bot_car_model = given_or(options->car_model, -1),
        .limit_ticks = limit_ticks(options),
        .twists = options->twists,
    };
}
