// The CSV of --telemetry: a row for each seat in each tick from the green light on.
#pragma once

#include "core/error.h"
#include "session/tick_hook.h"

#include <stdio.h>

// Zero, or one opened with a null path, records nothing.
typedef struct {
    FILE *file;
    const char *path;
} Telemetry;

bool telemetry_open(Telemetry *telemetry, const char *path, Error *error);
// Writes the poses of `shown` under its tick.
void telemetry_write(Telemetry *telemetry, const World *world, const WorldState *shown);
// Calls telemetry_write. `telemetry` may be null.
TickHook telemetry_hook(Telemetry *telemetry);
// Fails if any row could not be written.
bool telemetry_close(Telemetry *telemetry, Error *error);
