// The network game's screens, against another player who has no window.
#include "app/app.h"

#include "level/track_file.h"
#include "modes/modes.h"
#include "os/clock.h"
#include "session/match.h"
#include "support/home.h"
#include "support/island.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

#include <string.h>

#define PATIENCE_S 60

typedef struct {
    Options options;
    App *app;
    Party other;
} Room;

static Room room;

static const ClientDesc other_player = {.profile = {.name = "Otto", .paint = 0x123456}};
static const Rules short_race = {
    .seed = 1, .theme = THEME_BY_SEED, .laps = 1, .bots = 1, .bot_car_model = -1};

static App *launch(Verb verb) {
    char name[] = "nightshift";
    Error error;
    assert_true(options_parse(&room.options, 1, (char *[]){name, NULL}, &error));
    room.options.verb = verb;
    room.options.address = "127.0.0.1";
    room.options.width = 160;
    room.options.height = 90;
    room.options.preset = PRESET_LOW;
    setenv("USER", "ann", 1);
    room.app = visitor_launch(&room.options);
    return room.app;
}

static bool close_all(void) {
    Error error;
    party_leave(&room.other);
    return app_close(room.app, &error);
}

static void frame(void) {
    app_update(room.app, 0.01);
    if (room.other.guest) {
        party_update(&room.other);
    }
    clock_sleep_s(0.005);
}

#define AWAIT(condition)                                                                                     \
    for (double give_up_s = clock_now_s() + PATIENCE_S; frame(), !(condition);) {                            \
        assert_true(clock_now_s() < give_up_s);                                                              \
    }

static void tap(SDL_Scancode key, int times) {
    for (int i = 0; i < times; i++) {
        hands_tap(key);
    }
    frame();
}

static void write_key(SDL_Scancode key, const char *text) {
    hands_tap(key);
    hands_type(text);
}

static void pick_host(void) {
    visitor_clicks(room.app, "Host");
}

static App *host_with_a_guest(void) {
    App *app = launch(VERB_MENU);
    pick_host();
    assert_ptr_equal(app->screen, &lobby_screen);
    party_join(&room.other, "127.0.0.1", other_player);
    AWAIT(lobby_present(&app->party.view.lobby) == 2 && room.other.joined);
    return app;
}

static void other_hosts(void) {
    Error error;
    assert_true(party_host(&room.other, other_player, short_race, NULL, &error));
}

static Level *other_loads(void) {
    AWAIT(room.other.view.load != 0);
    Level *level = level_build(&room.other.course.track);
    guest_load(room.other.guest, room.other.view.load, level);
    return level;
}

static const char *last_line(const Party *party) {
    return party->view.chat[(party->view.chat_count + CHAT_LOG_SIZE - 1) % CHAT_LOG_SIZE].text;
}

TEST(keys_that_write_do_nothing_else_while_typing) {
    App *app = host_with_a_guest();
    uint32_t seed = app->party.rules.seed;
    write_key(SDL_SCANCODE_T, "t");
    write_key(SDL_SCANCODE_W, "w");
    write_key(SDL_SCANCODE_R, "r");
    write_key(SDL_SCANCODE_SPACE, " ");
    hands_type("%s ł");
    tap(SDL_SCANCODE_RETURN, 1);
    AWAIT(strcmp(last_line(&room.other), "wr %s ł") == 0);
    assert_int_equal(app->party.rules.seed, seed);

    tap(SDL_SCANCODE_UP, 6);
    write_key(SDL_SCANCODE_W, "w"); // onto the name
    write_key(SDL_SCANCODE_A, "a");
    AWAIT(strcmp(room.other.view.lobby.players[0].profile.name, "anna") == 0);
    assert_true(close_all());
    assert_string_equal(launch(VERB_MENU)->preferences.texts.name, "anna");
    assert_true(close_all());
}

TEST(a_host_sets_the_rules_and_kicks_with_a_pad) {
    App *app = host_with_a_guest();
    SDL_Joystick *pad = hands_plug_pad();
    frame();
    hands_press(pad, SDL_CONTROLLER_BUTTON_Y);
    uint32_t seed = app->party.rules.seed;
    AWAIT(app->party.rules.seed != seed && room.other.course.built_seed == app->party.rules.seed);
    for (int i = 0; i < 3; i++) {
        hands_press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    frame();
    assert_true(app->ui.editing);
    hands_press(pad, SDL_CONTROLLER_BUTTON_A);
    AWAIT(room.other.view.status == CLIENT_ENDED);
    assert_non_null(strstr(room.other.view.ending.message, "removed you"));
    hands_unplug_pad(pad);
    assert_true(close_all());
}

TEST(a_round_on_a_track_file_never_pauses_and_leads_back_to_the_lobby) {
    char path[PATH_SIZE];
    Error error;
    Track *track = &room.other.course.track;
    track_generate(track, 5, THEME_NIGHT);
    assert_true(file_player_path(FOLDER_DATA, "tracks/mine.json", path, &error) &&
                track_save(path, track, &error));
    App *app = host_with_a_guest();
    tap(SDL_SCANCODE_UP, 1);
    tap(SDL_SCANCODE_RETURN, 1);
    visitor_clicks(app, "Track");
    tap(SDL_SCANCODE_END, 1);
    visitor_clicks(app, "Choose");
    tap(SDL_SCANCODE_ESCAPE, 1);
    AWAIT(room.other.view.lobby.rules.custom);
    tap(SDL_SCANCODE_DOWN, 1);
    tap(SDL_SCANCODE_RETURN, 1);
    AWAIT(app->screen == &gathering_screen);
    Level *level = other_loads();
    assert_int_equal(level->track.terrain_seed, app->party.course.track.terrain_seed);

    AWAIT(app->screen == &countdown_screen);
    hands_focus(false);
    hands_focus(true);
    tap(SDL_SCANCODE_ESCAPE, 1);
    AWAIT(app->screen == &race_screen);
    assert_true(app->panel == round_menu_panel);
    tap(SDL_SCANCODE_ESCAPE, 1);

    // A tap in a frame a third of a second long reaches the car, and is then let go.
    hands_tap(SDL_SCANCODE_UP);
    app_update(app, 0.33);
    const Entity *own = &game_world(app->race.game)->state.entities[0];
    AWAIT(glms_vec3_norm(own->body.velocity) > 0.1f);

    tap(SDL_SCANCODE_ESCAPE, 1);
    tap(SDL_SCANCODE_UP, 2);
    tap(SDL_SCANCODE_RETURN, 1);
    AWAIT(app->screen == &scores_screen);
    app_draw(app, 1);
    assert_ptr_equal(visitor_drops(app, path), &scores_screen);
    assert_non_null(strstr(app->toast.words.message, "leave the network game first"));
    visitor_clicks(app, "Watch replay");
    AWAIT(app->party.view.lobby.phase == PHASE_LOBBY);
    assert_non_null(app->cinema);
    tap(SDL_SCANCODE_ESCAPE, 1);
    AWAIT(app->screen == &lobby_screen);
    assert_true(app->race.started);
    app_draw(app, 1);
    assert_true(close_all());
    level_free(level);
}

TEST(a_late_joiner_watches_until_the_host_leaves) {
    App *app = launch(VERB_MENU);
    other_hosts();
    party_ask(&room.other, MESSAGE_START, 0);
    Level *level = other_loads();
    app_go(app, &join_screen);
    AWAIT(app->screen == &join_screen);
    tap(SDL_SCANCODE_UP, 3);
    hands_type("127.0.0.1:47800");
    tap(SDL_SCANCODE_RETURN, 1);
    AWAIT(app->race.started);
    assert_int_equal(app->party.view.seat, -1);
    tap(SDL_SCANCODE_LEFT, 1);
    assert_int_equal(app->race.panes[0].rig.seat, 1);
    tap(SDL_SCANCODE_F5, 1);
    app_draw(app, 1);

    party_leave(&room.other);
    level_free(level);
    AWAIT(app->screen == &menu_screen);
    assert_string_equal(app->message.message, "the host left the game");
    assert_string_equal(app->preferences.texts.address, "127.0.0.1:47800");
    assert_true(close_all());
}

TEST(the_lobby_speaks_of_the_mode_and_offers_only_its_cars) {
    App *app = launch(VERB_MENU);
    pick_host();
    const char *const starts[MODE_COUNT] = {"Start race",  "Start race",  "Start race", "Start race",
                                            "Start shift", "Start drive", "Start game"};
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        app->party.rules.mode = mode;
        hands_click(0, 0);
        frame();
        assert_true(ui_find(&app->ui, starts[mode]) >= 0);
        assert_int_equal(ui_find(&app->ui, "Car") < 0, modes[mode]->needs_court);
        for (int step = 0; step < CAR_MODEL_COUNT && !modes[mode]->needs_court; step++) {
            visitor_clicks(app, "Car");
            int model = app->party.profile.car_model;
            assert_int_equal(match_next_model(modes[mode], model, 0), model);
        }
    }
    assert_true(close_all());
}

TEST(a_host_who_is_alone_can_lock_the_game) {
    App *app = launch(VERB_MENU);
    pick_host();
    tap(SDL_SCANCODE_UP, 1);
    tap(SDL_SCANCODE_RETURN, 1);
    tap(SDL_SCANCODE_UP, 3);
    hands_type("1234");
    frame();
    assert_string_equal(app->ui.keyboard.line, "••••"); // which is what the field shows
    tap(SDL_SCANCODE_RETURN, 1);
    assert_true(app->screen == &lobby_screen && !app->panel);
    party_join(&room.other, "127.0.0.1", other_player);
    AWAIT(room.other.view.needs_password);
    party_retry(&room.other, "1234");
    AWAIT(lobby_present(&app->party.view.lobby) == 2);

    tap(SDL_SCANCODE_RETURN, 1);
    tap(SDL_SCANCODE_UP, 3);
    hands_type("5");
    tap(SDL_SCANCODE_RETURN, 1);
    assert_non_null(strstr(app->message.message, "alone"));
    assert_string_equal(app->party.password, "1234");
    assert_true(close_all());
}

TEST(a_password_is_asked_for_until_it_is_right) {
    other_hosts();
    room.other.profile.paint = game_paints().colours[0];
    party_set_password(&room.other, "sésame");
    App *app = launch(VERB_MENU);
    pick_host();
    assert_ptr_equal(app->screen, &menu_screen);
    assert_non_null(strstr(app->message.message, "47800"));

    visitor_clicks(app, "Join");
    tap(SDL_SCANCODE_UP, 3);
    hands_type("127.0.0.1");
    tap(SDL_SCANCODE_RETURN, 1);
    AWAIT(app->screen == &password_screen);
    hands_type("barley");
    tap(SDL_SCANCODE_RETURN, 1);
    AWAIT(app->screen == &password_screen);
    assert_non_null(strstr(app->message.message, "wrong password"));
    hands_type("sésame");
    tap(SDL_SCANCODE_RETURN, 1);
    AWAIT(app->screen == &lobby_screen);
    tap(SDL_SCANCODE_RETURN, 1);
    AWAIT(room.other.view.lobby.players[1].profile.ready);
    assert_int_equal(room.other.view.lobby.players[1].profile.paint, game_paints().colours[1]);
    tap(SDL_SCANCODE_ESCAPE, 1);
    assert_ptr_equal(app->screen, &lobby_screen);
    tap(SDL_SCANCODE_ESCAPE, 1);
    assert_ptr_equal(app->screen, &menu_screen);
    assert_true(app_close(app, &(Error){0}));

    app = launch(VERB_JOIN);
    AWAIT(app->quitting);
    assert_false(close_all());
}

TEST(two_on_one_keyboard_join_a_game_and_drive_on_without_the_focus) {
    other_hosts();
    App *app = launch(VERB_JOIN);
    AWAIT(app->screen == &lobby_screen);
    visitor_clicks(app, "Players on this screen");
    tap(SDL_SCANCODE_SPACE, 1);
    AWAIT(lobby_present(&room.other.view.lobby) == 3 && app->party.view.locals[1].present);
    frame();
    party_ask(&room.other, MESSAGE_KICK, app->party.view.locals[1].self);
    AWAIT(sofa_count(app) == 1);
    tap(SDL_SCANCODE_SPACE, 1);
    tap(SDL_SCANCODE_D, 1);
    AWAIT(app->party.view.locals[1].present &&
          room.other.view.lobby.players[app->party.view.locals[1].self].profile.car_model == 1);
    tap(SDL_SCANCODE_SPACE, 1);
    tap(SDL_SCANCODE_RETURN, 1);
    assert_ptr_equal(app->screen, &lobby_screen);

    party_ask(&room.other, MESSAGE_START, 0);
    Level *level = other_loads();
    AWAIT(app->screen == &race_screen);
    assert_int_equal(app->race.pane_count, 2);
    const Entity *cars = room.other.view.world.state.entities;
    const Car *first = &cars[app->race.panes[0].rig.seat].car,
              *second = &cars[app->race.panes[1].rig.seat].car;
    hands_key(SDL_SCANCODE_W, true);
    AWAIT(second->throttle > 0.5f);
    assert_true(first->throttle < 0.1f);
    hands_focus(false);
    AWAIT(second->throttle < 0.1f);
    assert_ptr_equal(app->screen, &race_screen);
    assert_true(close_all());
    level_free(level);
}

int main(void) {
    if (!island_enter()) {
        puts("Skipped: making a network namespace needs root.");
        return 77;
    }
    const struct CMUnitTest tests[] = {
        AT_HOME(keys_that_write_do_nothing_else_while_typing),
        AT_HOME(a_host_sets_the_rules_and_kicks_with_a_pad),
        AT_HOME(a_round_on_a_track_file_never_pauses_and_leads_back_to_the_lobby),
        AT_HOME(two_on_one_keyboard_join_a_game_and_drive_on_without_the_focus),
        AT_HOME(a_late_joiner_watches_until_the_host_leaves),
        AT_HOME(the_lobby_speaks_of_the_mode_and_offers_only_its_cars),
        AT_HOME(a_host_who_is_alone_can_lock_the_game),
        AT_HOME(a_password_is_asked_for_until_it_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
