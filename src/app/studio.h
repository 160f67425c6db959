// A bot game drawn with no display, a whole tick at a time, so that it gives the same pictures on every run.
// The player's settings play no part.
#pragma once

#include "app/options.h"
#include "app/stage.h"

typedef struct {
    Display display;
    Stage stage;
    Telemetry telemetry;
    bool hud;
} Studio;

// After a failure there is nothing to close.
bool studio_open(Studio *studio, const Options *options, Error *error);
// Fails if the telemetry could not be written.
bool studio_close(Studio *studio, Error *error);

void studio_step(Studio *studio);
// Steps to that time after the green light, or until the process is asked to stop.
void studio_run_to(Studio *studio, float race_s);
void studio_draw(Studio *studio);
