#include "sim/setup.h"

const char *const skill_names[SKILL_COUNT] = {"easy", "normal", "hard"};
