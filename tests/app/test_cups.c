// A championship, through the game's own screens.
#include "app/screens/cups.h"

#include "app/cup_tour.h"
#include "app/screens/records.h"
#include "support/disk.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

static Options options;

static App *launch(void) {
    options = visitor_options(VERB_MENU);
    options.seconds = 0.5f;
    return visitor_launch(&options);
}

static App *launch_with_the_sample(void) {
    char path[PATH_SIZE];
    assert_true(file_player_path(FOLDER_DATA, "cups.json", path, &(Error){0}));
    disk_copy(FIXTURES "/cups-1.json", path);
    return launch();
}

static const Screen *tap(App *app, SDL_Scancode key) {
    hands_click(0, 0); // lays the screen out, as a frame would
    hands_tap(key);
    return visitor_waits(app, 0);
}

static const Screen *press(App *app, SDL_Joystick *pad, SDL_GameControllerButton button) {
    hands_click(0, 0);
    hands_press(pad, button);
    return visitor_waits(app, 0);
}

static void run_to_the_results(App *app) {
    visitor_finish_loading(app);
    for (int frame = 0; visitor_waits(app, 0.1) != &results_screen; frame++) {
        assert_in_range(frame, 0, 200);
    }
}

// Or -1, if the first cup is not under way.
static int events_on_disk(void) {
    static SavedCups cups;
    assert_true(cups_load(&cups, &(Error){0}));
    const SavedRun *run = cups_find_run(&cups, cup_names[CUP_FIRST], 1);
    return run ? run->events_run : -1;
}

TEST(a_saved_cup_is_finished_with_the_keyboard_and_leaves_its_trophy) {
    App *app = launch_with_the_sample();
    tap(app, SDL_SCANCODE_RIGHT);
    assert_ptr_equal(tap(app, SDL_SCANCODE_RETURN), &cups_screen);
    assert_ptr_equal(tap(app, SDL_SCANCODE_RETURN), &cup_standings_screen);
    tap(app, SDL_SCANCODE_RETURN);
    run_to_the_results(app);
    const Setup *setup = &game_world(app->race.game)->setup;
    assert_true(setup->skill == SKILL_HARD && setup->seat_count == 8);
    assert_string_equal(setup->seats[7].name, "Rigel");
    assert_int_equal(events_on_disk(), CUP_EVENTS);
    assert_ptr_equal(tap(app, SDL_SCANCODE_BACKSPACE), &results_screen);
    assert_ptr_equal(tap(app, SDL_SCANCODE_RETURN), &cup_standings_screen);
    assert_ptr_equal(tap(app, SDL_SCANCODE_RETURN), &cup_ceremony_screen);
    assert_ptr_equal(tap(app, SDL_SCANCODE_RETURN), &cups_screen);
    assert_int_equal(tour_trophy(app, CUP_FIRST, SKILL_HARD), MEDAL_GOLD); // three wins were enough
    assert_int_equal(events_on_disk(), -1);
    visitor_leave(app);
}

TEST(retrying_and_abandoning_ask_first_and_quitting_loses_one_event) {
    App *app = launch_with_the_sample();
    visitor_clicks(app, "Championship");
    visitor_clicks(app, "Continue");
    visitor_clicks(app, "Retry last");
    visitor_clicks(app, "Keep the result");
    assert_int_equal(events_on_disk(), 3);
    visitor_clicks(app, "Retry last");
    assert_ptr_equal(visitor_clicks(app, "Retry"), &loading_screen);
    visitor_leave(app);

    app = launch();
    visitor_clicks(app, "Championship");
    visitor_clicks(app, "Continue");
    CupTable table = tour_table(&app->tour->local);
    assert_true(table.events == 2 && table.rows[0].points == 50);
    visitor_clicks(app, "Abandon");
    visitor_clicks(app, "Keep going");
    assert_int_equal(events_on_disk(), 2);
    visitor_clicks(app, "Abandon");
    assert_ptr_equal(visitor_clicks(app, "Abandon"), &cups_screen);
    assert_int_equal(events_on_disk(), -1);
    assert_int_equal(tour_trophy(app, CUP_FIRST, SKILL_HARD), MEDAL_NONE);
    assert_int_equal(tour_trophy(app, CUP_FIRST, SKILL_NORMAL), MEDAL_SILVER);
    visitor_clicks(app, "Back");
    assert_ptr_equal(visitor_clicks(app, "High scores"), &records_screen);
    visitor_leave(app);
}

TEST(a_pad_chooses_a_cup_and_its_skill) {
    App *app = launch();
    SDL_Joystick *pad = hands_plug_pad();
    visitor_waits(app, 0);
    press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_ptr_equal(press(app, pad, SDL_CONTROLLER_BUTTON_A), &cups_screen);
    press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(app, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_ptr_equal(press(app, pad, SDL_CONTROLLER_BUTTON_A), &cup_standings_screen);
    assert_int_equal(app->tour->local.run.cup, CUP_FIRST + 1);
    assert_int_equal(app->tour->local.run.skill, SKILL_HARD);
    assert_ptr_equal(press(app, pad, SDL_CONTROLLER_BUTTON_B), &cups_screen);
    assert_ptr_equal(press(app, pad, SDL_CONTROLLER_BUTTON_B), &menu_screen);
    hands_unplug_pad(pad);
    visitor_leave(app);
}

TEST(two_people_have_a_cup_of_their_own) {
    App *app = launch_with_the_sample();
    visitor_clicks(app, "Championship");
    devices_seat(input_devices(app->input), 2);
    visitor_clicks(app, "Enter the cup");
    visitor_clicks(app, "Drive event 1");
    run_to_the_results(app);
    assert_ptr_equal(visitor_clicks(app, "Cup standings"), &cup_standings_screen);
    tour_read_saved(app);
    LocalCup saved;
    assert_true(tour_find(app, CUP_FIRST, &saved));
    assert_true(saved.people_count == 2 && saved.run.events_run == 1 &&
                saved.run.rival_count == CUP_USUAL_RIVALS);
    assert_int_not_equal(saved.people[0].places.in[0], saved.people[1].places.in[0]);
    assert_int_equal(events_on_disk(), 3);
    visitor_leave(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_HOME(a_saved_cup_is_finished_with_the_keyboard_and_leaves_its_trophy),
        AT_HOME(retrying_and_abandoning_ask_first_and_quitting_loses_one_event),
        AT_HOME(two_people_have_a_cup_of_their_own),
        AT_HOME(a_pad_chooses_a_cup_and_its_skill),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
