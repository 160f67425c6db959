// The game in its window: the state that the screens share, and the frame that runs them.
#pragma once

#include "app/course.h"
#include "app/preferences.h"
#include "app/screens/screens.h"
#include "app/snapshot.h"
#include "app/sound.h"
#include "app/stage.h"
#include "app/viewing.h"
#include "platform/input.h"
#include "ui/widgets.h"
#include "view/camera_orbit.h"

struct App {
    Arena arena;
    const Options *options;
    Display display;
    Input *input;
    Ui ui;
    Sound sound;
    Preferences preferences;
    Viewing viewing;
    Telemetry telemetry;
    Snapshot snapshot;
    CarSpec car_specs[CAR_MODEL_COUNT];

    ScreenId screen, next_screen;
    Panel panel, next_panel; // null for none
    Ui covered_ui;           // the screen's, while a panel is open
    Controls pressed;        // by the event that the screen is being run for
    bool interrupted;        // likewise
    bool quitting;
    float curtain;    // from 1 to 0 as a new scene fades in
    bool fresh_start; // a round starts or resumes in this frame, and is not charged for the frame's time
    Error message;    // shown on the main menu

    Course course;
    Stage race;
    Stage backdrop; // the bots' race behind the main menu
    Orbit orbit;
    float turntable_rad, shown_progress;
};

// Borrows the options. Returns null if there can be no window, or a file that they name is unusable.
App *app_open(const Options *options, Error *error);
// Fails if the telemetry could not be written.
bool app_close(App *app, Error *error);

// Handles the input that is waiting, then moves the current screen on by `elapsed_s`.
void app_update(App *app, double elapsed_s);
void app_draw(App *app, float elapsed_s);

// Takes effect before the next event is handled.
void app_go(App *app, ScreenId screen);
