// Cars that have burst apart. Where each piece is follows from the hulk and the time since the blast, so a
// replay may be entered anywhere.
#pragma once

#include "render/renderer.h"
#include "sim/world.h"

typedef struct Wrecks Wrecks;

Wrecks *wrecks_create(Renderer *renderer);
void wrecks_free(Wrecks *wrecks);
// The first picture of a pursuit cuts its cars up, so that the blast does not wait for that.
void wrecks_draw(Wrecks *wrecks, Scene *scene, const World *world, const WorldState *shown);

bool seat_is_wrecked(const World *world, int seat);
