// Medal times, found by letting a bot of each skill drive a lap alone.
#pragma once

#include "sim/medal.h"
#include "sim/mode.h"

#include <stdatomic.h>

typedef struct {
    const Level *level;
    const Mode *mode;
    int car_model;
    Weather weather;
    const atomic_bool *cancel; // may be null; another thread sets it to have the work dropped
} MedalsDesc;

// The same every time, on any thread. Zero if it was cancelled, or if no bot got round.
Medals medals_work_out(const MedalsDesc *desc);
