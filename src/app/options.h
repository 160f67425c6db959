// The command line, checked.
#pragma once

#include "core/error.h"
#include "net/lobby.h"
#include "render/quality.h"
#include "session/server.h"
#include "sim/mode.h"
#include "view/camera/camera.h"

typedef enum {
    VERB_MENU,
    VERB_PLAY,
    VERB_TRACK,
    VERB_SIMULATE,
    VERB_SCREENSHOT,
    VERB_BENCH,
    VERB_SERVER,
    VERB_JOIN,
    VERB_SERVERS,
    VERB_EDIT,
    VERB_REPLAY,
    VERB_COUNT
} Verb;

enum { OPTIONS_MAX_OUTS = 8, OPTION_UNSET = -1 };

// The ints that a player's settings also hold are OPTION_UNSET unless they were given.
typedef struct {
    Verb verb;
    bool help, version, json;
    const char *telemetry_path, *record_path;
    const char *file; // that `edit` or `replay` opens; null for none

    bool has_seed;
    uint32_t seed;
    const char *track_path;
    int theme;

    int mode; // an index into `modes`
    int bots, skill, laps, car_model, weather;
    float seconds; // 0 for no limit
    Twists twists;
    bool autopilot;
    int players; // who share the screen

    const char *address, *bind, *password, *name, *body;
    int port, start_with, rounds;
    int turns[MAX_TURNS], turn_count; // a server's modes, if it was given any; `mode` is the first
    float results_s;                  // 0 unless it was given
    int cup;                          // CUP_NONE unless it was given
    bool headless;

    int width, height;
    int preset, camera;
    int render_scale; // per cent
    unsigned without;
    bool no_hud;

    const char *outs[OPTIONS_MAX_OUTS];
    int out_count;
    const char *racing_line_path;
    float at_s;
    int frames, trial_lamps;
    bool in_window, auto_scale;
} Options;

// Borrows the strings of `argv`. False means wrong usage.
bool options_parse(Options *options, int argc, char **argv, Error *error);
void options_print_help(Verb verb);

// The place that the options name: a file, a seed, or else `default_seed`.
bool options_track(const Options *options, uint32_t default_seed, Track *track, Error *error);
// The round that they name, with `person` (which may be null) in the first seat.
Setup options_setup(const Options *options, const Track *track, const SeatSetup *person);
// The same for a server.
Rules options_rules(const Options *options, const Track *track);
