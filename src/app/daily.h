// The seed of the day. It comes from the date alone, so it is the same for everybody and needs no server.
#pragma once

#include "level/track.h"
#include "os/date.h"
#include "sim/setup.h"

typedef struct {
    uint32_t seed; // the date's digits, so that any day's can be typed in
    Theme theme;
    Weather weather;
    int mode; // an index into `modes`
} Daily;

Daily daily_of(Date date);
