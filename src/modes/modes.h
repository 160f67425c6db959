// Every mode that can be played.
#pragma once

#include "sim/mode.h"

extern const Mode race_mode, time_trial_mode, rally_mode, street_race_mode, taxi_mode, free_roam_mode,
    tag_mode;

enum { MODE_COUNT = 7 };
extern const Mode *const modes[MODE_COUNT];
extern const char *const mode_names[MODE_COUNT];
