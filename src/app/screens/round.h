// The players' round, which the screens from loading to the results pass between them.
#pragma once

#include "app/app.h"

// Starts loading the chosen race, in place of any other.
void round_load(App *app);
// To the countdown: of the round that has just loaded, or of the same one again.
void round_begin(App *app);
void round_restart(App *app);
// Frees the round, if there is one, once its results have been saved.
void round_clear(App *app);

typedef struct {
    const Course *course;     // copied
    const Setup *setup;       // copied; its people are those on the sofa
    const Screen *returns_to; // where round_leave goes
    bool no_restart;
} RoundDesc;

// Loads that round. It holds, for the loading screen too, until `returns_to`, the
// main menu or the chooser is entered.
void round_start(App *app, const RoundDesc *desc);
bool round_may_restart(const App *app);

// Loads a copy of `track` for the player to drive alone, setting no records. The pause key, the pause screen
// and the finish all lead back to `returns_to`.
void round_test_drive(App *app, const Track *track, const Screen *returns_to);
// Takes the ghost, and loads a round against it on its own track, in its mode and weather.
void round_race_ghost(App *app, Ghost *ghost);
// Out of a solo round: to where a test drive or a set round came from, or else to the main menu.
void round_leave(App *app);
// Where the solo round is.
Course *round_course(App *app);

// Whether a script is waiting for the round, whose end is then the end of the process.
bool round_is_scripted(const App *app);
// Whether the player has no car in it, having joined a network game late.
bool round_is_watched(const App *app);

// Whether the players are in pods, and aim them themselves.
bool round_is_aimed(const App *app);
// A player's choice of CameraKind for the round that has loaded.
int *round_camera(App *app, int player);

// For how long every player in front of the window has been home.
float round_finished_s(const App *app);

void round_advance(App *app, double elapsed_s);
// The same behind the results, where nobody drives any more and the best placed player has the whole window.
void round_run_on(App *app, double elapsed_s);
bool round_draw_scene(App *app);
void round_draw_hud(App *app);
// The HUD, and the controls that work while driving.
void round_interface(App *app);
// Restarts, if the key for that has been pressed in a round that allows it.
void round_heed_restart(App *app);
// Watch replay and Save replay, side by side.
void round_replay_buttons(App *app, Rect row);
