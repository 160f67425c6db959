#include "sim/setup.h"

const char *const skill_names[SKILL_COUNT] = {"easy", "normal", "hard"};
const char *const weather_names[WEATHER_COUNT] = {"dry", "rain", "fog"};
