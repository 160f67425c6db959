// The Controls panel: bindings, calibration, feel and aids.
#pragma once

#include "app/controls_file.h"
#include "app/screens/screens.h"
#include "platform/rebind.h"
#include "ui/list.h"

typedef enum { ASKING_NOTHING, ASKING_SOURCE, ASKING_TO_SWAP, ASKING_TO_RESTORE, ASKING_STROKE } Asking;

enum { CALIBRATION_STEPS = 4 };

typedef struct {
    ControlsFile file;
    Panel returns_to;
    int device, tab, slot, player;
    ListState list;

    Asking asking;
    Ui covered_ui;      // the panel's, while it asks
    Binding binding;    // that is being changed
    InputSource source; // and to what
    int step;
    Stroke strokes[CALIBRATION_STEPS];
} ControlsPanel;

// Over the current screen. Closing it goes back to the panel that opened it, if one did.
void controls_open(App *app);
// For when the screen or the panel changes: drops any question, and saves what has been changed.
void controls_settle(App *app);
