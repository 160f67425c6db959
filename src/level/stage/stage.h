// Rally stages: narrow open roads across country, part gravel and part tarmac.
#pragma once

#include "level/track.h"

// The stage of a seed. It never fails, and its road is the same in every theme.
void stage_generate(Track *track, uint32_t seed, Theme theme);
