// Records and ghosts from the player's side, on a small ring.
#include "app/timekeeper.h"

#include "app/daily.h"
#include "app/ghost_file.h"
#include "app/screens/records.h"
#include "app/screens/round.h"
#include "level/ring.h"
#include "level/track_file.h"
#include "level/track_library.h"
#include "modes/modes.h"
#include "support/disk.h"
#include "support/island.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

enum { VERSION_AT = 8 }; // in a replay's file

static const BoardKey dry_lap = {"time-trial", "dry", "vixen", 0, .by_score = false};
static Track ring;
static Options options;
static Error error;

static App *launch_at_the_ring(void) {
    ring_track(&ring, 60, 0);
    ring.theme = THEME_DESERT;
    ring.laps = 2;
    char path[PATH_SIZE];
    assert_true(track_library_path("ring.json", path, &error) && track_save(path, &ring, &error));
    options = visitor_options(VERB_MENU);
    options.preset = PRESET_LOW;
    App *app = visitor_launch(&options);
    assert_ptr_equal(visitor_drops(app, path), &chooser_screen);
    assert_string_equal(app->course.track.name, "Ring");
    return app;
}

// The round is loaded with a bot at the wheel, and unless `owned_up` the game then takes it for the player.
static void load_with_a_bot(App *app, bool owned_up) {
    options.autopilot = true;
    app_go(app, &loading_screen);
    hands_type("x"); // any event settles the screen before the round can load
    visitor_waits(app, 0);
    options.autopilot = owned_up;
    visitor_finish_loading(app);
}

static int32_t drive_until_timed(App *app) {
    for (int second = 0; second < 90 && timekeeper_verdict(app->timekeepers[0])->time_ms == 0; second++) {
        visitor_waits(app, 1);
    }
    assert_true(timekeeper_verdict(app->timekeepers[0])->time_ms > 0);
    return timekeeper_verdict(app->timekeepers[0])->time_ms;
}

static int count_boards(void) {
    Ledger ledger = {0};
    assert_true(ledger_open(&ledger, track_fingerprint(&ring), &error));
    int count = ledger.records.board_count;
    ledger_close(&ledger);
    return count;
}

static void check_what_befalls_a_ghosts_file(const char *path) {
    Ghost *ghost, *found;
    assert_true(ghost_file_load(&ring, &dry_lap, &ghost, &error) && ghost);
    const char *damaged = "not a ghost";
    disk_write(path, damaged);
    assert_false(ghost_file_offer(&ring, &dry_lap, ghost, &error));
    disk_assert_set_aside(path, damaged);

    Arena arena = {0};
    FileBytes good = disk_read(path, &arena);
    char elsewhere[PATH_SIZE];
    ring.points[1].width_m++;
    assert_true(records_ghost_path(track_fingerprint(&ring), &dry_lap, elsewhere, &error));
    disk_copy(path, elsewhere);
    assert_true(!ghost_file_load(&ring, &dry_lap, &found, &error) && !found);
    assert_non_null(strstr(error.message, "another track"));
    ring.points[1].width_m--;

    disk_set_full(true);
    bool saved = replay_save(path, ghost_replay(ghost), &error);
    disk_set_full(false);
    assert_false(saved);
    assert_memory_equal(disk_read(path, &arena).data, good.data, good.size);

    good.data[VERSION_AT]++;
    assert_true(file_save(path, good.data, good.size, &error));
    assert_false(ghost_file_offer(&ring, &dry_lap, ghost, &error));
    assert_non_null(strstr(error.message, "newer"));
    assert_memory_equal(disk_read(path, &arena).data, good.data, good.size);
    arena_free(&arena);
    ghost_free(ghost);
}

TEST(a_best_lap_outlasts_a_restart_and_quitting_and_can_be_shared) {
    setenv("LC_ALL", "de_DE.UTF-8", 1);
    App *app = launch_at_the_ring();
    visitor_clicks(app, "Mode");
    load_with_a_bot(app, false);
    assert_null(app->race.panes[0].ghosts[GHOST_OWN]);
    int32_t lap_ms = drive_until_timed(app);
    assert_int_equal(ghost_time_ms(app->race.panes[0].ghosts[GHOST_OWN]), lap_ms);
    assert_true(app->race.panes[0].hud.medals.ms[MEDAL_GOLD] > 0);
    hands_tap(SDL_SCANCODE_BACKSPACE);
    assert_ptr_equal(visitor_waits(app, 0), &countdown_screen);
    assert_between(game_time_s(app->race.game), -1.5, -1);
    visitor_leave(app);

    app = visitor_launch(&options);
    assert_ptr_equal(visitor_clicks(app, "High scores"), &records_screen);
    hands_tap(SDL_SCANCODE_PAGEDOWN);
    visitor_waits(app, 0);
    visitor_clicks(app, "Watch ghost");
    assert_non_null(app->cinema);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(visitor_waits(app, 0), &records_screen);
    app_draw(app, 1);
    assert_ptr_equal(visitor_clicks(app, "Race here"), &chooser_screen);
    assert_true(modes[app->course.mode]->against_the_clock);
    assert_int_equal(app->course.fingerprint, track_fingerprint(&ring));

    char path[PATH_SIZE];
    assert_true(records_ghost_path(track_fingerprint(&ring), &dry_lap, path, &error));
    course_roll(&app->course);
    app->course.mode = 0;
    app->weather = WEATHER_FOG;
    round_race_ghost(app, ghost_load(path, &error));
    visitor_waits(app, 0);
    visitor_finish_loading(app);
    assert_int_equal(game_world(app->race.game)->setup.weather, WEATHER_DRY);
    assert_int_equal(ghost_time_ms(app->race.panes[0].ghosts[GHOST_OWN]), lap_ms);
    assert_true(
        ghost_runs_on(app->race.panes[0].ghosts[GHOST_FRIEND], &game_world(app->race.game)->level->track));
    visitor_drops(app, path);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(visitor_waits(app, 0), &pause_screen);
    visitor_leave(app);
    check_what_befalls_a_ghosts_file(path);
    unsetenv("LC_ALL");
}

TEST(a_race_is_filed_by_its_laps_but_not_from_the_autopilot_or_a_test_drive) {
    App *app = launch_at_the_ring();
    app->preferences.values[PREFER_BOTS] = 0;
    visitor_clicks_at(app, "Laps", 0.5f);
    load_with_a_bot(app, true);
    drive_until_timed(app);
    ring.laps = 1;
    round_test_drive(app, &ring, &settings_screen);
    load_with_a_bot(app, false);
    for (int second = 0; second < 90 && visitor_waits(app, 1) != &settings_screen; second++) {
        assert_non_null(app->tested_by);
    }
    assert_true(!app->tested_by && !app->race.game);
    assert_int_equal(count_boards(), 0);

    load_with_a_bot(app, false);
    drive_until_timed(app);
    assert_ptr_equal(visitor_waits(app, 3), &results_screen);
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_UP}});
    hands_click(0, 0);
    visitor_waits(app, 0);
    assert_int_equal(app->ui.focus, ui_find(&app->ui, "Race again")); // the throttle was still held
    timekeeper_settle(app->timekeepers[0]);
    const Placing *placing = &timekeeper_verdict(app->timekeepers[0])->placing;
    assert_true(placing->rank == 1 && placing->board.key.laps == 1 && count_boards() == 1);
    visitor_clicks(app, "Watch replay");
    assert_non_null(app->cinema);
    hands_tap(SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(visitor_waits(app, 0), &results_screen);
    visitor_leave(app);
}

TEST(places_are_starred_picked_dropped_and_dealt_by_the_date) {
    App *app = launch_at_the_ring();
    hands_type("77");
    visitor_clicks(app, "Star");
    visitor_clicks(app, "Track");
    hands_tap(SDL_SCANCODE_END);
    visitor_clicks(app, "Choose");
    assert_true(app->course.from_file && app->course.fingerprint == track_fingerprint(&ring));
    visitor_clicks(app, "Roll");
    visitor_clicks(app, "Track");
    hands_tap(SDL_SCANCODE_PAGEDOWN);
    visitor_clicks(app, "Choose");
    assert_true(!app->course.from_file && app->course.built_seed == 77);

    assert_ptr_equal(visitor_drops(app, "/holiday %s.png"), &chooser_screen);
    assert_non_null(strstr(app->toast.words.message, "holiday %s.png is not a track"));
    visitor_drops(app, "/missing.ghost");
    assert_true(app->toast.alert && !app->cinema);

    visitor_clicks(app, "Back");
    assert_ptr_equal(visitor_clicks(app, "Seed of the day"), &loading_screen);
    assert_between(app->course.seed, 20000101, daily_of(date_today()).seed);
    assert_true(modes[app->course.mode]->against_the_clock);
    visitor_leave(app);

    options.verb = VERB_REPLAY;
    options.file = "/missing.replay";
    assert_null(app_open(&options, &error));
    assert_non_null(strstr(error.message, "/missing.replay"));
}

int main(void) {
    island_enter();
    const struct CMUnitTest tests[] = {
        AT_HOME(a_best_lap_outlasts_a_restart_and_quitting_and_can_be_shared),
        AT_HOME(a_race_is_filed_by_its_laps_but_not_from_the_autopilot_or_a_test_drive),
        AT_HOME(places_are_starred_picked_dropped_and_dealt_by_the_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
