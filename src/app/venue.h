// A level and its landscape, which are built on a thread of their own and then handed to the renderer.
#pragma once

#include "view/place/landscape.h"

// As much of a frame as may go on uploading, where a stall would show.
#define VENUE_SLICE_S 0.003

typedef struct Venue Venue;

// Copies the track and returns at once. It needs no GL, so the window may come up meanwhile.
Venue *venue_start(const Track *track);
// Cuts the building short. After that it can only be freed, which will not wait once venue_is_built.
void venue_abandon(Venue *venue);
// May be called at any time, and with null.
void venue_free(Venue *venue);

bool venue_is_for(const Venue *venue, const Track *track);
// From 0 to 1.
float venue_progress(const Venue *venue);
bool venue_is_built(const Venue *venue);
// Waits until it is built. Any thread may call it, but only one at a time.
const Level *venue_level(Venue *venue);

// Uploads for about `budget_s`, if it is built. True once it can be drawn.
bool venue_upload(Venue *venue, Renderer *renderer, double budget_s);
const Landscape *venue_landscape(const Venue *venue);
