#include "app/options.h"

#include "app/flag.h"
#include "app/governor.h"
#include "core/text.h"
#include "modes/modes.h"
#include "net/link.h"
#include "session/cup.h"
#include "session/match.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_SECONDS = 86400,
    MAX_RESULTS_S = 600,
    MIN_SIDE_PX = 64,
    MAX_SIDE_PX = 8192,
    MAX_TRIAL_LAMPS = 2000
};

static const char *const verb_names[VERB_COUNT] = {
    [VERB_MENU] = "",
    [VERB_PLAY] = "play",
    [VERB_TRACK] = "track",
    [VERB_SIMULATE] = "simulate",
    [VERB_SCREENSHOT] = "screenshot",
    [VERB_BENCH] = "bench",
    [VERB_SERVER] = "server",
    [VERB_JOIN] = "join",
    [VERB_SERVERS] = "servers",
    [VERB_EDIT] = "edit",
    [VERB_REPLAY] = "replay",
};

static const char *const verb_summaries[VERB_COUNT] = {
    [VERB_MENU] = "open the main menu",
    [VERB_PLAY] = "go straight into a game",
    [VERB_TRACK] = "build and check a track",
    [VERB_SIMULATE] = "let bots play with no display, as fast as possible",
    [VERB_SCREENSHOT] = "save a picture of a bot game",
    [VERB_BENCH] = "time the drawing of a bot game",
    [VERB_SERVER] = "run a dedicated server, with no display",
    [VERB_JOIN] = "join the server at HOST[:PORT]",
    [VERB_SERVERS] = "list the games on this network",
    [VERB_EDIT] = "open the track editor, on a file, a seed or a blank page",
    [VERB_REPLAY] = "watch a replay or a ghost; with --json, print its result instead",
};

static const char *const verb_operands[VERB_COUNT] = {
    [VERB_JOIN] = " HOST[:PORT]",
    [VERB_EDIT] = " [FILE]",
    [VERB_REPLAY] = " FILE",
};

// Sets of verbs.
#define ONLY(verb) (1U << VERB_##verb)
#define ANYWHERE (~0U)
#define PICTURES (ONLY(SCREENSHOT) | ONLY(BENCH))
#define MATCHES (ONLY(PLAY) | ONLY(SIMULATE) | ONLY(SERVER) | PICTURES)
#define PLACES (MATCHES | ONLY(TRACK) | ONLY(EDIT))
#define FILES (ONLY(EDIT) | ONLY(REPLAY))
#define LOOKS (ONLY(MENU) | ONLY(PLAY) | ONLY(JOIN) | FILES | PICTURES)

static bool read_seed(const Flag *flag, const char *text, void *field, Error *error) {
    Options *options = field;
    double value;
    options->has_seed = flag_parse_whole(flag, text, &value, error);
    options->seed = options->has_seed ? (uint32_t)value : 0;
    return options->has_seed;
}

static bool read_out(const Flag *flag, const char *text, void *field, Error *error) {
    Options *options = field;
    if (options->out_count == OPTIONS_MAX_OUTS) {
        return error_set(error, "at most %d files", OPTIONS_MAX_OUTS);
    }
    return flag_read_text(flag, text, &options->outs[options->out_count++], error);
}

static bool read_turns(const Flag *flag, const char *text, void *field, Error *error) {
    Options *options = field;
    options->turn_count = 0;
    do {
        if (options->turn_count == MAX_TURNS) {
            return error_set(error, "at most %d modes", MAX_TURNS);
        }
        if (!flag_read_listed(flag, &text, &options->turns[options->turn_count++], error)) {
            return false;
        }
    } while (*text++ == ',');
    options->mode = options->turns[0];
    return true;
}

static bool read_size(const Flag *flag, const char *text, void *field, Error *error) {
    Options *options = field;
    int length = (int)strcspn(text, "xX");
    char width[16];
    snprintf(width, sizeof width, "%.*s", length, text);
    return (text[length] && flag_read_int(flag, width, &options->width, error) &&
            flag_read_int(flag, text + length + 1, &options->height, error)) ||
           error_set(error, "a size such as 1280x720, each side from %.0f to %.0f", flag->low, flag->high);
}

#define INTO(member) .offset = offsetof(Options, member)
#define CHOICES(names) .choices = (names), .choice_count = COUNT_OF(names)

#define TWIST(twist, count)                                                                                  \
    flag_read_choice, INTO(twists.choices[twist]), .choices = twist_plans[twist].choices,                    \
                                                   .choice_count = (count)

static const Flag flags[] = {
    {"--seed", "N", "the number that makes the world", PLACES, read_seed, .high = UINT32_MAX},
    {"--track", "FILE", "a track description or a compiled arena, instead of a seed", PLACES | ONLY(MENU),
     flag_read_text, INTO(track_path)},
    {"--theme", "NAME", "the look of the place", PLACES, flag_read_choice, INTO(theme), CHOICES(theme_names)},
    {"--mode", "NAME", "the game", (MATCHES & ~ONLY(SERVER)) | ONLY(TRACK), flag_read_choice, INTO(mode),
     CHOICES(mode_names)},
    {"--mode", "A,B", "the game, or several to play in turn", ONLY(SERVER), read_turns, CHOICES(mode_names)},
    {"--bots", "N", "how many bots play", MATCHES, flag_read_int, INTO(bots), .high = MAX_SEATS},
    {"--skill", "NAME", "of the bots", MATCHES, flag_read_choice, INTO(skill), CHOICES(skill_names)},
    {"--laps", "N", "the length of a race", MATCHES, flag_read_int, INTO(laps), .low = 1, .high = MAX_LAPS},
    {"--car", "NAME", "yours, or every bot's in a bot game", MATCHES | ONLY(JOIN), flag_read_choice,
     INTO(car_model), CHOICES(car_model_names)},
    {"--body", "NAME", "of a compiled car body among your models", ONLY(PLAY) | ONLY(SCREENSHOT),
     flag_read_text, INTO(body)},
    {"--weather", "NAME", "rain lowers grip", MATCHES, flag_read_choice, INTO(weather),
     CHOICES(weather_names)},
    {"--seconds", "S", "the round lasts at most this long; a taxi shift, exactly", MATCHES, flag_read_seconds,
     INTO(seconds), .low = 0.1, .high = MAX_SECONDS},
    {"--items", NULL, "race with pick-up boxes", MATCHES, TWIST(TWIST_ITEMS, 0)},
    {"--pursuit", NULL, "chasers hunt you in a time trial", MATCHES, TWIST(TWIST_PURSUIT, 0)},
    {"--frequencies", "N", "how many there are in tag", MATCHES, TWIST(TWIST_FREQUENCIES, 3)},
    {"--teams", NULL, "play tag in two teams", MATCHES, TWIST(TWIST_TEAMS, 0)},
    {"--score-limit", "N", "that ends a game of tag", MATCHES, TWIST(TWIST_SCORE_LIMIT, 5)},
    {"--autopilot", NULL, "a bot drives your car", ONLY(PLAY) | ONLY(JOIN), INTO(autopilot)},
    {"--players", "N", "how many share the screen", ONLY(PLAY) | ONLY(JOIN) | PICTURES, flag_read_int,
     INTO(players), .low = 1, .high = MAX_LOCAL_PLAYERS},
    {"--port", "P", "the UDP port; 47800 unless given", ONLY(SERVER), flag_read_int, INTO(port), .low = 1,
     .high = UINT16_MAX},
    {"--bind", "ADDRESS", "listen on this address alone", ONLY(SERVER), flag_read_text, INTO(bind)},
    {"--password", "WORD", "that players must give", ONLY(SERVER) | ONLY(JOIN), flag_read_text,
     INTO(password)},
    {"--name", "TEXT", "that others see", ONLY(SERVER) | ONLY(JOIN), flag_read_text, INTO(name)},
    {"--start-with", "N", "start when this many have joined, not when all are ready", ONLY(SERVER),
     flag_read_int, INTO(start_with), .low = 1, .high = MAX_PLAYERS},
    {"--rounds", "N", "exit after this many", ONLY(SERVER), flag_read_int, INTO(rounds), .low = 1,
     .high = 1000000},
    {"--results", "S", "show a round's results for this long; 8 unless given", ONLY(SERVER),
     flag_read_seconds, INTO(results_s), .low = 1, .high = MAX_RESULTS_S},
    {"--cup", "NAME", "run a championship's events in turn", ONLY(SERVER), flag_read_choice, INTO(cup),
     CHOICES(cup_names)},
    {"--headless", NULL, "open no window, and exit after one round", ONLY(JOIN), INTO(headless)},
    {"--size", "WxH", "of the picture, in pixels", LOOKS, read_size, .low = MIN_SIDE_PX, .high = MAX_SIDE_PX},
    {"--preset", "NAME", "picture quality", LOOKS, flag_read_choice, INTO(preset), CHOICES(preset_names)},
    {"--render-scale", "N", "draw the scene at this per cent of the size", LOOKS, flag_read_int,
     INTO(render_scale), .low = SCALE_LOWEST, .high = SCALE_FULL},
    {"--camera", "NAME", "the point of view", LOOKS, flag_read_choice, INTO(camera), CHOICES(camera_names)},
    {"--without", "A,B", "effects to turn off", LOOKS, flag_read_choices, INTO(without),
     CHOICES(effect_names)},
    {"--no-hud", NULL, "hide the HUD", LOOKS, INTO(no_hud)},
    {"--out", "FILE", "write the description (.json), centre line (.csv) or map (.png); may be repeated",
     ONLY(TRACK), .read = read_out},
    {"--racing-line", "FILE", "write the bots' line as CSV", ONLY(TRACK), flag_read_text,
     INTO(racing_line_path)},
    {"--out", "FILE", "the PNG to write", ONLY(SCREENSHOT), .read = read_out},
    {"--at", "S", "seconds after the green light", ONLY(SCREENSHOT), flag_read_seconds, INTO(at_s),
     .low = -COUNTDOWN_TICKS / (double)TICK_HZ, .high = MAX_SECONDS},
    {"--frames", "N", "how many to draw", ONLY(BENCH), flag_read_int, INTO(frames), .low = 1, .high = 100000},
    {"--lights", "N", "add this many lamps along the road", ONLY(BENCH), flag_read_int, INTO(trial_lamps),
     .high = MAX_TRIAL_LAMPS},
    {"--window", NULL, "show each frame in a window, and count the time that takes", ONLY(BENCH),
     INTO(in_window)},
    {"--auto-scale", NULL, "let the render scale follow the load, to hold 30 frames a second", ONLY(BENCH),
     INTO(auto_scale)},
    {"--telemetry", "FILE", "write every car's position in every tick as CSV",
     MATCHES | ONLY(MENU) | ONLY(JOIN), flag_read_text, INTO(telemetry_path)},
    {"--record", "FILE", "save a replay of the last round",
     ONLY(PLAY) | ONLY(SIMULATE) | ONLY(SERVER) | ONLY(JOIN), flag_read_text, INTO(record_path)},
    {"--json", NULL, "print the result as one JSON object", ANYWHERE, INTO(json)},
    {"--version", NULL, "print the version", ANYWHERE, INTO(version)},
    {"--help", NULL, "print this help", ANYWHERE, INTO(help)},
};

static const Flag *find_flag(const char *word, size_t length, unsigned verbs) {
    for (int i = 0; i < COUNT_OF(flags); i++) {
        if ((flags[i].verbs & verbs) && strlen(flags[i].name) == length &&
            strncmp(flags[i].name, word, length) == 0) {
            return &flags[i];
        }
    }
    return NULL;
}

// Reads the flag at argv[*next] and its value, as "--flag value" or "--flag=value".
static bool parse_flag(Options *options, char **argv, int *next, Error *error) {
    const char *word = argv[(*next)++];
    size_t length = strcspn(word, "=");
    const Flag *flag = find_flag(word, length, 1U << options->verb);
    if (!flag) {
        const char *command = options->verb == VERB_MENU ? "the menu" : verb_names[options->verb];
        return find_flag(word, length, ANYWHERE)
                   ? error_set(error, "%.*s does not go with %s", (int)length, word, command)
                   : error_set(error, "unknown option '%s'", word);
    }
    void *field = (char *)options + flag->offset;
    if (!flag->value) {
        if (flag->choices) { // a switch for the second of two
            *(int *)field = 1;
        } else {
            *(bool *)field = true;
        }
        return !word[length] || error_set(error, "%s takes no value", flag->name);
    }
    const char *text = word[length] ? word + length + 1 : argv[(*next)++];
    if (!text) {
        return error_set(error, "%s needs a value (%s)", flag->name, flag->value);
    }
    Error expected;
    return flag->read(flag, text, field, &expected) ||
           error_set(error, "%s takes %s, not '%s'", flag->name, expected.message, text);
}

static bool has_ending(const char *path, const char *const *endings, int count) {
    const char *dot = strrchr(path, '.');
    return dot && text_find(dot, endings, count) >= 0;
}

static bool check_outs(const Options *options, Error *error) {
    static const char *const endings[] = {".png", ".json", ".csv"};
    if (options->verb == VERB_SCREENSHOT && options->out_count != 1) {
        return error_set(error, "screenshot needs one --out FILE.png");
    }
    int allowed = options->verb == VERB_SCREENSHOT ? 1 : COUNT_OF(endings);
    for (int i = 0; i < options->out_count; i++) {
        if (!has_ending(options->outs[i], endings, allowed)) {
            char list[32];
            text_list(list, sizeof list, endings, allowed);
            return error_set(error, "--out takes a name that ends in %s, not '%s'", list, options->outs[i]);
        }
    }
    return true;
}

static bool check_address(const char *address, Error *error) {
    char host[256];
    int port;
    return address ? address_split(address, host, sizeof host, &port, error)
                   : error_set(error, "join needs an address: HOST[:PORT]");
}

static bool check_mode(const Options *options, int mode, Error *error) {
    if (options->car_model != OPTION_UNSET &&
        match_next_model(modes[mode], options->car_model, 0) != options->car_model) {
        return error_set(error, "the %s cannot enter %s; try --car %s", car_model_names[options->car_model],
                         mode_names[mode],
                         car_model_names[match_next_model(modes[mode], options->car_model, 0)]);
    }
    if (modes[mode]->endless && options->seconds == 0 &&
        (options->verb == VERB_SIMULATE || options->verb == VERB_SERVER)) {
        return error_set(error, "%s never ends by itself, so %s needs --seconds", mode_names[mode],
                         verb_names[options->verb]);
    }
    return true;
}

static bool check_together(const Options *options, Error *error) {
    if (options->has_seed && options->track_path) {
        return error_set(error, "give --seed or --track, not both");
    }
    if (options->file && (options->has_seed || options->track_path)) {
        return error_set(error, "give a file or %s, not both", options->has_seed ? "--seed" : "--track");
    }
    if (options->verb == VERB_REPLAY && !options->file) {
        return error_set(error, "replay needs a file");
    }
    if (options->verb == VERB_PLAY && options->bots + options->players > MAX_SEATS) {
        return error_set(error, "there are %d seats, so --bots can be at most %d beside you", MAX_SEATS,
                         MAX_SEATS - options->players);
    }
    if (options->headless && options->players > 1) {
        return error_set(error, "--players share a window, so it does not go with --headless");
    }
    if ((PICTURES & (1U << options->verb)) && options->bots > 0 && options->bots < options->players) {
        return error_set(error, "--players %d needs at least as many bots to follow", options->players);
    }
    if (((ONLY(SIMULATE) | PICTURES) & (1U << options->verb)) && options->bots == 0) {
        return error_set(error, "%s needs at least one bot", verb_names[options->verb]);
    }
    if (options->turn_count > 1 && options->cup != CUP_NONE) {
        return error_set(error, "a cup has its own modes, so give --cup or a list of modes, not both");
    }
    for (int turn = 0; turn < max_int(options->turn_count, 1); turn++) {
        if (!check_mode(options, turn > 0 ? options->turns[turn] : options->mode, error)) {
            return false;
        }
    }
    return options->verb == VERB_JOIN ? check_address(options->address, error) : check_outs(options, error);
}

bool options_parse(Options *options, int argc, char **argv, Error *error) {
    *options = (Options){
        .theme = OPTION_UNSET,
        .weather = OPTION_UNSET,
        .bots = OPTION_UNSET,
        .skill = OPTION_UNSET,
        .laps = OPTION_UNSET,
        .car_model = OPTION_UNSET,
        .width = OPTION_UNSET,
        .height = OPTION_UNSET,
        .preset = OPTION_UNSET,
        .render_scale = OPTION_UNSET,
        .camera = OPTION_UNSET,
        .players = 1,
        .port = DEFAULT_PORT,
        .at_s = 10,
        .frames = 100,
    };
    int next = 1;
    while (next < argc) {
        const char *word = argv[next];
        if (word[0] == '-') {
            if (!parse_flag(options, argv, &next, error)) {
                return false;
            }
        } else if (options->verb == VERB_MENU) {
            int verb = text_find(word, verb_names, VERB_COUNT);
            if (verb <= VERB_MENU) {
                return error_set(error, "unknown command '%s'", word);
            }
            options->verb = verb;
            next++;
        } else if (options->verb == VERB_JOIN && !options->address) {
            options->address = argv[next++];
        } else if ((FILES & (1U << options->verb)) && !options->file) {
            options->file = argv[next++];
        } else {
            return error_set(error, "unexpected '%s'", word);
        }
    }
    if (!options->help && !options->version && !check_together(options, error)) {
        return false;
    }
    if (options->verb == VERB_EDIT && options->track_path) { // which need not be drivable yet
        options->file = options->track_path;
        options->track_path = NULL;
    }
    return true;
}

void options_print_help(Verb verb) {
    printf("Usage: nightshift %s%s [OPTION]...\n\n", verb == VERB_MENU ? "[COMMAND]" : verb_names[verb],
           verb_operands[verb] ? verb_operands[verb] : "");
    for (int i = 0; i < VERB_COUNT; i++) {
        if (verb == VERB_MENU || (int)verb == i) {
            printf("  %-20s%s\n", i == VERB_MENU ? "(no command)" : verb_names[i], verb_summaries[i]);
        }
    }
    puts(verb == VERB_MENU ? "\nOptions (for a command's own, run nightshift COMMAND --help):"
                           : "\nOptions:");
    for (const Flag *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
        if (flag->verbs & (1U << verb)) {
            char usage[32];
            char choices[200];
            snprintf(usage, sizeof usage, "%s %s", flag->name, flag->value ? flag->value : "");
            text_list(choices, sizeof choices, flag->choices, flag->choice_count);
            printf("  %-20s%s%s%s\n", usage, flag->help, choices[0] ? ": " : "", choices);
        }
    }
}
