// The people in front of this window: one, unless more have joined. They are numbered as the devices number
// their players. The first one's choices are the saved preferences; the others' last as long as the program.
#pragma once

#include "app/screens/screens.h"
#include "net/lobby.h"
#include "sim/mode.h"
#include "ui/ui.h"

typedef struct {
    char name[NAME_SIZE];
    int car_model, paint, camera;
} Companion;

typedef struct {
    Companion companions[MAX_LOCAL_PLAYERS - 1];
    int pauser; // the pane of whoever paused the round

    // Of the screen on which they join.
    const Screen *goes_on_to, *goes_back_to;
    int opening_half; // of the keyboard, from which it was opened
    Ui cards[MAX_LOCAL_PLAYERS];
    bool ready[MAX_LOCAL_PLAYERS];
    int renamed; // whose name is being typed
} Sofa;

// Where one player's choices are kept.
typedef struct {
    char *name; // of NAME_SIZE
    int *car_model;
    int *paint; // an index into game_paints
    int *camera;
} Choices;

// Once the preferences have been loaded. Seats as many as the command line asks for.
void sofa_init(App *app);
int sofa_count(const App *app);
Choices sofa_choices(App *app, int player);
// The player as a round of that mode will have them: in a car that it allows, and of the first player's
// class.
SeatSetup sofa_seat(App *app, int player, const Mode *mode);

// To the next such car, or with a `step` of -1 the one before.
void sofa_step_car(App *app, int player, const Mode *mode, int step);
// Moves a player's paint on by `step`, and further while an earlier or, unless `step` is 0, any other player
// has it.
void sofa_step_paint(App *app, int player, int step);
// Later players move up, with their choices.
void sofa_leave(App *app, int player);
