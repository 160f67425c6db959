// A panel for choosing where to race: the library of tracks, or a favourite seed.
#pragma once

#include "app/app.h"

typedef struct {
    int mode;   // whose tracks the seeds stand for
    Panel back; // null for the screen itself
    void (*take_seed)(App *app, Favourite favourite);
    void (*take_track)(App *app, const Track *track);
} PickerDesc;

void picker_open(App *app, PickerDesc desc);
// Frees what the last opening listed, if anything.
void picker_close(App *app);
