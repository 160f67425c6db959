#include "app/screens/drop.h"

#include "app/screens/chooser.h"
#include "app/screens/cinema.h"
#include "app/screens/records.h"
#include "app/screens/round.h"
#include "level/track_file.h"
#include "modes/modes.h"

#include <string.h>
#include <strings.h>

static bool is_recording(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (strcasecmp(ending, REPLAY_ENDING) == 0 || strcasecmp(ending, GHOST_ENDING) == 0);
}

// A solo round waits, paused, for the viewer to close.
static const Screen *screen_to_return_to(const App *app) {
    const Screen *screen = app->screen;
    if (app->cinema || screen == &results_screen || screen == &chooser_screen || screen == &records_screen ||
        screen == &replays_screen) {
        return screen;
    }
    if (!app->race.started) {
        return &menu_screen;
    }
    return game_world(app->race.game)->state.over ? &results_screen : &pause_screen;
}

// The chosen one, if it can be played there, and otherwise the next that can.
static int mode_for(const Track *track, int chosen) {
    while (!mode_fits(modes[chosen], track)) {
        chosen = (chosen + 1) % MODE_COUNT;
    }
    return chosen;
}

static bool open_track(App *app, const char *path, Error *error) {
    Arena arena = {0};
    Track *track = ARENA_NEW(&arena, Track);
    bool loaded = track_load(path, track, error);
    if (loaded && app->party.host) {
        party_choose_track(&app->party, track);
        app_notify(app, "The next round is on %s.", track->name);
    } else if (loaded) {
        chooser_set_mode(app, mode_for(track, app->course.mode));
        app->course.track = *track;
        course_adopt(&app->course);
        app->next_panel = NULL;
        app_go(app, &chooser_screen);
    }
    arena_free(&arena);
    return loaded;
}

static bool open_file(App *app, const char *path, Error *error) {
    const char *name = file_name_of(path);
    bool is_track = track_is_file_name(path);
    if (!is_track && !is_recording(path)) {
        return error_set(
            error,
            "%s is not a track (.json, .csv or .geojson), an arena (.nsm), a replay (%s) or a ghost (%s)",
            name, REPLAY_ENDING, GHOST_ENDING);
    }
    if (app->workshop) {
        return error_set(error, "%s was not opened: %s the editor first", name,
                         app->screen->guards_work ? "leave" : "go back to");
    }
    if (app->party.guest && !(is_track && app->party.host && app->screen == &lobby_screen)) {
        return error_set(error, "%s was not opened: leave the network game first", name);
    }
    return is_track ? open_track(app, path, error)
                    : cinema_open_file(app, path, screen_to_return_to(app), error);
}

void drop_open(App *app, const char *path) {
    Error error;
    if (!open_file(app, path, &error)) {
        app_complain(app, &error);
    }
}

bool drop_check_argument(const Options *options, Error *error) {
    if (options->verb == VERB_REPLAY) {
        Replay *replay = replay_load(options->file, error);
        bool loaded = replay != NULL;
        replay_free(replay);
        return loaded;
    }
    Arena arena = {0};
    bool readable = !options->file || track_read(options->file, ARENA_NEW(&arena, Track), error);
    arena_free(&arena);
    return readable;
}
