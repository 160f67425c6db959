#include "modes/modes.h"

const Mode *const modes[MODE_COUNT] = {&race_mode};
const char *const mode_names[MODE_COUNT] = {"race"};
