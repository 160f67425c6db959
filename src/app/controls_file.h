// Keeps the devices' profiles and the players' aids in controls.json.
#pragma once

#include "platform/devices.h"
#include "store/bindings.h"

typedef struct {
    char path[PATH_SIZE];
    bool left_alone;
    Bindings stored, current;
} ControlsFile;

// Call it before the first input event. False means that there is something to tell the player; the defaults
// are then in force.
bool controls_file_load(ControlsFile *file, Devices *devices, Error *error);
// Writes the file if the player has changed anything.
bool controls_file_save(ControlsFile *file, const Devices *devices, Error *error);
