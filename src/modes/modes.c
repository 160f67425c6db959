#include "modes/modes.h"

const Mode *const modes[MODE_COUNT] = {&race_mode, &time_trial_mode, &rally_mode, &street_race_mode,
                                       &taxi_mode, &free_roam_mode,  &tag_mode};
const char *const mode_names[MODE_COUNT] = {"race", "time-trial", "rally", "street-race",
                                            "taxi", "free-roam",  "tag"};
