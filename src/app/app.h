// The game in its window: the state that the screens share, and the frame that runs them.
#pragma once

#include "app/course.h"
#include "app/party.h"
#include "app/preferences.h"
#include "app/screens/bodies.h"
#include "app/screens/controls.h"
#include "app/screens/screens.h"
#include "app/screens/settings.h"
#include "app/snapshot.h"
#include "app/sofa.h"
#include "app/sound.h"
#include "app/stage.h"
#include "app/timekeeper.h"
#include "app/viewing.h"
#include "core/json.h"
#include "net/browser.h"
#include "platform/input.h"
#include "store/favourites.h"
#include "ui/toast.h"
#include "ui/widgets.h"
#include "view/camera/orbit.h"

// What the network game's screens keep from frame to frame.
typedef struct {
    Socket socket; // open while `searching`
    bool searching;
    Browser browser;
    char address[TYPED_ADDRESS_SIZE], password[PASSWORD_SIZE], chat[CHAT_SIZE]; // as typed so far
    int player_to_kick;                                                         // on a second press
    bool shows_link;
    bool from_command_line; // a failure to connect then ends the program
    cJSON *report;          // of the last round, for --json; owned
} PartyScreens;

// A round that a screen has set, in place of the one that the player chose.
typedef struct {
    const Screen *returns_to; // null while there is none
    Course course;
    Setup setup;
    bool no_restart;
} SetRound;

struct App {
    Arena arena;
    const Options *options;
    Display display;
    Input *input;
    ControlsPanel controls;
    SettingsPanel settings;
    Ui ui;
    Sound sound;
    Preferences preferences;
    Viewing viewing;
    Telemetry telemetry;
    Snapshot snapshot;
    CarSpec car_specs[CAR_MODEL_COUNT];
    Bodies bodies;

    const Screen *screen, *next_screen;
    Panel panel, next_panel; // null for none
    Ui covered_ui;           // the screen's, while a panel is open
    InputEvent event;        // that the screen is being run for; a press of nothing while it draws
    Controls pressed;        // by that event
    bool interrupted;        // likewise
    bool skips_text;         // the last key moved the focus into a text field, and is not to be written there
    bool skips_repeats; // what is being held was pressed for another screen, as the throttle is at the finish
    bool quitting;
    bool failed;      // and `message` says why
    float curtain;    // from 1 to 0 as a new scene fades in
    bool fresh_start; // a round starts or resumes in this frame, and is not charged for the frame's time
    Error message;    // shown in the menus
    Toast toast;

    Course course;
    int weather;
    int limit_ticks; // of a round with a clock; 0 leaves it to the mode
    Twists twists;
    int pod_cameras[MAX_LOCAL_PLAYERS]; // the players' CameraKinds in a pod
    unsigned briefed_players;           // a bit for each who is shown the controls in this round
    Course test_course;                 // of a test drive
    const Screen *tested_by;            // where that ends; null in any other round
    SetRound set_round;
    Sofa sofa;
    Party party;
    PartyScreens lan;
    Stage race;
    Timekeeper *timekeepers[MAX_PANES]; // of its panes, if it has begun and the players are in it
    Ghost *rival;                       // a friend's, to race against; owned
    Stage backdrop;                     // the bots' race behind the main menu
    Venue *head_start;                  // begun before the window opened, until the first game takes it over
    struct Workshop *workshop;          // the track editor, while it is open or on a test drive
    struct Cinema *cinema;              // the replay viewer, while it is open
    struct Catalogue *catalogue;        // the list of replays, likewise
    struct Archive *archive;            // the records screen's
    struct Picker *picker;
    struct Tour *tour; // the championship's
    Course daily_course;
    Ledger ledger;
    Favourites favourites;
    Orbit orbit;
    float turntable_rad, shown_progress;
};

// Borrows the options. Returns null if there can be no window, or a file that they name is unusable.
App *app_open(const Options *options, Error *error);
// Fails if the telemetry could not be written, or the server on the command line could not be joined.
bool app_close(App *app, Error *error);

// Handles the input that is waiting, then moves the current screen on by `elapsed_s`.
void app_update(App *app, double elapsed_s);
void app_draw(App *app, float elapsed_s);

// Takes effect before the next event is handled.
void app_go(App *app, const Screen *screen);

// A passing notice, over whatever screen is open. An error is also logged.
PRINTF_LIKE(2) void app_notify(App *app, const char *format, ...);
void app_complain(App *app, const Error *error);
