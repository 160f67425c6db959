// Works the editor with a mouse, a keyboard and a pad.
#include "app/screens/editor/editor.h"

#include "app/screens/editor/workshop.h"
#include "support/home.h"
#include "support/island.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

enum { WIDTH = 320, HEIGHT = 180, UNITS_PER_PX = 4 };

static App *launch_on(Options *options, char *path) {
    char name[] = "nightshift", verb[] = "edit", flag[] = "--track";
    Error error;
    assert_true(options_parse(options, path ? 4 : 2, (char *[]){name, verb, flag, path, NULL}, &error));
    options->width = WIDTH;
    options->height = HEIGHT;
    App *app = visitor_launch(options);
    assert_ptr_equal(app->screen, &editor_screen);
    return app;
}

static App *launch(Options *options) {
    return launch_on(options, NULL);
}

static void mouse(Uint32 type, int x, int y) {
    SDL_Event event = {.button = {.type = type, .button = SDL_BUTTON_LEFT}};
    if (type == SDL_MOUSEMOTION) {
        event.motion = (SDL_MouseMotionEvent){type, .x = x / UNITS_PER_PX, .y = y / UNITS_PER_PX, .xrel = 1};
    } else {
        event.button.x = x / UNITS_PER_PX;
        event.button.y = y / UNITS_PER_PX;
    }
    SDL_PushEvent(&event);
}

static void click(int x, int y) {
    mouse(SDL_MOUSEBUTTONDOWN, x, y);
    mouse(SDL_MOUSEBUTTONUP, x, y);
}

static void shortcut(App *app, char key, SDL_Keymod modifiers) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {.sym = key, .mod = modifiers}}});
    app_update(app, 0);
}

static void choose(App *app, const char *label) {
    shortcut(app, '`', 0); // which only lays the screen out
    int index = ui_find(&app->ui, label);
    assert_true(index >= 0);
    vec2s at = rect_centre(app->ui.rects[index]);
    click((int)at.x, (int)at.y);
    app_update(app, 0);
}

static void draw_loop(App *app) {
    const int clicks[][2] = {{400, 380}, {560, 380}, {560, 260}, {400, 260}, {400, 380}};
    for (int i = 0; i < COUNT_OF(clicks); i++) {
        click(clicks[i][0], clicks[i][1]);
    }
    app_update(app, 0);
    assert_true(workshop_track(app->workshop)->closed);
    assert_int_equal(workshop_track(app->workshop)->point_count, 4);
}

static void close_window(App *app) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    app_update(app, 0);
}

TEST(a_drag_can_be_undone_after_a_test_drive_that_closing_the_window_ended) {
    Options options;
    App *app = launch(&options);
    draw_loop(app);
    const Track *track = workshop_track(app->workshop);
    uint64_t drawn = track_fingerprint(track);
    mouse(SDL_MOUSEBUTTONDOWN, 560, 260);
    mouse(SDL_MOUSEMOTION, 580, 250);
    mouse(SDL_MOUSEMOTION, 600, 240);
    mouse(SDL_MOUSEBUTTONUP, 600, 240);
    shortcut(app, 't', 0);
    assert_int_not_equal(track_fingerprint(track), drawn);
    assert_ptr_equal(app->screen, &loading_screen);
    close_window(app);
    assert_false(app->quitting);
    assert_int_equal(app->workshop->question, QUESTION_UNSAVED);
    choose(app, "Cancel");
    shortcut(app, 'z', KMOD_CTRL);
    assert_int_equal(track_fingerprint(track), drawn);
    visitor_leave(app);
}

TEST(unsaved_work_is_offered_until_it_is_given_up) {
    Options options;
    App *app = launch(&options);
    click(400, 300);
    app_update(app, 1);
    assert_true(file_exists(app->workshop->recovery.path)); // for a process that is killed
    uint64_t drawn = track_fingerprint(workshop_track(app->workshop));
    visitor_leave(app);

    app = launch(&options);
    app_update(app, 1);
    visitor_leave(app); // without an answer
    app = launch(&options);
    choose(app, "Recover");
    assert_int_equal(track_fingerprint(workshop_track(app->workshop)), drawn);
    close_window(app);
    choose(app, "Discard");
    assert_true(app->quitting);
    visitor_leave(app);

    app = launch(&options);
    assert_int_equal(app->workshop->question, QUESTION_NONE);
    visitor_leave(app);
}

TEST(saving_asks_before_it_replaces_a_file_and_leaving_before_it_drops_changes) {
    Options options;
    App *app = launch(&options);
    click(400, 300);
    shortcut(app, 's', KMOD_CTRL);
    choose(app, "Save");
    assert_string_equal(file_name_of(app->workshop->project.home), "new-track.json");
    choose(app, "Save as");
    assert_string_equal(app->workshop->typed_name, "New track 2");
    hands_tap(SDL_SCANCODE_BACKSPACE);
    choose(app, "Save");
    assert_int_equal(app->workshop->question, QUESTION_OVERWRITE);
    choose(app, "Replace");
    choose(app, "Laps");
    choose(app, "Leave");
    assert_int_equal(app->workshop->question, QUESTION_UNSAVED);
    choose(app, "Save");
    assert_null(app->workshop);
    assert_ptr_equal(app->screen, &menu_screen);
    visitor_leave(app);
}

TEST(a_pad_alone_adds_moves_widens_and_deletes_a_point) {
    Options options;
    App *app = launch(&options);
    SDL_Joystick *pad = hands_plug_pad();
    app_update(app, 0);
    const Track *track = workshop_track(app->workshop);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    hands_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    for (int i = 0; i < 5; i++) {
        app_update(app, 0.1);
    }
    hands_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    const SDL_GameControllerButton buttons[] = {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_Y,
                                                SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                                SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        hands_press(pad, buttons[i]);
        app_update(app, 0);
    }
    assert_int_equal(track->point_count, 1);
    assert_between(track->points[0].position.x, 50, 400);
    assert_near(track->points[0].width_m, 14, 0);
    hands_press(pad, SDL_CONTROLLER_BUTTON_X);
    app_update(app, 0);
    assert_int_equal(track->point_count, 0);
    hands_unplug_pad(pad);
    visitor_leave(app);
}

static void write_file(const char *name, const char *text, char path[PATH_SIZE]) {
    Error error;
    assert_true(file_player_path(FOLDER_DATA, name, path, &error));
    assert_true(file_save(path, text, strlen(text), &error));
}

TEST(files_open_from_the_command_line_a_drop_and_a_typed_path) {
    char sketch[PATH_SIZE], ring[PATH_SIZE];
    write_file("sketch.json", "{\"version\": 1, \"closed\": false, \"points\": [{\"position\": [0, 0]}]}",
               sketch);
    write_file("ring.csv", "x,y,width\n0,0,2\n200,0,2\n300,100,2\n200,200,2\n0,200,2\n-100,100,2\n0,0,2\n",
               ring);
    Options options;
    App *app = launch_on(&options, sketch);
    const Track *track = workshop_track(app->workshop);
    assert_int_equal(track->point_count, 1);

    click(300, 300);
    visitor_drops(app, sketch);
    choose(app, "Save");
    assert_int_equal(track->point_count, 2);

    visitor_drops(app, FIXTURES "/race-v1.replay");
    assert_non_null(strstr(app->toast.words.message, "leave the editor first"));

    *strrchr(ring, '/') = '\0';
    setenv("HOME", ring, 1);
    choose(app, "Open");
    choose(app, "File");
    hands_type("~/ring.csv");
    hands_tap(SDL_SCANCODE_RETURN);
    app_update(app, 0);
    assert_string_equal(track->name, "ring");
    assert_non_null(strstr(app->toast.words.message, "ring.csv: the width"));
    visitor_leave(app);
}

static void drag_a_handle(App *app) {
    Workshop *workshop = app->workshop;
    Part handle = {PART_HANDLE_OUT, 3};
    workshop->project.selection = (Part){PART_POINT, handle.index};
    vec3s before = draft_position(&workshop->project.draft, handle);
    workshop->chart.centre = v3_xy(before);
    workshop->chart.scale = 8;
    vec2s at = rect_centre(workshop->chart.rect);
    mouse(SDL_MOUSEBUTTONDOWN, (int)at.x, (int)at.y);
    mouse(SDL_MOUSEMOTION, (int)at.x + 16, (int)at.y);
    mouse(SDL_MOUSEBUTTONUP, (int)at.x + 16, (int)at.y);
    app_update(app, 0);
    assert_near(draft_position(&workshop->project.draft, handle).x, before.x + 2, 0.1);
}

TEST(a_seed_s_circuit_is_reshaped_and_its_stage_is_driven) {
    Options options;
    App *app = launch(&options);
    app->workshop->typed_seed = 7;
    choose(app, "New");
    choose(app, "Its circuit");
    assert_true(workshop_track(app->workshop)->closed);
    drag_a_handle(app);
    choose(app, "New");
    choose(app, "Its rally stage");
    choose(app, "Discard");
    assert_false(workshop_track(app->workshop)->closed);
    shortcut(app, 't', 0);
    game_wait(app->race.game);
    app_update(app, 0);
    assert_ptr_equal(app->screen, &countdown_screen);
    hands_tap(SDL_SCANCODE_ESCAPE);
    app_update(app, 0);
    assert_ptr_equal(app->screen, &editor_screen);
    visitor_leave(app);
}

TEST(two_editors_keep_their_unsaved_work_apart) {
    Options options;
    Error error;
    RecoverySlot other;
    Draft *draft = test_malloc(sizeof *draft);
    draft_blank(draft, 1);
    assert_true(recovery_claim(&other, &error) && recovery_save(other.path, draft, "", &error));
    test_free(draft);
    App *app = launch(&options);
    assert_int_equal(app->workshop->question, QUESTION_NONE);
    click(400, 300);
    app_update(app, 1);
    visitor_leave(app);

    assert_true(file_exists(other.path) && file_remove(other.path, &error));
    recovery_release(&other);
    app = launch(&options);
    choose(app, "Recover");
    assert_int_equal(workshop_track(app->workshop)->point_count, 1);
    visitor_leave(app);
}

int main(void) {
    island_enter(); // one of these ends in the main menu
    const struct CMUnitTest tests[] = {
        AT_HOME(a_drag_can_be_undone_after_a_test_drive_that_closing_the_window_ended),
        AT_HOME(unsaved_work_is_offered_until_it_is_given_up),
        AT_HOME(saving_asks_before_it_replaces_a_file_and_leaving_before_it_drops_changes),
        AT_HOME(a_pad_alone_adds_moves_widens_and_deletes_a_point),
        AT_HOME(files_open_from_the_command_line_a_drop_and_a_typed_path),
        AT_HOME(a_seed_s_circuit_is_reshaped_and_its_stage_is_driven),
        AT_HOME(two_editors_keep_their_unsaved_work_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
