// The editor's view of the real level, which a thread of its own rebuilds after each edit.
#pragma once

#include "app/screens/editor/chart.h"
#include "level/level.h"

typedef struct Preview Preview;

// Borrows the renderer.
Preview *preview_create(Renderer *renderer);
// Waits for a build that is under way.
void preview_free(Preview *preview);

// Call it every frame: it takes up a finished build, and starts another if `track` is not the one shown. It
// never waits. With a null track it starts none.
void preview_update(Preview *preview, const Track *track);
// Stops showing a track that has been closed.
void preview_forget(Preview *preview);
bool preview_is_building(const Preview *preview);
// Null until the first build is done.
const Level *preview_level(const Preview *preview);

// Where the camera stands: behind a place on the road, and then swung round it.
typedef struct {
    vec3s target;
    float swing_rad, distance_m;
    bool close_up; // on something small
} Vantage;

// Needs a level. The obstacles are `track`'s. Drawing the same again only copies pixels.
void preview_draw(Preview *preview, Display *display, Rect rect, Vantage vantage, const Track *track);
