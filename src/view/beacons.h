// A mode's markers in the world: a ring to stop in, a symbol over it and a column of light above the roofs.
#pragma once

#include "render/renderer.h"
#include "sim/mode.h"

typedef struct {
    Renderer *renderer;
    MeshId ring, curtain, column, symbols[MARKER_KIND_COUNT];
} Beacons;

Beacons beacons_create(Renderer *renderer);
void beacons_free(Beacons *beacons);
// As the driver in `seat` needs them. The scene must have its camera.
void beacons_draw(const Beacons *beacons, Scene *scene, const World *world, int seat);
