// Taxi and tag from the player's side of the menus.
#include "app/screens/chooser.h"
#include "app/screens/glance.h"
#include "app/screens/records.h"
#include "level/track_file.h"
#include "modes/modes.h"
#include "support/home.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

enum { SHIFT_S = 60 };

TEST(the_earnings_of_a_shift_head_the_high_scores) {
    Options options = visitor_options(VERB_MENU);
    options.preset = PRESET_LOW;
    options.bots = 0;
    while (modes[options.mode] != &taxi_mode) {
        options.mode++;
    }
    App *app = visitor_launch(&options);
    app->limit_ticks = SHIFT_S * TICK_HZ;
    // It is loaded with a bot at the wheel, which the game then takes for the player.
    options.autopilot = true;
    app_go(app, &loading_screen);
    hands_type("x"); // any event settles the screen before the round can load
    visitor_waits(app, 0);
    options.autopilot = false;
    visitor_finish_loading(app);
    for (int second = 0; second < 10 * SHIFT_S && app->screen != &results_screen; second++) {
        visitor_waits(app, 1);
    }
    assert_ptr_equal(app->screen, &results_screen);
    const World *world = game_world(app->race.game);
    int earned = world->setup.mode->hud(world, game_seat(app->race.game)).score;
    assert_true(earned > 0);
    visitor_leave(app);

    app = visitor_launch(&options);
    Ledger ledger = {0};
    assert_true(ledger_open(&ledger, app->course.fingerprint, &(Error){0}));
    Feats scores = glance_gather(app, &ledger.records, 1).scores;
    assert_int_equal(scores.count, 1);
    assert_int_equal(scores.feats[0].board->records[0].value, earned);
    ledger_close(&ledger);
    assert_ptr_equal(visitor_clicks(app, "High scores"), &records_screen);
    hands_tap(SDL_SCANCODE_PAGEDOWN);
    assert_ptr_equal(visitor_clicks(app, "Race here"), &chooser_screen);
    assert_int_equal(chooser_seconds(app), SHIFT_S);
    visitor_leave(app);
}

TEST(the_menu_has_a_race_behind_it_after_an_arena) {
    Options options = visitor_options(VERB_MENU);
    options.preset = PRESET_LOW;
    App *app = visitor_launch(&options);
    while (!modes[app->course.mode]->needs_court) {
        app->course.mode++;
    }
    stage_clear(&app->backdrop);
    assert_ptr_equal(visitor_waits(app, 0), &menu_screen);
    game_wait(app->backdrop.game);
    assert_null(game_world(app->backdrop.game)->level->court);
    visitor_leave(app);
}

TEST(no_choice_for_one_game_spoils_another) {
    Options options = visitor_options(VERB_MENU);
    options.preset = PRESET_LOW;
    App *app = visitor_launch(&options);
    visitor_clicks(app, tag_mode.title);
    visitor_clicks(app, "Length");
    assert_true(chooser_seconds(app) > 0);
    visitor_clicks(app, "Back");
    visitor_clicks(app, taxi_mode.title);
    assert_int_equal(chooser_seconds(app), 0);

    visitor_clicks(app, "City");
    visitor_clicks(app, "Choose"); // a circuit
    assert_true(app->toast.alert && !app->course.from_file);
    visitor_clicks(app, "Back");

    char path[PATH_SIZE];
    Track track;
    track_generate(&track, 2, THEME_NIGHT);
    assert_true(file_player_path(FOLDER_DATA, "circuit.json", path, &(Error){0}) &&
                track_save(path, &track, &(Error){0}));
    assert_ptr_equal(visitor_drops(app, path), &chooser_screen);
    assert_true(app->course.from_file && modes[app->course.mode] == &race_mode);

    visitor_clicks(app, "Back");
    app->twists.choices[TWIST_PURSUIT] = 1;
    assert_ptr_equal(visitor_clicks(app, "Seed of the day"), &loading_screen);
    assert_int_equal(app->twists.choices[TWIST_PURSUIT], 0);
    visitor_leave(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {AT_HOME(the_earnings_of_a_shift_head_the_high_scores),
                                       AT_HOME(no_choice_for_one_game_spoils_another),
                                       AT_HOME(the_menu_has_a_race_behind_it_after_an_arena)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
