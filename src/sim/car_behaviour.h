// A car's row in the table of behaviours: how it looks to loose things, and to those who only hear of it.
#pragma once

#include "sim/behaviour.h"

extern const Behaviour car_behaviour, chaser_behaviour;
