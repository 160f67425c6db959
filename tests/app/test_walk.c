// Every screen, with one device at a time. With WALK_PICTURES set to a folder, and WALK_SIZE to a size such
// as 3440x1440, it saves a picture of each there instead. WALK_SCALE sets the interface scale for those.
#include "app/app.h"

#include "app/screens/round.h"
#include "modes/modes.h"
#include "os/clock.h"
#include "support/home.h"
#include "support/island.h"
#include "support/keep_driver.h"
#include "support/visitor.h"

#include <string.h>

#define PATIENCE_S 15
enum { MOST_CLICKS = 4, MOST_BACKS = 2, LONGEST_LIST = 64 };

typedef enum { BY_KEYS, BY_PAD, BY_MOUSE, BY_COUNT } By;

// The way to a screen: from `start`, by these labels. "Tabs 2/5" is the second of five tabs.
typedef struct {
    const char *name;
    void (*start)(App *app);
    const char *clicks[MOST_CLICKS];
    bool is_root; // it has nowhere to go back to
} Stop;

static const WindowSize sizes[] = {{1280, 720}, {1920, 1080}, {3440, 1440}};
static const struct {
    SDL_Scancode key;
    SDL_GameControllerButton button;
} presses[] = {
    [UI_UP] = {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    [UI_DOWN] = {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    [UI_LEFT] = {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    [UI_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    [UI_NEXT_TAB] = {SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_Y}, // from the editor's map to its panels
    [UI_ACCEPT] = {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
    [UI_BACK] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
};

static SDL_Joystick *pad;
static bool on_island;
static int faults;

#define FAULT(format, ...) (faults++, print_error("%s: " format "\n", stop->name, __VA_ARGS__))

#define AWAIT(condition)                                                                                     \
    for (double give_up_s = clock_now_s() + PATIENCE_S; app_update(app, 0.01), !(condition);) {              \
        assert_true(clock_now_s() < give_up_s);                                                              \
        clock_sleep_s(0.005);                                                                                \
    }

static void point_at(App *app, vec2s at) {
    at = glms_vec2_scale(at, app->display.painter->px_per_unit);
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y, .xrel = 1}});
    app_update(app, 0);
}

static void lay_out(App *app) {
    point_at(app, v2(0, 0));
    point_at(app, v2(0, 0));
}

static void press(App *app, By by, UiEventType type) {
    if (by == BY_KEYS) {
        SDL_Scancode key = presses[type].key;
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN,
                                           .state = SDL_PRESSED,
                                           .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
        hands_key(key, false);
    } else if (by == BY_PAD) {
        bool pauses = type == UI_BACK && app->screen->driving && !app->panel;
        hands_press(pad, pauses ? SDL_CONTROLLER_BUTTON_START : presses[type].button);
    } else {
        SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    }
    app_update(app, 0);
}

static void go(App *app, const Screen *screen) {
    app->next_panel = NULL;
    app_go(app, screen);
    lay_out(app);
}

static void menu(App *app) {
    go(app, &menu_screen);
}

static void race(App *app) {
    if (!app->race.started || app->party.guest) {
        menu(app);
        go(app, &loading_screen);
        AWAIT(app->screen == &countdown_screen);
        visitor_waits(app, 5);
    }
    game_set_paused(app->race.game, false);
    go(app, &race_screen);
}

static void paused(App *app) {
    race(app);
    go(app, &pause_screen);
}

static void results(App *app) {
    race(app);
    go(app, &results_screen);
}

static void viewer(App *app) {
    if (!app->cinema) {
        results(app);
        visitor_clicks(app, "Watch replay");
    }
    AWAIT((lay_out(app), app->ui.item_count > 1));
}

static void password(App *app) {
    menu(app);
    go(app, &password_screen);
}

static void lobby(App *app) {
    if (app->screen != &lobby_screen) {
        menu(app);
        visitor_clicks(app, "Host");
        AWAIT(app->party.joined);
    }
    go(app, &lobby_screen);
}

static void tag_lobby(App *app) {
    menu(app);
    while (!modes[app->course.mode]->needs_court) {
        app->course.mode++;
    }
    lobby(app);
}

static void lan_race(App *app) {
    if (!app->party.guest || !app->screen->driving) {
        lobby(app);
        visitor_clicks(app, "Start race");
        AWAIT(app->screen->driving);
    }
    app->next_panel = NULL;
    lay_out(app);
}

static void lan_menu(App *app) {
    lan_race(app);
    press(app, BY_MOUSE, UI_BACK);
}

static const Stop stops[] = {
    {"menu", menu, .is_root = true},
    {"chooser", menu, .clicks = {"Race"}},
    {"picker", menu, .clicks = {"Race", "Track"}},
    {"records", menu, .clicks = {"High scores"}},
    {"sofa", menu, .clicks = {"Split-screen"}},
    {"championship", menu, .clicks = {"Championship"}},
    {"replays", menu, .clicks = {"Replays"}},
    {"options-display", menu, .clicks = {"Options", "Tabs 1/5"}},
    {"options-resolution", menu, .clicks = {"Options", "Tabs 1/5", "Resolution"}},
    {"options-graphics", menu, .clicks = {"Options", "Tabs 2/5"}},
    {"options-comfort", menu, .clicks = {"Options", "Tabs 3/5"}},
    {"options-sound", menu, .clicks = {"Options", "Tabs 4/5"}},
    {"options-player", menu, .clicks = {"Options", "Tabs 5/5"}},
    {"options-keyboard", menu, .clicks = {"Options", "Tabs 5/5", "Name"}},
    {"options-defaults", menu, .clicks = {"Options", "Defaults"}},
    {"credits", menu, .clicks = {"Options", "Credits"}},
    {"controls", menu, .clicks = {"Options", "Controls"}},
    {"race", race, .is_root = false},
    {"pause", paused, .is_root = false},
    {"pause-options", paused, .clicks = {"Options"}},
    {"photo", paused, .clicks = {"Look around"}},
    {"viewer", viewer, .is_root = false},
    {"results", results, .is_root = false},
    {"editor", menu, .clicks = {"Editor"}},
};

static const Stop lan_stops[] = {
    {"join", menu, .clicks = {"Join"}},
    {"password", password, .is_root = false},
    {"lobby", lobby, .is_root = false},
    {"rules", lobby, .clicks = {"Change race or password"}},
    {"lan-race", lan_race, .is_root = false},
    {"lan-menu", lan_menu, .is_root = false},
    {"lan-chat", lan_menu, .clicks = {"Chat"}},
    {"tag-lobby", tag_lobby, .is_root = false},
    {"tag-rules", tag_lobby, .clicks = {"Change game or password"}},
    {"tag-sofa", tag_lobby, .clicks = {"Players on this screen"}},
};

static void reach(App *app, const Stop *stop, By by) {
    stop->start(app);
    for (int i = 0; i < MOST_CLICKS && stop->clicks[i]; i++) {
        const char *label = stop->clicks[i], *slash = strchr(label, '/');
        if (slash) {
            visitor_clicks_at(app, "Tabs", (slash[-1] - '0' - 0.5f) / (slash[1] - '0'));
        } else if (by == BY_MOUSE) {
            visitor_clicks_at(app, label, 0.93f);
        } else {
            lay_out(app);
            assert_true(ui_find(&app->ui, label) >= 0);
            ui_focus(&app->ui, ui_find(&app->ui, label));
            press(app, by, UI_ACCEPT);
        }
    }
    lay_out(app);
}

static bool overlap(Rect a, Rect b) {
    return fminf(rect_right(a), rect_right(b)) - fmaxf(a.x, b.x) > 0.5f &&
           fminf(rect_bottom(a), rect_bottom(b)) - fmaxf(a.y, b.y) > 0.5f;
}

static void check_layout(App *app, const Stop *stop, WindowSize size, int scale) {
    const Ui *ui = &app->ui;
    app->preferences.values[PREFER_INTERFACE_SCALE] = scale;
    viewing_apply(&app->viewing, &app->preferences, false, &app->display);
    painter_resize(ui->painter, size.width, size.height);
    lay_out(app);
    for (int i = 0; i < ui->item_count; i++) {
        Rect rect = ui->rects[i];
        if (rect.x < 0 || rect.y < 0 || rect_right(rect) > ui->painter->size.x + 0.5f ||
            rect_bottom(rect) > ui->painter->size.y + 0.5f) {
            FAULT("item %d is outside a window %d wide", i, size.width);
        }
        for (int other = 0; other < i; other++) {
            if (overlap(rect, ui->rects[other])) {
                FAULT("items %d and %d overlap in a window %d wide", other, i, size.width);
            }
        }
    }
}

// Presses on from an item that has been reached, through a list if it is one, and returns where that leads.
static int step_from(App *app, By by, int item, UiEventType type) {
    ui_focus(&app->ui, item);
    type = app->ui.rects[item].width > 0 ? type : UI_NEXT_TAB;
    for (int i = 0; i < (type <= UI_DOWN ? LONGEST_LIST : 1) && app->ui.focus == item; i++) {
        press(app, by, type);
    }
    return app->ui.focus;
}

// Left and right come last, since they may change a value and with it the screen.
static uint64_t reached_by_arrows(App *app, By by, uint64_t all) {
    uint64_t reached = UINT64_C(1) << max_int(app->ui.focus, 0), tried[UI_RIGHT + 1] = {0};
    for (UiEventType type = UI_UP; type <= UI_RIGHT && (reached & all) != all;) {
        uint64_t untried = reached & ~tried[type];
        if (untried) {
            int item = __builtin_ctzll(untried);
            tried[type] |= UINT64_C(1) << item;
            reached |= UINT64_C(1) << step_from(app, by, item, type);
        }
        type = untried ? UI_UP : type + 1;
    }
    return reached;
}

static uint64_t reached_by_pointing(App *app) {
    uint64_t reached = 0;
    for (int i = 0; i < app->ui.item_count; i++) {
        Rect rect = app->ui.rects[i];
        point_at(app, rect.width > 0 ? rect_centre(rect) : glms_vec2_scale(app->ui.painter->size, 0.4f));
        reached |= UINT64_C(1) << max_int(app->ui.focus, 0);
    }
    return reached;
}

static bool goes_back(App *app, By by) {
    const Screen *screen = app->screen;
    Panel panel = app->panel;
    SettingsPage page = app->settings.page;
    bool typing = app->ui.keyboard.open;
    for (int i = 0; i < MOST_BACKS; i++) {
        if (by == BY_MOUSE && screen->guards_work) {
            visitor_clicks(app, "Leave");
        } else {
            press(app, by, UI_BACK);
        }
        if (app->screen != screen || app->panel != panel || app->settings.page != page ||
            app->ui.keyboard.open != typing) {
            return true;
        }
    }
    return false;
}

static void check(App *app, const Stop *stop) {
    static const char *const devices[BY_COUNT] = {"keyboard", "pad", "mouse"};
    for (By by = 0; by < BY_COUNT; by++) {
        reach(app, stop, by);
        check_layout(app, stop, sizes[by], app->preferences.fields[PREFER_INTERFACE_SCALE].high);
        check_layout(app, stop, sizes[by], 100);
        uint64_t all = app->ui.keyboard.open ? 0 : (UINT64_C(1) << app->ui.item_count) - 1;
        uint64_t missed =
            all & ~(by == BY_MOUSE ? reached_by_pointing(app) : reached_by_arrows(app, by, all));
        if (missed) {
            FAULT("a %s cannot reach item %d", devices[by], __builtin_ctzll(missed));
        }
        if (!stop->is_root && !goes_back(app, by)) {
            FAULT("a %s cannot go back", devices[by]);
        }
    }
}

static void photograph(App *app, const Stop *stop) {
    reach(app, stop, BY_MOUSE);
    app->curtain = 0;
    app_draw(app, 2);
    assert_true(display_save_png(&app->display, phrase("%s/%s.png", getenv("WALK_PICTURES"), stop->name).text,
                                 &(Error){0}));
}

static void walk(const Stop *route, int count) {
    const char *size = getenv("WALK_SIZE");
    Options options = visitor_options(VERB_MENU);
    options.preset = PRESET_LOW;
    options.render_scale = SCALE_LOWEST;
    if (size) {
        char *end;
        options.width = (int)strtol(size, &end, 10);
        options.height = (int)strtol(end + 1, NULL, 10);
    }
    App *app = visitor_launch(&options);
    const char *scale = getenv("WALK_SCALE");
    if (scale) {
        app->preferences.values[PREFER_INTERFACE_SCALE] = (int)strtol(scale, NULL, 10);
    }
    pad = hands_plug_pad();
    faults = 0;
    for (const Stop *stop = route; stop < route + count; stop++) {
        getenv("WALK_PICTURES") ? photograph(app, stop) : check(app, stop);
    }
    hands_unplug_pad(pad);
    visitor_leave(app);
    assert_int_equal(faults, 0);
}

TEST(every_screen_fits_and_is_worked_and_left_with_any_one_device) {
    walk(stops, COUNT_OF(stops));
}

TEST(so_is_every_screen_of_a_network_game) {
    if (!on_island) {
        print_message("cannot make a network namespace\n");
        skip();
    }
    walk(lan_stops, COUNT_OF(lan_stops));
}

int main(void) {
    on_island = island_enter();
    const struct CMUnitTest tests[] = {
        AT_HOME(every_screen_fits_and_is_worked_and_left_with_any_one_device),
        AT_HOME(so_is_every_screen_of_a_network_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
